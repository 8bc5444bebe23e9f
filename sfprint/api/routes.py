"""Works out a flight."""

from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import Annotated, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.output import Output, OutputOptions
from sfprint.api.results import Json, Listing, Summary, Written
from sfprint.campaign.lookup import find_loosely, find_ship, means_the_gate
from sfprint.campaign.views import player_view
from sfprint.documents.atlas.flight_plan import HEADINGS, NOTE, flight_plan, leg_rows, speed_words
from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm
from sfprint.errors import Cure, WrongCall
from sfprint.starfaring import world
from sfprint.starfaring.flights import THE_GATE, Flight, Leg, Stop, cruising_warp, fly, round_trip
from sfprint.starfaring.ships import Ship

_MOST_STOPS = 500


def _leg_json(leg: Leg) -> Json:
    figures = {"parsecs": leg.parsecs, "turns": leg.turns, "days": leg.days, "power": leg.power}
    return {"from": leg.start.name, "to": leg.end.name, **figures, "hazard_chance": round(leg.hazard_chance, 4)}


class Route(NamedTuple):
    flight: Flight
    ship: Ship | None
    today: world.Campaign
    folder: Path

    def json(self) -> Json:
        legs = {"legs": list(map(_leg_json, self.flight.legs)), "total": _leg_json(self.flight.whole)}
        return {"ship": self.ship.id if self.ship else None, "warp": self.flight.warp, **legs}

    def summary(self) -> Summary:
        yield f"{self.ship.name + ' at' if self.ship else 'At'} {speed_words(self.flight)}\n"
        yield Listing(HEADINGS, leg_rows(self.flight))
        yield "\n" + fill(NOTE, 90)

    def write(self, file: str | Path, **options: Unpack[OutputOptions]) -> list[Written]:
        """A ship gets its own plan, unless that would show it a system that it has not found."""
        subject, hidden = for_the_gm(self.today), []
        if self.ship:
            known = for_a_ship(player_view(self.today, self.ship))
            if {stop.position for stop in self.flight.stops} <= {plot.position for plot in known.chart.places}:
                subject = known
            else:
                name = self.ship.name
                hidden = [f"This flight calls at a system that is hidden from {name}, so the plan is for the GM only."]
        first, *rest = Output(file, **options).write_pages(
            lambda sheet: flight_plan(subject, self.flight, sheet), self.today.print, self.folder
        )
        return [first._replace(warnings=[*hidden, *first.warnings]), *rest]


def _stop(today: world.Campaign, typed: str) -> Stop:
    systems = today.cluster.systems
    if means_the_gate(typed, systems):
        return THE_GATE
    system = find_loosely(systems, typed, "system")
    return Stop(system.name, system.position)


@checked_arguments
def route(
    game: Campaign,
    places: Sequence[str],
    *,
    ship: str | None = None,
    warp: Annotated[int, Between(1, 20)] | None = None,
    tour: bool = False,
) -> Route:
    """`places` are systems, or "gate". A `tour` is a short round trip from the Gate through them all."""
    if len(places) < 2 and not tour:
        raise WrongCall("A route needs two places.", Cure("two-places", "Name where it starts and ends."))
    if len(places) > _MOST_STOPS:
        raise WrongCall(f"{len(places):,} places pass the limit of {_MOST_STOPS}.", "Split it into shorter flights.")
    today = game.state()
    if ship is None and warp is None and len(today.ships) != 1:
        raise WrongCall("The speed is not known.", Cure("ship-or-warp", "Name a ship, or give a warp."))
    vessel = find_ship(today, ship) if ship is not None or warp is None else None
    stops = [_stop(today, place) for place in places]
    if tour and set(stops) <= {THE_GATE}:
        raise WrongCall("A tour needs at least one system.", "Name the systems to visit; the Gate is added for you.")
    speed = cruising_warp(vessel, warp) if vessel else warp or 1
    return Route(fly(round_trip(stops) if tour else stops, speed, today.house_rules), vessel, today, game.folder)
