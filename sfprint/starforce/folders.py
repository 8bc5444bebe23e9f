"""A kit's folder: its set-up, and for the Orions their secrets and the record of play."""

from pathlib import Path
from typing import NamedTuple, TypeVar

from sfprint.errors import UserError
from sfprint.files.event_log import append_events, standing, start_log
from sfprint.files.fields import Model
from sfprint.files.validation import refuse_newer_format, validated
from sfprint.files.yaml_reading import YamlFile
from sfprint.files.yaml_writing import to_yaml
from sfprint.starforce.events import Event, Log
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.orions import Orions, Secrets
from sfprint.starforce.setups import FORMAT, Setup
from sfprint.wording import listed

OUTPUT = Path("output")
SETUP_FILE, SECRETS_FILE, LOG_FILE = "setup.yaml", "secrets.yaml", "log.yaml"
M = TypeVar("M", bound=Model)
_NEW_GAME = "sfprint starforce orions"
# Enough lines to push the chits off the first screen of whoever opens the file by mistake.
_WARNING = "STOP. The Orions’ hidden chits are at the foot of this file, for `sfprint starforce turn`." + "\n" * 70


def setup_text(setup: Setup) -> str:
    return to_yaml(setup.data, {"format": "The set-up of a StarForce kit. It holds no secrets."})


def secrets_text(secrets: Secrets) -> str:
    return to_yaml(secrets.model_dump(mode="json"), {"format": _WARNING})


def find_game(given: Path | None) -> Path:
    """The folder given; or the current one, or else the only game in `output/`."""
    if given is not None:
        folder = given.parent if given.name in (SETUP_FILE, LOG_FILE) else given
        if (folder / SETUP_FILE).is_file():
            return folder
        raise UserError(f"There is no {SETUP_FILE} here.", f"Name the folder that {_NEW_GAME} made.", str(given))
    if Path(SETUP_FILE).is_file():
        return Path()
    kits = (file.parent for file in OUTPUT.glob(f"*/{SETUP_FILE}"))
    found = sorted(kit for kit in kits if (kit / SECRETS_FILE).exists() or (kit / LOG_FILE).exists())
    if len(found) == 1:
        return found[0]
    if found:
        cure = f"Name the one that you mean with -C: {listed([str(folder) for folder in found[:10]], 'or')}."
        raise UserError(f"There are {len(found)} games against the Orions in {OUTPUT}.", cure)
    cure = f"Name its folder with -C, or set one up with: {_NEW_GAME}"
    raise UserError(f"There is no game against the Orions in this folder or in {OUTPUT}.", cure)


def _loaded(model: type[M], file: YamlFile) -> M:
    refuse_newer_format(file, FORMAT)
    return validated(model, file)


def in_progress(folder: Path) -> bool:
    return (folder / LOG_FILE).exists() and bool(standing(_loaded(Log, YamlFile.read(folder / LOG_FILE)).events))


class Played(NamedTuple):
    """An event that stands, and the game as it was just before."""

    before: Invasion
    event: Event


class Game:
    """A game as its files have it. Hold the folder's lock from making this until `record` returns."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        file = YamlFile.read(folder / SETUP_FILE)
        if isinstance(file.data, dict) and file.data.get("kit") in ("map", "maneuvers", "ledger"):
            cause = f"This is a {file.data['kit']} kit, and only the Orions take turns."
            raise UserError(cause, f"Name the folder that {_NEW_GAME} made.", str(folder))
        self.now = Invasion.begun(_loaded(Orions, file))
        self.history: list[Played] = []
        if (folder / LOG_FILE).exists():
            self._replay(YamlFile.read(folder / LOG_FILE))

    def _replay(self, file: YamlFile) -> None:
        events = _loaded(Log, file).events
        for event in standing(events):
            try:
                self._apply(event)
            except UserError as error:
                at = next(at for at, other in enumerate(events) if other is event)
                raise UserError(error.cause, error.cure, file.place(["events", at])) from None

    def _apply(self, event: Event) -> None:
        self.history.append(Played(self.now, event))
        self.now = self.now.after(event)

    @property
    def secrets(self) -> Secrets:
        return _loaded(Secrets, YamlFile.read(self.folder / SECRETS_FILE))

    def record(self, event: Event) -> Played:
        self._apply(event)
        self._append(event)
        return self.history[-1]

    def undo(self) -> Played:
        if not self.history:
            raise UserError("Nothing has been played, so there is nothing to undo.", "Play a turn first.")
        self._append(Event(type="undo"))
        self.now = self.history[-1].before
        return self.history.pop()

    def _append(self, event: Event) -> None:
        if not (path := self.folder / LOG_FILE).exists():
            start_log(path, {"format": FORMAT}, "The record of a game against the Orions. It holds no secrets.")
        append_events(path, event.data)
