"""The manual's table of where each section of the book is played and printed must be true."""

import re
from functools import cache
from pathlib import Path

import pytest

from scripts.command_reference import commands
from sfprint.starfaring.house_rules import HouseRules
from tests.pages import text_of

PAGE = (Path(__file__).parent.parent / "docs" / "rulings.md").read_text("utf-8")
TABLE = PAGE.split("| Section | Played by | Printed in |\n|---|---|---|\n")[1].split("\n\n")[0]
ROWS = [line.strip("| ").split(" | ") for line in TABLE.splitlines()]


@cache
def options_by_command():
    return {path: {name for each in command.params for name in each.opts} for path, command in commands()}


@cache
def words_of(pdf):
    return re.sub(r"\s", "", text_of(pdf)).casefold()


@pytest.mark.parametrize(("section", "played", "printed"), ROWS, ids=[row[0] for row in ROWS])
def test_a_row_names_real_commands_switches_and_headings(small_printed, section, played, printed):
    calls, places = re.findall(r"`([^`]+)`", played), re.findall(r"`([\w-]+)` “([^”]+)”", printed)
    assert calls and places
    for call in calls:
        command, *options = re.split(r" (?=--)", call)
        assert set(options) <= options_by_command()[f"sfprint {command}"]
    assert set(re.findall(r"the switch (\w+)", played)) <= set(HouseRules.model_fields)
    for document, heading in places:
        assert heading.replace(" ", "").casefold() in words_of(min(small_printed.rglob(f"{document}.pdf")))
