"""Writes an issue of the homeworld's paper, from what one ship knows and the texts in `newspaper.yaml`."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple

from sfprint.campaign.record.voyages import Voyage
from sfprint.campaign.views import PeopleView, PlayerView, Survey, SystemView
from sfprint.dice.streams import Dice
from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring.characters import master_of
from sfprint.starfaring.story.names import escaped
from sfprint.wording import capitalised, in_words, listed, with_article

RUN = 5  # so many issues in a row share no text
_MOST_CALLS, _MOST_HAZARDS = 3, 2
_VERB_FIRST = re.compile(r"(\w+s|Will|Can|Cannot|Still|Never|Always|Once|Learned) ")


@cache
def texts() -> dict[str, Any]:
    return dict(packaged_yaml("starfaring/story/newspaper.yaml", typed=False))


class StockTexts:
    """Deals one issue its share of each list. The order is the homeworld's own, and owes nothing to the seed."""

    def __init__(self, view: PlayerView, issue: int) -> None:
        self.dice = Dice(view.homeworld.name).at("newspaper", view.name)
        self.issue = issue
        self._taken: Counter[tuple[str, ...]] = Counter()
        master = master_of(view.ship.crew)
        self.facts = {
            "ship": view.ship.name,
            "home": view.homeworld.name,
            "lender": view.homeworld.lender,
            "master": master.name if master else "the Ship Master",
            "crew": f"crew of {in_words(sum(member.alive for member in view.ship.crew))}",
        }

    def share(self, *path: str) -> list[Any]:
        entries: Any = texts()
        for step in path:
            entries = entries[step]
        each = len(entries) // RUN
        first = (self.issue - 1) % RUN * each
        return self.dice.at(*path).shuffled(entries)[first : first + each]

    def plain(self, text: str, **facts: str) -> str:
        return text.format_map(_in_every_case(self.facts | facts))

    def markdown(self, text: str, **facts: str) -> str:
        return text.format_map({key: escaped(fact) for key, fact in _in_every_case(self.facts | facts).items()})

    def sentence(self, *path: str, **facts: str) -> str:
        """The next of this issue's share, as Markdown, or nothing if that is spent."""
        left = self.share(*path)[self._taken[path] :]
        self._taken[path] += 1
        return self.markdown(left[0], **facts) if left else ""

    def local(self, table: str, description: str) -> Any:
        """The entry for the first phrase that the homeworld's description has, if any."""
        return next((entry for phrase, entry in texts()[table].items() if phrase in description), None)


def _in_every_case(facts: Mapping[str, str]) -> dict[str, str]:
    """`{ship}`, `{Ship}` and `{SHIP}`."""
    cases = (str, capitalised, str.upper)
    return {case(key): case(fact) for key, fact in facts.items() for case in cases}


def _so_many(count: int, noun: str) -> str:
    return f"{in_words(count) if count else 'no'} {noun}{'' if count == 1 else 's'}"


class Call(NamedTuple):
    """A system that the trip took in, and whoever lives there."""

    system: SystemView
    survey: Survey
    people: PeopleView | None

    @property
    def facts(self) -> dict[str, str]:
        return {"star": self.system.name, "people": self.people.name if self.people else "natives"}

    @property
    def habitable(self) -> bool:
        return any(planet.habitable for planet in self.survey.planets)


class Lead(NamedTuple):
    """The main story. `call` is where its picture was taken, and `paragraphs` are Markdown."""

    kind: str
    headline: str
    deck: str
    caption: str
    paragraphs: list[str]
    call: Call | None


def _calls(view: PlayerView, names: tuple[str, ...]) -> list[Call]:
    systems = {system.name: system for system in view.cluster.systems}
    peoples = {people.home: people for people in view.peoples}
    known = (systems[name] for name in names if name in systems)
    return [Call(system, system.survey, peoples.get(system.name)) for system in known if system.survey]


def _angle(view: PlayerView, voyage: Voyage | None) -> tuple[str, Call | None]:
    """What mattered most, and where."""
    if view.ship.state.lost or view.ship.state.seized:
        return "lost" if view.ship.state.lost else "seized", None
    if voyage is None:
        return "departure" if view.scenario == "exploration" else view.scenario, None
    calls = _calls(view, voyage.surveyed)
    last: list[Call | None] = [*calls[-1:]] or [None]
    angles: dict[str, list[Call | None]] = {
        "death": last if voyage.dead else [],
        "treaty": [*_calls(view, voyage.befriended)],
        "crystals": [call for call in calls if call.survey.crystals],
        "habitable": [call for call in calls if call.habitable],
        "battle": last if voyage.fought else [],
        "aliens": [call for call in calls if call.people],
        "survey": [*sorted(calls, key=lambda call: -len(call.survey.planets))],
        "nothing": [None],
    }
    return next((kind, places[0]) for kind, places in angles.items() if places)


def _report_of(call: Call, stock: StockTexts, *, friends: bool) -> Iterator[str]:
    survey, kind = call.survey, with_article(call.system.stars[0].title)
    planets = _so_many(len(survey.planets), "planet")
    yield stock.sentence("calls", kind=kind, planets=planets, **call.facts)
    if call.people:
        yield stock.sentence("peoples", body=call.people.body, **call.facts)
    if friends:
        yield stock.sentence("treaties", custom=call.people.custom if call.people else "", **call.facts)
    finds = {
        "crystals": survey.crystals,
        "habitable": call.habitable,
        "wildlife": survey.life and survey.life.level == "non-intelligent",
        "metals": any(planet.heavy_metals for planet in survey.planets),
    }
    if found := [find for find, there in finds.items() if there][:2]:
        yield from (stock.sentence(find, **call.facts) for find in found)
    elif survey.description and not call.people:
        yield stock.sentence("sights", sight=survey.description.split(". ")[-1])


def _crew_gossip(view: PlayerView, stock: StockTexts) -> Iterator[str]:
    """Each issue has the quirk of the next on the roster, and a word from somebody else."""
    crew, turn = view.ship.crew, (stock.issue - 1) % max(RUN, len(view.ship.crew))
    odd = crew[turn] if turn < len(crew) else None
    if odd and odd.alive and _VERB_FIRST.match(odd.quirk):
        quirk = odd.quirk[0].lower() + odd.quirk[1:].rstrip(".")
        yield stock.sentence("quirks", who=odd.name, post=odd.occupation.lower(), quirk=quirk)
    if others := [member for member in crew if member.alive and member is not odd]:
        speaker = others[(turn + 2) % len(others)]
        yield stock.sentence("quotes", who=speaker.name, post=speaker.occupation.lower())


def _homecoming(view: PlayerView, voyage: Voyage, stock: StockTexts) -> Iterator[list[str]]:
    days = _so_many(voyage.days, "day")
    if voyage.dead:
        yield [stock.sentence("sad-returns", days=days), stock.sentence("deaths", dead=listed(voyage.dead))]
    else:
        earned = stock.sentence("earnings", earned=f"{voyage.earned:,}") if voyage.earned else ""
        yield [stock.sentence("returns", days=days), earned]
    calls = _calls(view, voyage.surveyed)
    calls.sort(
        key=lambda call: (
            call.system.name not in voyage.befriended,
            not call.survey.crystals,
            not call.habitable,
            not call.people,
        )
    )
    yield from (
        [*_report_of(call, stock, friends=call.system.name in voyage.befriended)] for call in calls[:_MOST_CALLS]
    )
    if rest := [call.system.name for call in calls[_MOST_CALLS:]]:
        yield [stock.sentence("other-calls", stars=listed(rest) if len(rest) < 5 else f"{len(rest)} more stars")]
    revisited = tuple(name for name in voyage.befriended if name not in voyage.surveyed)
    yield [stock.sentence("treaties", custom="", **call.facts) for call in _calls(view, revisited)]
    snubs = tuple(name for name in voyage.rebuffed if name not in voyage.befriended)
    yield [stock.sentence("rebuffs", **call.facts) for call in _calls(view, snubs)]
    worst_first = [hazard for hazard in texts()["hazards"] if hazard in voyage.hazards][::-1]
    dangers: list[tuple[str, ...]] = [("hazards", hazard) for hazard in worst_first[:_MOST_HAZARDS]]
    dangers += [("fights",)] * voyage.fought + [("victories",)] * voyage.won
    if not voyage.dead:  # these are all jokes
        yield [stock.sentence(*danger) for danger in dangers]
        yield from ([gossip] for gossip in _crew_gossip(view, stock))


def _departure(view: PlayerView, stock: StockTexts) -> Iterator[list[str]]:
    stars, owed = _so_many(len(view.cluster.systems), "star"), f"{view.ship.loan.owed:,}"
    exploring = view.scenario != "attack"
    yield [stock.sentence("leaving" if exploring else "defending", stars=stars, owed=owed)]
    if view.ship.past:
        yield [stock.sentence("past", past=view.ship.past)]
    yield from ([gossip] for gossip in _crew_gossip(view, stock))
    if exploring:
        yield [stock.sentence("send-offs") for _ in stock.share("send-offs")]


def lead_story(view: PlayerView, voyage: Voyage | None, stock: StockTexts) -> Lead:
    kind, call = _angle(view, voyage)
    if kind in ("lost", "seized"):
        sentences = [[stock.sentence("missing" if kind == "lost" else "forfeits")]]
    else:
        sentences = [*(_homecoming(view, voyage, stock) if voyage else _departure(view, stock))]
    facts = (call.facts if call else {}) | {"dead": listed(voyage.dead) if voyage else ""}
    headline, deck, caption = (stock.plain(text, **facts) for text in stock.share("leads", kind)[0])
    paragraphs = [text for each in sentences if (text := " ".join(filter(None, each)).strip())]
    return Lead(kind, headline, deck, caption, paragraphs, call)
