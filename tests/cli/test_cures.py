import ast
import re
from pathlib import Path
from string import Formatter

import pytest

import sfprint
from sfprint.cli.commands import COMMANDS
from sfprint.cli.cures import CURES

PACKAGE = Path(sfprint.__file__).parent
NAMES = "|".join(name for group in COMMANDS.values() for name in group)
COMMAND_LINE = re.compile(rf"(?<![\w-])--[a-z]|(?<!\S)-[Co]\b|(?<!an )(?<!playable )sfprint ({NAMES})\b|`ledger ")
# Words that go on a page or into the comments of a file, and so are no message.
WRITTEN_DOWN = {
    "campaign/shipyard.py", "campaign/storage/saving.py", "campaign/record/sessions.py", "documents/atlas/tables.py",
    "documents/cards/calibration.py", "documents/hazard_log.py", "outreach/corrections.py",
    "outreach/ledger/storage.py", "starforce/folders.py",
}  # fmt: skip


@pytest.fixture(scope="module")
def below_the_front_ends():
    files = {file.relative_to(PACKAGE).as_posix(): file for file in PACKAGE.rglob("*.py")}
    return {name: ast.parse(file.read_bytes()) for name, file in files.items() if not name.startswith(("cli", "desk"))}


def test_no_message_below_the_front_ends_names_a_command_or_an_option(below_the_front_ends):
    found = []
    for name, tree in below_the_front_ends.items():
        docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        texts = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings)
        found += [(name, text.value) for text in texts if COMMAND_LINE.search(str(text.value))]
    assert [(name, text) for name, text in found if name not in WRITTEN_DOWN] == []


def test_each_of_the_command_lines_cures_is_used_and_is_given_its_details(below_the_front_ends):
    calls = (node for tree in below_the_front_ends.values() for node in ast.walk(tree) if isinstance(node, ast.Call))
    cures = [call for call in calls if getattr(call.func, "id", "") == "Cure" and call.args[0].value]
    assert {cure.args[0].value for cure in cures} >= set(CURES)
    for cure in cures:
        blanks = {name for _, name, _, _ in Formatter().parse(CURES.get(cure.args[0].value, "")) if name}
        assert blanks <= {keyword.arg for keyword in cure.keywords}, cure.args[0].value
