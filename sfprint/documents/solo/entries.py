"""The kinds of entry in a solo book. They hold facts and keys; `solo/entries.html` has a macro of the same name for
each, with the words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from sfprint.campaign.story_views import CastView
from sfprint.campaign.views import Survey
from sfprint.starfaring.characters import Attribute
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.outcomes import Outcome
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import Choice, Tick
from sfprint.starfaring.systems import Position, Scene
from sfprint.starfaring.travel import Space

T = TypeVar("T")


@dataclass(frozen=True)
class Key:
    """Stands for an entry until it has a number. Entries of one `subject` are printed far apart."""

    subject: str
    part: str = ""


# The rules that are turned to again and again. They come first, in this order, and are not shuffled.
RULES = START, COURSE, HOME, DOCKYARD, FIGHT, HOLED, STRANDED = tuple(
    Key("rules", part) for part in ("start", "course", "home", "dockyard", "fight", "holed", "stranded")
)
FREE, SEIZED, LOST, MAROONED = (Key("fate", part) for part in ("free", "seized", "lost", "marooned"))


class Effects(NamedTuple):
    """An outcome, with the names of those on whom its wounds fall."""

    outcome: Outcome
    victims: tuple[str, ...]
    contact: int = 0
    space: Space = "normal"


class Paper(NamedTuple):
    """A handout, by its id. A clue to a thread's ending comes with a code `word`."""

    id: str
    word: str = ""
    to: str = ""


class Surveying(NamedTuple):
    turns: int
    findings: Key


class Actor(NamedTuple):
    """Whoever is likeliest to roll a save, and what they need when they are well."""

    name: str
    save: Attribute
    needs: int


class Option(NamedTuple):
    """It leads to `then`, or with a roll to `then` or `otherwise`. `price` is what is known of it beforehand."""

    text: str
    then: Key
    otherwise: Key | None = None
    die_needs: int | None = None
    price: Outcome | None = None


class Arrival(NamedTuple):
    """`again` is for a ship that has surveyed the star before."""

    star: str
    description: str
    planets: int
    giant: bool
    survey: Surveying
    again: Key
    scene: Scene | None = None
    actor: Actor | None = None
    options: tuple[Option, ...] = ()


class SceneResult(NamedTuple):
    text: str
    effects: Effects | None
    survey: Surveying


class Findings(NamedTuple):
    survey: Survey
    pay: int
    papers: tuple[Paper, ...]
    people: tuple[CastView, ...]
    then: Key


class Contact(NamedTuple):
    people: Species | None
    friendly: Key
    rebuffed: Key
    then: Key


class Answer(NamedTuple):
    """A people's reply. `pay` is None if they turn the ship away."""

    people: Species | None
    pay: int | None
    then: Key


class Remnant(NamedTuple):
    """`claim` is what a survey from before the blast is now worth."""

    claim: int
    survey: Surveying


class RemnantFindings(NamedTuple):
    """A ship that surveyed the star before the blast gets `pay_again`, and goes on to `again`."""

    description: str
    pay: int
    papers: tuple[Paper, ...]
    then: Key
    pay_again: int
    again: Key


class Sighting(NamedTuple):
    star: str
    kind: str
    position: Position
    parsecs: float
    arrival: Key


class StarFinder(NamedTuple):
    """For each group of places, the dark stars in range, nearest first."""

    bearings: tuple[tuple[tuple[str, ...], tuple[Key, ...]], ...]


class Trouble(NamedTuple):
    """`remnants` are those of the unstable stars, by name, for a supernova."""

    hazard: Hazard
    space: Space
    aside: str
    rules: tuple[Key, ...]
    remnants: tuple[tuple[str, Key], ...] = ()


class Quiet(NamedTuple):
    text: str


class Site(NamedTuple):
    """`closed` is the code word for its thread having ended."""

    text: str
    task: str
    people: tuple[CastView, ...]
    actor: Actor | None
    success: Effects
    failure: Effects
    papers: tuple[Paper, ...]
    closed: str
    then: Key


class Trail(NamedTuple):
    """One who holds `needed` of the `words`, and not `closed`, may go on."""

    words: tuple[str, ...]
    needed: int
    closed: str
    then: Key


class Search(NamedTuple):
    trails: tuple[Trail, ...]


class ColdTrail(NamedTuple):
    wording: int
    search: Key


class Finale(NamedTuple):
    """From trip `too_late_on`, it leads to `too_late` instead."""

    place: str
    text: str
    people: tuple[CastView, ...]
    options: tuple[Option, ...]
    too_late_on: int | None
    too_late: Key | None


class Ending(NamedTuple):
    """It is kept apart from its `Truth`, so that neither is longer than an arrival."""

    choice: Choice
    effects: Effects
    truth: Key


class TooLate(NamedTuple):
    tick: Tick
    truth: Key


class Truth(NamedTuple):
    """The `spoils` come with any of the thread's choices."""

    thread: str
    truth: str
    spoils: str
    effects: Effects
    closed: str


class Docks(NamedTuple):
    """What is said at home before a trip. Each of the `news` is read unless its code word is held."""

    trip: int | None
    rumours: tuple[str, ...]
    news: tuple[tuple[str, Key], ...]
    then: Key = COURSE


class News(NamedTuple):
    ticks: tuple[Tick, ...]
    papers: tuple[Paper, ...]
    docks: Key


class Start(NamedTuple):
    docks: Key
    rules: tuple[Key, ...] = (DOCKYARD,)


class Course(NamedTuple):
    """Every star on the chart and every box on the tracks is reached from here, by way of the log."""

    stars: tuple[Key, ...]
    boxes: tuple[Key, ...]
    finder: Key | None
    rules: tuple[Key, ...] = (HOME, FIGHT, HOLED, STRANDED, LOST)  # all, or a gap would tell what is never met


class Home(NamedTuple):
    """`docks` are for each trip after the first, and the last of them for all that follow."""

    docks: tuple[tuple[int, Key], ...]
    rules: tuple[Key, ...] = (DOCKYARD, FREE, SEIZED, MAROONED)


class Procedure(NamedTuple):
    """A rule or a fate, whose words are all in the template."""

    name: str
    rules: tuple[Key, ...] = ()


Entry = (
    Arrival | SceneResult | Findings | Contact | Answer | Remnant | RemnantFindings | Sighting | StarFinder
    | Trouble | Quiet | Site | Search | ColdTrail | Finale | Ending | TooLate | Truth
    | Docks | News | Start | Course | Home | Procedure
)  # fmt: skip
Entries = Iterator[tuple[Key, Entry]]


def _within(part: object, kind: type[T]) -> Iterator[T]:
    if isinstance(part, kind):
        yield part
    elif isinstance(part, tuple):
        for inner in part:
            yield from _within(inner, kind)


def exits(entry: Entry) -> list[Key]:
    return list(_within(entry, Key))


def papers_in(entry: Entry) -> list[Paper]:
    return list(_within(entry, Paper))


def reachable(entries: Mapping[Key, Entry]) -> dict[Key, Entry]:
    """Those that some reader can come to from the start."""
    found = {START: entries[START]}
    waiting = [START]
    while waiting:
        for key in exits(entries[waiting.pop()]):
            if key not in found:
                found[key] = entries[key]
                waiting.append(key)
    return found
