"""Handouts and threads in play."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions, ships_named
from sfprint.api.play.reports import Played
from sfprint.api.results import Json, Summary
from sfprint.api.summaries import story_summary
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.lookup import find_handout, find_loosely, find_ship
from sfprint.campaign.storage.loading import load_campaign
from sfprint.errors import Place, UserError, WrongCall
from sfprint.starfaring.play import story
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.cues import ending_cue
from sfprint.starfaring.story.models import Site, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import choice_taken, given, ticks_by
from sfprint.starfaring.world import Campaign
from sfprint.wording import any_of, listed


class ThreadStatus(NamedTuple):
    """How a thread stands, for the GM. The `ships` are those whose progress is shown."""

    campaign: Campaign
    thread: Thread
    ships: Sequence[Ship]

    def given_to(self, ship: Ship) -> list[str]:
        return [handout.id for handout in given(self.campaign, ship) if handout.thread == self.thread.id]

    def json(self) -> Json:
        held = {ship.id: self.given_to(ship) for ship in self.ships}
        return thing_json(Names(self.campaign).worded(self.thread)) | {"given": held}

    def summary(self) -> Summary:
        thread, names = self.thread, Names(self.campaign, next(iter(self.ships), None))
        yield names.fill(f"{thread.name} ({thread.id})")
        yield from story_summary(self.campaign, thread)
        for ship in self.ships:
            yield f"{ship.name} has {listed(self.given_to(ship)) or 'none of its handouts'}."
        trip = 1 + max((ship.state.trips for ship in self.ships), default=0)
        for tick in thread.clock:
            box = "x" if tick in ticks_by(thread, trip) else " "
            yield f"[{box}] Before trip {tick.trip}: {names.plain(tick.text)}"
        if thread.ended:
            choice = choice_taken(thread)
            yield names.fill(f"It ended on trip {thread.ended.trip}{f': {choice.name}' if choice else ''}.")
        else:
            yield ending_cue(thread, names).text


def _site(action: Action, ours: ShipInPlay, thread: Thread, wanted: str) -> Site:
    """Unless one is named, that where the ship is."""
    system = ours.system if wanted.lower() == "here" else action.system(wanted)
    if site := next((site for site in thread.sites if system and site.system == system.id), None):
        return site
    sites = any_of(Names(action.game.before).of(site.system) for site in thread.sites)
    cause = f"{system.name if system else f'Where {ours.name} is'} is not a site of {thread.name}."
    raise UserError(cause, f"Name {sites}." if sites else "It has none.", Place(field="site"))


class StoryActions(Actions):
    @checked_arguments
    def give(self, handouts: str | Sequence[str], **options: Unpack[ActionOptions]) -> Played:
        """Hand a ship one handout or several, each by its id, its name or the number in its corner."""
        with self._action("give", options) as action:
            wanted = [handouts] if isinstance(handouts, str) else handouts
            if not wanted:
                raise WrongCall("No handout is named.", "Name one or more.", Place(field="handouts"))
            found = [find_handout(action.game.before, one) for one in wanted]
            readers = {handout.to for handout in found}
            ours = action.ours(lambda ship: any(member.id in readers for member in ship.ship.crew))
            story.give(ours, *found)
        return action.played

    @checked_arguments
    def thread(
        self,
        thread: str,
        *,
        ending: Annotated[int, Between(0, 99)] | None = None,
        site: str | None = None,
        who: str | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played | ThreadStatus:
        """End it by a choice (0 for the table's own), or try the task at a `site` (a system, or "here").

        With neither, nothing is recorded, and the result tells how the thread stands.
        """
        if ending is not None and site:
            raise WrongCall("A site and the ending are played one at a time.", "Give only one.", Place(field="site"))
        if ending is None and not site:
            if who:
                raise WrongCall("Nobody rolls unless a site or an ending is played.", "Add one.", Place(field="who"))
            today = load_campaign(self.folder)
            ships = [find_ship(today, ship) for ship in ships_named(options.get("ship"))] or today.ships
            return ThreadStatus(today, find_loosely(today.threads, thread, "thread"), ships)
        with self._action("thread", options) as action:
            found = find_loosely(action.game.threads.values(), thread, "thread")
            places = {found.ending.system} if site is None else {site.system for site in found.sites}
            ours, member = action.member(who) if who else (None, None)
            ours = ours or action.ours(lambda ship: ship.system and ship.system.id in places)
            if site:
                story.play_site(ours, found, _site(action, ours, found, site), member)
            else:
                story.end_thread(ours, found, ending or 0, member)
        return action.played
