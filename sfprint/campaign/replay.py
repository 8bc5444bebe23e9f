"""What other commands need to know about recorded play."""

from pathlib import Path

from sfprint.campaign.loading import load_history
from sfprint.campaign.sessions import entries_of, read_sessions, stray_files
from sfprint.errors import UserError
from sfprint.files.event_log import standing


def replay_warnings(folder: Path) -> list[UserError]:
    """Edits that play has overruled, and files that it does not read. A damaged session file is raised instead."""
    return [*load_history(folder).warnings(), *stray_files(folder)]


def ids_in_play(folder: Path) -> set[str]:
    """The things that recorded events refer to. They must keep their ids, and no new thing may take one."""
    events = [entry.event for entry in standing(entries_of(read_sessions(folder)))]
    named = {thing_id for event in events for thing_id in (event.ship, *event.about) if thing_id}
    return named | {effect.id for event in events for effect in event.effects}
