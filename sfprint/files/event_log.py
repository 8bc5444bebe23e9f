"""A game's record: a YAML file whose `events` list only ever grows. Undoing is an event too, so nothing is lost.

Hold `locks.locked` from reading the log until the new event is written.
"""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Protocol, TypeVar

from sfprint.errors import UserError
from sfprint.files.reading import Text
from sfprint.files.writing import write_back, write_safely
from sfprint.files.yaml.editing import edited
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import to_yaml

UNDO = "undo"


class Typed(Protocol):
    @property
    def type(self) -> str: ...


E = TypeVar("E", bound=Typed)


def not_undone(events: Iterable[E], pops: Callable[[E], bool] = lambda event: event.type == UNDO) -> list[E]:
    """The events that count: each that `pops` takes back the latest one still standing."""
    kept: list[E] = []
    for event in events:
        if pops(event):
            del kept[-1:]
        else:
            kept.append(event)
    return kept


def start_log(path: Path, header: Mapping[str, Any], comment: str = "") -> None:
    write_safely(path, to_yaml({**header, "events": []}, {next(iter(header)): comment}))


def append_events(path: Path, *events: Mapping[str, Any], needs_format: int = 1) -> None:
    """All of them or none. The file's `format` rises if it must, and whatever else it holds is left as it was."""
    file = YamlFile.read(path)
    before = file.data.get("events", [])
    was = int(file.data.get("format", 1))
    old, new = {"format": was, "events": before}, {"format": max(was, needs_format), "events": [*before, *events]}
    text = edited(file, old, new)
    after = YamlFile(Text(text), file.name).data["events"]
    if len(after) != len(before) + len(events):
        raise UserError("An event cannot be added to this list safely.", "Write it without aliases.", file.name)
    write_back(path, file.source.encoded(text))
