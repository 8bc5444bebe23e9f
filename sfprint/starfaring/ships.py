"""Ships, their crystals and their loans."""

from functools import lru_cache
from typing import Annotated, Any, Literal

from pydantic import Field, model_validator

from sfprint.files.formats import FORMAT_2
from sfprint.files.models.fields import Count, Id, Model, Name, Term
from sfprint.limits import MOST_CREW
from sfprint.starfaring.characters import Character
from sfprint.starfaring.hazards import AnyHazard, Kthulhu
from sfprint.starfaring.ship_parts import Computer, CrystalName, Module
from sfprint.starfaring.systems import GATE, Position
from sfprint.starfaring.things import Seen, Thing
from sfprint.starfaring.travel import STANDARDS, Space, day_of, drive_power, top_speed

Enemy = Literal["human", "robot", "slish", "berserker"]
Task = Literal["travel", "home", "survey", "wait"]

CRYSTALS: tuple[CrystalName, ...] = ("brahma", "shiva", "vishnu")
LARGEST_CRYSTAL = 25
HIGHEST_CRYSTAL_RATING = 999  # that a file may hold
MOST_TO_A_BION = 4
HALF_DUE_AFTER, ALL_DUE_AFTER = 3, 5
KNOWLEDGE = ("surveyed", "sighted", "befriended", "peoples", "remnants", "handouts", "acquaintances")  # in a state

CrystalRating = Annotated[int, Field(ge=0, le=HIGHEST_CRYSTAL_RATING)]


class Gem(Model):
    """One crystal. Ratings are in thousands of standards; a bare number is an untuned crystal of that size."""

    natural: CrystalRating
    rating: CrystalRating
    tuned: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_one_figure(cls, given: Any) -> Any:
        if isinstance(given, str | int):
            return {"natural": given, "rating": given}
        if isinstance(given, dict) and (size := given.get("natural", given.get("rating"))) is not None:
            return {"natural": size, "rating": size, **given}
        return given


class Crystal(Gem):
    parallel: Annotated[tuple[Gem, ...], Field(max_length=20)] = ()

    @classmethod
    def untuned(cls, size: int) -> "Crystal":
        return cls(natural=size, rating=size)

    @property
    def gems(self) -> tuple[Gem, ...]:
        return (self, *self.parallel)

    @property
    def total(self) -> int:
        return sum(gem.rating for gem in self.gems) if self.parallel else self.rating

    @property
    def ceiling(self) -> int:
        """What tuning could bring it to."""
        return sum(max(gem.rating, 2 * gem.natural) for gem in self.gems)

    @property
    def any_tuned(self) -> bool:
        return any(gem.tuned for gem in self.gems)


class Loan(Model):
    principal: Count = 0
    owed: Count = 0

    @classmethod
    def of(cls, principal: int, interest: int) -> "Loan":
        """Interest, per cent, is charged once."""
        return cls(principal=principal, owed=principal + principal * interest // 100)


class Damage(Model):
    """Points off each crystal, hits on the engine (two cost a warp), and the computers that are out."""

    brahma: Count = 0
    shiva: Count = 0
    vishnu: Count = 0
    warpengine: Count = 0
    computers: tuple[Computer, ...] = ()


class Condition(Model):
    """The part of a ship's state that its players may read. The clock counts deors, ten to a day."""

    damage: Damage = Field(default_factory=Damage)
    space: Literal["home", Space] = "home"
    position: Position = GATE
    clock: Count = 0
    trips: Count = 0
    repaid: Count = 0
    added_debt: Annotated[int, FORMAT_2] = Field(0, description="Put on this loan since it began, or struck off it.")
    trail: tuple[Position, ...] = ()
    mortgaged_after: Count = Field(0, description="The trips that it had made when its loan began.")
    kills: Count = Field(0, description="Hostile ships destroyed, and not yet paid for.")
    insured: Damage = Field(default_factory=Damage, description="What insurance will make good at home.")
    lost: bool = False
    seized: bool = False
    lifeboats: Annotated[bool, FORMAT_2] = Field(False, description="It was abandoned, and its crew awaits rescue.")

    @property
    def day(self) -> int:
        return day_of(self.clock)

    @property
    def half_due_after(self) -> int:
        """The number of the trip, counting those before this loan."""
        return self.mortgaged_after + HALF_DUE_AFTER

    @property
    def all_due_after(self) -> int:
        return self.mortgaged_after + ALL_DUE_AFTER

    @property
    def trips_on_loan(self) -> int:
        return max(0, self.trips - self.mortgaged_after)


class Journey(Model):
    """What a ship is spending its turns on. `done` of the `turns` are behind it."""

    task: Task
    turns: Count
    done: Count = 0
    warp: Annotated[int, Field(ge=0, le=20)] = 0
    start: Position = GATE
    end: Position = GATE
    parsecs: Annotated[float, Field(ge=0, le=1_000)] = 0
    system: Id | None = None
    towing: Id | None = None


class Engagement(Model):
    """A ship's part in a fight. All in the same fight name the same `battle`."""

    battle: Id
    side: Annotated[int, Field(ge=1, le=2)]
    space: Space
    miles: Count
    turn: Count = 0
    damage_before: Damage = Field(default_factory=Damage)
    covered: bool = Field(False, description="Its side has destroyed an enemy, so insurance will pay.")


class PlayedScene(Model):
    """With what it left for later: a bonus to that trip's contact roll, and turns off the survey."""

    system: Id
    title: str = ""
    trip: Count = 0
    contact: Annotated[int, Field(ge=-99, le=99)] = 0
    turns_saved: Count = 0


class ShipState(Condition):
    """`normal_turn` and `subspace_turn` count the boxes ticked on each hazard track."""

    normal_turn: Count = 0
    subspace_turn: Count = 0
    surveyed: tuple[Id, ...] = ()
    sighted: tuple[Id, ...] = Field((), description="Hidden systems that it has put on its chart.")
    outdated: tuple[Id, ...] = Field((), description="Systems that gained Star Crystals after its survey.")
    befriended: tuple[Id, ...] = Field((), description="Systems whose people it has made friends with.")
    rebuffed: tuple[Id, ...] = Field((), description="Systems whose people turned it away on this trip.")
    peoples: tuple[Id, ...] = Field((), description="The species that it knows.")
    reported: tuple[str, ...] = Field((), description="The finds that it has brought home, such as s07/survey.")
    colonies: tuple[Id, ...] = Field((), description="The planets for which it was paid a bounty.")
    won: bool = Field(False, description="It was first home with a colony world.")
    handouts: Annotated[tuple[Id, ...], FORMAT_2] = Field((), description="The handouts that it has been given.")
    acquaintances: Annotated[tuple[Id, ...], FORMAT_2] = Field((), description="The cast that it has met.")
    remnants: Annotated[tuple[Id, ...], FORMAT_2] = Field((), description="Systems that it knows to have exploded.")
    withdrawn: Annotated[bool, FORMAT_2] = Field(False, description="An attacker that has given up, and gone home.")
    scenes: Annotated[tuple[PlayedScene, ...], FORMAT_2] = ()
    consorts: Annotated[tuple[Id, ...], FORMAT_2] = Field((), description="The ships that it is flying with.")
    shares: Annotated[tuple[str, ...], FORMAT_2] = Field((), description="Joint surveys, such as s07/wayfarer.")
    journey: Journey | None = None
    hazard: AnyHazard | None = Field(None, description="What has stopped it, until that is resolved.")
    pursuer: Kthulhu | None = None
    fight: Engagement | None = None
    soaked: Count = Field(0, description="Standards that a Slish shield or a Berserker has taken.")

    def scenes_this_trip(self, system_id: str) -> list[PlayedScene]:
        return [played for played in self.scenes if (played.system, played.trip) == (system_id, self.trips + 1)]


class Vessel(Seen):
    """A ship as its players know it, without its crew."""

    name: Name
    bions: Annotated[int, Field(ge=0, le=1_000)] = 5
    warp: Annotated[int, Field(ge=0, le=20)] = 3
    brahma: Crystal = Field(default_factory=lambda: Crystal.untuned(10))
    shiva: Crystal = Field(default_factory=lambda: Crystal.untuned(10))
    vishnu: Crystal = Field(default_factory=lambda: Crystal.untuned(10))
    used: bool = Field(True, description="A government hand-me-down, and not built to order.")
    computers: tuple[Annotated[Computer, Term], ...] = ("master",)
    displays: tuple[Annotated[Module, Term], ...] = ()
    crowns: Annotated[int, Field(ge=0, le=MOST_CREW)] = 1
    equipment: tuple[Name, ...] = ()
    cash: Count = 0
    loan: Loan = Field(default_factory=Loan)
    past: str = ""
    state: Condition = Field(default_factory=Condition)

    def crystal(self, name: CrystalName) -> Crystal:
        return self.brahma if name == "brahma" else self.shiva if name == "shiva" else self.vishnu

    def rating_now(self, name: CrystalName) -> int:
        return max(0, self.crystal(name).total - int(getattr(self.state.damage, name)))

    @property
    def warp_now(self) -> int:
        return max(0, self.warp - self.state.damage.warpengine // 2)

    def top_speed(self, space: Space = "subspace") -> int:
        return top_speed(self.warp_now, self.rating_now("brahma"), space)

    def shield_at(self, warp: int, space: Space) -> int:
        """Against a hazard the shield gets all that the drive leaves, up to the Vishnu rating."""
        spare = self.rating_now("brahma") * STANDARDS - drive_power(warp, space)
        return max(0, min(spare, self.rating_now("vishnu") * STANDARDS))

    @property
    def half_due(self) -> int:
        """What is still to pay of the first half of the debt."""
        return max(0, (self.loan.owed + self.state.repaid + 1) // 2 - self.state.repaid)


class Ship(Vessel, Thing):
    crew: Annotated[tuple[Character, ...], Field(max_length=MOST_CREW)] = ()
    state: ShipState = Field(default_factory=ShipState)


class Opponent(Ship):
    """A ship that the GM runs. For Slish and Berserkers, `shiva` is the weapon and `vishnu` what it can soak up."""

    flown_by: Annotated[Enemy, Term] = "human"
    passing: bool = Field(False, description="Rolled for one fight, and gone when that ends.")


def is_raider(ship: Ship) -> bool:
    """Slish and Berserkers never evade, and have no systems to hit."""
    return isinstance(ship, Opponent) and ship.flown_by in ("slish", "berserker")


@lru_cache(maxsize=1_024)
def raider(flown_by: Enemy, ship_id: str, name: str, weapon: int, soak: int) -> Opponent:
    """A Slish ship or a Berserker, from its two figures in standards."""
    shiva, vishnu = (Crystal.untuned(standards // STANDARDS) for standards in (weapon, soak))
    none = Crystal.untuned(0)
    return Opponent(id=ship_id, name=name, flown_by=flown_by, bions=0, warp=0, brahma=none, shiva=shiva, vishnu=vishnu)
