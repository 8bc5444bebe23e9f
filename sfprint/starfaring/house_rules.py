"""What a GM may overrule: our defaults where the book is silent, and the book's rewards, prices and odds."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from sfprint.dice.tables import RollTable
from sfprint.errors import suggest
from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Count, Id, Model, Name, Term
from sfprint.files.names import slug
from sfprint.limits import MOST_SYSTEMS
from sfprint.starfaring import book
from sfprint.starfaring.characters import Person
from sfprint.starfaring.combat import closing_ranges
from sfprint.starfaring.hazards import CAN_REMIND, FORGETS_TO_JUMP
from sfprint.starfaring.systems import CLOUDS, System
from sfprint.starfaring.things import DiceText
from sfprint.starfaring.travel import DEORS_A_DAY, Space

OneIn = Annotated[int, Field(ge=0, le=1_000_000, description="It happens one time in this many; 0 means never.")]
Small = Annotated[int, Field(ge=0, le=1_000)]
Switch = Annotated[bool, FORMAT_2]
Miles = Annotated[int, Field(ge=1, le=200_000)]
Key = Annotated[str, Term]
Weights = dict[Key, Annotated[int, Field(ge=0, le=10_000)]]
Draw = Annotated[Literal["drive", "weapons", "shields"], Term]
USUAL_POWER_ORDER: tuple[Draw, Draw, Draw] = ("drive", "weapons", "shields")
_BOOK_HAZARDS = ("normal_hazards", "subspace_hazards")


def _refuse_unknown(given: Mapping[str, int], known: list[str]) -> None:
    for key in given:
        if key not in known:
            raise ValueError(f"“{key}” is not on this table.", suggest(key, known), key)


class Odds(Model):
    """New weights for any rows of a table. The other rows keep the book's."""

    stars: Weights = Field(default_factory=dict)
    multiples: Weights = Field(default_factory=dict)
    planets: Weights = Field(default_factory=dict)
    life: Weights = Field(default_factory=dict)
    basis: Weights = Field(default_factory=dict)
    shape: Weights = Field(default_factory=dict)
    crew: Weights = Field(default_factory=dict)
    normal_hazards: Weights = Field(default_factory=dict)
    subspace_hazards: Weights = Field(default_factory=dict)

    @field_validator("*")
    @classmethod
    def _fit_the_table(cls, weights: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        odds = {str(result): weight for result, weight in book.table(info.field_name).odds.items()}
        _refuse_unknown(weights, list(odds))
        possible = {result for result, weight in (odds | weights).items() if weight}
        if not possible - set(CLOUDS) and info.field_name not in _BOOK_HAZARDS:
            raise ValueError(
                "These odds leave nothing to roll.", "Give some row, other than a cloud, a weight above 0."
            )
        return weights


class OwnHazard(Model):
    """A hazard of the GM's invention."""

    id: Id
    name: Name
    space: Annotated[Space, Term] = "normal"
    weight: int = Field(3, ge=0, le=10_000, description="Its share of the table, where the book’s hazards total 36.")
    dice: DiceText | None = Field(None, description="Rolled ahead of time, and printed beside its name.")
    text: str = Field("", description="What happens. The roll replaces {roll}.")

    @model_validator(mode="before")
    @classmethod
    def _id_from_name(cls, given: Any) -> Any:
        return {"id": slug(str(given.get("name")), "hazard"), **given} if isinstance(given, dict) else given


class HouseRules(Model):
    turn: Annotated[Literal["deor", "day"], Term] = Field("deor", description="How long a turn lasts outside combat.")
    systems: int = Field(30, ge=1, le=MOST_SYSTEMS, description="How many systems are rolled.")
    planets_single: DiceText = Field("2d6-3", description="Planets of a single star.")
    planets_multiple: DiceText = Field("1d6-1", description="Planets of a multiple star.")
    planets_remnant: DiceText = Field("1d6-4", description="Planets of a dwarf, a nova or a black hole.")
    planets_cloud: DiceText = Field("0", description="Planets in a nebula or a dust cloud.")
    habitable_one_in: OneIn = 6
    carbon_life_is_habitable: bool = True
    heavy_metals_one_in: OneIn = 6
    crystals_one_in: OneIn = 100
    hide_dark_stars: bool = True
    plant_finds: bool = Field(
        True, description="Plant crystals, an Earth-like world and aliens where none were rolled."
    )

    neuter_one_in: OneIn = 10
    shell_person_one_in: OneIn = 2
    machines_use_bions: bool = Field(False, description="Whether robots and shell people each take a bion.")
    robots_keep_charge: bool = Field(True, description="Aboard a powered ship, a robot’s Charge does not fall.")
    wages: Count = Field(10, description="Megacredits a head a trip.")
    healing: Small = Field(1, description="Health that wounds give back in a day.")

    survey_turns: Small = 1
    survey_turns_per_planet: Small = 1
    contact_roll: Small = Field(8, description="Contact is friendly on this or more, on 2d6.")
    telepath_bonus: Small = 1
    systems_per_trip: Small = 4
    shop_before_first_trip: bool = True
    days_at_home: Small = 10

    opening_range: Miles = 10_000
    slish_range: Miles = 2_500
    slish_ambush_range: Miles = Field(5_000, description="Where Slish open from a giant planet, against a detector.")
    closest_range: Miles = 1_000
    power_order: tuple[Draw, Draw, Draw] = USUAL_POWER_ORDER
    modules_recover: bool = Field(True, description="Computer modules work again after a battle.")
    escape_slish: bool = Field(True, description="A ship escapes Slish by entering Subspace.")
    escape_kthulhu: bool = Field(True, description="A ship eludes a Kthulhu by leaving Subspace.")
    decompression_wounds: bool = Field(True, description="A failed save costs its margin in Health.")
    hazard_roll: int = Field(12, ge=2, le=13, description="A hazard comes on this or more, on 2d6; 13 means never.")
    hazard_mentality_scale: int = Field(1, ge=1, le=100, description="Multiplies the hazards’ Mentality figures.")

    overloaded_bions: Switch = Field(False, description="A crowded ship’s air may fail.")
    robot_bills: Switch = Field(False, description="Each trip wears a robot, and it pays for its electricity.")
    computer_failures: Switch = Field(False, description="Losing astrogation or life support has its effects.")
    hull_weapons: Switch = Field(False, description="A crew whose ship cannot fire takes its own guns outside.")
    reactor_power: Switch = Field(False, description="Fusion reactors add to a ship’s power, and can crack.")
    psicortone_stress: Switch = Field(False, description="Whoever has taken Psicortone may lose Psi in a crisis.")
    swift_slish: Switch = Field(False, description="Slish close the range at their own speed of 0.65 c.")

    rewards: dict[Key, Count] = Field(default_factory=dict)
    prices: dict[Key, Count] = Field(default_factory=dict)
    odds: Odds = Field(default_factory=Odds)
    hazards: Annotated[tuple[OwnHazard, ...], Field(max_length=100)] = ()

    @field_validator("rewards", "prices")
    @classmethod
    def _on_the_list(cls, amounts: dict[str, int], info: ValidationInfo) -> dict[str, int]:
        _refuse_unknown(amounts, list(book.figures("prices")[info.field_name]))
        return amounts

    @model_validator(mode="after")
    def _make_sense(self) -> Self:
        if len(set(self.power_order)) < len(self.power_order):
            raise ValueError("One system is listed twice.", "List drive, weapons and shields once each.", "power_order")
        taken = {kind for name in _BOOK_HAZARDS for kind in book.table(name).odds}
        for own in self.hazards:
            if own.id in taken:
                raise ValueError(f"Another hazard has the id “{own.id}”.", "Give this one a new id.", "hazards")
            taken.add(own.id)
        if not all(self.table(name).rows for name in ("normal_hazards", "subspace_hazards")):
            raise ValueError("These odds leave no hazard to roll.", "For no hazards, set hazard_roll: 13.", "odds")
        return self

    @property
    def turns_a_day(self) -> int:
        return DEORS_A_DAY if self.turn == "deor" else 1

    @property
    def captains_judge(self) -> bool:
        """An order of power that the GM has changed is followed to the letter."""
        return self.power_order == USUAL_POWER_ORDER

    @property
    def forgets_to_jump(self) -> int:
        return FORGETS_TO_JUMP * self.hazard_mentality_scale

    @property
    def can_remind(self) -> int:
        return CAN_REMIND * self.hazard_mentality_scale

    def reward(self, find: str) -> int:
        return self.rewards.get(find, book.figures("prices")["rewards"][find])

    def price(self, ware: str) -> int:
        return self.prices.get(ware, book.figures("prices")["prices"][ware])

    def hides(self, system: System) -> bool:
        """Whether it cannot be seen from the Gate."""
        return system.starts_hidden if self.hide_dark_stars else bool(system.hidden)

    def survey_length(self, planets: int) -> int:
        return self.survey_turns + planets * self.survey_turns_per_planet

    def closest_ranges(self, most: int) -> list[int]:
        """Of the ranges at which any fight is fought, the closest few, with the farthest of them first."""
        every = {*closing_ranges(self.opening_range, self.closest_range), self.slish_range}
        return sorted(every, reverse=True)[-most:]

    def bions_taken(self, crew: Iterable[Person]) -> int:
        return sum(member.breathes or self.machines_use_bions for member in crew)

    @property
    def further_warp(self) -> int:
        """What it costs to make an engine one warp faster."""
        return self.price("warp") + self.price("engine-fee")

    def mark(self, key: str) -> str:
        """A dagger for a reward or a price that is not the book's, so that no page passes it off as such."""
        listed = book.figures("prices")
        given = self.rewards.get(key, self.prices.get(key))
        changed = given is not None and given != listed["rewards"].get(key, listed["prices"].get(key))
        return "†" if changed or key in listed["ours"] else ""

    def table(self, name: book.TableName) -> RollTable[Any]:
        """The book's table, or the GM's version of it."""
        return self._own_tables.get(name) or book.table(name)

    @cached_property
    def _own_tables(self) -> dict[str, RollTable[Any]]:
        tables = {}
        for name, weights in self.odds:
            own = {hazard.id: hazard.weight for hazard in self.hazards if name == f"{hazard.space}_hazards"}
            if weights or own:
                odds = {row: weights.get(str(row), weight) for row, weight in book.table(name).odds.items()}
                tables[name] = RollTable.weighted(odds | own)
        return tables
