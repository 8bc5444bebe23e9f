"""Rolls a cluster, one system after another."""

from collections.abc import Container
from math import ceil

from sfprint.dice.streams import Dice
from sfprint.errors import Cure, WrongCall
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.calculator import position_from, reachable_points
from sfprint.starfaring.rolling.cards import REACHABLE_POINTS, deal_position
from sfprint.starfaring.rolling.scenes import with_story
from sfprint.starfaring.rolling.systems import roll_system
from sfprint.starfaring.rolling.words import Taken
from sfprint.starfaring.systems import GATE, Cluster, Position, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance, points_within, squared_distance
from sfprint.starfaring.world import Method, Recipe


def roll_position(dice: Dice, radius: int, method: Method, occupied: Container[Position]) -> Position:
    while True:
        if method == "calculator":
            point = position_from(100 * dice.die() + 10 * dice.die() + dice.die())
        elif method == "cards":
            point = deal_position(dice)
        else:
            point = dice.between(-radius, radius), dice.between(-radius, radius), dice.between(-radius, radius)
        inside = method != "dice" or squared_distance(point, GATE) <= radius**2
        if inside and point != GATE and point not in occupied:
            return point


def refuse_overcrowding(stars: int, radius: int, method: Method) -> None:
    if method != "dice" and stars > (most := REACHABLE_POINTS if method == "cards" else reachable_points()):
        raise WrongCall(
            f"The {method} method can place only {most:,} systems, not {stars:,}.",
            Cure("use-dice", "Ask for fewer, or roll them with dice."),
        )
    if method == "dice" and stars > radius**3 and stars > (room := points_within(radius)):
        enough = next(wider for wider in range(radius, stars) if points_within(wider) >= stars)
        raise WrongCall(
            f"A radius of {radius} has room for only {room:,} systems, not {stars:,}.",
            Cure("larger-radius", f"Use a radius of {enough} or more, or ask for fewer.", radius=enough),
        )


def with_own_habitat(system: System, dice: Dice, taken: Taken) -> System:
    """Two systems' life does not share one odd habitat."""
    if not (system.life and system.life.habitat):
        return system
    life = changed(system.life, habitat=taken.line("habitats", "habitat", dice))
    return changed(system, life=life)


def roll_cluster(recipe: Recipe, rules: HouseRules, taken: Taken | None = None) -> Cluster:
    refuse_overcrowding(recipe.stars, recipe.radius, recipe.method)
    taken = taken or Taken()
    occupied: set[Position] = set()
    systems = []
    for number in range(1, recipe.stars + 1):
        dice = Dice(recipe.seed).at("system", number)
        occupied.add(position := roll_position(dice.at("position"), recipe.radius, recipe.method, occupied))
        system = roll_system(dice, rules, f"s{number:02}", taken.name("stars", "name", dice), position, recipe.method)
        systems.append(with_story(with_own_habitat(system, dice, taken), dice, taken))
    # The book's methods ignore the radius, so the cluster reaches as far as they happened to throw.
    reach = ceil(max(distance(GATE, point) for point in occupied))
    return Cluster(radius=recipe.radius if recipe.method == "dice" else reach, systems=tuple(systems))
