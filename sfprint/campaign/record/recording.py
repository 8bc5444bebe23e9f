"""Adds events to a campaign's record, one command at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

from sfprint.campaign.record.aftermath import Aftermath
from sfprint.campaign.record.amendments import Amendment, amendment_of, start_line
from sfprint.campaign.record.corrections import correction_of
from sfprint.campaign.record.history import History, replayed, replayed_on
from sfprint.campaign.record.reliance import resting_on, resting_words
from sfprint.campaign.record.sessions import (
    RecordedEvent,
    Session,
    applied_events,
    not_cancelled,
    read_sessions,
    recorded_events,
    session_path,
    standing,
    write_event,
)
from sfprint.campaign.storage.loading import load_file
from sfprint.campaign.storage.saving import CampaignFile
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, Place, UserError
from sfprint.files.event_log import UNDO
from sfprint.files.locks import locked
from sfprint.files.models.plain_data import plain
from sfprint.files.models.validation import checked
from sfprint.starfaring.play.effects import format_of
from sfprint.starfaring.play.events import AMEND, START, Event, EventType, Line
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.things import changed


class Recorder:
    """Get one from `recording`. In a dry run it records nothing."""

    def __init__(self, folder: Path, *, dry_run: bool) -> None:
        self.folder, self.dry_run = folder, dry_run
        self.sessions = read_sessions(folder, cache=True)
        self._wants_ids = False

    @cached_property
    def history(self) -> History:
        """Undoing does without this, so that it can take back an event that no longer replays."""
        _, world, self._wants_ids = load_file(self.folder)
        return replayed(world, self.sessions)

    def game(self, faces: Sequence[int] = (), *, then_roll: bool = True) -> Game:
        """Its dice follow the number of events, so a dry run, or an action undone and repeated, rolls the same."""
        played = sum(entry.type not in (UNDO, AMEND) for entry in self.history.applied)
        stream = Dice(self.history.campaign.recipe.seed).at("play", played)
        return Game(self.history.campaign, TableDice(stream, faces, then_roll=then_roll))

    def _session_for(self, event: Event) -> Session:
        held = not_cancelled(self.sessions)
        if held and event.type != START:
            return held[-1]
        number = held[-1].number + 1 if held else 1
        if number <= len(self.sessions):  # a cancelled one is taken up again
            return self.sessions[number - 1]
        return Session(number, session_path(self.folder, number), ())

    def _add(self, event: Event, needs_format: int = 1) -> RecordedEvent:
        session = self._session_for(event)
        if not self.dry_run:
            if self._wants_ids:
                file = CampaignFile(self.folder)
                file.save(file.world)
            write_event(session.path, event, max(needs_format, event.format))
        return RecordedEvent(session, len(session.events) + 1, event)

    def add(self, game: Game, kind: EventType, ship: str | None, session: int | None = None) -> RecordedEvent:
        """An event that was forgotten goes into the story of its own `session`, and takes effect today."""
        game.dice.refuse_leftovers()
        _refuse_past_limits(game)
        overruled = [
            conflict.key
            for conflict in self.history.conflicts
            for thing_id, field in game.fields_set
            if conflict.effect.id == thing_id and f"{conflict.effect.field}.".startswith(f"{field}.")
        ]
        event = changed(game.event(kind, ship), settles=tuple(overruled))
        if session is not None:
            self._refuse_unheld(session)
            if session != self._session_for(event).number:
                event = changed(event, filed_under=session)
        return self._add(event, format_of(event, game.campaign))

    def start(self, title: str, date: str) -> RecordedEvent:
        line = start_line(len(not_cancelled(self.history.sessions)) + 1, title, date)
        return self._add(Event(type="start", title=title, date=date, story=(line,)))

    def _named(self, label: str) -> RecordedEvent:
        """One that is standing. A bare number is in the latest session."""
        label = label.strip()
        full = label if "." in label else f"{len(not_cancelled(self.sessions))}.{label}"
        see_log = Cure("event-number", "Give its number from the log, such as 2.5.")
        if (entry := next((each for each in recorded_events(self.sessions) if each.label == full), None)) is None:
            raise UserError(f"There is no event “{label}”.", see_log)
        if entry.pops:
            raise UserError(f"Event {full} is itself an undoing.", "Record the event that it took back again.")
        if full not in (each.label for each in standing(applied_events(self.sessions))):
            raise UserError(f"Event {full} has already been undone.", see_log)
        return entry

    def undo(self, ship: str | None = None, *, label: str | None = None, force: bool = False) -> RecordedEvent:
        """By default the latest event. With a `ship`, only if the event is that ship's."""
        if not (applied := applied_events(self.sessions)):
            raise UserError("There is nothing to undo.", Cure("see-log", "No event is standing."))
        mistake = applied[-1] if label is None else self._named(label)
        what = f"event {mistake.number} of session {mistake.session.number} ({mistake.type})"
        what += f": {mistake.event.story[0].text}"
        if ship and mistake.event.ship not in (None, ship):
            cause = f"{'That' if label else 'The latest'} is another ship’s, {what}"
            raise UserError(cause, Cure("undo-by-number", "Give the number of the event that you mean."))
        said = Line(kind="ruling", text=f"Undid {what}", secret=True)
        if again := mistake.event.undoes:
            said = changed(said, text=f"Undid the undoing of event {again}, which stands again.")
        if mistake.label == applied[-1].label:
            return self._add(Event(type="undo", story=(said,)))
        since = Aftermath(self.history, mistake)
        correction = correction_of(since)
        story = [said, *correction.write_offs]
        if resting := resting_on(since):
            rest = resting_words(resting)
            if not force:
                cure = Cure(
                    "force-undo", "Undo what rests on it first, the latest first, or insist and let that stand."
                )
                raise UserError(f"{rest} on {what}", cure)
            story.append(changed(said, text=f"{rest} on it, and will stand as recorded."))
        event = Event(type="undo", undoes=mistake.label, effects=correction.effects, story=tuple(story))
        # An event that could not be replayed must never be written.
        replayed_on(self.history.world, [*applied, RecordedEvent(mistake.session, mistake.number, event)])
        return self._add(event)

    def amend(self, label: str, changes: Amendment) -> RecordedEvent:
        entry = self._named(label)
        if changes.session is not None:
            self._refuse_unheld(changes.session)
        return self._add(amendment_of(entry, changes))

    def _refuse_unheld(self, session: int) -> None:
        if not 1 <= session <= (latest := max(1, len(not_cancelled(self.sessions)))):
            raise UserError(
                f"There is no session {session}.", f"The latest is session {latest}.", Place(field="session")
            )


def _refuse_past_limits(game: Game) -> None:
    """An event that could not be replayed must never be written."""
    before = {ship.id: ship for ship in game.before.all_ships}
    for ship_id, ours in game.ships.items():
        if ours.ship is not before.get(ship_id):
            checked(type(ours.ship), plain(ours.ship), ours.name)


@contextmanager
def recording(folder: Path, *, dry_run: bool = False) -> Iterator[Recorder]:
    with nullcontext() if dry_run else locked(folder):
        yield Recorder(folder, dry_run=dry_run)
