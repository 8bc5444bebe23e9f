"""A game against the Orions on disk: replaying its log, and adding to it."""

from pathlib import Path
from typing import NamedTuple, TypeVar

from sfprint.errors import UserError
from sfprint.files.event_log import append_events, not_undone, start_log
from sfprint.files.models.fields import Model
from sfprint.files.models.validation import refuse_newer_format, validated
from sfprint.files.yaml.reading import YamlFile
from sfprint.starforce.events import Event, Log
from sfprint.starforce.folders import LOG_FILE, SECRETS_FILE, SETUP_FILE
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.orions import Orions, Secrets
from sfprint.starforce.setups import FORMAT

M = TypeVar("M", bound=Model)


def _loaded(model: type[M], file: YamlFile) -> M:
    refuse_newer_format(file, FORMAT)
    return validated(model, file)


def in_progress(folder: Path) -> bool:
    return (folder / LOG_FILE).exists() and bool(not_undone(_loaded(Log, YamlFile.read(folder / LOG_FILE)).events))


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
            raise UserError(cause, "Name the folder of a kit for The Arrival of the Orions.", str(folder))
        self.now = Invasion.begun(_loaded(Orions, file))
        self.history: list[Played] = []
        if (folder / LOG_FILE).exists():
            self._replay(YamlFile.read(folder / LOG_FILE))

    def _replay(self, file: YamlFile) -> None:
        events = _loaded(Log, file).events
        for event in not_undone(events):
            try:
                self._apply(event)
            except UserError as error:
                at = next(at for at, other in enumerate(events) if other is event)
                raise error.at(file.place(["events", at])) from None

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
        path = self.folder / LOG_FILE
        if not path.exists():
            start_log(path, {"format": FORMAT}, "The record of a game against the Orions. It holds no secrets.")
        append_events(path, event.data)
