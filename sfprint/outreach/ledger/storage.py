"""A ledger on disk: finding it, opening it, and adding to it."""

from collections.abc import Callable
from pathlib import Path

from sfprint.errors import Cure, UserError
from sfprint.files.event_log import append_events, start_log
from sfprint.files.locks import locked
from sfprint.files.models.plain_data import plain
from sfprint.files.models.validation import refuse_newer_format, validated
from sfprint.files.print_options import PrintOptions
from sfprint.files.saved_games import SavedGames
from sfprint.files.writing import write_back
from sfprint.files.yaml.editing import edited
from sfprint.files.yaml.reading import YamlFile
from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.corrections import corrected
from sfprint.outreach.ledger.events import FORMAT, Event, Ledger
from sfprint.outreach.ledger.game import Game

FILE = "ledger.yaml"
LEDGERS = SavedGames(FILE, "ledger", "ledgers", fallback="outreach")
_PREFACE = """\
The Civilisation Points of one game of Outreach. `sfprint outreach ledger` adds to the events below.
To put something right, use `ledger undo` or `ledger adjust`."""


def start_ledger(folder: Path, ledger: Ledger) -> Path:
    path = folder / FILE
    with locked(folder):
        if path.exists():
            raise UserError(
                "There is a ledger here already.",
                Cure("another-ledger", "Choose another name, or another folder."),
                str(path),
            )
        header = plain(ledger, always=("format", "start", "print", "paper", "theme"), never=("events",))
        start_log(path, header, _PREFACE)
    return path


def open_game(path: Path, corrections: Path | None = None) -> Game:
    """`corrections` go over any that the ledger holds."""
    file = YamlFile.read(path)
    refuse_newer_format(file, FORMAT)
    ledger = validated(Ledger, file)
    charts = corrected(scanned_charts(), file, under="corrections")
    return Game(ledger, corrected(charts, YamlFile.read(corrections)) if corrections else charts, file.place)


def record(path: Path, decide: Callable[[Game], Event], corrections: Path | None = None) -> tuple[Game, Event]:
    """Returns the game as it was, and the event that has been added. If `decide` refuses, nothing is written."""
    with locked(path.parent):
        game = open_game(path, corrections)
        event = decide(game)
        append_events(path, plain(event, always=("turn",)))
    return game, event


def remember(path: Path, options: PrintOptions) -> None:
    with locked(path.parent):
        file = YamlFile.read(path)
        before = {"print": file.data["print"]} if "print" in file.data else {}
        write_back(path, file.source.encoded(edited(file, before, {"print": plain(options)})))
