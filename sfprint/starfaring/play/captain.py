"""What a captain does with the power that nobody has ordered: whatever should end the fight with the least harm."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import inf
from typing import NamedTuple

from sfprint.starfaring.combat import Link, chance_to_hit, damage_dice, ship_saving_roll
from sfprint.starfaring.play.power import Orders, PowerPlant, PowerShares, allocate

_CRIPPLING_DICE = 3  # with more, a hit on any system is about as bad as it can be


class Defence(NamedTuple):
    """What a target is likely to have this turn. Only Slish and Berserkers have a `soak`: what they can still take."""

    save: int
    shields: int
    soak: int | None


@lru_cache(maxsize=1_024)
def _harm(shot: int, shields: int) -> float:
    """The share of a ship that a hit can be expected to wreck."""
    dice = min(damage_dice(shot, shields), _CRIPPLING_DICE)
    return (1 + dice) / (1 + _CRIPPLING_DICE) if dice else 0


def _progress(weapons: int, target: Defence) -> float:
    """The share of a victory that one turn's fire should bring."""
    if target.soak is None:
        return chance_to_hit(target.save) * _harm(weapons, target.shields)
    return 1 / (target.soak // weapons + 1) if weapons else 0


@lru_cache(maxsize=1_024)
def _plans(
    plant: PowerPlant, orders: Orders, link: Link, miles: int, shots: tuple[int, ...]
) -> dict[PowerShares, float]:
    """The house's order of power first, then each lower speed and each shield that would just stop a shot.

    Each comes with the harm that this turn's `shots` can be expected to do.
    """
    usual = allocate(plant, orders)
    warps = range(usual.warp, -1, -1) if orders.warp is None else [usual.warp]
    free = orders.weapons is None and orders.shields is None
    stoppers = sorted({shot for shot in shots if free and shot <= plant.most.shields})
    plans, volleys = {}, Counter(shots).items()
    for warp, shields in product(warps, (orders.shields, *stoppers)):
        plan = allocate(plant, orders._replace(warp=warp, shields=shields))
        hit = chance_to_hit(ship_saving_roll(link, miles, plan.warp))
        plans[plan] = hit * sum(number * _harm(shot, plan.shields) for shot, number in volleys)
    return plans


def best_plan(
    plant: PowerPlant, orders: Orders, link: Link, miles: int, target: Defence, shots: tuple[int, ...]
) -> PowerShares:
    """`shots` are those that are expected at this ship. Of equally safe plans, the quickest is taken."""
    dangers = _plans(plant, orders, link, miles, shots)

    def cost(plan: PowerShares) -> tuple[float, float, float]:
        gain = _progress(plan.weapons, target)
        return dangers[plan] / gain if gain else inf, -gain, dangers[plan]

    return min(dangers, key=cost)
