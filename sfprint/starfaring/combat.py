"""The arithmetic of shots and shields."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import product
from math import ceil
from typing import NamedTuple

from sfprint.starfaring.characters import LOWEST_SAVE, Person
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE

WEAPON_RANGE = 200_000
DAMAGE_STEP = 500
ALWAYS_MISSED, ALWAYS_HIT = 3, 30
SLISH_SHOTS = 5
SLISH_WARP = 6.5  # 0.65 c
SHELL_SURVIVES = 10
HIT_EFFECTS = {
    "brahma": "−1 rating a hit",
    "shiva": "−1 rating a hit",
    "vishnu": "−1 rating a hit",
    "warpengine": "−1 warp for 2 hits",
    "crew": "one dies for each hit",
    "computers": "out for the battle",
}


class Link(NamedTuple):
    """The minds joined to a ship's computer: their best Mentality, and their Psi added up."""

    mentality: int
    psi: int
    names: tuple[str, ...] = ()


def link_of(crew: Sequence[Person], crowns: int) -> Link:
    """The shell person, and under each crown the gunner first, then whoever helps the most."""
    able = [member for member in crew if not member.helpless]
    linked = [member for member in able if member.kind == "shell"]
    others = [member for member in able if member.kind != "shell"]
    others.sort(
        key=lambda member: ("gunner" not in member.occupation.casefold(), -member.mentality_now - member.psi_now)
    )
    linked += others[:crowns]
    best = max((member.mentality_now for member in linked), default=0)
    return Link(best, sum(member.psi_now for member in linked), tuple(member.name for member in linked))


def ship_saving_roll(link: Link, miles: int, warp: int) -> int:
    """What the target needs on 2d6+. ALWAYS_MISSED and ALWAYS_HIT stand for the two ends, where nobody rolls."""
    divisor = (link.mentality + link.psi) * miles * min(warp, FASTEST_IN_NORMAL_SPACE)
    if not divisor:
        return ALWAYS_HIT
    return max(ALWAYS_MISSED, min(ALWAYS_HIT, ceil(10_000_000 / divisor)))


@cache
def chance_of(need: int) -> Fraction:
    """Of `need` or more on two dice, when doubles add and roll again."""
    if need <= LOWEST_SAVE:
        return Fraction(1)
    throws = list(product(range(1, 7), repeat=2))
    plain = sum(one + other >= need for one, other in throws if one != other)
    return Fraction(plain + sum(chance_of(need - 2 * face) for face in range(1, 7)), len(throws))


@cache
def chance_to_hit(save: int) -> float:
    return 1 if save == ALWAYS_HIT else 1 - float(chance_of(save))


def damage_dice(shot: int, shield: int) -> int:
    """One die for each 500 standards that get through, or part of 500."""
    return max(0, ceil((shot - shield) / DAMAGE_STEP))


def closing_ranges(opening: int, closest: int) -> list[int]:
    """The range on each turn of a fight. The last holds from then on."""
    return [opening, *closing_ranges(max(closest, opening // 2), closest)] if opening > closest else [opening]
