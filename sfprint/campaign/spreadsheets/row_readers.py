"""For each table: how a row makes a new thing, and how its changed cells amend an old one."""

from collections.abc import Callable
from typing import Any, NamedTuple

from sfprint.campaign.editing import additions
from sfprint.campaign.editing.revisions import Revision, refuse_past
from sfprint.campaign.lookup import find_loosely
from sfprint.campaign.spreadsheets.cells import Cells, items_in
from sfprint.campaign.spreadsheets.rows import Row, TableName, character_row, planet_row, ship_row, system_row
from sfprint.errors import UserError
from sfprint.files.models.validation import amended
from sfprint.limits import MOST_CREW
from sfprint.starfaring.characters import Character
from sfprint.starfaring.rolling.completing import complete_life, complete_planet, further_planets
from sfprint.starfaring.ships import CRYSTALS, Crystal, Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import MOST_PLANETS, Planet, System

_LIFE = {"life": "level", "basis": "basis", "shape": "shape"}
_NO_PSI: Cells = {"psi": 0, "psi_use": 0, "psi_recovery": 0}
_NO_CHARGE: Cells = {"charge": None, "efficiency": None}
_SHED = {
    "human": _NO_CHARGE,
    "alien": _NO_CHARGE,
    "android": _NO_CHARGE | _NO_PSI,
    "shell": _NO_CHARGE | {"physique": None},
    "robot": _NO_PSI | {"physique": None, "health": None},
}


def _fields(cells: Cells, *but: str) -> Cells:
    lists = {column: items_in(cells[column]) for column in ("stars", "equipment") if column in cells}
    return {column: cell for column, cell in (cells | lists).items() if column not in but}


def _count(cells: Cells, column: str, most: int) -> int | None:
    if (number := cells.get(column)) is not None and number < 0:
        raise UserError(f"The number under “{column}” is below 0.", "Raise it.")
    refuse_past(number or 0, most, f"under “{column}”")
    return number


def _life(cells: Cells) -> Cells | None:
    if cells.get("life") == "none":
        return None
    return {key: cells[column] for column, key in _LIFE.items() if column in cells}


def _new_system(revision: Revision, cells: Cells, owner: None) -> System:
    given = _fields(cells, *"xyz", "planets", *_LIFE) | {"life": _life(cells)}
    planets = _count(cells, "planets", MOST_PLANETS)
    system = additions.add_system(revision, given, [cells.get(axis) for axis in "xyz"], planets)
    if system.intelligent:
        additions.add_species(revision, {}, system)
    return system


def _amend_system(revision: Revision, system: System, cells: Cells) -> System:
    dice = revision.dice.at("imported", system.id)
    fields = _fields(cells, *"xyz", "planets", *_LIFE)
    fields["position"] = [cells.get(axis, old) for axis, old in zip("xyz", system.position, strict=True)]
    more = (_count(cells, "planets", MOST_PLANETS) or 0) - len(system.planets)
    fields["planets"] = (*system.planets, *further_planets(dice, revision.rules, system.id, more, revision.taken.ids))
    if (life := _life(cells)) is None:
        fields["life"] = None
    elif life:
        given = dict(system.life or {}) | life
        fields["life"] = complete_life(dice.at("life"), revision.rules, fields["planets"], given)
    return amended(system, fields)


def _new_planet(revision: Revision, cells: Cells, system: System) -> Planet:
    return additions.add_planet(revision, system, _fields(cells, "system", "orbit"))


def _amend_planet(revision: Revision, planet: Planet, cells: Cells) -> Planet:
    """A new type brings a gravity and moons to match, unless the row changes those too."""
    fields = {**dict(planet), **_fields(cells, "system", "orbit")}
    stale = {"gravity", "largest_moon"} - cells.keys() if "type" in cells else set()
    given = {field: value for field, value in fields.items() if field not in stale}
    return complete_planet(revision.dice.at("imported", planet.id), revision.rules, given)


def _ship_fields(ship: Ship, cells: Cells) -> Cells:
    fields = _fields(cells, "principal", "owed", "crew", "top_speed", "opponent")
    if sums := {key: cells[key] for key in ("principal", "owed") if key in cells}:
        fields["loan"] = dict(ship.loan) | sums
    return fields


def _new_ship(revision: Revision, cells: Cells, owner: None) -> Ship:
    ship = additions.next_used_ship(revision, _count(cells, "crew", MOST_CREW), cells.get("bions"))
    valued = {key: cells[key] for key in (*CRYSTALS, "warp", "cash") if key in cells}
    ship = additions.on_loan(revision, amended(ship, valued))
    return additions.add_ship(revision, ship, _ship_fields(ship, cells), opponent=cells.get("opponent", False))


def _rated(crystal: Crystal, total: int) -> Any:
    """An untuned crystal changes its size, and a tuned one its tuning."""
    rating = total - sum(gem.rating for gem in crystal.parallel)
    return dict(crystal) | {"rating": rating, "natural": min(rating, crystal.natural) if crystal.tuned else rating}


def _amend_ship(revision: Revision, ship: Ship, cells: Cells) -> Ship:
    if "opponent" in cells:
        cure = "Move it between ships and opponents in campaign.yaml."
        raise UserError(f"An import cannot change which side {ship.name} is on.", cure)
    crystals = {name: _rated(ship.crystal(name), cells[name]) for name in CRYSTALS if name in cells}
    return amended(ship, _ship_fields(ship, cells) | crystals)


def _species(revision: Revision, cells: Cells) -> Species | None:
    return find_loosely(revision.species.values(), cells["species"], "species") if "species" in cells else None


def _new_character(revision: Revision, cells: Cells, ship: Ship) -> Character:
    return additions.add_character(revision, ship, _fields(cells, "ship", "species"), _species(revision, cells))


def _amend_character(revision: Revision, member: Character, cells: Cells) -> Character:
    """A new kind sheds the figures that it has no use for."""
    fields = _fields(cells, "ship")
    if people := _species(revision, cells):
        fields["species"] = people.id
    shed = _SHED.get(cells.get("kind", ""), {})
    return amended(member, shed | fields)


class RowReader(NamedTuple):
    """`owner` is the column that names what a thing belongs to."""

    kind: type
    noun: str
    owner: str
    row: Callable[..., Row]
    new: Callable[[Revision, Cells, Any], Any]
    amend: Callable[[Revision, Any, Cells], Any]


READERS: dict[TableName, RowReader] = {
    "systems": RowReader(System, "system", "", system_row, _new_system, _amend_system),
    "planets": RowReader(Planet, "planet", "system", planet_row, _new_planet, _amend_planet),
    "ships": RowReader(Ship, "ship", "", ship_row, _new_ship, _amend_ship),
    "crew": RowReader(Character, "character", "ship", character_row, _new_character, _amend_character),
}
