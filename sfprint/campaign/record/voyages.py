"""What a ship did on its latest trip, as its own crew could tell it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.campaign.record.retelling import match_of
from sfprint.starfaring.play.events import Effect, Event, Line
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


def _changes(events: Sequence[Event], ship: Ship, field: str) -> list[Effect]:
    return [each for event in events for each in event.effects if (each.id, each.target) == (ship.id, field)]


def _latest_trip(history: History, ship: Ship) -> list[Event]:
    """From its last departure that has ended at home, up to any next. Results typed up on shore belong to it."""
    finished: list[Event] = []
    under_way: list[Event] = []
    for event in (entry.event for entry in history.entries):
        docks = _changes([event], ship, "state.trips")
        is_out = under_way or docks or _changes([event], ship, "state.space")
        (under_way if is_out else finished).append(event)
        if docks:
            finished, under_way = under_way, []
    return finished if _changes(finished, ship, "state.trips") else []


def _told(events: Sequence[Event], ship: Ship) -> list[Line]:
    return [line for event in events for line in event.story if line.ship == ship.id and not line.secret]


def _hazards(events: Sequence[Event], ship: Ship) -> Iterator[str]:
    """Two kinds may come to nothing, unknown to the players, so they count only where they left a mark."""
    resolved = [event for event in events if event.type == "resolve"]
    marks = {
        "supernova": _changes(resolved, ship, "state.remnants"),
        "malfunction": _changes(resolved, ship, "brahma.rating") + _changes(resolved, ship, "brahma.parallel"),
    }
    met = (meeting.type for event in events for meeting in event.met if (meeting.ship or event.ship) == ship.id)
    return (hazard for hazard in met if marks.get(hazard, True))


def _is_victory(line: Line) -> bool:
    """Kills are counted and paid for in one event if the ship then docks, and only the line is left to show for it."""
    match = match_of(line.kind, line.text)
    return bool(match and match.retelling.victory)


def _days_away(events: Sequence[Event], docking: Event, ship: Ship, days_ashore: int) -> int:
    """The event that docks a ship runs her clock on to the end of shore leave."""
    set_out = min((line.clock for line in _told(events, ship) if line.clock is not None), default=0)
    rested = next((int(effect.new) for effect in _changes([docking], ship, "state.clock")), set_out)
    return max(1, round((rested - set_out) / DEORS_A_DAY - days_ashore))


def last_voyage(history: History, ship: Ship) -> Voyage | None:
    if not (events := _latest_trip(history, ship)):
        return None
    names = {system.id: system.name for system in history.campaign.cluster.systems}
    flown = [event for event in events if event.type not in ("share", "reveal", "skirmish")]
    docking = next(event for event in events if _changes([event], ship, "state.trips"))
    battles = [line for line in _told(flown, ship) if line.kind == "fight"]
    deaths = {key for event in events for key in event.deaths}

    def systems(field: str) -> tuple[str, ...]:
        added = (key for effect in _changes(flown, ship, field) for key in effect.added)
        return tuple(dict.fromkeys(names[key] for key in added if key in names))

    return Voyage(
        days=_days_away(events, docking, ship, history.campaign.house_rules.days_at_home),
        surveyed=systems("state.surveyed"),
        befriended=systems("state.befriended"),
        rebuffed=systems("state.rebuffed"),
        earned=sum(max(0, line.amount or 0) for line in _told([docking], ship)),
        hazards=tuple(dict.fromkeys(_hazards(events, ship))),
        fought=bool(battles),
        won=any(map(_is_victory, battles)),
        dead=tuple(member.name for member in ship.crew if not member.alive and member.id in deaths),
    )
