"""Dock rumours: four before each trip, of which three are true. Each leaves one star on the atlas."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import Any, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring.rolling.words import roll_look
from sfprint.starfaring.ships import ALL_DUE_AFTER
from sfprint.starfaring.story.fitting import Chart, Source
from sfprint.starfaring.story.models import Handout, Promise
from sfprint.starfaring.story.progress import handout_ids, rumours_for, story_systems
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance, squared_distance
from sfprint.starfaring.world import Campaign

TRUE_A_TRIP = 3
TRIPS = ALL_DUE_AFTER  # for which rumours are written down, and within which none is repeated
_OF_THREADS_A_TRIP = 2
_SYSTEMS_A_RUMOUR = 6
_WITHIN_REACH = 60  # of the systems, the nearest to the Gate
_LONGEST_RUN = 50  # trips, after which the later rumours begin again
HOLDS: dict[Promise, Callable[[System], bool]] = {
    "crystals": lambda system: system.crystals,
    "habitable": lambda system: system.habitable,
    "people": lambda system: system.intelligent,
    "metals": lambda system: any(planet.heavy_metals for planet in system.planets),
    "life": lambda system: system.life is not None,
}


class ThreadRumour(NamedTuple):
    """Talk of one of a thread's sites or, with no `site`, a false report of its ending."""

    thread: str
    site: System | None
    name: str
    text: str
    secret: str


@cache
def _words() -> Any:
    return packaged_yaml("starfaring/story/rumours.yaml")


class _Docks:
    """Remembers what has been said, and of which stars."""

    def __init__(self, campaign: Campaign, chart: Chart, known: Collection[str] = ()) -> None:
        self.chart = chart
        self.dice = Dice(campaign.recipe.seed).at("story", "rumours")
        near = sorted(chart.visible, key=lambda system: squared_distance(GATE, system.position))[:_WITHIN_REACH]
        self.systems = [system for system in near if system.id not in known]
        self.in_threads = story_systems(campaign)
        self.endings = {thread.ending.system for thread in campaign.threads}
        # A small cluster has little to tell, and must make it last.
        self.true_a_trip = min(TRUE_A_TRIP, max(1, len(self.systems) // _SYSTEMS_A_RUMOUR))
        self.said = [handout for handout in campaign.handouts if handout.style == "rumour"]

    def of_trip(self, trip: int) -> list[Handout]:
        return [rumour for rumour in self.said if rumour.trip == trip]

    def say(self, trip: int, target: System, name: str, text: str, **fields: Any) -> None:
        """Unless no facts single the star out, or the tale happens to hold its name."""
        dice = self.dice.at(trip, name)
        others = [system for system in self.systems if system is not target]
        landmark = min(others, key=lambda other: squared_distance(other.position, target.position), default=None)
        facts = self.chart.lead(target, Source("rumour", landmark if dice.chance(1, 2) else None), dice)
        if facts and target.name.casefold() not in f"{name} {text}".casefold():
            rumour = Handout(id="rumour", name=name, style="rumour", text=text, look=roll_look(dice), trip=trip)
            self.said.append(changed(rumour, facts=facts, points_to=target.id, **fields))

    def spread(self, rumour: ThreadRumour, trips: Sequence[int]) -> None:
        """Before the first of the trips that has room for it."""
        false = rumour.site is None
        for trip in trips:
            alike = [other for other in self.of_trip(trip) if other.misleading == false]
            room = not alike if false else sum(bool(other.thread) for other in alike) < _OF_THREADS_A_TRIP
            if room and len(self.of_trip(trip)) <= TRUE_A_TRIP + 1:
                decoys = (system for system in self._to_talk_of(trip) if system.id not in self.in_threads)
                if target := rumour.site or next(decoys, None):
                    fields = {"thread": rumour.thread, "secret": rumour.secret, "misleading": false}
                    self.say(trip, target, rumour.name, rumour.text, **fields)
                return

    def fill(self, trip: int) -> None:
        """With talk of finds, for as long as the cluster has any to talk of."""
        dice = self.dice.at(trip, "finds")
        for find in dice.shuffled(_words()["true"]["odds"]):
            if sum(not rumour.misleading for rumour in self.of_trip(trip)) < self.true_a_trip:
                self._talk_of(find, trip, dice, false=False)
        for find in dice.shuffled(_words()["false"]["odds"]):
            if self._short_of_lies(trip):
                self._talk_of(find, trip, dice, false=True)

    def _short_of_lies(self, trip: int) -> bool:
        """Where there is little truth to tell, fewer lies are told."""
        so_far = [rumour.misleading for rumour in self._lately(trip) if (rumour.trip or 1) <= trip]
        told = any(rumour.misleading for rumour in self.of_trip(trip))
        return not told and so_far.count(False) > TRUE_A_TRIP * so_far.count(True) + 1

    def _lately(self, trip: int) -> list[Handout]:
        return [rumour for rumour in self.said if abs(trip - (rumour.trip or 1)) < TRIPS]

    def _to_talk_of(self, trip: int, find: Promise | None = None) -> list[System]:
        """Stars that nobody has mentioned come first, and of those the nearer to the Gate are likelier.

        A small cluster soon has none, and its stars are then talked of again, for another find.
        """
        dice, lately = self.dice.at(trip, "stars"), self._lately(trip)
        spent = self.endings | {rumour.points_to for rumour in lately if rumour.trip == trip or rumour.tells_of == find}
        heard = self.in_threads | {rumour.points_to for rumour in lately}
        return sorted(
            (system for system in self.systems if system.id not in spent),
            key=lambda system: (system.id in heard, distance(GATE, system.position) * dice.uniform(1, 2)),
        )

    def _talk_of(self, find: Promise, trip: int, dice: Dice, *, false: bool) -> None:
        voice = _words()["false" if false else "true"]
        lately = " ".join(rumour.text for rumour in self._lately(trip))
        tales = [(name, text) for name, text in _words()["finds"][find]["tales"].items() if text not in lately]
        tellers = [teller for teller in voice["tellers"] if teller not in lately]
        targets = [system for system in self._to_talk_of(trip, find) if HOLDS[find](system) != false]
        if tales and tellers and targets:
            name, text = dice.pick(tales)
            secret = voice["secret"].format(find=_words()["finds"][find]["title"])
            told = f"{text} {dice.pick(tellers)}"
            self.say(trip, targets[0], name, told, secret=secret, misleading=false, tells_of=find)


def with_rumours(
    campaign: Campaign, chart: Chart, of_threads: Sequence[ThreadRumour], start: int, known: Collection[str]
) -> Campaign:
    """For the trips from `start`. Nobody gossips about the `known` systems."""
    docks = _Docks(campaign, chart, known)
    before, trips = len(docks.said), range(start, start + TRIPS)
    for place, rumour in enumerate(of_threads):
        # A thread's three sites and its false ending are each first offered a later trip than the last.
        docks.spread(rumour, trips[place % (TRIPS - 1) :])
    for trip in trips:
        docks.fill(trip)
    # Shuffled, or a rumour's place in the column would tell whether it is true.
    new = sorted(docks.dice.at("order").shuffled(docks.said[before:]), key=lambda rumour: rumour.trip or 1)
    numbered = (changed(rumour, id=free) for rumour, free in zip(new, handout_ids(campaign), strict=False))
    return changed(campaign, handouts=(*campaign.handouts, *numbered))


def rumours_before(campaign: Campaign, trip: int) -> list[Handout]:
    """Those written down for the trip. Past the last of them, a story that sfprint laid talks on by the seed."""
    last = max((handout.trip or 1 for handout in campaign.handouts if handout.style == "rumour"), default=0)
    if trip <= last or not any(thread.plot for thread in campaign.threads):
        return rumours_for(campaign, trip)
    docks = _Docks(campaign, Chart(campaign))
    trip = last + 1 + (trip - last - 1) % _LONGEST_RUN
    for later in range(last + 1, trip + 1):
        docks.fill(later)
    return docks.dice.at("order", trip).shuffled(docks.of_trip(trip))
