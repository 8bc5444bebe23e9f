"""Lays threads over a world. It draws only from the seed's `story` streams, and changes nothing that is there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, starmap
from typing import Any, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.files.names import slug, unused_id
from sfprint.starfaring.characters import Character
from sfprint.starfaring.rolling.words import roll_look
from sfprint.starfaring.story.casting import possible_ties, roll_role, taken_in
from sfprint.starfaring.story.fitting import Chart, Source
from sfprint.starfaring.story.models import HOME, CastMember, Facts, Handout, Thread
from sfprint.starfaring.story.plots import END, SHAPES, SITES, Plot, plot_named, plot_names, with_roles_filled
from sfprint.starfaring.story.progress import handout_ids, story_systems
from sfprint.starfaring.story.rumours import ThreadRumour, with_rumours
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance, squared_distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

SYSTEMS_A_THREAD = 15
MOST_BY_DEFAULT = 6
_WITHIN_REACH = 36  # of the free systems, the nearest to the Gate
_DRAWS, _TRIES = 40, 8  # sets of places that are drawn for a plot, and the closest that are tried
# The trips before which a clock ticks, counting the thread's first as 1. Threads take turns, to share the paper.
_CLOCKS = ((2, 3, 5), (2, 4, 6))
_SAID_OF_CAST = ("wants", "says", "secret", "notes")


class _Fit(NamedTuple):
    """A version of a plot, with a system for each of its places and the facts of each of its clues."""

    name: str
    plot: Plot
    story: dict[str, Any]
    tie: Character | None
    systems: dict[str, System]
    facts: dict[str, Facts]


def usual_threads(systems: int) -> int:
    return max(1, min(systems // SYSTEMS_A_THREAD, MOST_BY_DEFAULT))


def why_no_more_threads(campaign: Campaign) -> str:
    if set(plot_names()) <= {thread.plot for thread in campaign.threads}:
        return f"The campaign has all {len(plot_names())} of the threads that sfprint knows."
    which = f"No more than {counted(len(campaign.threads), 'thread')}" if campaign.threads else "No thread"
    return f"{which} will fit: each takes four unsurveyed stars of the right kinds, and others to hide them among."


def with_story(
    world: Campaign, threads: int | None = None, today: Campaign | None = None, seed: str | None = None
) -> Campaign:
    """With so many more threads, or as many as fit, and rumours for the trips to come.

    `today` is the world after play. A thread keeps to stars that no ship has surveyed, and starts with the next trip.
    """
    wanted = usual_threads(len(world.cluster.systems)) if threads is None else threads
    if not wanted:
        return world
    today = today or world
    laid = _with_living(world, today)
    chart, dice = Chart(world), Dice(world.recipe.seed if seed is None else seed).at("story")
    surveyed = {system for ship in today.ships for system in ship.state.surveyed}
    start = 1 + max((ship.state.trips + (ship.state.space != HOME) for ship in today.ships), default=0)
    rumours: list[ThreadRumour] = []
    for _ in range(wanted):
        stream = dice.at("thread", len(laid.threads) + 1)
        used = surveyed | story_systems(laid)
        free = [system for system in chart.visible if system.id not in used]
        if not (fit := next(_fits(laid, chart, free, stream), None)):
            break
        laid, heard = _with_thread(laid, fit, start, stream)
        rumours += heard
    if len(laid.threads) == len(world.threads):
        return world
    return changed(with_rumours(laid, chart, rumours, start, surveyed), ships=world.ships)


def _with_living(world: Campaign, today: Campaign) -> Campaign:
    """The ships as they are today, with only those of their crews whom the world's file names.

    Anyone hired in play could be taken back with the event, and leave a thread tied to nobody.
    """
    first = {member.id for ship in world.ships for member in ship.crew}
    ships = (changed(ship, crew=tuple(mate for mate in ship.crew if mate.id in first)) for ship in today.ships)
    return changed(world, ships=tuple(ships))


def _fits(campaign: Campaign, chart: Chart, free: Sequence[System], dice: Dice) -> Iterator[_Fit]:
    """Stars that cannot go supernova are tried first, with every plot not yet used."""
    near = sorted(free, key=lambda system: squared_distance(GATE, system.position))[:_WITHIN_REACH]
    used = {thread.plot for thread in campaign.threads}
    names = [name for name in dice.at("plot").shuffled(plot_names()) if name not in used]
    names.sort(key=lambda name: any(name in before.plots for before in campaign.previously))
    homes = {species.home for species in campaign.species}
    near = [system for system in near if system.id in homes or not system.intelligent]
    for systems in ([system for system in near if not system.unstable], near):
        for name in names:
            plot, stream = plot_named(name), dice.at(name)
            ties = possible_ties(campaign, plot)
            if not ties and (plot.tie != "anyone" or any(ship.crew for ship in campaign.ships)):
                continue
            story = plot.version(stream.at("truth").below(len(plot.truths)))
            tie = stream.at("tie").pick(ties) if ties else None
            words = str(story).casefold()  # a star called Halcyon would seem to be named by the props
            unnamed = [system for system in systems if system.name.casefold() not in words]
            drawn = filter(None, (_places(plot, unnamed, stream.at("places", draw)) for draw in range(_DRAWS)))
            for attempt, places in enumerate(sorted(drawn, key=_spread)[:_TRIES]):
                if facts := _facts(plot, story, places, chart, stream.at("facts", attempt)):
                    yield _Fit(name, plot, story, tie, places, facts)


def _spread(places: dict[str, System]) -> float:
    """The parsecs of a tour from the Gate. Every one risks a hazard, and following a lead should be worth the risk."""
    stops = [GATE, *(places[role].position for role in (*SITES, END)), GATE]
    return sum(starmap(distance, pairwise(stops)))


def _places(plot: Plot, systems: Sequence[System], dice: Dice) -> dict[str, System] | None:
    """The place that is hardest to please chooses first."""
    left = dice.shuffled(systems)
    places = {}
    for role in sorted((*SITES, END), key=lambda role: sum(plot.suits(role, system) for system in systems)):
        if not (system := next((system for system in left if plot.suits(role, system)), None)):
            return None
        places[role] = system
        left = [other for other in left if other is not system]
    return places


def _facts(
    plot: Plot, story: dict[str, Any], places: dict[str, System], chart: Chart, dice: Dice
) -> dict[str, Facts] | None:
    """By the handout that carries them."""

    def source(handout: str, found: str) -> Source:
        return Source(story["handouts"][handout]["style"], places.get(found))

    clues = chart.ending(places[END], [source(f"clue-{site}", site) for site in SITES], dice.at(END))
    if not clues:
        return None
    facts = {f"clue-{site}": clue for site, clue in zip(SITES, clues, strict=True)}
    for site, found in SHAPES[plot.shape].items():
        if not (lead := chart.lead(places[site], source(f"lead-{site}", found), dice.at(site))):
            return None
        facts[f"lead-{site}"] = lead
    return facts


def _with_thread(world: Campaign, fit: _Fit, start: int, dice: Dice) -> tuple[Campaign, list[ThreadRumour]]:
    taken = taken_in(world)
    thread_id = unused_id(slug(fit.name, "thread"), taken.ids)
    taken.ids.add(thread_id)
    ids = {role: system.id for role, system in fit.systems.items()}
    inhabited = [ids[role] for role, needs in fit.plot.needs.items() if "people" in needs]
    people = next((species for species in world.species if species.home in inhabited), None)
    rolled = {
        role: roll_role(dice.at("cast", role), world, taken, written, people, fit.tie)
        for role, written in fit.story["cast"].items()
    }
    ids |= {role: member["id"] for role, member in rolled.items()}
    ids |= {role: thing.id for role, thing in (("people", people), ("tie", fit.tie)) if thing}
    trips = [start - 1 + trip for trip in _CLOCKS[len(world.threads) % len(_CLOCKS)]]
    story = with_roles_filled(fit.story, ids, {"tie": "the Ship Master", "deadline": str(trips[-1] - 1)})

    cast = []
    for role, member in rolled.items():
        texts = {key: text for key, text in story["cast"][role].items() if key in ("occupation", *_SAID_OF_CAST)}
        where = ids.get(member.get("at", ""), member.get("at"))
        cast.append(CastMember.model_validate(member | texts | {"at": where, "thread": thread_id}))
    thread = _thread(story, ids, trips) | {"id": thread_id, "plot": fit.name, "look": roll_look(dice)}
    handouts = (
        Handout.model_validate(fields | {"id": free, "thread": thread_id, "look": roll_look(dice.at("handout", free))})
        for fields, free in zip(_handouts(story, fit, ids, start), handout_ids(world), strict=False)
    )
    laid = changed(
        world,
        threads=(*world.threads, Thread.model_validate(thread)),
        cast=(*world.cast, *cast),
        handouts=(*world.handouts, *handouts),
    )
    return laid, [ThreadRumour(thread_id, fit.systems.get(role), **words) for role, words in story["rumours"].items()]


def _thread(story: dict[str, Any], ids: dict[str, str], trips: Sequence[int]) -> dict[str, Any]:
    choices = list(story["ending"]["choices"].values())
    for outcome in (choice.get("outcome", {}) for choice in choices):
        outcome["dies"] = [ids[role] for role in outcome.get("dies", ())]
    return {
        "name": story["name"],
        "truth": story["truth"],
        "tie": ids.get("tie"),
        "sites": [{"system": ids[site], **story["sites"][site]} for site in SITES],
        "clock": [{"trip": trip, **tick} for trip, tick in zip(trips, story["clock"].values(), strict=True)],
        "ending": story["ending"] | {"system": ids[END], "choices": choices},
    }


def _handouts(story: dict[str, Any], fit: _Fit, ids: dict[str, str], start: int) -> Iterator[dict[str, Any]]:
    """The first lead comes with the first trip, and whatever else is found at home comes with the second."""
    for key, written in story["handouts"].items():
        kind, _, site = key.partition("-")
        found = {"lead": SHAPES[fit.plot.shape].get(site, HOME), "clue": site}.get(kind, HOME)
        yield written | {
            "found": ids.get(found, HOME),
            "trip": None if found != HOME else start + (key != "lead-a"),
            "points_to": {"lead": ids.get(site), "clue": ids[END]}.get(kind),
            "facts": fit.facts.get(key),
            "to": ids.get(written.get("to", "")),
            "shows": ids.get(written.get("shows", "")),
        }
