"""Intelligent aliens."""

from typing import Annotated

from pydantic import Field

from sfprint.files.models.fields import Id, Name, Term
from sfprint.starfaring.systems import LifeBasis, LifeShape
from sfprint.starfaring.things import DiceText, Thing

TONGUES = 8
ATTRIBUTES = ("mentality", "psi", "psi_use", "psi_recovery", "physique", "health")


def shape_to_draw(basis: LifeBasis, shape: LifeShape | None) -> LifeShape | None:
    """Only a being of energy is drawn with no shape."""
    return shape or (None if basis == "energy" else "humanoid")


class Species(Thing):
    """Gives the dice for each attribute of its members."""

    name: Name
    home: Id | None = Field(None, description="The id of the system where it lives.")
    basis: Annotated[LifeBasis, Term] = "carbon"
    shape: Annotated[LifeShape, Term] | None = None
    mentality: DiceText = "3d6x10"
    psi: DiceText = "3d6"
    psi_use: DiceText = "1d6"
    psi_recovery: DiceText = "1d6"
    physique: DiceText = "3d6"
    health: DiceText = "3d6"
    tongue: int = Field(1, ge=1, le=TONGUES, description="The style of its members’ names.")
    body: str = ""
    custom: str = ""
    wants: str = ""
    taboo: str = ""
    portrait: str = Field("", description="A PNG, JPEG or SVG in the campaign’s folder, in place of the drawing.")

    @property
    def dice(self) -> dict[str, str]:
        return {attribute: getattr(self, attribute) for attribute in ATTRIBUTES}
