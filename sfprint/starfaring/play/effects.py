"""Finds the effects that turn one state of a thing into another."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import BaseModel

from sfprint.files.formats import FORMAT_2, format_at, format_needed
from sfprint.files.models.plain_data import in_order, plain
from sfprint.starfaring.play.events import APPEND, Effect, Event
from sfprint.starfaring.story.models import IN_EVENTS, event_id
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import Campaign

PARTS = ("crew", "planets")  # lists of things that have ids of their own


def _differences(thing_id: str, field: str, before: Any, after: Any) -> Iterator[Effect]:
    if before is after:
        return
    if isinstance(before, BaseModel) and type(before) is type(after):
        for key in in_order(type(before).model_fields):
            if field or key not in PARTS:
                within = f"{field}.{key}" if field else key
                yield from _differences(thing_id, within, getattr(before, key), getattr(after, key))
        return
    old, new = (plain(value, without_unused=True) for value in (before, after))
    if old == new:
        return
    if isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        yield Effect(id=thing_id, field=field + APPEND, new=new[len(old) :])
    else:
        yield Effect(id=thing_id, field=field, old=old, new=new)


def _parts(things: Sequence[Thing]) -> dict[str, Thing]:
    return {part.id: part for thing in things for name in PARTS for part in getattr(thing, name, ())}


def _part_effects(owner: Thing, was: Thing, before: dict[str, Thing], after: dict[str, Thing]) -> Iterator[Effect]:
    """`before` and `after` are the parts of all the owners, since a character may have come from another ship."""
    own = _parts([was])
    for part in _parts([owner]).values():
        if part.id not in before:
            yield Effect(id=part.id, aboard=owner.id, made=plain(part, without_unused=True))
            continue
        if part.id not in own:
            yield Effect(id=part.id, aboard=owner.id, moved=True)
        yield from _differences(part.id, "", before[part.id], part)
    yield from (Effect(id=part_id, removed=True) for part_id in own if part_id not in after)


def effects_between(before: Sequence[Thing], after: Sequence[Thing]) -> Iterator[Effect]:
    was = {thing.id: thing for thing in before}
    kept = {thing.id for thing in after}
    touched = [thing for thing in after if was.get(thing.id) is not thing]
    parts_before, parts_after = _parts([was[thing.id] for thing in touched if thing.id in was]), _parts(touched)
    for thing in touched:
        if (old := was.get(thing.id)) is None:
            yield Effect(id=thing.id, made=plain(thing, without_unused=True))
        else:
            yield from _differences(thing.id, "", old, thing)
            yield from _part_effects(thing, old, parts_before, parts_after)
    yield from (Effect(id=thing.id, removed=True) for thing in before if thing.id not in kept)


def format_of(event: Event, after: Campaign) -> int:
    """The oldest format that can hold the event, and all that its effects write into the campaign `after` it."""
    things = {event_id(thing): thing for thing in (*after.story_things(), *after.things())}
    written = (
        format_at(things[effect.id], effect.target.split(".")) if effect.field else format_needed(things[effect.id])
        for effect in event.effects
        if effect.field or effect.made
    )
    of_story = any(key.startswith(IN_EVENTS) for key in (*event.about, *(effect.id for effect in event.effects)))
    return max([event.format, FORMAT_2.format if of_story else 1, *written])
