"""Things as flat rows, for spreadsheets."""

from typing import Any

from sfprint.starfaring.characters import Character
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.ships import CRYSTALS, Ship
from sfprint.starfaring.systems import System
from sfprint.starfaring.travel import Space

Row = dict[str, Any]


def system_row(system: System) -> Row:
    life = system.life.model_dump() if system.life else {}
    return {
        "name": system.name,
        **dict(zip("xyz", system.position, strict=True)),
        "id": system.id,
        "stars": "; ".join(star.title for star in system.stars),
        "planets": len(system.planets),
        "life": life.get("level", "none"),
        "basis": life.get("basis"),
        "shape": life.get("shape"),
        "crystals": system.crystals,
        "description": system.description,
        "notes": system.notes,
        "secret": system.secret,
    }


def character_row(character: Character) -> Row:
    fields = character.model_dump(exclude={"state", "look", "locked", "rerolls"})
    return {"name": character.name, **fields, "equipment": "; ".join(character.equipment)}


def ship_row(ship: Ship) -> Row:
    return {
        **ship.model_dump(include={"name", "id", "bions", "warp", "cash"}),
        **{name: ship.crystal(name).total for name in CRYSTALS},
        "top_speed": ship.top_speed(),
        **ship.loan.model_dump(),
        "crew": len(ship.crew),
        "past": ship.past,
    }


def hazard_row(space: Space, hazard: Hazard, summary: str) -> Row:
    return {"space": space, "turn": hazard.turn, "type": hazard.type, "details": summary}
