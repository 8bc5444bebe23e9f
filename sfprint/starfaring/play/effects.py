"""Finds the effects that turn one state of a thing into another."""

from collections.abc import Iterator, Sequence
from typing import Any

from sfprint.files.models.plain_data import plain
from sfprint.starfaring.play.events import Effect
from sfprint.starfaring.things import Thing

APPEND = ".+"
PARTS = ("crew", "planets")  # lists of things that have ids of their own


def _differences(thing_id: str, field: str, old: Any, new: Any) -> Iterator[Effect]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _differences(thing_id, f"{field}.{key}" if field else key, old[key], new[key])
    elif isinstance(old, list) and isinstance(new, list) and new[: len(old)] == old:
        yield Effect(id=thing_id, field=field + APPEND, new=new[len(old) :])
    else:
        yield Effect(id=thing_id, field=field, old=old, new=new)


def effects_between(before: Sequence[Thing], after: Sequence[Thing], aboard: str | None = None) -> Iterator[Effect]:
    was = {thing.id: thing for thing in before}
    kept = {thing.id for thing in after}
    for thing in after:
        if (old := was.get(thing.id)) is None:
            yield Effect(id=thing.id, aboard=aboard, made=plain(thing))
        elif old is not thing:
            yield from _differences(thing.id, "", plain(old, never=PARTS), plain(thing, never=PARTS))
            for part in PARTS:
                yield from effects_between(getattr(old, part, ()), getattr(thing, part, ()), thing.id)
    yield from (Effect(id=thing.id, removed=True) for thing in before if thing.id not in kept)
