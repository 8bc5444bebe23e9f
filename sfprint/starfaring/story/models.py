"""The story as `campaign.yaml` holds it. Its prose is Markdown, in which `{s25}` is that thing's present name."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, field_validator

from sfprint.files.models.fields import Count, Id, Model, Name, Term
from sfprint.files.names import LONGEST_NAME
from sfprint.limits import LARGEST_RADIUS
from sfprint.starfaring.characters import Attribute, Character
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.systems import LifeShape, StarType
from sfprint.starfaring.things import Thing, changed

Style = Literal["deed", "telegram", "letter", "log", "plot", "inscription", "notice", "picture", "rumour"]
Promise = Literal["crystals", "habitable", "people", "metals", "life"]
HOME = "home"
FROM_GATE = "gate"

Trip = Annotated[int, Field(ge=1, le=10_000)]


def _both_ends(given: Any) -> Any:
    return [given, given] if isinstance(given, str | int | float) else given


def _low_end_first(ends: tuple[Any, Any]) -> tuple[Any, Any]:
    return min(ends), max(ends)


def _in_a_list(given: Any) -> Any:
    return [given] if isinstance(given, str) else given


def _short_for(key: str) -> BeforeValidator:
    """A bare text stands for a group with only this key."""
    return BeforeValidator(lambda given: {key: given} if isinstance(given, str) else given)


_Figure = Annotated[int, Field(ge=-LARGEST_RADIUS, le=LARGEST_RADIUS)]
_Parsecs = Annotated[float, Field(ge=0, le=1_000)]
Range = Annotated[tuple[_Figure, _Figure], BeforeValidator(_both_ends), AfterValidator(_low_end_first)]


class Distance(Model):
    """In parsecs, to the one decimal that the atlas prints."""

    origin: Id = Field(FROM_GATE, alias="from", description="gate, or a system’s id.")
    parsecs: Annotated[tuple[_Parsecs, _Parsecs], BeforeValidator(_both_ends), AfterValidator(_low_end_first)]


class Facts(Model):
    """What a clue says of a star, all of which the players' atlas prints. Ranges include their ends."""

    star: Annotated[tuple[Annotated[StarType, Term], ...], BeforeValidator(_in_a_list)] = ()
    suns: Range | None = None
    x: Range | None = None
    y: Range | None = None
    z: Range | None = None
    distance: Distance | None = None


class CastMember(Character):
    """One of the GM's people, with no berth. Players learn only the name, the face and the `notes`."""

    occupation: Name = "Stranger"
    at: Id | None = Field(None, description="Where they are met: home, or a system’s id.")
    shape: Annotated[LifeShape, Term] | None = Field(None, description="For an alien of no listed species.")
    wants: str = ""
    says: str = Field("", description="A line to read aloud.")
    thread: Id | None = None


class Handout(Thing):
    """Something to hand across the table. Its `secret` tells the GM what it means."""

    name: Name
    style: Annotated[Style, Term] = "notice"
    text: str = Field("", description="Markdown. {clue} prints the facts, and ||words|| are burnt away.")
    details: dict[str, str] = Field({}, description="Its style’s small print, such as a letter’s postscript.")
    shows: Id | None = Field(None, description="The character or species that it pictures, if it has no image.")
    found: Id = Field(HOME, description="home, or a system’s id.")
    trip: Trip | None = Field(None, description="At home, before which trip it arrives.")
    to: Id | None = Field(None, description="A character’s id. It is then for that player’s eyes alone.")
    thread: Id | None = None
    points_to: Id | None = None
    misleading: bool = Field(False, description="A false rumour.")
    tells_of: Annotated[Promise, Term] | None = Field(None, description="What a rumour says is to be found there.")
    facts: Facts | None = None


class Site(Model):
    """A system with a scene of the thread's. Its handouts are those `found` there, and no roll withholds them."""

    system: Id
    text: str = ""
    task: str = Field("", description="What the crew can do there.")
    save: Annotated[Attribute, Term] | None = None
    success: Outcome = Field(default_factory=Outcome)
    failure: Outcome = Field(default_factory=Outcome)
    journal: str = Field("", description="What the journal says that the crew did there.")


class Tick(Model):
    """What happens if the thread is still open. `text` is for the GM, and the rest is for the paper."""

    trip: Trip = Field(description="It happens before this trip.")
    text: str = ""
    headline: str = ""
    news: str = ""
    advert: str = ""


class Choice(Model):
    """One way to end a thread. Once it is taken, `headline` and `news` go in the paper."""

    name: Name
    text: str = ""
    pays: str = ""
    costs: str = ""
    outcome: Outcome = Field(default_factory=Outcome)
    journal: str = Field("", description="What the journal says, in place of the name and the text.")
    headline: str = ""
    news: str = ""


class Ending(Model):
    system: Id | None = None
    place: str = Field("", description="Where in the system.")
    text: str = Field("", description="To read aloud.")
    spoils: str = Field("", description="What the ship gets whichever way it ends.")
    outcome: Outcome = Field(default_factory=Outcome, description="The effects of that.")
    choices: tuple[Annotated[Choice, _short_for("name")], ...] = ()


class Ended(Model):
    choice: Annotated[int, Field(ge=0)] = Field(description="Counted from 1, or 0 for an ending of the table’s own.")
    ship: Id
    trip: Count = Field(description="The trip on which it ended.")


class Thread(Thing):
    """A mystery. Its cast and handouts are those that name it as their `thread`."""

    name: Name
    truth: str = ""
    tie: Id | None = Field(None, description="The id of the crew member whom it touches.")
    sites: tuple[Annotated[Site, _short_for("system")], ...] = ()
    clock: tuple[Tick, ...] = ()
    ending: Ending = Field(default_factory=Ending)
    plot: str = Field("", description="Which of sfprint’s plots it was made from, so that none is used twice.")
    played: tuple[Id, ...] = Field((), description="The sites whose tasks have been tried.")
    ended: Ended | None = None

    @field_validator("clock", mode="before")
    @classmethod
    def _one_a_trip(cls, given: Any) -> Any:
        """A tick that names no trip comes before the next, starting with the second."""
        if not isinstance(given, list):
            return given
        ticks = ({"text": tick} if isinstance(tick, str) else tick for tick in given)
        return [{"trip": trip, **tick} if isinstance(tick, dict) else tick for trip, tick in enumerate(ticks, 2)]


StoryThing = CastMember | Handout | Thread
IN_EVENTS = "story--"  # no id that sfprint makes has two hyphens together


def event_id(thing: Thing) -> str:
    """What events call a thing. The story's ids are marked, since the world may come to use the same."""
    return f"{IN_EVENTS}{thing.id}"[:LONGEST_NAME] if isinstance(thing, StoryThing) else thing.id


def as_in_events(things: Iterable[Thing]) -> tuple[Thing, ...]:
    return tuple(changed(thing, id=event_id(thing)) for thing in things)
