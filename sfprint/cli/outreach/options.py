"""The options that Outreach's commands share."""

from pathlib import Path
from typing import Annotated

from sfprint import api
from sfprint.cli.parameters import flag, number, option
from sfprint.cli.terminal import warn

_FOLDER = "The ledger’s folder. By default this one, or the only one in output/."
DieOption = Annotated[int | None, number("The die that you threw. Without it, sfprint rolls.", "--die")]
ModifierOption = Annotated[int, option("M", "Add this to the die.", "--modifier")]
VariantOption = Annotated[bool, flag("--variant", "Play with Civilisation Points.")]
CorrectionsOption = Annotated[Path | None, option("FILE", "Your corrections to the tables.", "--corrections")]
LedgerOption = Annotated[Path | None, option("DIR", _FOLDER, "-C", "--ledger")]
NoteOption = Annotated[str, option("TEXT", "A remark for the history.", "--note", "--reason", show_default=False)]


def tables_with(corrections: Path | None) -> "api.outreach.Tables":
    tables = api.outreach.Tables(corrections)
    warn(*tables.warnings)
    return tables
