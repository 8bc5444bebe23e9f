"""The ledger's commands that start it, show it, print it and wind it on or back."""

from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import (
    DpiOption,
    JsonOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
)
from sfprint.cli.output import print_options, write_pages
from sfprint.cli.outreach.options import CorrectionsOption, LedgerOption, NoteOption, charts_with, typed_name
from sfprint.cli.outreach.recording import Entry
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import WrongCall, suggest
from sfprint.limits import MOST_PLAYERS, MOST_TURNS

if TYPE_CHECKING:
    from sfprint.outreach.ledger.events import Player
    from sfprint.outreach.ledger.game import Game

app = typer.Typer()


def _names(text: str, option: str) -> list[str]:
    return [typed_name(name, f"A name in {option}") for name in text.split(",") if name.strip()]


def _players(players: str, guardians: str) -> list["Player"]:
    from sfprint.outreach.ledger.events import Player
    from sfprint.outreach.scenarios import GUARDIANS_POINTS

    names = _names(players, "--players")
    folded = [name.casefold() for name in names]
    if not 1 <= len(names) <= MOST_PLAYERS:
        raise WrongCall(f"A ledger takes from 1 to {MOST_PLAYERS} players.", "Name them as in --players Ann,Bob.")
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise WrongCall(f"Two players are called {twice}.", "Give each a name of their own.")
    guarding = _names(guardians, "--guardians")
    if stranger := next((name for name in guarding if name.casefold() not in folded), None):
        raise WrongCall(f"The guardians, “{stranger}”, are not among --players.", suggest(stranger, names))
    return [
        Player(name=name, start=GUARDIANS_POINTS, guardians=True)
        if name.casefold() in map(str.casefold, guarding)
        else Player(name=name)
        for name in names
    ]


def _opened(path: Path, corrections: Path | None) -> "Game":
    from sfprint.outreach.ledger.storage import open_game

    game = open_game(path, corrections)
    for warning in game.warnings:
        warn(warning)
    return game


@app.command(
    epilog=examples(
        'outreach ledger new "Friday game" --players Ann,Bob,Cy',
        "outreach ledger new Siege --players Ann,Bob --guardians Bob --scenario 18.2",
    )
)
def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="What to call the game.")],
    players: Annotated[str, typer.Option(metavar="A,B", help="The players’ names, with commas between them.")],
    guardians: Annotated[
        str | None, typer.Option(metavar="P", help="The player who starts with 2,000 points and gains at half rate.")
    ] = None,
    scenario: Annotated[str | None, typer.Option(metavar="X", help="Its number in the rulebook, 18.1 to 18.5.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Its folder.  [default: output/NAME]")] = None,
    corrections: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Your corrections to the tables, which the ledger then keeps.")
    ] = None,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Start a game’s ledger."""
    from sfprint.cli.outreach import reports
    from sfprint.outreach.corrections import corrections_in
    from sfprint.outreach.ledger import storage
    from sfprint.outreach.ledger.events import Ledger
    from sfprint.outreach.scenarios import scenario_named

    ledger = Ledger(
        name=typed_name(name, "The game’s name"),
        scenario=scenario_named(scenario).number if scenario else "",
        players=_players(players, guardians or ""),
        print=print_options(paper=paper, theme=theme),
        corrections=corrections_in(charts_with(corrections)) or None,
    )
    path = storage.start_ledger(out or storage.LEDGERS.folder_for(ledger.name), ledger)
    game = _opened(path, None)
    if as_json:
        show_json(reports.game_data(game))
    else:
        reports.show_standings(game)
    say(f"Wrote {path}")
    if game.scenario.has_guardians and not guardians:
        warn("This scenario has guardians, and no player is named as them. Start again with --guardians if one is.")
    where = "" if storage.LEDGERS.at_hand() == [path] else f" -C {quote(str(path.parent))}"
    say(f"Next, for example: sfprint outreach ledger explore {quote(game.players[0].name)} --value 6{where}")


@app.command("show", epilog=examples("outreach ledger show", "outreach ledger show --history"))
def show_ledger(
    history: Annotated[bool, typer.Option("--history", help="List every entry, with its arithmetic.")] = False,
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show each player’s points, level and range."""
    from sfprint.cli.outreach import reports
    from sfprint.outreach.ledger.storage import LEDGERS

    game = _opened(LEDGERS.find(folder), corrections)
    if as_json:
        show_json({**reports.game_data(game), "events": list(map(reports.event_data, game.events))})
        return
    if history and game.events:
        show("".join(f"{line}\n" for event in game.events for line in reports.event_lines(event)))
    reports.show_standings(game)


@app.command("print", epilog=examples("outreach ledger print", "outreach ledger print --paper letter -o game.pdf"))
def print_ledger(
    output: OutputOption = None,
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Print each player’s sheet and the game’s history.

    Without -o it writes ledger.pdf beside the ledger.
    """
    from sfprint.documents.outreach.ledger import ledger_pages
    from sfprint.outreach.ledger.storage import LEDGERS, remember

    path = LEDGERS.find(folder)
    game = _opened(path, corrections)
    options = print_options(game.ledger.print, paper=paper, theme=theme)
    file = output or path.with_suffix(".pdf")
    write_pages(file, lambda sheet: ledger_pages(game, sheet), options, folder=path.parent, force=force, dpi=dpi)
    if options != game.ledger.print:
        remember(path, options)


@app.command(epilog=examples("outreach ledger blank -o sheet.pdf"))
def blank(
    output: OutputOption = None,
    corrections: CorrectionsOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Print a player’s sheet to keep in pencil.

    Without -o it writes output/outreach-ledger.pdf.
    """
    from sfprint.documents.outreach.pencil import blank_sheet
    from sfprint.files.saved_games import OUTPUT

    charts = charts_with(corrections)
    options = print_options(paper=paper, theme=theme)
    file = output or OUTPUT / "outreach-ledger.pdf"
    write_pages(file, lambda sheet: blank_sheet(charts, sheet), options, force=force, dpi=dpi)


@app.command(epilog=examples("outreach ledger turn", "outreach ledger turn 7"))
def turn(
    number: Annotated[
        int | None, typer.Argument(metavar="[N]", min=1, max=MOST_TURNS, help="By default, the next.")
    ] = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    as_json: JsonOption = False,
) -> None:
    """Begin the next game turn."""
    from sfprint.outreach.ledger.adjustments import begin_turn

    Entry(folder, None, as_json, number, note).record(lambda game, _: begin_turn(number or game.turn + 1))


@app.command(epilog=examples("outreach ledger undo"))
def undo(
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take back the last entry. The file keeps a record of it."""
    from sfprint.outreach.ledger import adjustments

    Entry(folder, corrections, as_json, note=note).record(lambda game, _: adjustments.undo(game))
