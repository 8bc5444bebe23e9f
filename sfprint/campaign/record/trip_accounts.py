"""A ship's money trip by trip, for the table on its sheet."""

from collections import Counter
from typing import NamedTuple

from sfprint.campaign.record.history import History
from sfprint.starfaring.play.events import Event
from sfprint.starfaring.ships import Ship


class TripAccount(NamedTuple):
    """From one departure to the next. `owed` is the debt at the end of that time."""

    earned: int
    repaid: int
    owed: int


def _gain(event: Event, ship: Ship, field: str) -> int:
    return next((effect.gain for effect in event.effects if (effect.id, effect.field) == (ship.id, field)), 0)


def trip_accounts(history: History, ship: Ship) -> dict[int, TripAccount]:
    """By the number of each recorded trip that is over. It works back from today, so the last agrees with the sheet."""
    earned: Counter[int] = Counter()
    repaid: Counter[int] = Counter()
    owed: dict[int, int] = {}
    trips, out, debt = ship.state.trips, ship.state.space != "home", ship.loan.owed
    for event in (entry.event for entry in reversed(history.entries)):
        trip = max(1, trips + out)
        owed.setdefault(trip, debt)
        if event.type != "remortgage":
            earned[trip] += sum(max(0, line.amount or 0) for line in event.story if line.ship == ship.id)
            repaid[trip] += _gain(event, ship, "state.repaid")
        trips -= _gain(event, ship, "state.trips")
        debt -= _gain(event, ship, "loan.owed")
        was = (effect.old for effect in event.effects if (effect.id, effect.field) == (ship.id, "state.space"))
        out = next((space != "home" for space in was), out)
    return {
        trip: TripAccount(earned[trip], repaid[trip], owed[trip]) for trip in owed if trips < trip <= ship.state.trips
    }
