"""Characters and their saving rolls."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import BeforeValidator, Field, model_validator

from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Count, Id, Model, Name, Term
from sfprint.files.names import LONGEST_NAME, on_one_line
from sfprint.starfaring.things import Seen, Thing

Kind = Literal["human", "android", "robot", "shell", "alien"]
Sex = Literal["male", "female", "neuter"]
Attribute = Literal["mentality", "physique", "health"]
LastingDrug = Literal["cleversniff", "megavitaplexxx", "psicortone"]

CLEVERSNIFF_LIFT = 100
COMA = 3
STALL = 0.1
FINEST_PHYSIQUE = 18
NEUTER_BONUS = {"mentality": 3, "physique": 1, "health": 1}
ANDROID_HEALING = 4
HIGHEST_MENTALITY, HIGHEST_RATING = 9_999, 99  # that a file may hold
LOWEST_SAVE = 3  # two ones are doubles, and roll on
KIND_TITLES = {"shell": "shell person"}

Rating = Annotated[int, Field(ge=0, le=HIGHEST_RATING)]
Share = Annotated[float, Field(ge=0, le=1)]
_AVERAGE = 10


def within_bounds(attribute: str, figure: int) -> int:
    return max(0, min(figure, HIGHEST_MENTALITY if attribute == "mentality" else HIGHEST_RATING))


def with_neuter_bonus(attribute: str, rolled: int, kind: Kind, sex: Sex) -> int:
    if sex != "neuter" or kind not in ("human", "shell"):
        return rolled
    raised = rolled + NEUTER_BONUS.get(attribute, 0)
    return min(raised, FINEST_PHYSIQUE) if attribute == "physique" else raised


@lru_cache(maxsize=1_024)
def _robot_mentality(rating: int, charge: float, efficiency: float) -> int:
    return int(rating * Fraction(str(charge)) * Fraction(str(efficiency)))


class Dose(Model):
    """A drug at work, since the ship's clock read `taken`."""

    drug: LastingDrug
    taken: Count
    days: Count


class CharacterState(Model):
    """What play has done to a character. Lasting changes go to the attributes themselves.

    The fields that end in `_at` are readings of the ship's clock.
    """

    wounds: Count = 0
    radiation: Count = 0
    psi_spent: Count = 0
    dead: bool = False
    doses: tuple[Dose, ...] = ()
    x2c: Count = Field(0, description="Doses ever taken.")
    nullified: Count = Field(0, description="Psi held down by a nullifier, or not yet recovered from one.")
    nullifier_on: bool = False
    recuperation: Count = Field(0, description="Deors without the nullifier that it takes to get that Psi back.")
    psicortone: Annotated[Count, FORMAT_2] = Field(0, description="Doses taken, while the house rule counts them.")
    psi_frozen: Annotated[bool, FORMAT_2] = Field(False, description="Psicortone has cut off Psi for this crisis.")
    wages_due: Count = 0
    full_charge: Share | None = Field(None, description="A robot’s Charge before it began to run down.")
    heals_at: Count = 0
    radiation_fades_at: Count = 0
    psi_returns_at: Count = 0

    def under(self, drug: LastingDrug) -> bool:
        return any(dose.drug == drug for dose in self.doses)


class Person(Seen):
    """A character as the players know it."""

    name: Name
    kind: Annotated[Kind, Term] = "human"
    sex: Annotated[Sex, Term] = "neuter"
    occupation: Name = "Crew"
    mentality: Annotated[int, Field(ge=0, le=HIGHEST_MENTALITY)] = 100
    psi: Rating = 0
    psi_use: Rating = 0
    psi_recovery: Rating = 0
    physique: Rating | None = None
    health: Rating | None = None
    charge: Share | None = None
    efficiency: Share | None = None
    money: Count = 0
    equipment: tuple[Name, ...] = ()
    quirk: str = ""
    player: Annotated[str, BeforeValidator(on_one_line), FORMAT_2] = Field(
        "", max_length=LONGEST_NAME, description="Who plays the character, for the card."
    )
    master: Annotated[bool, FORMAT_2] = Field(False, description="The Ship Master, who is otherwise the captain.")
    portrait: str = Field("", description="A PNG, JPEG or SVG in the campaign’s folder, in place of the drawing.")
    state: CharacterState = Field(default_factory=CharacterState)

    @model_validator(mode="after")
    def _fill_in_the_body(self) -> Self:
        """A character typed in with only a name is an average one of its kind."""
        body: dict[str, dict[str, float]] = {"robot": {"charge": 1.0, "efficiency": 1.0}, "shell": {"health": _AVERAGE}}
        for field, value in body.get(self.kind, {"physique": _AVERAGE, "health": _AVERAGE}).items():
            if getattr(self, field) is None:
                self.__dict__[field] = value
        return self

    @property
    def kind_title(self) -> str:
        return KIND_TITLES.get(self.kind, self.kind)

    @property
    def breathes(self) -> bool:
        return self.kind not in ("robot", "shell")

    @property
    def mentality_now(self) -> int:
        """A robot thinks at its rating times its Charge times its Efficiency."""
        if self.kind == "robot":
            return _robot_mentality(self.mentality, self.charge, self.efficiency)
        lifted = self.mentality + CLEVERSNIFF_LIFT * self.state.under("cleversniff")
        return lifted - lifted // 5 * self.state.under("megavitaplexxx")

    @property
    def health_now(self) -> int | None:
        return None if self.health is None else max(0, self.health - self.state.wounds - self.state.radiation)

    @property
    def physique_now(self) -> int | None:
        return None if self.physique is None else max(0, self.physique - self.state.wounds // 2)

    @property
    def psi_now(self) -> int:
        return 0 if self.state.under("psicortone") or self.state.psi_frozen else max(0, self.psi - self.state.nullified)

    @property
    def psi_exposed(self) -> int:
        """What a Kthulhu senses. A nullifier protects only while it is on."""
        return self.psi_now if self.state.nullifier_on or self.state.under("psicortone") else self.psi

    @property
    def psi_uses_left(self) -> int:
        return max(0, self.psi_use - self.state.psi_spent)

    @property
    def alive(self) -> bool:
        return not self.state.dead and self.health_now != 0

    @property
    def helpless(self) -> bool:
        """Dead, in a coma or, for a robot, stalled."""
        if self.kind == "robot":
            return not self.alive or (self.charge or 0) <= STALL
        return not self.alive or (self.health_now or 0) <= COMA

    def saving_roll(self, attribute: Attribute) -> int | None:
        """What it needs on 2d6+: 20 less the attribute, with Mentality counting a tenth."""
        rating = {"mentality": self.mentality_now // 10, "physique": self.physique_now, "health": self.health_now}
        value = rating[attribute]
        return None if value is None else 20 - value


class Character(Person, Thing):
    species: Id | None = None

    @model_validator(mode="before")
    @classmethod
    def _alien_unless_said(cls, given: Any) -> Any:
        return {"kind": "alien", **given} if isinstance(given, dict) and given.get("species") else given

    @property
    def is_human(self) -> bool:
        """A shell person is a human brain, unless it belongs to a species."""
        return self.kind == "human" or (self.kind == "shell" and not self.species)


P = TypeVar("P", bound=Person)


def master_of(crew: Sequence[P]) -> P | None:
    """The Ship Master: the one named as such, or else the captain, or else the brightest who is left."""
    living = [member for member in crew if member.alive]
    living.sort(key=lambda one: (not one.master, "captain" not in one.occupation.casefold(), -one.mentality))
    return living[0] if living else None
