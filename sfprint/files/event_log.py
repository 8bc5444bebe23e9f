"""A game's record: a YAML file whose `events` list only ever grows. Undoing is an event too, so nothing is lost.

Hold `locks.locked` from reading the log until the new event is written.
"""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sfprint.errors import UserError
from sfprint.files.reading import Text
from sfprint.files.writing import write_safely
from sfprint.files.yaml.editing import edited
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import to_yaml

UNDO = "undo"


class Typed(Protocol):
    @property
    def type(self) -> str: ...


E = TypeVar("E", bound=Typed)


def not_undone(events: Iterable[E]) -> list[E]:
    """The events that count: each `undo` takes back the latest one still standing."""
    kept: list[E] = []
    for event in events:
        if event.type == UNDO:
            del kept[-1:]
        else:
            kept.append(event)
    return kept


def start_log(path: Path, header: Mapping[str, Any], comment: str = "") -> None:
    write_safely(path, to_yaml({**header, "events": []}, {next(iter(header)): comment}))


def append_events(path: Path, *events: Mapping[str, Any]) -> None:
    """All of them or none, leaving whatever else the file holds exactly as it was."""
    file = YamlFile.read(path)
    before = file.data.get("events", [])
    text = edited(file, {"events": before}, {"events": [*before, *events]})
    after = YamlFile(Text(text), file.name).data["events"]
    if len(after) != len(before) + len(events):
        raise UserError("An event cannot be added to this list safely.", "Write it without aliases.", file.name)
    write_safely(path, file.source.encoded(text))
