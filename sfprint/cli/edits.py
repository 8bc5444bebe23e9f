"""Tells of a change to a campaign."""

from collections.abc import Sequence
from pathlib import Path

from sfprint import api
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, show_result, warn
from sfprint.errors import UserError
from sfprint.wording import counted

_MOST_WARNINGS = 20


def warn_briefly(warnings: Sequence[UserError]) -> None:
    warn(*warnings[:_MOST_WARNINGS])
    if more := len(warnings[_MOST_WARNINGS:]):
        say(f"sfprint check lists {counted(more, 'more warning')}.")


def say_how_to_print(folder: Path | None) -> None:
    say(f"To bring the pages up to date, run: sfprint print{f' {quoted(folder)}' if folder else ''}")


def report_edit(edited: "api.Edited", folder: Path | None, as_json: bool, *, dry_run: bool = False) -> None:
    warn_briefly(edited.warnings)
    say(edited.message)
    show_result(edited, as_json)
    if dry_run:
        return
    if edited.lacks_species:
        say(f"To give its intelligent life a name and customs, run: sfprint add species --home {edited.thing.id}")
    say_how_to_print(folder)
