"""What a ship is worth to its lender, and how its debt was made up."""

from typing import NamedTuple

from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.ships import CRYSTALS, Vessel


class Charge(NamedTuple):
    title: str
    amount: int


def _valuation(ship: Vessel, rules: HouseRules) -> list[Charge]:
    points = sum(ship.crystal(name).total for name in CRYSTALS)
    point, warp = rules.price("crystal"), rules.price("warp")
    return [
        Charge(f"Crystals, {points} × {point:,}{rules.mark('crystal')}", points * point),
        Charge(f"Warpengine, {ship.warp} × {warp:,}{rules.mark('warp')}", ship.warp * warp),
    ]


def used_ship_value(ship: Vessel, rules: HouseRules) -> int:
    """Its shell and instruments are thrown in."""
    return sum(charge.amount for charge in _valuation(ship, rules))


def statement(ship: Vessel, rules: HouseRules) -> list[Charge]:
    """Lines that add up to what is owed. The principal is itemised only while the ship still matches it."""
    principal, repaid, added = ship.loan.principal, ship.state.repaid, ship.state.added_debt
    charges = [*_valuation(ship, rules), Charge("Cash advanced", ship.cash)]
    if not ship.used or sum(charge.amount for charge in charges) != principal:
        charges = [Charge("Borrowed", principal)]
    interest = ship.loan.owed + repaid - added - principal
    if interest > 0:
        rate = f", {round(100 * interest / principal)}% of {principal:,}" if principal else ""
        charges.append(Charge(f"Interest{rate}", interest))
    if added:
        charges.append(Charge("Added since" if added > 0 else "Struck off", added))
    if paid := repaid - min(0, interest):
        charges.append(Charge("Repaid", -paid))
    return charges
