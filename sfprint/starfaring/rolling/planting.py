"""The book tells the GM to include crystals, an Earth-like world and aliens. This plants what the dice left out."""

from collections.abc import Callable, Sequence
from typing import Any, get_args

from sfprint.dice.streams import Dice
from sfprint.dice.tables import RollTable
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.scenes import with_story
from sfprint.starfaring.rolling.systems import made_habitable, roll_planet, with_life
from sfprint.starfaring.rolling.words import Taken
from sfprint.starfaring.systems import GATE, Cluster, Find, PlanetType, System, likeliest_home
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import squared_distance

FEWEST_SYSTEMS = 10


def plant_finds(cluster: Cluster, dice: Dice, rules: HouseRules, taken: Taken) -> Cluster:
    if len(cluster.systems) < FEWEST_SYSTEMS or not rules.plant_finds:
        return cluster
    systems = {system.id: system for system in cluster.systems}
    for find, present, plant in _PLANTERS:
        if not any(map(present, systems.values())):
            grown = plant(list(systems.values()), dice.at(find), rules)
            grown = changed(grown, planted=(*grown.planted, find))
            systems[grown.id] = with_story(grown, dice.at(find), taken)
    return changed(cluster, systems=tuple(systems.values()))


def _best(systems: Sequence[System], dice: Dice, merit: Callable[[System], Any]) -> System:
    """One that the players can see, where there is a choice, and among those one of the greatest merit."""
    return max(dice.shuffled(systems), key=lambda system: (not system.starts_hidden, merit(system)))


def _has_terrestrial(system: System) -> bool:
    return any(planet.type == "terrestrial" for planet in system.planets)


def _plant_aliens(systems: Sequence[System], dice: Dice, rules: HouseRules) -> System:
    system = _best(systems, dice, lambda system: (_has_terrestrial(system), system.life is None))
    odds = {level: odds for level, odds in book.table("life").odds.items() if level not in ("none", "non-intelligent")}
    return with_life(system, dice, rules, RollTable.weighted(odds).roll(dice))


def plant_habitable(systems: Sequence[System], dice: Dice, rules: HouseRules) -> System:
    system = _best(systems, dice, lambda system: (_has_terrestrial(system), system.life is None, not system.planted))
    if not _has_terrestrial(system):
        added = roll_planet(dice, rules, f"{system.id}-{len(system.planets) + 1}", "terrestrial")
        planets = sorted((*system.planets[:99], added), key=lambda planet: get_args(PlanetType).index(planet.type))
        system = changed(system, planets=tuple(planets))
    return made_habitable(system, likeliest_home(system.planets) or system.planets[0])


def _plant_crystals(systems: Sequence[System], dice: Dice, rules: HouseRules) -> System:
    farthest = sorted(systems, key=lambda system: -squared_distance(GATE, system.position))[: len(systems) // 3]
    return changed(_best(farthest, dice, lambda system: not system.planted), crystals=True)


_PLANTERS: tuple[tuple[Find, Callable[[System], bool], Callable[[Sequence[System], Dice, HouseRules], System]], ...] = (
    ("aliens", lambda system: system.intelligent, _plant_aliens),
    ("habitable", lambda system: system.habitable, plant_habitable),
    ("crystals", lambda system: system.crystals, _plant_crystals),
)
