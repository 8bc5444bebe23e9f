"""Finds the later events that rest on an old one: those that could not have gone as they did without it."""

import re
from collections.abc import Iterator, Sequence

from sfprint.campaign.record.aftermath import Aftermath, members
from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.starfaring.play.events import Effect, Event
from sfprint.starfaring.ships import Ship
from sfprint.wording import listed

_Events = Iterator[RecordedEvent]
_TIMER = re.compile(r"state\.\w+_at")
_MACHINERY = re.compile(r"warp|(brahma|shiva|vishnu|state\.damage)\..*")
_MOST_NAMED = 12


def _mentions(event: Event) -> set[str]:
    """Every id that it names, also as part of what it adds to a list, as `s07/survey` names `s07`."""
    named = {*event.about, *(effect.id for effect in event.effects), *(effect.aboard for effect in event.effects)}
    for item in (item for effect in event.effects for item in effect.added):
        words = item.values() if isinstance(item, dict) else [item]
        named |= {word.partition("/")[0] for word in words if isinstance(word, str)}
    return {name for name in named if name}


def _changing(since: Aftermath, thing_id: str | None, field: str) -> _Events:
    return (entry for entry, _ in since.changes(thing_id, field))


def _homecomings(since: Aftermath, ship_id: str | None) -> _Events:
    return _changing(since, ship_id, "state.trips")


def _deeds(since: Aftermath, ship_id: str) -> _Events:
    """All that the ship has done. A ruling of the GM's is no deed."""
    told = (entry for entry in since.later if any(line.ship == ship_id for line in entry.event.story))
    return (entry for entry in told if entry.type != "set")


def _on_coming_or_going(since: Aftermath, effect: Effect) -> _Events:
    """Of a thing that was made, removed or moved. Each homecoming paid wages to whoever was aboard."""
    for ship_id in filter(None, (since.berth_before.get(effect.id), effect.aboard)):
        yield from _homecomings(since, ship_id)
    yield from (entry for entry in since.later if effect.id in _mentions(entry.event))


def _on_a_character(since: Aftermath, effect: Effect) -> _Events:
    if effect.target == "state.dead":
        yield from _homecomings(since, since.berth_today[effect.id])
    elif effect.target in ("health", "state.wounds", "state.radiation"):
        yield from _changing(since, effect.id, "state.dead")


def _on_a_place(since: Aftermath, effect: Effect) -> _Events:
    """Or on anything else that is neither a ship nor aboard one."""
    place = {effect.id, since.star_of.get(effect.id)}
    return (entry for entry in since.later if entry.type != "set" and place & _mentions(entry.event))


def _on_a_ship(since: Aftermath, effect: Effect) -> _Events:
    field = effect.target
    if field in ("state.space", "state.position", "state.lost", "state.seized"):
        yield from _deeds(since, effect.id)
    elif field.endswith("_turn"):  # the hazards ahead would have been others
        yield from (entry for entry in _changing(since, effect.id, field) if entry.type not in ("trip", "set"))
    elif _MACHINERY.fullmatch(field):
        for entry in _deeds(since, effect.id):
            if any(line.kind in ("fight", "hazard") for line in entry.event.story):
                yield entry
    elif field == "cash":  # wages went unpaid for want of it
        for member in (member for member, ship_id in since.berth_today.items() if ship_id == effect.id):
            yield from (entry for entry, change in since.changes(member, "state.wages_due") if change.gain > 0)


def _using_up(since: Aftermath, effect: Effect, now: list[object]) -> _Events:
    """Those that took from a list what the effect put there, unless it is all there again."""
    field = effect.target
    gained = members(field, effect.new) - members(field, effect.old)
    if gained - members(field, now):
        for entry, change in since.changes(effect.id, field):
            if gained & (members(field, change.old) - members(field, change.new)):
                yield entry


def _on_knowledge(since: Aftermath, effect: Effect) -> _Events:
    """On what a ship had learnt; or on its being first home with a find, for which others then went unpaid."""
    field, learnt = effect.target, {item for item in effect.added if isinstance(item, str)}
    yield from (entry for entry in _deeds(since, effect.id) if learnt & _mentions(entry.event))
    if field == "state.reported":
        surveys = (each for each in since.mistake.effects if (each.id, each.target) == (effect.id, "state.surveyed"))
        surveyed_then = {key for survey in surveys for key in survey.added}
        if {key.partition("/")[0] for key in learnt} - surveyed_then:  # the next homecoming would report them
            yield from _homecomings(since, effect.id)
    if field in ("state.reported", "state.colonies"):
        for ship_id in (key for key, thing in since.today.items() if isinstance(thing, Ship)):
            claims = since.changes(ship_id, field)
            yield from (entry for entry, claim in claims if field == "state.colonies" or learnt & {*claim.added})


def _on_a_field(since: Aftermath, effect: Effect) -> _Events:
    if (values := since.values(effect)) is None:
        yield from _changing(since, effect.id, "")  # the event that removed the thing
        return
    if effect.id in since.berth_before:
        yield from _on_a_character(since, effect)
    elif isinstance(since.before[effect.id], Ship):
        yield from _on_a_ship(since, effect)
    else:
        yield from _on_a_place(since, effect)
    if values.kind == "sum":
        _, overdrawing = since.sum_without(effect, values.now)
        yield from overdrawing
    elif values.kind == "list":
        yield from _using_up(since, effect, values.now)
        if effect.target != "equipment":
            yield from _on_knowledge(since, effect)
    elif not _TIMER.fullmatch(effect.target):
        yield from since.overwriters(effect)


def resting_on(since: Aftermath) -> list[RecordedEvent]:
    """In the order of the record."""
    labels = {
        entry.label
        for effect in since.mistake.effects
        for entry in (_on_a_field(since, effect) if effect.field else _on_coming_or_going(since, effect))
    }
    return [entry for entry in since.later if entry.label in labels]


def resting_words(resting: Sequence[RecordedEvent]) -> str:
    """'Events 1.3 (survey) and 1.4 (home) rest'."""
    named = [f"{entry.label} ({entry.type})" for entry in resting[:_MOST_NAMED]]
    named += [f"{len(resting) - _MOST_NAMED:,} more"] if resting[_MOST_NAMED:] else []
    return f"Events {listed(named)} rest" if resting[1:] else f"Event {named[0]} rests"
