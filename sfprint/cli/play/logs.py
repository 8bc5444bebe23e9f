"""What `sfprint play log` shows."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.record.sessions import RecordedEvent, Session, recorded_events
from sfprint.cli.play.reports import entry_shape, show_transcript
from sfprint.cli.terminal import say, show, show_json
from sfprint.files.event_log import UNDO, not_undone


class Listed(NamedTuple):
    entry: RecordedEvent
    undone: bool


def listed_entries(
    sessions: Sequence[Session], session: int | None, ship_id: str | None, *, everything: bool
) -> list[Listed]:
    entries = recorded_events(sessions)
    kept = {id(entry) for entry in not_undone(entries)}
    return [
        Listed(entry, undone=id(entry) not in kept and entry.type != UNDO)
        for entry in entries
        if everything or id(entry) in kept
        if session in (None, entry.session.number)
        if ship_id is None or any(line.ship in (None, ship_id) for line in entry.event.story)
    ]


def show_log(entries: Sequence[Listed], *, everything: bool, as_json: bool) -> None:
    if as_json:
        show_json({"events": [entry_shape(entry) | {"undone": undone} for entry, undone in entries]})
        return
    for entry, undone in entries:
        event = entry.event
        heading = f"{entry.session.number}.{entry.number} {event.type} {event.ship or ''}".strip()
        show(f"{heading} (undone)" if undone else heading)
        if everything:
            show_transcript(None, [*event.story, *event.rolls], "    ")
        else:
            show_transcript(None, [line for line in event.story if line.kind != "shot"], "    ")
    if not entries:
        say("Nothing is recorded. Begin with: sfprint play start")
