"""What a flight through Subspace takes, leg by leg."""

from collections.abc import Sequence
from itertools import pairwise, product
from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.routes import short_tour
from sfprint.starfaring.ships import Vessel
from sfprint.starfaring.systems import GATE, Position
from sfprint.starfaring.travel import STANDARDS, distance, drive_power, turns_between


class Stop(NamedTuple):
    name: str
    position: Position


THE_GATE = Stop("Star Gate", GATE)


class Leg(NamedTuple):
    """`power` is standards a turn; `hazard_chance` is that of at least one, from 0 to 1."""

    start: Stop
    end: Stop
    parsecs: float
    turns: int
    days: float
    power: int
    hazard_chance: float


class Flight(NamedTuple):
    warp: int
    legs: tuple[Leg, ...]
    whole: Leg

    @property
    def stops(self) -> tuple[Stop, ...]:
        return (self.whole.start, *(leg.end for leg in self.legs))


def hazard_chance(turns: int, rules: HouseRules) -> float:
    quiet = sum(one + other < rules.hazard_roll for one, other in product(range(1, 7), repeat=2)) / 36
    return 1 - quiet**turns


def fly(stops: Sequence[Stop], warp: int, rules: HouseRules) -> Flight:
    def leg(start: Stop, end: Stop, parsecs: float, turns: int) -> Leg:
        days = turns / rules.turns_a_day
        power = drive_power(warp, "subspace")
        return Leg(start, end, round(parsecs, 1), turns, days, power, hazard_chance(turns, rules))

    legs = tuple(
        leg(a, b, distance(a.position, b.position), turns_between(a.position, b.position, warp, rules.turns_a_day))
        for a, b in pairwise(stops)
    )
    # The total is that of the printed figures, so that the column adds up.
    return Flight(warp, legs, leg(stops[0], stops[-1], sum(x.parsecs for x in legs), sum(x.turns for x in legs)))


def round_trip(stops: Sequence[Stop]) -> list[Stop]:
    """From the Gate to each stop once, in a short order, and back."""
    visits = [stop for stop in dict.fromkeys(stops) if stop != THE_GATE]
    return [THE_GATE, *(visits[i] for i in short_tour([stop.position for stop in visits])), THE_GATE]


def cruising_warp(ship: Vessel, wanted: int | None) -> int:
    """The warp asked for, or else the ship's best. One that it cannot make is refused, with the reason."""
    best = ship.top_speed()
    warp = max(1, best) if wanted is None else wanted
    if warp <= best:
        return warp
    reasons = []
    if warp > ship.warp_now:
        engine = "damaged engine" if ship.warp_now < ship.warp else "engine"
        reasons.append(f"its {engine} is rated at warp {ship.warp_now}")
    if (needed := drive_power(warp, "subspace")) > (supply := ship.rating_now("brahma") * STANDARDS):
        reasons.append(f"that takes {needed:,} standards a turn, and its Brahma crystal gives {supply:,}")
    cure = f"Its top speed is warp {best}." if best else "It cannot move until it is repaired."
    raise UserError(f"{ship.name} cannot make warp {warp}: {'; '.join(reasons)}.", cure)
