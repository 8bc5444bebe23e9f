"""Adds events to a campaign's record, one command at a time."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import cached_property
from pathlib import Path

from sfprint.campaign.record.history import History, replayed
from sfprint.campaign.record.sessions import (
    RecordedEvent,
    Session,
    not_cancelled,
    read_sessions,
    recorded_events,
    session_path,
    write_event,
)
from sfprint.campaign.storage.loading import campaign_from, lacks_ids, read_campaign_file
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError
from sfprint.files.event_log import not_undone
from sfprint.files.locks import locked
from sfprint.files.models.plain_data import plain
from sfprint.files.models.validation import checked
from sfprint.starfaring.play.effects import format_of
from sfprint.starfaring.play.events import START, Event, EventType, Line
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
        file = read_campaign_file(self.folder)
        self._wants_ids = lacks_ids(file)
        return replayed(campaign_from(file), self.sessions)

    def game(self, faces: Sequence[int] = (), *, then_roll: bool = True) -> Game:
        """Its dice follow the number of events, so a dry run, or an action undone and repeated, rolls the same."""
        stream = Dice(self.history.campaign.recipe.seed).at("play", len(self.history.entries))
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
                from sfprint.campaign.storage.saving import CampaignFile

                file = CampaignFile(self.folder)
                file.save(file.world)
            write_event(session.path, event, max(needs_format, event.format))
        return RecordedEvent(session, len(session.events) + 1, event)

    def add(self, game: Game, kind: EventType, ship: str | None) -> RecordedEvent:
        game.dice.refuse_leftovers()
        _refuse_past_limits(game)
        overruled = [
            conflict.key
            for conflict in self.history.conflicts
            for thing_id, field in game.fields_set
            if conflict.effect.id == thing_id and f"{conflict.effect.field}.".startswith(f"{field}.")
        ]
        event = changed(game.event(kind, ship), settles=tuple(overruled))
        return self._add(event, format_of(event, game.campaign))

    def start(self, title: str, date: str) -> RecordedEvent:
        text = f"Session {len(not_cancelled(self.history.sessions)) + 1}"
        if title:
            text += f": {title}"
        if date:
            text += f" ({date})"
        return self._add(Event(type="start", title=title, date=date, story=(Line(kind="log", text=text),)))

    def undo(self, ship: str | None = None) -> RecordedEvent:
        """With a `ship`, only if the latest event is that ship's."""
        if not (entries := not_undone(recorded_events(self.sessions))):
            raise UserError("There is nothing to undo.", Cure("see-log", "No event is standing."))
        last = entries[-1]
        what = f"event {last.number} of session {last.session.number} ({last.type}): {last.event.story[0].text}"
        if ship and last.event.ship not in (None, ship):
            raise UserError(
                f"The latest is another ship’s, {what}",
                Cure("undo-in-order", "Events are undone in order. Name no ship."),
            )
        return self._add(Event(type="undo", story=(Line(kind="ruling", text=f"Undid {what}", secret=True),)))


def _refuse_past_limits(game: Game) -> None:
    """An event that could not be replayed must never be written."""
    before = {ship.id: ship for ship in (*game.before.ships, *game.before.opponents)}
    for ship_id, ours in game.ships.items():
        if ours.ship is not before.get(ship_id):
            checked(type(ours.ship), plain(ours.ship), ours.name)


@contextmanager
def recording(folder: Path, *, dry_run: bool = False) -> Iterator[Recorder]:
    with nullcontext() if dry_run else locked(folder):
        yield Recorder(folder, dry_run=dry_run)
