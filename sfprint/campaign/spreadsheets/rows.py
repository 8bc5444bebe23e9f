"""Things as flat rows, for spreadsheets."""

from collections.abc import Iterable
from typing import Any, Literal

from sfprint.starfaring.characters import Character
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.ships import CRYSTALS, Opponent, Ship
from sfprint.starfaring.species import ATTRIBUTES
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.travel import Space
from sfprint.starfaring.world import Campaign

Row = dict[str, Any]
TableName = Literal["systems", "planets", "ships", "crew"]

_WRITTEN = ("notes", "secret")
# In the order in which they are imported, since planets need their systems and a crew its ship.
COLUMNS: dict[TableName, tuple[str, ...]] = {
    "systems": (
        "name", "x", "y", "z", "id", "stars", "planets", "life", "basis", "shape", "crystals", "hidden", "description",
        *_WRITTEN,
    ),
    "planets": (
        "system", "orbit", "id", "type", "gravity", "moons", "largest_moon", "habitable", "heavy_metals", *_WRITTEN,
    ),
    "ships": (
        "name", "id", "bions", "warp", *CRYSTALS, "top_speed", "cash", "principal", "owed", "crew", "equipment",
        "opponent", "past", *_WRITTEN,
    ),
    "crew": (
        "name", "id", "ship", "kind", "sex", "species", "occupation", *ATTRIBUTES, "charge", "efficiency", "money",
        "equipment", "quirk", "portrait", *_WRITTEN, "player",
    ),
}  # fmt: skip


def _row(sheet: TableName, thing: Any, **cells: Any) -> Row:
    return {column: cells[column] if column in cells else getattr(thing, column) for column in COLUMNS[sheet]}


def _joined(parts: Iterable[str]) -> str:
    return "; ".join(parts)


def system_row(system: System) -> Row:
    x, y, z = system.position
    biology: Row = {"life": "none", "basis": None, "shape": None}
    if life := system.life:
        biology = {"life": life.level, "basis": life.basis, "shape": life.shape}
    stars = _joined(star.title for star in system.stars)
    return _row("systems", system, x=x, y=y, z=z, stars=stars, planets=len(system.planets), **biology)


def planet_row(planet: Planet, system: System) -> Row:
    return _row("planets", planet, system=system.name, orbit=system.planets.index(planet) + 1)


def character_row(character: Character, ship: Ship | None = None) -> Row:
    return _row("crew", character, ship=ship.name if ship else None, equipment=_joined(character.equipment))


def ship_row(ship: Ship) -> Row:
    return _row(
        "ships",
        ship,
        **{name: ship.crystal(name).total for name in CRYSTALS},
        **dict(ship.loan),
        top_speed=ship.top_speed(),
        crew=len(ship.crew),
        equipment=_joined(ship.equipment),
        opponent=isinstance(ship, Opponent),
    )


def campaign_rows(campaign: Campaign) -> dict[TableName, list[Row]]:
    systems = campaign.cluster.systems
    ships = campaign.all_ships
    return {
        "systems": list(map(system_row, systems)),
        "planets": [planet_row(planet, system) for system in systems for planet in system.planets],
        "ships": list(map(ship_row, ships)),
        "crew": [character_row(member, ship) for ship in ships for member in ship.crew],
    }


def hazard_row(space: Space, hazard: Hazard, summary: str) -> Row:
    return {"space": space, "turn": hazard.turn, "type": hazard.type, "details": summary}
