"""A campaign as it stood after an earlier session, with the mistakes that have been mended since."""

from contextlib import suppress
from pathlib import Path

from sfprint.campaign.record.aftermath import Aftermath
from sfprint.campaign.record.corrections import correction_of
from sfprint.campaign.record.history import History, replayed, replayed_on
from sfprint.campaign.record.sessions import RecordedEvent, applied_events, read_sessions, standing
from sfprint.campaign.storage.loading import load_file, load_history
from sfprint.errors import UserError
from sfprint.starfaring.things import changed


def _events_after(folder: Path, last: int) -> list[RecordedEvent]:
    """None if a later file is damaged, which must not keep the earlier sessions from being read."""
    with suppress(UserError):
        return [entry for entry in standing(applied_events(read_sessions(folder))) if entry.session.number > last]
    return []


def _as_if_made_then(entry: RecordedEvent, history: History, last: int) -> RecordedEvent | None:
    """A later event, if it mends this history. A forgotten action was played on a later day, and cannot move back."""
    event = entry.event
    if event.undoes:
        mistake = next((each for each in standing(history.applied) if each.label == event.undoes), None)
        if mistake is None:
            return None
        effects, write_offs = correction_of(Aftermath(history, mistake))
        event = changed(event, effects=effects, story=(event.story[0], *write_offs), filed_under=last)
    elif event.amends:
        if event.amends.session and event.amends.session > last:
            event = changed(event, amends=changed(event.amends, session=None))
    elif entry.type != "note" or entry.evening > last:
        return None
    return entry._replace(event=event)


def history_after(folder: Path, last: int | None) -> History:
    """At the end of that session. 0 is before play, and None is today."""
    if last is None:
        return load_history(folder)
    file, world, _ = load_file(folder)
    sessions = read_sessions(folder, last)
    history = replayed(world, sessions)
    for entry in _events_after(folder, last) if sessions else ():
        if mending := _as_if_made_then(entry, history, last):
            history = replayed_on(world, [*history.applied, mending])
    return history._replace(sessions=sessions, withheld=file.withheld)
