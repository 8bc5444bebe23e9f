"""How a ship shares out its Brahma crystal's power for one turn of a fight."""

from functools import lru_cache
from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.starfaring import gear
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play.damage import can_fire
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, JUMP_POWER, STANDARDS, Space, drive_power


class Orders(NamedTuple):
    """Whatever is None is left to the captain. `target` is a ship's id."""

    warp: int | None = None
    weapons: int | None = None
    shields: int | None = None
    target: str | None = None
    flee: bool = False

    @property
    def jump_power(self) -> int:
        return JUMP_POWER if self.flee else 0


class PowerShares(NamedTuple):
    warp: int
    weapons: int
    shields: int


class PowerPlant(NamedTuple):
    """What a ship has to share out, the most that each part can take, and the house's order of feeding them."""

    supply: int
    most: PowerShares
    space: Space
    order: tuple[str, ...]


def reactor_power(ship: Ship, rules: HouseRules) -> int:
    return gear.REACTOR_POWER * gear.count(ship.equipment, "reactor") if rules.reactor_power else 0


def power_plant(ship: Ship, space: Space, rules: HouseRules) -> PowerPlant:
    """Evasion gains nothing above warp 5."""
    weapons = ship.rating_now("shiva") * STANDARDS if can_fire(ship) else 0
    if rules.hull_weapons and not weapons:
        weapons = gear.hull_firepower(ship.crew, ship.equipment)
    most = PowerShares(min(ship.warp_now, FASTEST_IN_NORMAL_SPACE), weapons, ship.rating_now("vishnu") * STANDARDS)
    supply = ship.rating_now("brahma") * STANDARDS + reactor_power(ship, rules)
    return PowerPlant(supply, most, space, rules.power_order)


@lru_cache(maxsize=4_096)
def allocate(plant: PowerPlant, orders: Orders) -> PowerShares:
    """What was ordered is fed first. Orders that damage has overtaken are cut to fit."""
    left = max(0, plant.supply - orders.jump_power)
    wanted = {"drive": orders.warp, "weapons": 0 if orders.flee else orders.weapons, "shields": orders.shields}
    most = dict(zip(wanted, plant.most, strict=True))
    fed: dict[str, int] = {}
    for draw in sorted(plant.order, key=lambda draw: wanted[draw] is None):
        asked = wanted[draw]
        limit = most[draw] if asked is None else min(asked, most[draw])
        if draw == "drive":
            fed[draw] = max(warp for warp in range(limit + 1) if drive_power(warp, plant.space) <= left)
            left -= drive_power(fed[draw], plant.space)
        else:
            fed[draw] = min(limit, left)
            left -= fed[draw]
    return PowerShares(fed["drive"], fed["weapons"], fed["shields"])


def refuse_impossible(ship: Ship, orders: Orders, plant: PowerPlant) -> None:
    if orders.flee and orders.weapons:
        raise UserError("A ship that flees feeds no weapons.", "Order one or the other.")
    for what, asked, most in zip(PowerShares._fields, orders[:3], plant.most, strict=True):
        if asked is not None and asked > most:
            raise UserError(f"{ship.name} cannot take {what} to {asked:,}.", f"The most that it can is {most:,}.")
    drawn = drive_power(orders.warp or 0, plant.space) + (orders.weapons or 0) + (orders.shields or 0)
    drawn += orders.jump_power
    if drawn > plant.supply:
        cause = f"Those orders draw {drawn:,} standards, and {ship.name}’s Brahma crystal gives {plant.supply:,}."
        raise UserError(cause, f"Ask for less. Fleeing takes {JUMP_POWER:,}." if orders.flee else "Ask for less.")
