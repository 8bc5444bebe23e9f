"""Rolls a used ship, with its loan and its crew."""

from math import ceil

from sfprint.dice.streams import Dice
from sfprint.files.names import slug, unused_id
from sfprint.starfaring.characters import Kind
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import used_ship_value
from sfprint.starfaring.rolling.crews import roll_crew
from sfprint.starfaring.rolling.systems import one_in
from sfprint.starfaring.rolling.words import Taken, roll_look
from sfprint.starfaring.ships import Crystal, Loan, Ship, Vessel


def _roll_hand_me_down(dice: Dice, name: str) -> Vessel:
    """However mismatched its parts."""
    return Vessel(
        name=name,
        brahma=Crystal.untuned(dice.roll("3d6")),
        shiva=Crystal.untuned(dice.roll("3d6")),
        vishnu=Crystal.untuned(dice.roll("3d6")),
        warp=dice.roll("1d6"),
        bions=ceil(dice.roll("3d6") / 2),
        cash=dice.roll("3d6") * 1000,
    )


def roll_used_ship(
    dice: Dice,
    rules: HouseRules,
    taken: Taken,
    *,
    interest: int = 20,
    fewest_bions: int = 0,
    crew: int | None = None,
    fit: bool = False,
) -> Ship:
    """It has a member for each bion, and perhaps a shell person besides; or, with `crew`, that many in all."""
    name = taken.name("ships", "name", dice)
    parts = dice.at("parts")
    while (vessel := _roll_hand_me_down(parts, name)).bions < fewest_bions:
        continue
    ship_id = unused_id(slug(name, "ship"), taken.ids)
    brains = int(one_in(dice.at("shell person"), rules.shell_person_one_in) and (crew is None or crew > 1))
    berths = vessel.bions - brains * rules.machines_use_bions if crew is None else crew - brains
    kinds: list[Kind | None] = [None] * berths
    kinds += ["shell"] * brains
    particulars = {
        "id": ship_id,
        "loan": Loan.of(used_ship_value(vessel, rules) + vessel.cash, interest),
        "past": f"{taken.line('ships', 'career', dice)} {taken.line('ships', 'trace', dice)}",
        "look": roll_look(dice),
        "crew": roll_crew(dice.at("crew"), rules, taken, ship_id, kinds, fit=fit),
    }
    ship = Ship.model_validate(vessel.model_dump(exclude_unset=True) | particulars)
    taken.ids |= {ship.id, *(member.id for member in ship.crew)}
    return ship


def roll_ship_lot(seed: str, rules: HouseRules, number: int) -> list[Ship]:
    taken = Taken()
    return [roll_used_ship(Dice(seed).at("ship", place), rules, taken) for place in range(1, number + 1)]
