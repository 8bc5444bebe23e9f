"""Adds a thread, a member of the cast or a handout. Nothing in the world changes."""

from collections.abc import Mapping
from typing import Any

from sfprint import limits
from sfprint.campaign.editing.revisions import Revision, refuse_past
from sfprint.dice.streams import Dice
from sfprint.errors import Place, UserError
from sfprint.files.models.validation import checked
from sfprint.files.names import slug, unused_id
from sfprint.starfaring.characters import Kind
from sfprint.starfaring.rolling.words import roll_look
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.casting import roll_cast_member, taken_in
from sfprint.starfaring.story.fitting import Chart, Source
from sfprint.starfaring.story.laying import why_no_more_threads, with_story
from sfprint.starfaring.story.models import CastMember, Facts, Handout, Thread
from sfprint.starfaring.story.progress import handout_ids
from sfprint.starfaring.things import changed

Given = Mapping[str, Any]


def _free_id(revision: Revision, name: str, noun: str) -> str:
    """Nor one that play has used, or the newcomer would inherit the fate of somebody removed."""
    met = {member for ship in revision.today.ships for member in ship.state.acquaintances}
    played = {key.rpartition("--")[2] for key in revision.in_play}
    return unused_id(slug(name, noun), taken_in(revision.today).ids | met | played)


def lay_thread(revision: Revision, seed: str | None = None) -> Thread:
    """One of sfprint's own, among the stars that no ship has surveyed."""
    world = revision.world
    laid = with_story(world, 1, revision.today, seed)
    if len(laid.threads) == len(world.threads):
        raise UserError(why_no_more_threads(world), "Add some systems, or write a thread of your own.")
    revision.world = laid
    return laid.threads[-1]


def add_thread(revision: Revision, given: Given) -> Thread:
    world = revision.world
    refuse_past(len(world.threads) + 1, limits.MOST_THREADS, "threads")
    key = _free_id(revision, given["name"], "thread")
    thread = checked(Thread, {"id": key, "look": roll_look(revision.dice.at("story", "added", key)), **given})
    revision.world = changed(world, threads=(*world.threads, thread))
    return thread


def add_cast(revision: Revision, given: Given, species: Species | None = None, seed: str | None = None) -> CastMember:
    """Whatever was not given is rolled."""
    world = revision.world
    refuse_past(len(world.cast) + 1, limits.MOST_CAST, "members of the cast")
    dice = Dice(world.recipe.seed if seed is None else seed).at("story", "cast", given.get("name", len(world.cast)))
    kind: Kind = "alien" if species else given.get("kind", "human")
    rolled = roll_cast_member(dice, world, taken_in(revision.today), kind, given.get("sex"), species)
    fields = {key: value for key, value in rolled if key != "occupation"} | dict(given)
    member = checked(CastMember, fields | {"id": _free_id(revision, fields["name"], "cast")})
    revision.world = changed(world, cast=(*world.cast, member))
    return member


def _facts_for(revision: Revision, handout: Handout) -> Facts:
    target, chart = revision.systems.get(handout.points_to or ""), Chart(revision.world)
    source = Source(handout.style, revision.systems.get(handout.found))
    if not (target in chart.visible and target and (facts := chart.lead(target, source, Dice(handout.look)))):
        cure = "Choose a star that the players can see, or write the clue yourself."
        raise UserError("No clue can single that out on the players’ atlas.", cure, Place(field="points_to"))
    return facts


def add_handout(revision: Revision, given: Given) -> Handout:
    world = revision.world
    refuse_past(len(world.handouts) + 1, limits.MOST_HANDOUTS, "handouts")
    key = next(handout_ids(revision.today))
    handout = checked(Handout, {"id": key, "look": roll_look(revision.dice.at("story", "added", key)), **given})
    if handout.points_to:
        handout = changed(handout, facts=_facts_for(revision, handout))
    revision.world = changed(world, handouts=(*world.handouts, handout))
    return handout
