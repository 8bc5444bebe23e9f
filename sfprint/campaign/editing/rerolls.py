"""Rolls one thing again, and moves nothing else."""

from collections.abc import Collection
from typing import Any

from sfprint.campaign.editing.additions import on_loan
from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import name_of
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError, WrongCall, suggest
from sfprint.files.models.validation import amended
from sfprint.starfaring.characters import Character
from sfprint.starfaring.rolling.completing import (
    complete_character,
    complete_planet,
    complete_species,
    complete_system,
    free_position,
)
from sfprint.starfaring.rolling.crews import with_own_face
from sfprint.starfaring.rolling.ships import roll_used_ship
from sfprint.starfaring.ships import CRYSTALS, Opponent, Ship
from sfprint.starfaring.species import ATTRIBUTES, Species
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.things import Thing, changed
from sfprint.starfaring.world import AnyThing

# What the dice decide. All else, such as notes and secrets, is the GM's and always stays.
ROLLED: dict[type[Thing], tuple[str, ...]] = {
    System: ("name", "position", "stars", "planets", "life", "crystals", "description", "scene", "look"),
    Planet: ("type", "gravity", "moons", "largest_moon", "habitable", "heavy_metals", "look"),
    Ship: ("name", "bions", "warp", *CRYSTALS, "cash", "loan", "past", "look"),
    Character: ("name", "kind", "sex", *ATTRIBUTES, "charge", "efficiency", "quirk", "look"),
    Species: ("name", "basis", "shape", *ATTRIBUTES, "tongue", "body", "custom", "wants", "taboo", "look"),
}
_OTHER_NAMES = {"x": "position", "y": "position", "z": "position", "star": "stars", "face": "look"}
_COSMETIC = {"name", "look", "past", "quirk"}
_PLANTED_IN = {"crystals": "crystals", "habitable": "planets", "aliens": "life"}

Kept = dict[str, Any]


def fields_to_roll(thing: AnyThing, keep: Collection[str], only: Collection[str]) -> set[str]:
    rolled = next(fields for kind, fields in ROLLED.items() if isinstance(thing, kind))

    def named(typed: Collection[str], known: Collection[str]) -> set[str]:
        words = [word.strip().lower().replace("-", "_").replace(" ", "_") for text in typed for word in text.split(",")]
        fields = [_OTHER_NAMES.get(word, word) for word in words]
        if stray := [field for field in fields if field not in known]:
            raise WrongCall(f"“{stray[0]}” is not something that {name_of(thing)} rolls.", suggest(stray[0], rolled))
        return set(fields)

    wanted = named(only, rolled) or set(rolled)
    fields = wanted - named(keep, type(thing).model_fields)
    if not fields:
        raise WrongCall("That leaves nothing to roll.", "Keep less.")
    locked = {_OTHER_NAMES.get(part, part.replace("-", "_")) for part in thing.locked_parts}
    if fields <= locked:
        cure = Cure("unlock", "To roll it again, take it out of the locked_parts in campaign.yaml.")
        raise UserError(f"That part of {name_of(thing)} is locked.", cure)
    return fields - locked


def refuse_if_played(revision: Revision, thing: AnyThing, fields: set[str]) -> None:
    if fields <= _COSMETIC:
        return
    place = revision.owners[thing.id] if isinstance(thing, Planet) else thing.id
    cure = Cure("force-reroll", "It can be rolled all the same, if you insist.")
    if any(place in ship.state.surveyed for ship in revision.today.ships):
        raise UserError(f"{name_of(thing)} has been surveyed, so the players know it.", cure)
    if thing.id in revision.in_play:
        raise UserError(f"{name_of(thing)} has a part in recorded play, whose changes would still stand.", cure)
    if isinstance(thing, Ship) and not thing.used:
        raise UserError(f"{thing.name} was built to order, and would come back as a used ship.", cure)


def _system(revision: Revision, system: System, dice: Dice, kept: Kept) -> System:
    """A planet that is locked, written about or named in recorded play stays as it is."""
    keeping = tuple(
        planet
        for planet in system.planets
        if planet.locked or planet.notes or planet.secret or planet.image or planet.id in revision.in_play
    )
    if "planets" not in kept:
        revision.taken.ids -= {planet.id for planet in system.planets if planet not in keeping}
    if "position" not in kept:
        kept["position"] = free_position(dice.at("position"), revision.world.cluster.radius, revision.reserved)
    rolled = complete_system(dice, revision.rules, revision.taken, kept, keeping=keeping)
    if "life" in kept and "planets" in kept:
        rolled = changed(rolled, life=system.life)
    return changed(rolled, planted=tuple(find for find in system.planted if _PLANTED_IN[find] in kept))


def _ship(revision: Revision, ship: Ship, dice: Dice, kept: Kept) -> Ship:
    players = revision.world.recipe.players or 0
    rolled = roll_used_ship(dice, revision.rules, revision.taken, fewest_bions=players, crew=0)
    rolled = amended(ship, {field: getattr(rolled, field) for field in ROLLED[Ship] if field != "loan"} | kept)
    if isinstance(ship, Opponent) or "loan" in kept:
        return rolled
    return on_loan(revision, changed(rolled, used=True))


def _character(revision: Revision, member: Character, dice: Dice, kept: Kept) -> Character:
    """A name or a figure suits one kind of being, so keeping either keeps the kind."""
    if kept.keys() & ROLLED[Character] or member.portrait or member.kind in ("shell", "alien"):
        kept.setdefault("kind", member.kind)
    if "name" in kept or member.portrait:
        kept.setdefault("sex", member.sex)
    rolled = complete_character(dice, revision.rules, revision.taken, kept, revision.species.get(member.species or ""))
    mates = [mate for mate in revision.ships[revision.owners[member.id]].crew if mate.id != member.id]
    return rolled if "look" in kept else with_own_face(rolled, mates)


def reroll(revision: Revision, thing: AnyThing, fields: set[str], seed: str | None = None) -> AnyThing:
    holder = revision.systems[revision.owners[thing.id]] if isinstance(thing, Planet) else thing
    if thing.locked or holder.locked:
        locked = name_of(thing if thing.locked else holder)
        cure = Cure("unlock", "To roll it again, remove its locked: true from campaign.yaml.")
        raise UserError(f"{locked} is locked.", cure)
    kept = {field: value for field, value in thing if field not in fields} | {"rerolls": thing.rerolls + 1}
    dice = (revision.dice if seed is None else Dice(seed)).at("reroll", thing.id, thing.rerolls + 1)
    rolled: AnyThing
    if isinstance(thing, System):
        rolled = _system(revision, thing, dice, kept)
    elif isinstance(thing, Planet):
        rolled = complete_planet(dice, revision.rules, kept)
    elif isinstance(thing, Ship):
        rolled = _ship(revision, thing, dice, kept)
    elif isinstance(thing, Character):
        rolled = _character(revision, thing, dice, kept)
    else:
        rolled = complete_species(dice, revision.rules, revision.taken, kept, revision.systems.get(thing.home or ""))
    revision.put(rolled)
    return rolled
