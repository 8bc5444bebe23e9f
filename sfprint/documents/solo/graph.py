"""A whole solo book, before it is a page: its entries in order, and what its log must list."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.documents.hazard_log import turns_for_five_trips
from sfprint.documents.parts.asides import Asides
from sfprint.documents.solo import entries as kinds
from sfprint.documents.solo.entries import RULES, Entries, Entry, Key, exits, papers_in, reachable
from sfprint.documents.solo.stars import FINDER, Star, arrival_at, dark_stars, remnant_of
from sfprint.documents.solo.story import Story
from sfprint.starfaring.hazards import Berserker, Hazard, Impact, Kthulhu, Malfunction, Slish, Supernova
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.play.knowledge import uncharted
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.rolling.hazards import roll_track
from sfprint.starfaring.systems import System
from sfprint.starfaring.travel import Space
from sfprint.starfaring.world import Campaign

APART = 12  # entries between any two that belong together: more than two facing pages hold
_QUIET_BOXES: dict[Space, int] = {"subspace": 10, "normal": 6}
_MOST_TRIPS = 12  # that have news of their own
_TRIES = 60  # to move an entry away from its kin. In a small book there may be nowhere to go.


class Track(NamedTuple):
    """`boxes` are the turns that lead to an entry, counted from where the ship's track stands."""

    space: Space
    length: int
    boxes: Sequence[tuple[int, Key]]


class Book(NamedTuple):
    """`papers` are the ids of its handouts in the order of the appendix, each with the first entry that gives it."""

    entries: Mapping[Key, Entry]
    numbers: Mapping[Key, int]
    stars: Sequence[tuple[System, Key]]
    tracks: Sequence[Track]
    words: Sequence[str]
    papers: Mapping[str, Key]


def _trouble(hazard: Hazard, space: Space, ours: ShipInPlay, asides: Asides) -> kinds.Trouble:
    trouble = kinds.Trouble(hazard, space, asides.for_hazard(hazard), ())
    match hazard:
        case Slish() | Berserker():
            return trouble._replace(rules=(kinds.FIGHT,))
        case Impact():
            return trouble._replace(rules=(kinds.HOLED,))
        case Kthulhu() if not ours.rules.escape_kthulhu:
            return trouble._replace(rules=(kinds.HOLED,))
        case Malfunction():
            return trouble._replace(rules=(kinds.LOST,))
        case Supernova() if space == "normal":
            unstable = (system for system in ours.game.systems.values() if system.unstable)
            remnants = sorted(((system.name, remnant_of(system)) for system in unstable), key=lambda pair: pair[0])
            return trouble._replace(rules=(kinds.LOST,), remnants=tuple(remnants))
    return trouble


def _track(space: Space, length: int, ours: ShipInPlay, asides: Asides, dice: Dice) -> dict[int, Entry]:
    """The hazards that `play` would bring, and some boxes where nothing happens, so that none can be dreaded."""
    start = int(getattr(ours.state, f"{space}_turn"))
    turns = range(start + 1, start + length + 1)
    hazards = roll_track(ours.game.before.recipe.seed, ours.ship.id, space, turns, ours.rules)
    boxes: dict[int, Entry] = {hazard.turn - start: _trouble(hazard, space, ours, asides) for hazard in hazards}
    stretch = length // _QUIET_BOXES[space]
    for first in range(1, length - stretch + 2, stretch):
        turn = first + dice.at(space, first).below(stretch)
        if turn not in boxes and (text := asides.line(space, turn)):
            boxes[turn] = kinds.Quiet(text)
    return dict(sorted(boxes.items()))


def _port(ours: ShipInPlay, story: Story) -> Entries:
    first = ours.state.trips + 1
    last = min(max(story.last_trip, first), first + _MOST_TRIPS - 1)
    docks = {trip: Key(f"trip {trip}", "docks") for trip in range(first, last + 2)}
    for trip in range(first, last + 1):
        yield from story.docks(docks[trip], trip)
    yield docks[last + 1], kinds.Docks(None, (), ())
    yield kinds.START, kinds.Start(docks.pop(first))
    yield kinds.HOME, kinds.Home(tuple(docks.items()))


def _procedures() -> Entries:
    leads_to = {
        kinds.FIGHT: (kinds.LOST, kinds.STRANDED),
        kinds.HOLED: (kinds.LOST, kinds.STRANDED),
        kinds.STRANDED: (kinds.HOME, kinds.MAROONED),
    }
    for key in (kinds.DOCKYARD, *leads_to, kinds.FREE, kinds.SEIZED, kinds.LOST, kinds.MAROONED):
        yield key, kinds.Procedure(key.part, leads_to.get(key, ()))


def _shuffled(entries: Mapping[Key, Entry], dice: Dice) -> list[Key]:
    """No entry lies near another of its subject, or near one that it leads to."""
    order = dice.shuffled([key for key in entries if key not in RULES])
    leads = {key: set(exits(entries[key])) for key in order}

    def crowded(at: int) -> bool:
        key, near = order[at], order[max(0, at - APART) : at] + order[at + 1 : at + APART + 1]
        return any(other.subject == key.subject or other in leads[key] or key in leads[other] for other in near)

    for at in range(len(order)):
        for _ in range(_TRIES if crowded(at) else 0):
            other = dice.below(len(order))
            order[at], order[other] = order[other], order[at]
            if not (crowded(at) or crowded(other)):
                break
            order[at], order[other] = order[other], order[at]
    return order


def book_of(campaign: Campaign) -> Book:
    """For the campaign's first ship."""
    dice = Dice(campaign.recipe.seed).at("solo")
    ours = Game(campaign, TableDice(dice)).fleet[0]
    story, asides = Story(ours, dice), Asides(dice.at("asides"), ours.ship.crew)
    entries = dict([*_procedures(), *_port(ours, story), *story.trails(), *dark_stars(ours)])
    for system in campaign.cluster.systems:
        entries.update(Star(system, ours, story, dice.at(system.id)).entries())

    tracks = []
    for space, length in turns_for_five_trips(ours.ship, campaign.cluster.radius, ours.rules).items():
        boxes = _track(space, length, ours, asides, dice.at("quiet"))
        keys = {turn: Key(f"{space} turn {turn}") for turn in boxes}
        entries |= {keys[turn]: entry for turn, entry in boxes.items()}
        tracks.append(Track(space, length, list(keys.items())))

    charted = (system for system in campaign.cluster.systems if not uncharted(ours, system))
    stars = [(system, arrival_at(system)) for system in sorted(charted, key=lambda system: system.name.casefold())]
    entries[kinds.COURSE] = kinds.Course(
        stars=tuple(key for _, key in stars),
        boxes=tuple(key for track in tracks for _, key in track.boxes),
        finder=FINDER if FINDER in entries else None,
    )
    entries = reachable(entries)
    order = [*RULES, *_shuffled(entries, dice.at("order"))]
    papers = {paper.id: key for key, entry in reversed(entries.items()) for paper in papers_in(entry)}
    return Book(
        entries={key: entries[key] for key in order},
        numbers={key: number for number, key in enumerate(order, 1)},
        stars=stars,
        tracks=tracks[::-1],
        words=sorted(story.words.values()),
        papers={paper: papers[paper] for paper in dice.at("papers").shuffled(sorted(papers))},
    )
