"""A ship's saving rolls against enemy fire, worked out for the ranges of a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.icons import dice_icons
from sfprint.starfaring import book
from sfprint.starfaring.characters import Person
from sfprint.starfaring.combat import (
    ALWAYS_HIT,
    ALWAYS_MISSED,
    HIT_EFFECTS,
    Link,
    link_of,
    ship_saving_roll,
)
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.ship_parts import ShipSystem
from sfprint.starfaring.ships import Vessel
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE

_MOST_RANGES = 6


class Evasion(NamedTuple):
    link: Link
    ranges: list[int]
    rows: list[tuple[int, list[str]]]


def needed(link: Link, miles: int, warp: int) -> str:
    roll = ship_saving_roll(link, miles, warp)
    return {ALWAYS_MISSED: "safe", ALWAYS_HIT: "hit"}.get(roll, f"{roll}+")


def evasion(ship: Vessel, crew: Sequence[Person], rules: HouseRules) -> Evasion:
    link = link_of(crew, ship.crowns)
    ranges = rules.closest_ranges(_MOST_RANGES)
    warps = range(1, max(1, min(ship.warp_now, FASTEST_IN_NORMAL_SPACE)) + 1)
    return Evasion(link, ranges, [(warp, [needed(link, miles, warp) for miles in ranges]) for warp in warps])


def hit_table() -> list[tuple[int, ShipSystem, str]]:
    return [(row.low, row.result, HIT_EFFECTS[row.result]) for row in book.table("hit_location").rows]


def hits_with_dice(size: float = 3.6) -> list[tuple[Figure, ShipSystem, str]]:
    return [(dice_icons([face], size), system, effect) for face, system, effect in hit_table()]
