"""Rolls the ships that attack."""

from typing import Any

from sfprint.dice.streams import Dice
from sfprint.files.names import slug, unused_id
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.crews import roll_crew
from sfprint.starfaring.rolling.ships import roll_used_ship
from sfprint.starfaring.rolling.words import Taken, roll_look
from sfprint.starfaring.ships import Loan, Opponent, raider
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import STANDARDS
from sfprint.starfaring.world import Attacker


def _roll_attacker(dice: Dice, enemy: Attacker, number: int, rules: HouseRules, taken: Taken) -> Opponent:
    name = f"{enemy.title()} {number}"
    ship_id = unused_id(slug(name, enemy), taken.ids)
    if enemy == "slish":
        slish = raider("slish", ship_id, name, dice.roll("2d6") * STANDARDS, dice.roll("2d6") * STANDARDS)
        return changed(slish, look=roll_look(dice))
    used = roll_used_ship(dice, rules, taken, fit=True)
    own: dict[str, Any] = {"flown_by": enemy, "cash": 0, "loan": Loan()}
    if enemy == "robot":
        crew = roll_crew(dice.at("robots"), rules, taken, ship_id, ["robot"] * used.bions, fit=True)
        own |= {"id": ship_id, "name": name, "crew": crew, "past": ""}
    return Opponent.model_validate(dict(used) | own)


def roll_fleet(
    dice: Dice, enemy: Attacker, ships: int, rules: HouseRules, taken: Taken | None = None
) -> tuple[Opponent, ...]:
    """Robot and human ships are rolled as used ships are."""
    taken = taken or Taken()
    return tuple(_roll_attacker(dice.at("fleet", n), enemy, n, rules, taken) for n in range(1, ships + 1))
