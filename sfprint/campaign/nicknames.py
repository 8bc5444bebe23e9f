"""Finds a thing by one word of its name, as people do at the table."""

from collections.abc import Iterable

from sfprint.campaign.lookup import T, as_typed, find, name_of


def find_loosely(things: Iterable[T], wanted: str, noun: str) -> T:
    """One word of a name will do, if nothing is called just that."""
    choices, typed = list(things), as_typed(wanted)
    exact = any(typed in (thing.id, as_typed(name_of(thing))) for thing in choices)
    partly = [thing for thing in choices if typed in as_typed(name_of(thing)).split()]
    return partly[0] if len(partly) == 1 and not exact else find(choices, wanted, noun)
