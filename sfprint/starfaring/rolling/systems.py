"""Rolls what lies at one point of the cluster: stars, planets, life and crystals."""

from functools import cache
from typing import Any, get_args

from sfprint.dice.streams import Dice
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.calculator import life_number
from sfprint.starfaring.rolling.cards import deal, read
from sfprint.starfaring.rolling.words import LOOKS, draw, roll_look
from sfprint.starfaring.systems import (
    CLOUDS,
    GATE,
    GIANT_PLANETS,
    MOST_PLANETS,
    REMNANTS,
    Life,
    LifeLevel,
    Planet,
    PlanetType,
    Position,
    Star,
    System,
    likeliest_home,
    spectral_letter,
)
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Method

# Checking a model costs more than rolling it, so each is checked once and then shared or copied.
_shared_star, _bare_planet, _bare_system = cache(Star), cache(Planet), cache(System)
_ROCK_TO_GAS = get_args(PlanetType)


def one_in(dice: Dice, many: int) -> bool:
    return dice.chance(1 if many else 0, many)


def _by_cards(table: book.TableName, rules: HouseRules, method: Method) -> bool:
    """Cards cannot be read on a table whose odds the GM has changed."""
    return method == "cards" and not getattr(rules.odds, table)


def _drawn(table: book.TableName, cards: int, dice: Dice, rules: HouseRules, method: Method) -> Any:
    return read(table, deal(dice, cards)) if _by_cards(table, rules, method) else rules.table(table).roll(dice)


def roll_star(dice: Dice, rules: HouseRules, method: Method) -> Star:
    if _by_cards("stars", rules, method):
        *cards, subclass = deal(dice, 4)
        kind = read("stars", cards)
        return _shared_star(type=kind, subclass=subclass if spectral_letter(kind) else None)
    kind = rules.table("stars").roll(dice)
    return _shared_star(type=kind, subclass=dice.below(10) if spectral_letter(kind) else None)


def roll_stars(dice: Dice, rules: HouseRules, method: Method = "dice") -> tuple[Star, ...]:
    """The first drawn is the primary. A cloud stands alone, and is never a companion."""
    stars = [roll_star(dice, rules, method)]
    count = 1 if stars[0].type in CLOUDS else rules.table("multiples").roll(dice)
    while len(stars) < count:
        if (companion := roll_star(dice, rules, method)).type not in CLOUDS:
            stars.append(companion)
    return tuple(stars)


def roll_planet(dice: Dice, rules: HouseRules, planet_id: str, kind: PlanetType) -> Planet:
    figures = book.figures("cluster")["worlds"][kind]
    return changed(
        _bare_planet(id="bare", type=kind),
        id=planet_id,
        gravity=dice.between(*figures["gravity"]) / 10 if "gravity" in figures else None,
        moons=max(0, dice.roll(figures.get("moons", "0"))),
        largest_moon=dice.pick(figures["largest"]) if "largest" in figures else None,
        habitable=kind == "terrestrial" and one_in(dice, rules.habitable_one_in),
        heavy_metals=kind not in GIANT_PLANETS and one_in(dice, rules.heavy_metals_one_in),
        look=dice.below(LOOKS),
    )


def roll_planets(dice: Dice, rules: HouseRules, system_id: str, stars: tuple[Star, ...]) -> tuple[Planet, ...]:
    if stars[0].type in CLOUDS:
        count = rules.planets_cloud
    elif stars[0].type in REMNANTS:
        count = rules.planets_remnant
    else:
        count = rules.planets_single if len(stars) == 1 else rules.planets_multiple
    kinds = [rules.table("planets").roll(dice) for _ in range(min(dice.roll(count), MOST_PLANETS))]
    kinds.sort(key=_ROCK_TO_GAS.index)
    return tuple(roll_planet(dice, rules, f"{system_id}-{orbit}", kind) for orbit, kind in enumerate(kinds, 1))


def with_life(system: System, dice: Dice, rules: HouseRules, level: LifeLevel, method: Method = "dice") -> System:
    """Life settles on the likeliest planet or, where there is none, somewhere odd."""
    basis = _drawn("basis", 3, dice, rules, method)
    home = likeliest_home(system.planets)
    life = Life(
        level=level,
        basis=basis,
        shape=None if basis == "energy" else _drawn("shape", 3, dice, rules, method),
        planet=home.id if home else None,
        habitat="" if home else draw("habitats", "habitat", dice),
    )
    if home and home.type == "terrestrial" and basis == "carbon" and rules.carbon_life_is_habitable:
        system = made_habitable(system, home)
    return changed(system, life=life)


def made_habitable(system: System, world: Planet) -> System:
    planets = (changed(planet, habitable=True) if planet is world else planet for planet in system.planets)
    return changed(system, planets=tuple(planets))


def roll_system(
    dice: Dice, rules: HouseRules, system_id: str, name: str, position: Position, method: Method = "dice"
) -> System:
    stars = roll_stars(dice.at("stars"), rules, method)
    system = changed(
        _bare_system(id="bare", name="Bare", position=GATE),
        id=system_id,
        name=name,
        position=position,
        stars=stars,
        planets=roll_planets(dice.at("planets"), rules, system_id, stars),
        crystals=one_in(dice.at("crystals"), rules.crystals_one_in),
        look=roll_look(dice),
    )
    life = dice.at("life")
    if method == "calculator" and not rules.odds.life:
        level = book.table("life").look_up(life_number(position, stars[0].type, len(stars)))
    else:
        level = _drawn("life", 2, life, rules, method)
    return system if level == "none" else with_life(system, life, rules, level, method)
