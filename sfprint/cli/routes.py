"""`sfprint route`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from sfprint.cli.options import (
    DpiOption,
    FolderOption,
    JsonOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
    number,
)
from sfprint.cli.output import PAGES, print_options, suffix_of, write_pages
from sfprint.cli.terminal import say, show, show_json, show_table
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.documents.atlas.subjects import Subject
    from sfprint.starfaring.flights import Flight, Leg, Stop
    from sfprint.starfaring.ships import Ship
    from sfprint.starfaring.world import Campaign

app = typer.Typer()
_MOST_STOPS = 500
_GATE_NAMES = ("gate", "star gate", "stargate", "star-gate")


@app.command(
    epilog=examples(
        "route gate Medusa",
        'route Medusa "Alcor Deep" s12 --warp 4',
        "route --tour Medusa Vesper Quill --ship wayfarer -o plan.pdf",
    )
)
def route(
    places: Annotated[list[str], typer.Argument(metavar="FROM TO...", help="Systems by name or id, or “gate”.")],
    ship: Annotated[
        str | None,
        typer.Option("--ship", metavar="SHIP", help="Fly at this ship’s top speed.  [default: the only ship]"),
    ] = None,
    warp: Annotated[int | None, number(1, 20, "Fly at this warp.")] = None,
    tour: Annotated[
        bool, typer.Option("--tour", help="Find a short round trip from the Gate through them all.")
    ] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    dpi: DpiOption = 150,
) -> None:
    """Work out a flight: each leg’s parsecs, turns, days, power and chance of a hazard."""
    if output:
        suffix_of(output, PAGES)
    if len(places) < 2 and not tour:
        raise WrongCall("A route needs two places.", "Name where it starts and ends, such as: sfprint route gate s01")
    if len(places) > _MOST_STOPS:
        raise WrongCall(f"{len(places):,} places pass the limit of {_MOST_STOPS}.", "Split it into shorter flights.")
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.storage.loading import load_campaign
    from sfprint.starfaring.flights import THE_GATE, cruising_warp, fly, round_trip

    campaign = load_campaign(folder := find_campaign(folder))
    if ship is None and warp is None and len(campaign.ships) != 1:
        raise WrongCall("The speed is not known.", "Name a ship with --ship, or give --warp.")
    vessel = find_ship(campaign, ship) if ship is not None or warp is None else None
    stops = [_stop(campaign, place) for place in places]
    if tour and set(stops) == {THE_GATE}:
        raise WrongCall("A tour needs at least one system.", "Name the systems to visit; the Gate is added for you.")
    speed = cruising_warp(vessel, warp) if vessel else warp or 1
    flight = fly(round_trip(stops) if tour else stops, speed, campaign.house_rules)
    if output:
        from sfprint.documents.atlas.flight_plan import flight_plan

        subject = _reader(campaign, vessel, flight)
        options = print_options(campaign.print, paper=paper, theme=theme)
        write_pages(
            output, lambda sheet: flight_plan(subject, flight, sheet), options, folder=folder, force=force, dpi=dpi
        )
    if as_json:
        shapes = {"legs": list(map(_leg_shape, flight.legs)), "total": _leg_shape(flight.whole)}
        show_json({"ship": vessel.id if vessel else None, "warp": flight.warp, **shapes})
    elif not output:
        _list_flight(flight, vessel)


def _stop(campaign: "Campaign", typed: str) -> "Stop":
    from sfprint.campaign.lookup import find_loosely
    from sfprint.starfaring.flights import THE_GATE, Stop

    systems = campaign.cluster.systems
    folded = typed.strip().casefold()
    if folded in _GATE_NAMES and not any(folded in (system.id, system.name.casefold()) for system in systems):
        return THE_GATE
    system = find_loosely(systems, typed, "system")
    return Stop(system.name, system.position)


def _reader(campaign: "Campaign", ship: "Ship | None", flight: "Flight") -> "Subject":
    """A ship gets its own plan, unless that would show it a system that it has not found."""
    from sfprint.campaign.views import player_view
    from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm

    if ship:
        subject = for_a_ship(player_view(campaign, ship))
        if {stop.position for stop in flight.stops} <= {plot.position for plot in subject.chart.places}:
            return subject
        say(f"This flight calls at a system that is hidden from {ship.name}, so the plan is for the GM only.")
    return for_the_gm(campaign)


def _leg_shape(leg: "Leg") -> dict[str, Any]:
    figures = {"parsecs": leg.parsecs, "turns": leg.turns, "days": leg.days, "power": leg.power}
    return {"from": leg.start.name, "to": leg.end.name, **figures, "hazard_chance": round(leg.hazard_chance, 4)}


def _list_flight(flight: "Flight", ship: "Ship | None") -> None:
    from textwrap import fill

    from sfprint.documents.atlas.flight_plan import HEADINGS, NOTE, leg_rows, speed_words

    show(f"{ship.name + ' at' if ship else 'At'} {speed_words(flight)}\n")
    show_table(HEADINGS, leg_rows(flight))
    show("\n" + fill(NOTE, 90))
