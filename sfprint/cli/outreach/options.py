"""The options that Outreach's commands share, and the reading of what is typed in them."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import number
from sfprint.cli.terminal import warn
from sfprint.errors import WrongCall
from sfprint.limits import MOST_TURNS
from sfprint.wording import listed

if TYPE_CHECKING:
    from sfprint.outreach.charts import Charts

MOST = 1_000_000  # of anything that is counted on the board

DieOption = Annotated[int | None, number(1, 6, "The die that you threw. Without it, sfprint rolls.", "--die")]
OddsOption = Annotated[bool, typer.Option("--odds", help="Give the exact chances, and roll nothing.")]
ModifierOption = Annotated[int, number(-99, 99, "Add this to the die.", "--modifier", metavar="M")]
VariantOption = Annotated[bool, typer.Option("--variant", help="Play with Civilisation Points.")]
CorrectionsOption = Annotated[
    Path | None, typer.Option("--corrections", metavar="FILE", help="Your corrections to the tables.")
]
LedgerOption = Annotated[
    Path | None,
    typer.Option(
        "-C", "--ledger", metavar="DIR", help="The ledger’s folder. By default this one, or the only one in output/."
    ),
]
PlayerArgument = Annotated[str, typer.Argument(metavar="PLAYER", help="The player’s name.")]
TurnOption = Annotated[int | None, number(1, MOST_TURNS, "Move on to this game turn.", "--turn")]
NoteOption = Annotated[
    str, typer.Option("--note", "--reason", metavar="TEXT", show_default=False, help="A remark for the history.")
]


def charts_with(corrections: Path | None) -> "Charts":
    from sfprint.outreach.charts import scanned_charts

    if corrections is None:
        return scanned_charts()
    from sfprint.files.yaml.reading import YamlFile
    from sfprint.outreach.corrections import corrected, corrections_in

    charts = corrected(scanned_charts(), YamlFile.read(corrections))
    if not corrections_in(charts):
        warn(f"{corrections} gives no cell a value, so the tables stand as scanned.")
    return charts


def typed_name(text: str, what: str) -> str:
    from sfprint.files.models.fields import LONGEST_NAME, on_one_line

    name: str = on_one_line(text)
    if not name:
        raise WrongCall(f"{what} is empty.", "Fill it in.")
    if len(name) > LONGEST_NAME:
        raise WrongCall(f"{what} passes the limit of {LONGEST_NAME} letters.", "Shorten it.")
    return name


def pair_of(text: str, option: str, choices: Sequence[str]) -> list[str]:
    parts = re.split(r"[\s,;/]+", text.strip().upper())
    if len(parts) != 2 or not set(parts) <= set(choices):
        cause = f"{option} cannot be “{text[:40]}”." if text else f"{option} is missing."
        example = f"{option} {choices[0]},{choices[1]}"
        raise WrongCall(cause, f"Give one for each player, as in {example}. Each is {listed(choices, 'or')}.")
    return parts
