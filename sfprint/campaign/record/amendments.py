"""Rewords an event, or files it under another session, with a later event that says so."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.record.sessions import RecordedEvent, standing
from sfprint.errors import Cure, Place, UserError, WrongCall
from sfprint.files.event_log import UNDO
from sfprint.starfaring.play.events import AMEND, START, Amends, Event, Line
from sfprint.starfaring.things import changed
from sfprint.wording import counted, listed


class Amendment(NamedTuple):
    """What is None stays as it is. `text` is for the story's `line`, counted from 1 as the log shows it."""

    text: str | None = None
    line: int = 1
    title: str | None = None
    date: str | None = None
    session: int | None = None


def _refuse_misfit(entry: RecordedEvent, changes: Amendment) -> None:
    what = f"Event {entry.label} ({entry.type})"
    if entry.type in (UNDO, AMEND):
        raise UserError(f"{what} is no part of the story.", "Amend the event that it is about.")
    if entry.type != START and (changes.title, changes.date) != (None, None):
        raise UserError(f"{what} has no title or date.", "Give the number of a session’s start, such as 2.1.")
    if entry.type == START and changes.session is not None:
        raise UserError(f"{what} opens its own session.", "File the other events where they belong.")
    lines = sum(line.kind != "shot" for line in entry.event.story)
    if changes.line > lines:
        raise UserError(f"{what} has {counted(lines, 'line')}.", "Count them in the log.", Place(field="line"))


def amendment_of(entry: RecordedEvent, changes: Amendment) -> Event:
    if entry.type == START and changes.title is None:
        changes = changes._replace(title=changes.text, text=None)
    news = {
        f"it reads “{changes.text}”": changes.text,
        f"its title is “{changes.title}”": changes.title,
        f"its date is “{changes.date}”": changes.date,
        f"it belongs to session {changes.session}": changes.session,
    }
    if not (said := [words for words, value in news.items() if value is not None]):
        raise WrongCall("That changes nothing.", Cure("amend-what", "Give new words, a title, a date or a session."))
    if changes.text == "":
        raise WrongCall("The new words are empty.", "To take the event out of the story, undo it.", Place(field="text"))
    _refuse_misfit(entry, changes)
    told = Line(kind="ruling", text=f"Amended event {entry.label}: {listed(said)}.", secret=True)
    return Event(type="amend", amends=Amends(event=entry.label, **changes._asdict()), story=(told,))


def _amended(entry: RecordedEvent, amends: Amends) -> RecordedEvent:
    event = entry.event
    story = list(event.story)
    shown = [at for at, line in enumerate(story) if line.kind != "shot"]
    for at in shown[amends.line - 1 : amends.line] if amends.text else ():
        story[at] = changed(story[at], text=amends.text)
    title, date = (old if new is None else new for old, new in ((event.title, amends.title), (event.date, amends.date)))
    if event.type == START:
        story = [start_line(entry.session.number, title, date)]
    filed_under = amends.session or event.filed_under
    return entry._replace(event=changed(event, title=title, date=date, story=tuple(story), filed_under=filed_under))


def start_line(session: int, title: str, date: str) -> Line:
    return Line(kind="log", text=f"Session {session}{f': {title}' if title else ''}{f' ({date})' if date else ''}")


def _backdated(entry: RecordedEvent, ship: str, deors: int) -> RecordedEvent:
    story = tuple(
        changed(line, clock=max(0, line.clock - deors)) if line.ship == ship and line.clock else line
        for line in entry.event.story
    )
    return entry._replace(event=changed(entry.event, story=story))


def as_amended(applied: Sequence[RecordedEvent]) -> list[RecordedEvent]:
    """The story as it is now to be told. Of a correction only its write-offs are left, and of an amendment nothing."""
    told: dict[str, RecordedEvent] = {}
    labels = [entry.label for entry in applied]
    for entry in standing(applied):
        event = entry.event
        if event.amends:
            if amended := told.get(event.amends.event):
                told[amended.label] = _amended(amended, event.amends)
        elif event.undoes and event.undoes in labels:
            between = labels[labels.index(event.undoes) : labels.index(entry.label)]
            for effect in (effect for effect in event.effects if effect.field == "state.clock"):
                told |= {label: _backdated(told[label], effect.id, -effect.gain) for label in between if label in told}
            if write_offs := tuple(line for line in event.story if line.amount is not None):
                told[entry.label] = entry._replace(event=changed(event, story=write_offs, effects=()))
        else:
            told[entry.label] = entry
    return list(told.values())
