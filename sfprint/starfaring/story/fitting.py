"""Finds clues that lead to a star. A set of stars is an int with a bit for each system, so that trying one is cheap."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations
from operator import and_, itemgetter
from typing import Any, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.starfaring.rolling.completing import free_position
from sfprint.starfaring.rolling.systems import roll_stars
from sfprint.starfaring.story.clue_words import FAMILIES, MINUS, MOST_SUNS, PLUS
from sfprint.starfaring.story.clues import MISREADING, candidates, tenths
from sfprint.starfaring.story.models import FROM_GATE, Facts, Style
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.travel import points_within
from sfprint.starfaring.world import Campaign

# The atlas of a larger cluster gives only each system's nearest neighbours.
_MOST_WITH_EVERY_DISTANCE = 32
_NEIGHBOURS = 8
_FORESEEN = 3  # systems
_MOST_FACTS = 4
_FEWEST_LEFT, _MOST_LEFT = 3, 6  # stars that one of an ending's clues should leave
_SHORT_LIST = 30
# What each kind of prop would know.
_SUITS: dict[Style, set[str]] = {
    "plot": {"distance"},
    "log": {"x", "y", "z"},
    "inscription": {"star", "suns", "z"},
    "picture": {"star", "suns"},
    "telegram": {"distance", "suns", "star"},
}


class Source(NamedTuple):
    """The prop that carries a clue, and the system from which it may give a distance, besides the Gate."""

    style: Style
    origin: System | None = None


class _Clue(NamedTuple):
    """It leaves `read` of the stars on the players' chart, and `misread` of all the stars at worst."""

    facts: dict[str, Any]
    read: int
    misread: int


def _next_systems(campaign: Campaign) -> Iterator[System]:
    """The skies of those that the seed would add next. Clues allow for them, so that adding a star spoils no prop."""
    cluster, dice = campaign.cluster, Dice(campaign.recipe.seed)
    taken = {system.position for system in cluster.systems}
    if 2 * len(taken) < points_within(cluster.radius):
        for number in range(len(cluster.systems) + 1, len(cluster.systems) + 1 + _FORESEEN):
            stream = dice.at("system", number)
            taken.add(position := free_position(stream.at("position"), cluster.radius, taken))
            stars = roll_stars(stream.at("stars"), campaign.house_rules)
            yield System(id=f"next--{number}", name="Next", position=position, stars=stars)


class Chart:
    def __init__(self, campaign: Campaign) -> None:
        self.systems = (*campaign.cluster.systems, *_next_systems(campaign))
        self.visible = [system for system in campaign.cluster.systems if not campaign.house_rules.hides(system)]
        self._bits = {system.id: 1 << place for place, system in enumerate(self.systems)}
        self._seen = self._stars(self.visible)
        self._tried: dict[str, _Clue] = {}

    def lead(self, target: System, source: Source, dice: Dice) -> Facts | None:
        """Facts that leave only the target."""
        clues = [clue for clue in self._clues(target, source, dice) if clue.misread == self._bits[target.id]]
        best = min(clues, key=lambda clue: _awkwardness(clue, source.style), default=None)
        return Facts.model_validate(best.facts) if best else None

    def ending(self, target: System, sources: Sequence[Source], dice: Dice) -> list[Facts] | None:
        """Three clues, of which any two leave only the target and none does alone."""
        only = self._bits[target.id]
        known = only | self._stars([source.origin for source in sources if source.origin])
        lists = []
        for place, source in enumerate(sources):
            clues = [clue for clue in self._clues(target, source, dice.at(place)) if clue.read != only]
            judged = [(_awkwardness(clue, source.style) + _imbalance(clue, known), clue) for clue in clues]
            lists.append(sorted(judged, key=itemgetter(0))[:_SHORT_LIST])
        fitting = (
            (a + b + c, (first, second, third))
            for a, first in lists[0]
            for b, second in lists[1]
            if first.misread & second.misread == only
            for c, third in lists[2]
            if (first.misread | second.misread) & third.misread == only
        )
        best = min(fitting, key=itemgetter(0), default=None)
        return [Facts.model_validate(clue.facts) for clue in best[1]] if best else None

    def _stars(self, systems: Sequence[System]) -> int:
        return sum(self._bits[system.id] for system in systems)

    def _clue(self, key: str, value: Any) -> _Clue:
        if (name := f"{key} {value}") not in self._tried:
            facts = Facts.model_validate({key: value})
            read = self._stars(candidates(facts, self.systems))
            misread = self._stars(candidates(facts, self.systems, MISREADING)) if facts.distance else read
            self._tried[name] = _Clue({key: value}, read & self._seen, misread)
        return self._tried[name]

    def _clues(self, target: System, source: Source, dice: Dice) -> list[_Clue]:
        """Every handful of true facts in which each fact rules something out, in a random order."""
        singles = [self._clue(key, value) for key, value in self._truths(target, source)]
        clues = []
        for size in range(1, _MOST_FACTS + 1):
            for parts in combinations(singles, size):
                facts = {key: value for part in parts for key, value in part.facts.items()}
                if len(facts) < size or _exact_coordinates(facts) == 3:  # it repeats itself, or is just an address
                    continue
                misread = _allowed_by(parts)
                if all(_allowed_by(fewer) != misread for fewer in combinations(parts, size - 1)):
                    clues.append(_Clue(facts, reduce(and_, (part.read for part in parts)), misread))
        return dice.shuffled(clues)

    def _truths(self, target: System, source: Source) -> Iterator[tuple[str, Any]]:
        yield "star", (target.primary.type,)
        yield from (("star", family) for family in FAMILIES if target.primary.type in family)
        suns = len(target.stars)
        yield "suns", (suns, suns)
        if suns >= 3:
            yield "suns", (3, MOST_SUNS)
        for axis, figure in zip("xyz", target.position, strict=True):
            yield axis, (figure, figure)
            if figure:
                yield axis, PLUS if figure > 0 else MINUS
        if source.style != "inscription":
            yield from (("distance", measured) for measured in self._distances(target, source.origin))

    def _distances(self, target: System, origin: System | None) -> Iterator[dict[str, Any]]:
        """One exact and one rough, from the origin if the atlas prints them, and otherwise from the Gate."""
        start, name = GATE, FROM_GATE
        if origin and tenths(origin.position, target.position) + 2 * MISREADING < self._printed_within(origin):
            start, name = origin.position, origin.id
        exact = tenths(start, target.position)
        rough = exact // 5 * 5
        for low, high in ((exact, exact), (rough, rough + 5)):
            yield {"from": name, "parsecs": (low / 10, high / 10)}

    def _printed_within(self, origin: System) -> float:
        """The tenths of a parsec within which the atlas prints the distance of every star from this one."""
        if len(self.systems) - _FORESEEN <= _MOST_WITH_EVERY_DISTANCE:
            return float("inf")
        places = (GATE, *(system.position for system in self.systems))
        return sorted(tenths(origin.position, place) for place in places)[_NEIGHBOURS] - 2


def _exact_coordinates(facts: dict[str, Any]) -> int:
    """How many it gives as figures, and not just by their signs."""
    return sum(facts[axis] not in (PLUS, MINUS) for axis in "xyz" if axis in facts)


def _allowed_by(clues: Sequence[_Clue]) -> int:
    return reduce(and_, (clue.misread for clue in clues), -1)


def _awkwardness(clue: _Clue, style: Style) -> int:
    """Two facts make the best clue, and they should be such as its prop would know."""
    keys = clue.facts.keys()
    strange = len(keys - _SUITS[style]) if style in _SUITS else 0
    plain_lookup = _exact_coordinates(clue.facts) > 1
    unmeasured = style in ("plot", "telegram") and "distance" not in keys
    colourless = int(style not in ("log", "plot") and not keys & {"star", "suns"})
    # A telegram's distance goes in a box, which would leave only "a star" for its text.
    colourless *= 4 if style == "telegram" else 1
    return abs(len(keys) - 2) + strange + colourless + 2 * plain_lookup + 2 * unmeasured


def _imbalance(clue: _Clue, known: int) -> int:
    """Players rule out the thread's own sites, so a clue should allow some star besides the `known`."""
    left = clue.read.bit_count()
    return 2 * max(0, _FEWEST_LEFT - left, left - _MOST_LEFT) + (0 if clue.read & ~known else 20)
