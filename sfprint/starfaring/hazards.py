"""The hazards of space, each with its dice already rolled."""

from typing import Annotated, Any, Literal

from pydantic import Discriminator, Tag

from sfprint.files.models.fields import Model
from sfprint.starfaring.combat import DAMAGE_STEP
from sfprint.starfaring.ship_parts import Module, ShipSystem

TITLES = {
    "slish": "Slish raiders",
    "radiation": "Core radiation",
    "meteor": "Meteor",
    "malfunction": "Crystal malfunction",
    "supernova": "Supernova",
    "derbis": "Derbis",
    "kthulhu": "Kthulhu",
    "berserker": "Berserker",
}
# Mentality at or below which a ship's brain forgets to flee a supernova, above which another can remind it,
# and below which a Kthulhu's victim can decide nothing.
FORGETS_TO_JUMP, CAN_REMIND, CAN_DECIDE = 5, 7, 5
STRONG_PSI, WEAK_PSI = 15, 6


class Hazard(Model):
    """`dice` are the faces of the roll that gives its size."""

    turn: int
    type: str
    dice: tuple[int, ...]

    @property
    def title(self) -> str:
        return TITLES[self.type]


class Raider(Model):
    weapon: int
    shield: int


class Slish(Hazard):
    type: Literal["slish"] = "slish"
    ships: tuple[Raider, ...]


class Radiation(Hazard):
    """Everyone loses `dose` from Health and Physique, loses `mentality`, and gains `dose` in Psi."""

    type: Literal["radiation"] = "radiation"
    dose: int
    mentality: int


class Hit(Model):
    """`module` is the unit that fails if the ship has no master computer."""

    system: ShipSystem
    damage: int
    module: Module | None = None


class Impact(Hazard):
    """A meteor or a Derbis. `hits` lists, in order, all that it would do to a ship with no shield."""

    type: Literal["meteor", "derbis"]
    energy: int
    hits: tuple[Hit, ...]

    def hits_through(self, shield: int) -> tuple[Hit, ...]:
        """One system if it beats the shield, and one more for each full 500 to spare."""
        return self.hits[: 1 + (self.energy - shield) // DAMAGE_STEP] if self.energy > shield else ()


class Malfunction(Hazard):
    type: Literal["malfunction"] = "malfunction"
    change: int


class Supernova(Hazard):
    type: Literal["supernova"] = "supernova"
    health: int
    mentality: int


class Drain(Model):
    """Mentality lost by those of Psi 15 or more, of 7 to 14, and of less or none."""

    strong: int
    middling: int
    weak: int

    def on(self, psi: int) -> int:
        return self.strong if psi >= STRONG_PSI else self.middling if psi > WEAK_PSI else self.weak


class Kthulhu(Hazard):
    """It calls its `derbis` one a turn, starting over after the last."""

    type: Literal["kthulhu"] = "kthulhu"
    psi: int
    drain: Drain
    derbis: tuple[Impact, ...]


class Berserker(Hazard):
    type: Literal["berserker"] = "berserker"
    weapon: int
    capacity: int


class Invented(Hazard):
    """One of the GM's own."""

    name: str
    roll: int | None = None
    text: str

    @property
    def title(self) -> str:
        return self.name


def _tag(hazard: Any) -> str:
    kind = str(hazard.get("type") if isinstance(hazard, dict) else getattr(hazard, "type", ""))
    return "impact" if kind in ("meteor", "derbis") else kind if kind in TITLES else "invented"


AnyHazard = Annotated[
    Annotated[Slish, Tag("slish")]
    | Annotated[Radiation, Tag("radiation")]
    | Annotated[Impact, Tag("impact")]
    | Annotated[Malfunction, Tag("malfunction")]
    | Annotated[Supernova, Tag("supernova")]
    | Annotated[Kthulhu, Tag("kthulhu")]
    | Annotated[Berserker, Tag("berserker")]
    | Annotated[Invented, Tag("invented")],
    Discriminator(_tag),
]
