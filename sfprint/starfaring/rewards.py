"""What the homeworld pays for a system."""

from collections import Counter
from typing import NamedTuple

from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.systems import Planet, System
from sfprint.wording import those_true

TITLES = {
    "crystals": "Star Crystal deposit",
    "habitable": "Habitable Earth-like planet",
    "interstellar-contact": "Friendly contact with starfaring life",
    "contact": "Friendly contact with intelligent life",
    "star": "New star visited",
    "heavy-metals": "Planet with heavy metals",
    "enemy-ship": "Hostile ship destroyed",
    "planet": "Any other planet or belt",
}


class Payment(NamedTuple):
    find: str
    number: int
    amount: int


def best_rate(planet: Planet, rules: HouseRules) -> str:
    """A planet pays once."""
    rates = those_true({"habitable": planet.habitable, "heavy-metals": planet.heavy_metals, "planet": True})
    return max(rates, key=rules.reward)


def survey_pay(system: System, rules: HouseRules) -> list[Payment]:
    finds = Counter(best_rate(planet, rules) for planet in system.planets)
    finds.update(star=1, crystals=int(system.crystals))
    order = ("star", "crystals", "habitable", "heavy-metals", "planet")
    return [Payment(find, finds[find], finds[find] * rules.reward(find)) for find in order if finds[find]]


def contact_pay(system: System, rules: HouseRules) -> list[Payment]:
    if system.life is None or not system.life.intelligent:
        return []
    find = "interstellar-contact" if system.life.level == "interstellar" else "contact"
    return [Payment(find, 1, rules.reward(find))]


def colony_worlds(system: System) -> list[Planet]:
    """The Earth-like planets of a system where nothing intelligent lives: what the contest is for."""
    return [] if system.intelligent else [planet for planet in system.planets if planet.habitable]


def worth(system: System, rules: HouseRules) -> int:
    """All that it could pay, friendly contact included."""
    return sum(payment.amount for payment in survey_pay(system, rules) + contact_pay(system, rules))
