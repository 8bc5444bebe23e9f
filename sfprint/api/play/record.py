"""The record itself: sessions, notes, rulings and undoing."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from sfprint import api
from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions
from sfprint.api.play.reports import Log, LoggedEvent, Noted, Played, Status, record_warnings
from sfprint.campaign.lookup import find_loosely, find_ship, means_story
from sfprint.campaign.record.amendments import Amendment, as_amended
from sfprint.campaign.record.recording import Recorder, recording
from sfprint.campaign.record.sessions import (
    applied_events,
    not_cancelled,
    read_sessions,
    recorded_events,
    refuse_unknown_session,
    standing,
    stray_files,
)
from sfprint.campaign.storage.loading import load_world
from sfprint.errors import Cure, Place, WrongCall
from sfprint.files.event_log import UNDO
from sfprint.files.names import on_one_line
from sfprint.starfaring.play.rulings import owner_of, rule
from sfprint.starfaring.story.models import CastMember, Thread


class RecordActions(Actions):
    def _ship_id(self, ship: str | None) -> str | None:
        """Found without replaying, so that the log and undo still work when that fails."""
        return None if ship is None else find_ship(load_world(self.folder), ship).id

    @checked_arguments
    def start(self, title: str = "", date: str = "", *, dry_run: bool = False) -> Noted:
        """Begin a new session."""
        with recording(self.folder, dry_run=dry_run) as recorder:
            return Noted(recorder.start(on_one_line(title), on_one_line(date)), not dry_run)

    @checked_arguments
    def note(self, text: str, *, secret: bool = False, **options: Unpack[ActionOptions]) -> Played:
        """Write Markdown in every journal, in one ship's, or if it is `secret` in the GM's alone."""
        if not text.strip():
            raise WrongCall("The note is empty.", Cure("note-words", "Write something."), Place(field="text"))
        with self._action("note", options) as action:
            for tell in [ship.tell for ship in action.all_named] or [action.game.narrate]:
                tell("note", text.strip(), secret=secret)
            action.actor = action.named.ship.id if action.named else None
        return action.played

    def status(self, ship: str | None = None) -> Status:
        recorder = Recorder(self.folder, dry_run=True)
        game = recorder.game()
        named = Action(recorder, game, ship).named
        warnings = [*record_warnings(recorder), *stray_files(self.folder)]
        session = len(not_cancelled(recorder.sessions))
        return Status(
            game, [named] if named else game.fleet, session, len(standing(recorder.history.applied)), warnings
        )

    @checked_arguments
    def log(
        self,
        *,
        session: Annotated[int, Between(1, 999_999)] | None = None,
        ship: str | None = None,
        everything: bool = False,
    ) -> Log:
        """With `everything`, it has what was undone too."""
        sessions = read_sessions(self.folder, cache=True)
        if session:
            refuse_unknown_session(self.folder, session, len(sessions))
        ship_id, entries = self._ship_id(ship), recorded_events(sessions)
        applied = applied_events(sessions)
        reworded = [] if everything else [entry for entry in as_amended(applied) if entry.type != UNDO]
        kept = {entry.label: entry for entry in (*standing(applied), *reworded)}
        events = [
            LoggedEvent(kept.get(entry.label, entry), undone=entry.label not in kept and not entry.pops)
            for entry in entries
            if everything or entry.label in kept
            if session in (None, entry.session.number, kept.get(entry.label, entry).evening)
            if ship_id is None or any(line.ship in (None, ship_id) for line in entry.event.story)
        ]
        return Log(events, everything)

    @checked_arguments
    def undo(
        self, event: str | None = None, *, force: bool = False, ship: str | None = None, dry_run: bool = False
    ) -> Noted:
        """The latest event, or any by its number, such as "2.5". If later ones rest on it, that takes `force`."""
        with recording(self.folder, dry_run=dry_run) as recorder:
            return Noted(recorder.undo(self._ship_id(ship), label=event, force=force), not dry_run)

    @checked_arguments
    def amend(
        self,
        event: str,
        text: str | None = None,
        *,
        line: Annotated[int, Between(1, 999_999)] = 1,
        title: str | None = None,
        date: str | None = None,
        session: Annotated[int, Between(1, 999_999)] | None = None,
        dry_run: bool = False,
    ) -> Noted:
        """Reword one `line` of an event, or a session's `title` or `date`; or file an event under another `session`."""
        title, date = (None if words is None else on_one_line(words) for words in (title, date))
        with recording(self.folder, dry_run=dry_run) as recorder:
            entry = recorder.amend(event, Amendment(text and text.strip(), line, title, date, session))
        return Noted(entry, not dry_run)

    @checked_arguments
    def set(self, thing: str, values: Sequence[str], *, why: str = "", **options: Unpack[ActionOptions]) -> Played:
        """Record a ruling. Each value is like "wounds+=1d6" or "equipment-=Rifle". The journal says `why`."""
        with self._action("set", options) as action:
            before = action.game.before
            story: list[CastMember | Thread] = [*before.cast, *before.threads]
            in_story = means_story(before.things(), story, thing)
            found = find_loosely(story, thing, "thread or member of the cast") if in_story else action.thing(thing)
            owner = owner_of(action.game, found)
            if owner and not owner.is_opponent:
                action.acting(owner)
            ruled = rule(action.game, found, values, why.strip())
            for name in () if isinstance(ruled, Thread) else sorted(ruled.pictures - found.pictures):
                api.pictures.refuse_unprintable(self.folder, name)
        return action.played
