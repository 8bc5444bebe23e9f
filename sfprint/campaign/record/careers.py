"""What each character has done and been through, as far as a journal's readers know."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.journal import Journal
from sfprint.campaign.record.narration import Passage
from sfprint.campaign.record.rosters import Rosters
from sfprint.campaign.views import CrewView, crew_views
from sfprint.starfaring.play.events import Effect

_LONGEST_NOTE = 400  # that is quoted whole in a career
_MOST_IN_A_DEED = 2  # people, in an everyday sentence
_HURTS = ("state.wounds", "state.radiation")


class Deed(NamedTuple):
    session: int
    passage: Passage


class Career(NamedTuple):
    """`ship` is the id of their last ship among the readers', and a `former` member is no longer aboard it.

    `ships` are the names of those served in, `joined` and `left` are sessions, and `wounds` counts the times hurt.
    """

    member: CrewView
    ship: str
    former: bool
    in_a_lifeboat: bool
    ships: Sequence[str]
    joined: int | None
    left: int | None
    trips: int
    wounds: int
    deeds: Sequence[Deed]
    death: Deed | None
    earlier: Sequence[str]


def _hurts(effect: Effect) -> bool:
    return effect.gain < 0 if effect.field == "health" else effect.gain > 0 and effect.field in _HURTS


class _Service:
    """Follows everyone from ship to ship. It counts only what befell them aboard the `ships`."""

    def __init__(self, history: History, ships: Sequence[str]) -> None:
        self.berths = {member.id: [ship.id] for ship in history.world.ships for member in ship.crew}
        self.joined: dict[str, int] = {}
        self.left: dict[str, int] = {}
        self.trips: Counter[str] = Counter()
        self.wounds: Counter[str] = Counter()
        aboard = {key: berths[0] for key, berths in self.berths.items()}
        dead = {member.id for ship in history.world.ships for member in ship.crew if not member.alive}
        for entry in history.entries:
            effects = entry.event.effects
            self.wounds.update({effect.id for effect in effects if aboard.get(effect.id) in ships and _hurts(effect)})
            for effect in effects:
                if effect.field == "state.dead":
                    dead = dead | {effect.id} if effect.id in entry.event.deaths else dead - {effect.id}
                elif not effect.field:
                    if aboard.pop(effect.id, None) in ships:
                        self.left[effect.id] = entry.evening
                    if effect.aboard:
                        aboard[effect.id] = effect.aboard
                        self.berths.setdefault(effect.id, []).append(effect.aboard)
                    if effect.made:
                        self.joined[effect.id] = entry.evening
            docked = {effect.id for effect in effects if effect.field == "state.trips" and effect.id in ships}
            self.trips.update(key for key, ship in aboard.items() if docked and ship in docked and key not in dead)


def _deeds(journal: Journal) -> dict[str, list[Deed]]:
    deeds = defaultdict(list)
    for chapter in journal.chapters:
        for passage in chapter.story:
            crowded = len(passage.who) > _MOST_IN_A_DEED and passage.kind == "log"
            if passage.text and not crowded and (passage.kind != "note" or len(passage.text) <= _LONGEST_NOTE):
                for key in passage.who:
                    deeds[key].append(Deed(chapter.number, passage))
    return deeds


def careers_of(history: History, journal: Journal, ships: Sequence[str]) -> list[Career]:
    """Of all who have served in these ships: those aboard in the roster's order, and then the former members."""
    campaign, rosters = history.campaign, Rosters(history)
    service, deeds = _Service(history, ships), _deeds(journal)
    names = {ship.id: ship.name for ship in campaign.all_ships}
    aboard = {member.id: ship.id for ship in campaign.ships if ship.id in ships for member in ship.crew}
    peoples = {key for ship in campaign.ships if ship.id in ships for key in ship.state.peoples}
    abandoned = {ship.id for ship in campaign.ships if ship.state.lifeboats}
    careers = []
    for key in dict.fromkeys([*aboard, *(key for ship in ships for key in rosters.served[ship])]):
        berths = service.berths.get(key, [])
        last = max(at for at, ship in enumerate(berths) if ship in ships)
        member = rosters.served[berths[last]][key]
        deaths = [deed for deed in deeds[key] if deed.passage.kind == "death"]
        death = deaths[-1] if deaths and not member.alive else None
        careers.append(
            Career(
                member=crew_views([member], campaign.species, peoples)[0],
                ship=berths[last],
                former=key not in aboard,
                in_a_lifeboat=aboard.get(key) in abandoned,
                ships=[names[ship] for ship in berths[: last + 2] if ship in names],
                joined=service.joined.get(key),
                left=None if key in aboard else service.left.get(key),
                trips=service.trips[key],
                wounds=service.wounds[key],
                deeds=[deed for deed in deeds[key] if deed is not death],
                death=death,
                earlier=[life.text for before in campaign.previously for life in before.careers if life.id == key],
            )
        )
    return careers
