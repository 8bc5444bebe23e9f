"""What a scene, a site or an ending does to a ship and its crew."""

from typing import Annotated, Literal

from pydantic import Field

from sfprint.files.models.fields import Id, Model, Name, Term
from sfprint.starfaring.ships import Damage
from sfprint.starfaring.things import DiceText

Money = Annotated[int, Field(ge=-(10**9), le=10**9)]
Victim = Literal["actor", "others", "party", "captain"]
_Points = Annotated[int, Field(ge=0, le=100)]


class Gains(Model):
    """Points added to each crystal for good."""

    brahma: _Points = 0
    shiva: _Points = 0
    vishnu: _Points = 0
    tuned: bool = Field(False, description="They count as tuning, and not as a larger crystal.")


class Outcome(Model):
    """What something does to a ship and its crew."""

    money: Money = Field(0, description="Received, or paid if it is negative.")
    debt: Money = Field(0, description="Added to the loan, or struck off it if it is negative.")
    grace: Annotated[int, Field(ge=0, le=100)] = Field(0, description="Trips by which the loan’s dates are put off.")
    wounds: DiceText | None = Field(None, description="Health lost.")
    heals: DiceText | None = Field(None, description="Wounds healed.")
    cures: bool = Field(False, description="Every wound is healed.")
    mentality: DiceText | None = Field(None, description="Mentality lost for good.")
    victim: Annotated[Victim, Term] = Field(
        "actor", description="On whom those fall: whoever acts, the others who are there, both, or the captain."
    )
    everyone: bool = Field(False, description="They fall on the whole crew instead.")
    damage: Damage = Field(default_factory=Damage)
    gains: Gains = Field(default_factory=Gains)
    gear: tuple[Name, ...] = Field((), description="What the ship gains.")
    turns: DiceText | None = Field(None, description="Turns lost.")
    days: _Points = Field(0, description="Days lost, besides.")
    hazard_rolls: _Points = Field(0, description="Boxes crossed off the hazard track, though no time passes.")
    ruling: str = Field("", description="Anything else, which is left to the GM.")
    dies: tuple[Id, ...] = Field((), description="Members of the cast.")
