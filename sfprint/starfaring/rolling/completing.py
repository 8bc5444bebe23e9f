"""Rolls the rest of a thing, to suit the part of it that the GM has given or kept."""

from collections.abc import Container, Mapping, Sequence
from typing import Any, get_args

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.models.validation import amended, checked
from sfprint.files.names import LONGEST_STEM, part_ids
from sfprint.starfaring.characters import Character
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.characters import roll_character
from sfprint.starfaring.rolling.clusters import roll_position, with_own_habitat
from sfprint.starfaring.rolling.scenes import with_story
from sfprint.starfaring.rolling.species import roll_species
from sfprint.starfaring.rolling.systems import made_habitable, one_in, roll_planet, roll_planets, roll_stars
from sfprint.starfaring.rolling.words import Taken, draw, roll_look
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import GATE, Life, Planet, PlanetType, Position, System, likeliest_home
from sfprint.starfaring.things import changed

Given = Mapping[str, Any]

_MOST_TRIES = 20_000


def _part(given: Given, *fields: str) -> dict[str, Any]:
    return {field: given[field] for field in fields if field in given}


def free_position(
    dice: Dice, radius: int, occupied: Container[Position], fixed: Sequence[int | None] = (None, None, None)
) -> Position:
    """Any coordinate that is `fixed` stands."""
    for _ in range(_MOST_TRIES):
        rolled = roll_position(dice, radius, "dice", ())
        x, y, z = (free if given is None else given for free, given in zip(rolled, fixed, strict=True))
        if (x, y, z) != GATE and (x, y, z) not in occupied:
            return x, y, z
    cure = "Give the system a position, or raise the cluster’s radius in campaign.yaml."
    raise UserError(f"No free point was found within the radius of {radius}.", cure)


def complete_planet(dice: Dice, rules: HouseRules, given: Given) -> Planet:
    kind = "terrestrial" if given.get("habitable") else rules.table("planets").roll(dice)
    known = checked(Planet, {"type": kind, **given})
    return amended(roll_planet(dice, rules, known.id, known.type), given)


def further_planets(dice: Dice, rules: HouseRules, system_id: str, number: int, taken: Container[str]) -> list[Planet]:
    kinds = sorted((rules.table("planets").roll(dice) for _ in range(number)), key=get_args(PlanetType).index)
    ids = part_ids(system_id, taken)
    return [roll_planet(dice, rules, next(ids), kind) for kind in kinds]


def complete_life(dice: Dice, rules: HouseRules, planets: tuple[Planet, ...], given: Given) -> Life | None:
    """It stays where it is said to live while that planet exists, and otherwise settles on the likeliest."""
    level = rules.table("life").roll(dice)
    if level == "none" and "level" not in given:
        if not given:
            return None
        level = "non-intelligent"
    rolled = {"level": level, "basis": rules.table("basis").roll(dice), "shape": rules.table("shape").roll(dice)}
    life = checked(Life, rolled | dict(given))
    if life.basis == "energy" and "shape" not in given:
        life = changed(life, shape=None)
    if any(planet.id == life.planet for planet in planets) or (life.habitat and not planets):
        return life
    home = likeliest_home(planets)
    abode = {"planet": home.id if home else None, "habitat": "" if home else draw("habitats", "habitat", dice)}
    return changed(life, **abode)


def _with_planets(system: System, dice: Dice, rules: HouseRules, taken: Taken, number: int | None) -> System:
    """The planets that it has already are kept, and count towards the number."""
    if number is None:
        rolled = roll_planets(dice, rules, system.id[:LONGEST_STEM], system.stars)
        if not system.planets and taken.ids.isdisjoint(planet.id for planet in rolled):
            return amended(system, {"planets": rolled})
        number = len(rolled)
    more = further_planets(dice, rules, system.id, number - len(system.planets), taken.ids)
    return amended(
        system, {"planets": sorted([*more, *system.planets], key=lambda p: get_args(PlanetType).index(p.type))}
    )


def complete_system(
    dice: Dice,
    rules: HouseRules,
    taken: Taken,
    given: Given,
    *,
    planets: int | None = None,
    keeping: tuple[Planet, ...] = (),
) -> System:
    """`given` has an id and a position. Its `life` may be a part of one, and `planets` says how many to roll."""
    rolled = {
        "name": given.get("name") or taken.name("stars", "name", dice),
        "stars": roll_stars(dice.at("stars"), rules),
        "planets": keeping,
        "crystals": one_in(dice.at("crystals"), rules.crystals_one_in),
        "look": roll_look(dice),
    }
    system = checked(System, {**rolled, **given, "life": None})
    if "planets" not in given:
        system = _with_planets(system, dice.at("planets"), rules, taken, planets)
    if (life := given.get("life", {})) is not None:
        system = changed(system, life=complete_life(dice.at("life"), rules, system.planets, dict(life)))
    if "habitat" not in dict(life or {}):
        system = with_own_habitat(system, dice, taken)
    home = system.home if "planets" not in given and rules.carbon_life_is_habitable else None
    if system.life and system.life.basis == "carbon" and home and home.type == "terrestrial" and home not in keeping:
        system = made_habitable(system, home)
    return amended(with_story(system, dice, taken), _part(given, "description", "scene"))


def complete_character(
    dice: Dice, rules: HouseRules, taken: Taken, given: Given, species: Species | None = None
) -> Character:
    """`given` has an id. Where it gives no kind, any figure that it does give tells which."""
    known = checked(Character, {"name": "Nobody", **given})
    kind = known.kind if "kind" in given else None
    if kind is None and species:
        kind = "alien"
    elif kind is None and _part(given, "charge", "efficiency"):
        kind = "robot"
    elif kind is None and _part(given, "name", "sex", "mentality", "psi", "physique", "health"):
        kind = "human"
    sex = known.sex if "sex" in given else None
    return amended(roll_character(dice, rules, taken, known.id, kind, species, fit=True, sex=sex), given)


def complete_species(dice: Dice, rules: HouseRules, taken: Taken, given: Given, home: System | None) -> Species:
    """They take after the life of their home, where it has any."""
    known = checked(Species, {"id": "kind", "name": "Nobody", **given})
    rolled = roll_species(dice, rules, Taken(), home)
    basis = known.basis if "basis" in given else rolled.basis
    shape = known.shape if "shape" in given else rolled.shape or rules.table("shape").roll(dice.at("shape"))
    life = Life(level="interstellar", basis=basis, shape=shape)
    setting = System(id=home.id if home else "abroad", name="Home", position=GATE, life=life)
    return amended(roll_species(dice, rules, taken, setting), {"home": home.id if home else None, **given})
