"""Readiness Maneuvers: two to five sides, each dealt eight Gates on tertiary systems."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Literal

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.models.fields import Model
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.setups import SIDES, Setup

GATES = 8
STARFORCES = 12
STARFORCE_LABELS = tuple(f"S{number}" for number in range(1, STARFORCES + 1))
FAKERS_TO_A_UNIT = 4
FAIR = 0.15  # how far a side's room may lie from the table's mean
_AIM = 0.08  # dealing goes on until it is this close, if the map allows
_DEALS, _SWAPS = 6, 150


class Side(Model):
    """`room` is the mean true distance from its Gates to the nearest rival Gate."""

    letter: str
    name: str
    starforces: int = STARFORCES
    gates: tuple[str, ...]
    room: float

    @property
    def labelled_gates(self) -> dict[str, str]:
        """Each Gate's system, by the label on its counter, such as A3."""
        return {f"{self.letter}{number}": name for number, name in enumerate(self.gates, 1)}


class Maneuvers(Setup):
    kit: Literal["maneuvers"] = "maneuvers"
    players: int
    shift_limit: int
    shift_limit_together: int
    sides: tuple[Side, ...]
    map: StarMap

    def gates_of(self, side: Side) -> list[System]:
        return [self.map.named(name) for name in side.gates]

    @property
    def owners(self) -> dict[str, Side]:
        """By the system's name."""
        return {name: side for side in self.sides for name in side.gates}

    @property
    def neutrals(self) -> list[System]:
        owners = self.owners
        return [system for system in self.map.systems if system.name not in owners]


def shift_limit(players: int, *, together: bool = False) -> int:
    """Units a turn, for one Gate. They go `together` if they all leave one place or all make for one."""
    return players * 2 if together else players


def unfairness(rooms: Sequence[float]) -> float:
    mean = sum(rooms) / len(rooms)
    return max(abs(room - mean) for room in rooms) / mean if mean else 0


def deal(star_map: StarMap, players: int, seed: str) -> Maneuvers:
    tertiaries = star_map.ranked("tertiary")
    needed = GATES * players
    if len(tertiaries) < needed:
        cause = f"{players} players need {needed} tertiary systems for their Gates, and the map has {len(tertiaries)}."
        most = len(tertiaries) // GATES
        fewer = f", or play with {most}" if most > 1 else ""
        raise UserError(cause, f"Add {needed - len(tertiaries)} more to the star list{fewer}.", star_map.source)
    grid = star_map.grid
    places = [system.position for system in tertiaries]
    apart = cache(lambda one, other: grid.distance(places[one], places[other]))

    def rooms(pack: list[int]) -> list[float]:
        """The first eight of the pack are the first side's, and so on."""
        totals = [0] * players
        for at, gate in enumerate(pack[:needed]):
            first = at - at % GATES
            rivals = pack[:first] + pack[first + GATES : needed]
            totals[at // GATES] += min(apart(gate, rival) if gate < rival else apart(rival, gate) for rival in rivals)
        return [total / GATES for total in totals]

    dice = Dice(seed).at("starforce", "maneuvers", players)
    pack = _fairest_pack(dice, len(tertiaries), needed, lambda pack: unfairness(rooms(pack)))
    if unfairness(rooms(pack)) > FAIR:
        cause = f"No fair deal for {players} players was found on this map."
        raise UserError(cause, "Try another seed, or add tertiary systems near the lonely ones.", star_map.source)
    hands = (sorted(pack[first : first + GATES]) for first in range(0, needed, GATES))
    sides = tuple(
        Side(letter=name[0], name=name, gates=tuple(tertiaries[gate].name for gate in hand), room=room)
        for name, hand, room in zip(SIDES, hands, rooms(pack), strict=False)
    )
    return Maneuvers(
        seed=seed,
        players=players,
        shift_limit=shift_limit(players),
        shift_limit_together=shift_limit(players, together=True),
        sides=sides,
        map=star_map,
    )


def _fairest_pack(dice: Dice, size: int, dealt: int, fault: Callable[[list[int]], float]) -> list[int]:
    """Shuffle, then keep each swap of two systems that does no harm."""
    tried = []
    for _ in range(_DEALS):
        pack = dice.shuffled(range(size))
        least = fault(pack)
        for _ in range(_SWAPS):
            if least <= _AIM:
                return pack
            other = list(pack)
            mine, theirs = dice.below(dealt), dice.below(size)
            other[mine], other[theirs] = other[theirs], other[mine]
            if (now := fault(other)) <= least:
                pack, least = other, now
        tried.append((least, pack))
    return min(tried)[1]
