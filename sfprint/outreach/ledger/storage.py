"""A ledger on disk: finding it, opening it, and adding to it."""

from collections.abc import Callable
from pathlib import Path

from sfprint.errors import UserError
from sfprint.files.event_log import append_events, start_log
from sfprint.files.locks import locked
from sfprint.files.names import slug
from sfprint.files.plain_data import plain
from sfprint.files.printing import PrintOptions
from sfprint.files.validation import refuse_newer_format, validated
from sfprint.files.writing import write_safely
from sfprint.files.yaml_editing import edited
from sfprint.files.yaml_reading import YamlFile
from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.corrections import corrected
from sfprint.outreach.ledger.events import FORMAT, Event, Ledger
from sfprint.outreach.ledger.game import Game
from sfprint.wording import listed

FILE = "ledger.yaml"
_OUTPUT = Path("output")
_PREFACE = """\
The Civilisation Points of one game of Outreach. `sfprint outreach ledger` adds to the events below.
To put something right, use `ledger undo` or `ledger adjust`."""


def default_folder(name: str) -> Path:
    return _OUTPUT / slug(name, "outreach")


def ledgers_at_hand() -> list[Path]:
    return [Path(FILE)] if Path(FILE).is_file() else sorted(_OUTPUT.glob(f"*/{FILE}"))


def find_ledger(given: Path | None) -> Path:
    """`given` is its folder, its file or its game's name. Otherwise it is here, or the only one in output/."""
    start = "Start one with: sfprint outreach ledger new NAME --players A,B"
    if given is not None:
        for path in (given / FILE, given, default_folder(str(given)) / FILE):
            if path.is_file():
                return path
        raise UserError("There is no ledger here.", f"Check the name. {start}", str(given))
    found = ledgers_at_hand()
    if not found:
        raise UserError("There is no ledger in this folder or in output/.", f"Name its folder with -C. {start}")
    if len(found) > 1:
        choices = listed([f"-C {path.parent}" for path in found[:10]], "or")
        raise UserError(f"There are {len(found)} ledgers in output/.", f"Choose one with {choices}.")
    return found[0]


def start_ledger(folder: Path, ledger: Ledger) -> Path:
    path = folder / FILE
    with locked(folder):
        if path.exists():
            raise UserError("There is a ledger here already.", "Choose another name, or another --out.", str(path))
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
        write_safely(path, file.source.encoded(edited(file, before, {"print": plain(options)})))
