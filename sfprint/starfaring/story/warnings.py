"""References in the story that lead nowhere, and clues that an edit has made false or ambiguous."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from sfprint.dice.streams import Dice
from sfprint.errors import suggest
from sfprint.files.models.plain_data import plain
from sfprint.files.yaml.writing import flow
from sfprint.starfaring.story.clues import candidates, shared_candidates
from sfprint.starfaring.story.fitting import Chart, Source
from sfprint.starfaring.story.models import FROM_GATE, HOME, Facts, Handout, StoryThing, Thread
from sfprint.starfaring.story.names import Names, references
from sfprint.starfaring.story.progress import ending_clues
from sfprint.starfaring.story.rumours import HOLDS
from sfprint.starfaring.systems import System
from sfprint.starfaring.warnings import RuleWarning
from sfprint.starfaring.world import Campaign
from sfprint.wording import listed

Steps = tuple[str | int, ...]
_MOST_NAMED = 4
_TO_MEND = "Put that back, or write another id in its place."


def _texts(data: Any, steps: Steps) -> Iterator[tuple[Steps, str]]:
    if isinstance(data, str):
        yield steps, data
    elif isinstance(data, dict | list):
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(part, (*steps, key))


def _named(systems: Sequence[System]) -> str:
    more = [f"{len(systems) - _MOST_NAMED} more"] if systems[_MOST_NAMED:] else []
    return listed([system.name for system in systems[:_MOST_NAMED]] + more)


def _as_typed(facts: Facts) -> str:
    return flow(plain(facts, always=("origin",)))


class _Check:
    def __init__(self, world: Campaign, today: Campaign) -> None:
        self.world = world
        self.systems = {system.id: system for system in world.cluster.systems}
        self.names = Names(world), Names(today)
        self.crew = {member.id for campaign in (world, today) for ship in campaign.ships for member in ship.crew}
        self.in_company = {clue.id for thread in world.threads for clue in self.clues_together(thread)}

    @cached_property
    def chart(self) -> Chart:
        return Chart(self.world)

    def clues_together(self, thread: Thread) -> list[Handout]:
        clues = ending_clues(self.world, thread)
        return clues if len(clues) > 1 else []

    def title(self, thing: StoryThing) -> str:
        return f"{thing.id} ({self.names[0].fill(thing.name)})"

    def links(self, thing: StoryThing) -> Iterator[tuple[Steps, str | None, str, Collection[str]]]:
        """Each key that holds an id, with what it should be the id of."""
        places, threads = [HOME, *self.systems], [thread.id for thread in self.world.threads]
        species, cast = ([one.id for one in some] for some in (self.world.species, self.world.cast))
        if isinstance(thing, Thread):
            yield ("tie",), thing.tie, "crew member", self.crew
            yield ("ending", "system"), thing.ending.system, "system", self.systems
            yield from ((("sites", at), site.system, "system", self.systems) for at, site in enumerate(thing.sites))
            for at, choice in enumerate(thing.ending.choices):
                yield from ((("ending", "choices", at), who, "cast member", cast) for who in choice.outcome.dies)
            return
        yield ("thread",), thing.thread, "thread", threads
        if not isinstance(thing, Handout):
            yield ("at",), thing.at, "system", places
            yield ("species",), thing.species, "species", species
            return
        yield ("found",), thing.found, "system", places
        yield ("to",), thing.to, "crew member", self.crew
        yield ("shows",), thing.shows, "character or species", [*cast, *self.crew, *species]
        yield ("points_to",), thing.points_to, "system", self.systems
        if thing.facts and thing.facts.distance:
            yield ("facts", "distance"), thing.facts.distance.origin, "system", [FROM_GATE, *self.systems]

    def broken_links(self, thing: StoryThing) -> Iterator[RuleWarning]:
        """Each lost id is reported once for a thing, however often it is used there."""
        lost = set()
        for steps, wanted, noun, ids in self.links(thing):
            if wanted and wanted not in ids and wanted not in lost:
                lost.add(wanted)
                cause = f"{self.title(thing)} refers to “{wanted}”, which is no {noun}’s id."
                yield RuleWarning(steps, cause, self.cure_for(wanted, ids))
        for steps, text in _texts(plain(thing, always=()), ()):
            for wanted in references(text):
                if wanted not in lost and not any(wanted in names for names in self.names):
                    lost.add(wanted)
                    cause = f"{self.title(thing)} would print “{{{wanted}}}”, since nothing has that id."
                    yield RuleWarning(steps, cause, "Correct the id, or write out the name without braces.")

    def cure_for(self, wanted: str, ids: Collection[str]) -> str:
        by_name = {self.names[1].of(key).casefold().replace(" ", "-"): key for key in sorted(ids)}
        if wanted in by_name:
            return f"Write {by_name[wanted]}."
        near = suggest(wanted, sorted(ids))
        return near if near.startswith("Did") and not wanted[-1].isdigit() else _TO_MEND

    def source(self, handout: Handout) -> Source:
        return Source(handout.style, self.systems.get(handout.found))

    def about_lead(self, handout: Handout) -> Iterator[RuleWarning]:
        target = self.systems.get(handout.points_to or "")
        if target and handout.tells_of and HOLDS[handout.tells_of](target) == handout.misleading:
            cause = f"What {self.title(handout)} says of {target.name} is now {str(handout.misleading).lower()}."
            cure = f"Write misleading: {str(not handout.misleading).lower()} and mend its secret, or remove it."
            yield RuleWarning(("tells_of",), cause, cure)
        if not (target and handout.facts) or handout.id in self.in_company:
            return
        if handout.misleading and not handout.tells_of:
            return
        allowed = candidates(handout.facts, self.world.cluster.systems)
        if allowed != [target]:
            others = [system for system in allowed if system is not target]
            fault = f"fits {_named(others)} as well as" if target in allowed else "is not true of"
            facts = self.chart.lead(target, self.source(handout), Dice(handout.look))
            cure = f"Write facts: {_as_typed(facts)}" if facts else "Add a fact, or move the star back."
            yield RuleWarning(("facts",), f"The clue on {self.title(handout)} {fault} {target.name}.", cure)

    def about_ending(self, thread: Thread) -> Iterator[RuleWarning]:
        clues = self.clues_together(thread)
        if not (clues and (target := self.systems.get(thread.ending.system or ""))):
            return
        if fault := next(self.faults_of_ending(clues, target), None):
            sources = [self.source(clue) for clue in clues]
            mended = self.chart.ending(target, sources, Dice(thread.look)) if len(clues) == 3 else None
            cures = [f"{clue.id} facts: {_as_typed(facts)}" for clue, facts in zip(clues, mended or (), strict=False)]
            cure = f"Give {'; give '.join(cures)}" if cures else "Change their facts, or move the star back."
            yield RuleWarning(("ending",), f"In {self.title(thread)}, {fault}.", cure)

    def faults_of_ending(self, clues: Sequence[Handout], target: System) -> Iterator[str]:
        systems, facts = self.world.cluster.systems, {clue.id: clue.facts for clue in clues if clue.facts}
        for key, one in facts.items():
            if target not in (allowed := candidates(one, systems)):
                yield f"the clue on {key} is not true of {target.name}"
            elif len(allowed) == 1:
                yield f"the clue on {key} gives {target.name} away by itself"
        for pair in combinations(facts, 2):
            if others := [one for one in shared_candidates(map(facts.__getitem__, pair), systems) if one is not target]:
                yield f"the clues on {listed(pair)} fit {_named(others)} as well as {target.name}"

    def hidden_sites(self, thread: Thread) -> Iterator[RuleWarning]:
        for key in (*(site.system for site in thread.sites), thread.ending.system):
            if (system := self.systems.get(key or "")) and self.world.house_rules.hides(system):
                cause = f"{system.name}, in {self.title(thread)}, is hidden, so no clue can find it on the atlas."
                yield RuleWarning(("sites",), cause, f"Give {system.name} hidden: false, or choose another system.")

    def about(self, thing: StoryThing) -> Iterator[RuleWarning]:
        yield from self.broken_links(thing)
        if isinstance(thing, Handout):
            yield from self.about_lead(thing)
        elif isinstance(thing, Thread):
            yield from self.about_ending(thing)
            yield from self.hidden_sites(thing)


def story_warnings(world: Campaign, today: Campaign) -> Iterator[RuleWarning]:
    """`today` is the world after play, whose hired crew the story may name."""
    if not world.story_things():
        return
    check = _Check(world, today)
    for key in ("threads", "cast", "handouts"):
        for at, thing in enumerate(getattr(world, key)):
            yield from (warning._replace(steps=(key, at, *warning.steps)) for warning in check.about(thing))
