"""What a ship did on its latest trip, as its own crew could tell it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.starfaring.play.effects import APPEND
from sfprint.starfaring.play.events import Event, Line
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.travel import DEORS_A_DAY


class Voyage(NamedTuple):
    """Systems and people are given by name, and `hazards` by type."""

    days: int = 0
    surveyed: tuple[str, ...] = ()
    befriended: tuple[str, ...] = ()
    rebuffed: tuple[str, ...] = ()
    earned: int = 0
    hazards: tuple[str, ...] = ()
    fought: bool = False
    won: bool = False
    dead: tuple[str, ...] = ()


def _changes(event: Event, ship: Ship, field: str) -> bool:
    return any((effect.id, effect.field) == (ship.id, field) for effect in event.effects)


def _latest_trip(history: History, ship: Ship) -> list[Event]:
    """From its last departure that has ended at home, up to any next. Results typed up on shore belong to it."""
    finished: list[Event] = []
    under_way: list[Event] = []
    for event in (entry.event for entry in history.entries):
        docks = _changes(event, ship, "state.trips")
        (under_way if under_way or docks or _changes(event, ship, "state.space") else finished).append(event)
        if docks:
            finished, under_way = under_way, []
    return finished if any(_changes(event, ship, "state.trips") for event in finished) else []


def _told(events: Sequence[Event], ship: Ship) -> list[Line]:
    return [line for event in events for line in event.story if line.ship == ship.id and not line.secret]


def _hazards(events: Sequence[Event], ship: Ship) -> Iterator[str]:
    """A hazard that did nothing may have been kept from the players, so only those that they were told of count."""
    for event in events:
        told = " ".join(line.text.lower() for line in _told([event], ship) if line.kind == "hazard")
        yield from (meeting.type for meeting in event.met if meeting.type in told)


def last_voyage(history: History, ship: Ship) -> Voyage | None:
    if not (events := _latest_trip(history, ship)):
        return None
    names = {system.id: system.name for system in history.campaign.cluster.systems}
    flown = [event for event in events if event.type not in ("share", "reveal")]
    effects = [effect for event in flown for effect in event.effects]
    lines = _told(events, ship)
    docked = [event for event in events if _changes(event, ship, "state.trips")]

    def systems(field: str) -> tuple[str, ...]:
        added = (effect.new for effect in effects if (effect.id, effect.field) == (ship.id, f"state.{field}{APPEND}"))
        return tuple(dict.fromkeys(names[key] for keys in added for key in keys if key in names))

    out = min((line.clock for line in lines if line.clock is not None), default=0)
    rested = (
        effect.new
        for event in docked
        for effect in event.effects
        if (effect.id, effect.field) == (ship.id, "state.clock")
    )
    away = (int(next(rested, out)) - out) / DEORS_A_DAY - history.campaign.house_rules.days_at_home
    touched = {effect.id for effect in effects}
    return Voyage(
        days=max(1, round(away)),
        surveyed=systems("surveyed"),
        befriended=systems("befriended"),
        rebuffed=systems("rebuffed"),
        earned=sum(max(0, line.amount or 0) for line in _told(docked, ship)),
        hazards=tuple(dict.fromkeys(_hazards(events, ship))),
        fought=any(line.kind == "fight" for line in lines),
        won=any(line.kind == "fight" and line.text.startswith("Destroyed") for line in lines),
        dead=tuple(member.name for member in ship.crew if not member.alive and member.id in touched),
    )
