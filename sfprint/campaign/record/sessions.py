"""Reads and writes the files in `sessions/`."""

import json
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from sfprint import __version__
from sfprint.campaign.folder import SESSION_NAME, SESSIONS, numbered_sessions
from sfprint.errors import Place, UserError, UserErrors
from sfprint.files.event_log import UNDO, append_events, not_undone
from sfprint.files.locks import own_file
from sfprint.files.models.plain_data import plain
from sfprint.files.models.validation import refuse_newer_format, validated
from sfprint.files.reading import decode, read_bytes
from sfprint.files.writing import write_safely
from sfprint.files.yaml.reading import YamlFile
from sfprint.files.yaml.writing import list_item, to_yaml
from sfprint.starfaring.play.events import SESSION_FORMAT, START, Event, SessionFile

_CACHE = "sessions.cache"
_LARGEST_CACHE = 10**9
_COMMENT = "One session of Starfaring, as sfprint play recorded it. It holds the GM’s secrets."


class Session(NamedTuple):
    number: int
    path: Path
    events: tuple[Event, ...]

    @property
    def cancelled(self) -> bool:
        """It was started, and that was undone at once."""
        types = [event.undoes or event.type for event in self.events]
        return bool(types) and types == [START, UNDO] * (len(types) // 2)


class RecordedEvent(NamedTuple):
    """An event, and where it is written. `number` counts from 1 in its session."""

    session: Session
    number: int
    event: Event

    @property
    def type(self) -> str:
        return self.event.type

    @property
    def label(self) -> str:
        """As the log numbers it: 2.5 is the fifth event of session 2."""
        return f"{self.session.number}.{self.number}"

    @property
    def pops(self) -> bool:
        """It is an `undo` of whatever was the latest event, and has no effects of its own."""
        return self.type == UNDO and not self.event.undoes

    @property
    def evening(self) -> int:
        """The session whose story it belongs to."""
        return self.event.filed_under or self.session.number

    def place(self, *steps: str | int) -> Place:
        return YamlFile.read(self.session.path).place(["events", self.number - 1, *steps])


def recorded_events(sessions: Sequence[Session]) -> list[RecordedEvent]:
    return [
        RecordedEvent(session, number, event) for session in sessions for number, event in enumerate(session.events, 1)
    ]


def applied_events(sessions: Sequence[Session]) -> list[RecordedEvent]:
    """Those whose effects are replayed. An `undo` that names an old event is one of them, and so is that event."""
    return not_undone(recorded_events(sessions), lambda entry: entry.pops)


def standing(applied: Sequence[RecordedEvent]) -> list[RecordedEvent]:
    """Those that no later one has taken back."""
    taken_back = set()
    for entry in reversed(applied):
        if entry.event.undoes and entry.label not in taken_back:
            taken_back.add(entry.event.undoes)
    return [entry for entry in applied if entry.label not in taken_back] if taken_back else list(applied)


def not_cancelled(sessions: Sequence[Session]) -> list[Session]:
    return [session for session in sessions if not session.cancelled]


def session_path(folder: Path, number: int) -> Path:
    return folder / SESSIONS / f"{number:03}.yaml"


def session_files(folder: Path) -> list[Path]:
    numbers = sorted(int(file.stem) for file in numbered_sessions(folder))
    for expected, number in enumerate(numbers, 1):
        if number != expected:
            cause = f"This session is missing, though session {number} comes after it."
            cure = "Put it back, or number the later files so that they follow on."
            raise UserError(cause, cure, str(session_path(folder, expected)))
    return [session_path(folder, number) for number in numbers]


def stray_files(folder: Path) -> list[UserError]:
    """Such as the copies that a shared drive makes."""
    cure = "Name it like 001.yaml if it is a session, or else move it away."
    files = sorted((folder / SESSIONS).glob("[!.]*.[yY]*[lL]"))
    return [
        UserError("This file is not read.", cure, str(file)) for file in files if not SESSION_NAME.fullmatch(file.name)
    ]


def _digest(content: bytes) -> str:
    return blake2b(__version__.encode() + content, digest_size=16).hexdigest()


def _read_cache(folder: Path) -> dict[str, Any]:
    """Session files already parsed, by the digest of their bytes. A cache that fails its own digest is ignored."""
    with suppress(UserError, ValueError):
        digest, _, body = read_bytes(own_file(folder, _CACHE), _LARGEST_CACHE).partition(b"\n")
        if digest.decode() == _digest(body):
            return dict(json.loads(body))
    return {}


def _write_cache(folder: Path, parsed: dict[str, Any]) -> None:
    body = json.dumps(parsed, separators=(",", ":")).encode()
    with suppress(UserError):
        write_safely(own_file(folder, _CACHE), _digest(body).encode() + b"\n" + body)


def refuse_unknown_session(folder: Path, number: int, latest: int) -> None:
    if not 0 <= number <= latest:
        cure = f"Give a number from 0, which is before play, to {latest}."
        raise UserError(f"There is no session {number}.", cure, str(folder / SESSIONS))


def read_sessions(folder: Path, last: int | None = None, *, cache: bool = False) -> list[Session]:
    """Up to session `last`, reporting every damaged file. With `cache`, the finished ones are kept parsed."""
    paths = session_files(folder)
    if last is not None:
        refuse_unknown_session(folder, last, len(paths))
    known = _read_cache(folder) if len(paths) > 1 else {}
    finished: dict[str, Any] = {}
    sessions: list[Session] = []
    problems: list[UserError] = []
    for number, path in enumerate(paths[:last], 1):
        try:
            content = read_bytes(path)
            digest = _digest(content)
            data, events = _parsed(path, content, known.get(digest))
        except UserError as error:
            problems += error.problems
            continue
        sessions.append(Session(number, path, events))
        if number < len(paths):
            finished[digest] = data
    if problems:
        raise UserErrors(problems)
    if cache and finished.keys() - known.keys():
        _write_cache(folder, finished)
    return sessions


def _parsed(path: Path, content: bytes, cached: Any) -> tuple[Any, tuple[Event, ...]]:
    if cached is not None:
        with suppress(ValueError):
            return cached, SessionFile.model_validate(cached).events
    file = YamlFile(decode(content, str(path)), str(path))
    refuse_newer_format(file, SESSION_FORMAT)
    return file.data, validated(SessionFile, file).events


def written(event: Event) -> dict[str, Any]:
    """An event as its file has it. An effect on a field always has both `old` and `new`."""
    data: dict[str, Any] = plain(event, always=())
    for at, effect in enumerate(event.effects):
        if effect.field:
            data["effects"][at] = {"id": effect.id, "field": effect.field, "old": effect.old, "new": effect.new}
    return data


def write_event(path: Path, event: Event, needs_format: int) -> None:
    """Hold the folder's lock."""
    if path.exists():
        append_events(path, written(event), needs_format=needs_format)
    else:
        # Written as a block even when it is short, so that each later event starts a line.
        header = to_yaml({"format": needs_format}, {"format": _COMMENT})
        write_safely(path, f"{header}events:\n  {list_item(written(event), 2)}\n")


def ids_in_play(folder: Path) -> set[str]:
    """The things that recorded events refer to. They must keep their ids, and no new thing may take one."""
    events = [entry.event for entry in applied_events(read_sessions(folder))]
    named = {thing_id for event in events for thing_id in (event.ship, *event.about) if thing_id}
    return named | {effect.id for event in events for effect in event.effects}
