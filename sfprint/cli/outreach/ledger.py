"""The ledger's commands that start it, show it, print it and wind it on or back."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import PAGE, JsonOption, OutputOption, command
from sfprint.cli.outreach.entries import report_entry
from sfprint.cli.outreach.options import CorrectionsOption, LedgerOption, NoteOption, tables_with
from sfprint.cli.parameters import argument, flag, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_written, show_result, warn

app = typer.Typer()
_GUARDIANS = "The player who starts with 2,000 points and gains at half rate."
_KEPT = "Your corrections to the tables, which the ledger then keeps."


def _names(text: str | None) -> list[str]:
    return [name for name in (text or "").split(",") if name.strip()]


@command(
    app,
    'outreach ledger new "Friday game" --players Ann,Bob,Cy',
    "outreach ledger new Siege --players Ann,Bob --guardians Bob --scenario 18.2",
    options="paper theme",
)
def new(
    name: Annotated[str, argument("NAME", "What to call the game.")],
    players: Annotated[str, option("A,B", "The players’ names, with commas between them.")],
    guardians: Annotated[str | None, option("P", _GUARDIANS)] = None,
    scenario: Annotated[str | None, option("X", "Its number in the rulebook, 18.1 to 18.5.")] = None,
    out: Annotated[Path | None, option("DIR", "Its folder.  [default: output/NAME]")] = None,
    corrections: Annotated[Path | None, option("FILE", _KEPT)] = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Start a game’s ledger."""
    options |= {"guardians": _names(guardians), "scenario": scenario, "tables": tables_with(corrections)}
    ledger = api.outreach.new_ledger(name, _names(players), out, **options)
    show_result(standings := ledger.standings(), as_json)
    say(f"Wrote {ledger.file}")
    if standings.game.scenario.has_guardians and not guardians:
        warn("This scenario has guardians, and no player is named as them. Start again with --guardians if one is.")
    where = "" if ledger.is_only_one else f" -C {quoted(ledger.file.parent)}"
    say(f"Next, for example: sfprint outreach ledger explore {quoted(standings.game.players[0].name)} --value 6{where}")


@command(app, "outreach ledger show", "outreach ledger show --history")
def show(
    history: Annotated[bool, flag("--history", "List every entry, with its arithmetic.")] = False,
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show each player’s points, level and range."""
    standings = api.outreach.Ledger(folder, corrections).standings(history=history)
    warn(*standings.game.warnings)
    show_result(standings, as_json)


@command(app, "outreach ledger print", "outreach ledger print --paper letter -o game.pdf", options=PAGE)
def print_(
    output: OutputOption = None, folder: LedgerOption = None, corrections: CorrectionsOption = None, **options: Any
) -> None:
    """Print each player’s sheet and the game’s history.

    Without -o it writes ledger.pdf beside the ledger.
    """
    say_written(api.outreach.write_ledger(api.outreach.Ledger(folder, corrections), output, **options))


@command(app, "outreach ledger blank -o sheet.pdf", options=PAGE)
def blank(output: OutputOption = None, corrections: CorrectionsOption = None, **options: Any) -> None:
    """Print a player’s sheet to keep in pencil.

    Without -o it writes output/outreach-ledger.pdf.
    """
    say_written(api.outreach.write_blank_ledger(tables_with(corrections), output, **options))


@command(app, "outreach ledger turn", "outreach ledger turn 7")
def turn(
    number: Annotated[int | None, argument("[N]", "By default, the next.")] = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Begin the next game turn."""
    report_entry(api.outreach.Ledger(folder).turn(number, note=note), folder, as_json)


@command(app, "outreach ledger undo")
def undo(
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take back the last entry. The file keeps a record of it."""
    report_entry(api.outreach.Ledger(folder, corrections).undo(note=note), folder, as_json)
