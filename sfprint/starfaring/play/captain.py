"""What a captain does with the power that nobody has ordered: whatever should end the fight with the least harm."""

from collections.abc import Iterator
from functools import lru_cache
from math import inf
from typing import NamedTuple

from sfprint.starfaring.combat import Link, chance_to_hit, damage_dice, ship_saving_roll
from sfprint.starfaring.play.power import Orders, PowerPlant, PowerShares, allocate

_CRIPPLING_DICE = 3  # with more, a hit on any system is about as bad as it can be


class Foe(NamedTuple):
    """What an enemy is likely to do this turn. Only Slish and Berserkers have a `soak`, which is what is left of it."""

    shot: int
    shots: int
    save: int
    shields: int
    soak: int | None


def _harm(shot: int, shields: int, save: int) -> float:
    """The share of a ship that one shot can be expected to wreck."""
    dice = min(damage_dice(shot, shields), _CRIPPLING_DICE)
    return chance_to_hit(save) * (1 + dice) / (1 + _CRIPPLING_DICE) if dice else 0


def progress(weapons: int, target: Foe) -> float:
    """The share of a victory that one turn's fire should bring."""
    if target.soak is None:
        return _harm(weapons, target.shields, target.save)
    return 1 / (target.soak // weapons + 1) if weapons else 0


def _plans(plant: PowerPlant, orders: Orders, foes: tuple[Foe, ...]) -> Iterator[PowerShares]:
    """The house's order of power first. Then each lower speed, and each shield that would just stop a foe's shot."""
    usual = allocate(plant, orders)
    warps = range(usual.warp, -1, -1) if orders.warp is None else [usual.warp]
    free = orders.weapons is None and orders.shields is None
    stoppers = sorted({foe.shot for foe in foes if free and foe.shot <= plant.most.shields})
    for warp in warps:
        for shields in (orders.shields, *stoppers):
            yield allocate(plant, orders._replace(warp=warp, shields=shields))


@lru_cache(maxsize=4_096)
def best_plan(
    plant: PowerPlant, orders: Orders, link: Link, miles: int, target: Foe, foes: tuple[Foe, ...]
) -> PowerShares:
    """`foes` are those that fire at this ship. Of equally safe plans, the quickest is taken."""

    def cost(plan: PowerShares) -> tuple[float, float, float]:
        save = ship_saving_roll(link, miles, plan.warp)
        danger = sum(foe.shots * _harm(foe.shot, plan.shields, save) for foe in foes)
        gain = progress(plan.weapons, target)
        return danger / gain if gain else inf, -gain, danger

    return min(_plans(plant, orders, foes), key=cost)
