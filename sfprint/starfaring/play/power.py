"""How a ship shares out its Brahma crystal's power for one turn of a fight."""

from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play.damage import can_fire
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, JUMP_POWER, STANDARDS, Space, drive_power


class Orders(NamedTuple):
    """Whatever is None is left to the house's order of power. `target` is a ship's id."""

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


def _ratings(ship: Ship) -> PowerShares:
    """Evasion gains nothing above warp 5."""
    weapons = ship.rating_now("shiva") * STANDARDS if can_fire(ship) else 0
    return PowerShares(min(ship.warp_now, FASTEST_IN_NORMAL_SPACE), weapons, ship.rating_now("vishnu") * STANDARDS)


def allocate(ship: Ship, orders: Orders, space: Space, rules: HouseRules) -> PowerShares:
    """What was ordered is fed first. Orders that damage has overtaken are cut to fit."""
    ratings = _ratings(ship)
    left = max(0, ship.rating_now("brahma") * STANDARDS - orders.jump_power)
    wanted = {"drive": orders.warp, "weapons": 0 if orders.flee else orders.weapons, "shields": orders.shields}
    most = {"drive": ratings.warp, "weapons": ratings.weapons, "shields": ratings.shields}
    fed: dict[str, int] = {}
    for draw in sorted(rules.power_order, key=lambda draw: wanted[draw] is None):
        asked = wanted[draw]
        limit = most[draw] if asked is None else min(asked, most[draw])
        if draw == "drive":
            fed[draw] = max(warp for warp in range(limit + 1) if drive_power(warp, space) <= left)
            left -= drive_power(fed[draw], space)
        else:
            fed[draw] = min(limit, left)
            left -= fed[draw]
    return PowerShares(fed["drive"], fed["weapons"], fed["shields"])


def refuse_impossible(ship: Ship, orders: Orders, space: Space) -> None:
    if orders.flee and orders.weapons:
        raise UserError("A ship that flees feeds no weapons.", "Order one or the other.")
    for what, asked, most in zip(PowerShares._fields, orders[:3], _ratings(ship), strict=True):
        if asked is not None and asked > most:
            raise UserError(f"{ship.name} cannot take {what} to {asked:,}.", f"The most that it can is {most:,}.")
    drawn = drive_power(orders.warp or 0, space) + (orders.weapons or 0) + (orders.shields or 0) + orders.jump_power
    supply = ship.rating_now("brahma") * STANDARDS
    if drawn > supply:
        cause = f"Those orders draw {drawn:,} standards, and {ship.name}’s Brahma crystal gives {supply:,}."
        raise UserError(cause, f"Ask for less. Fleeing takes {JUMP_POWER:,}." if orders.flee else "Ask for less.")
