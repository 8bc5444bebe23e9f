"""Journeys and their hazards: travel, survey, wait, home, resolve, resume and trip."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import number
from sfprint.cli.play.actions import BoostOption, action, amount_of
from sfprint.errors import WrongCall
from sfprint.limits import MOST_TURNS

if TYPE_CHECKING:
    from sfprint.cli.play.table import Table
    from sfprint.starfaring.play.journeys import Goal

WarpOption = Annotated[int | None, number(1, 20, "The speed in Subspace.  [default: its best]", "--warp")]
_LAST_BOX = 10**9


def _goal(table: "Table", to: str) -> "Goal | None":
    """None is home. A system's own name comes before any other meaning."""
    from sfprint.campaign.lookup import as_typed, is_called
    from sfprint.starfaring.play.journeys import THE_GATE, Goal, goal_at

    typed = as_typed(to)
    if not any(is_called(system, typed) for system in table.game.systems.values()):
        if typed == "home":
            return None
        if typed.removeprefix("the ") in ("gate", "star gate"):
            return THE_GATE
        for other in table.game.fleet:
            if is_called(other.ship, typed):
                there = table.game.system_at(other.state.position)
                return goal_at(there) if there else Goal(other.name, other.state.position)
    return goal_at(table.system(to))


@action("travel Medusa", "travel s07 --warp 2", "travel gate")
def travel(
    table: "Table",
    to: Annotated[str, typer.Argument(metavar="TO", help="A system, the Gate, or another ship.")],
    warp: WarpOption = None,
) -> None:
    """Cross Subspace, as far as the first hazard."""
    from sfprint.starfaring.play import journeys

    ours = table.ours()
    if goal := _goal(table, to):
        journeys.travel(ours, goal, warp)
    else:
        journeys.head_home(ours, warp)


@action("survey")
def survey(table: "Table") -> None:
    """Drop into normal space and survey the system."""
    from sfprint.starfaring.play import journeys

    journeys.survey(table.ours())


@action("wait", "wait 5 --space normal", "wait --days 3")
def wait(
    table: "Table",
    turns: Annotated[str | None, typer.Argument(metavar="[TURNS]", help="How many turns.  [default: 1]")] = None,
    count: Annotated[int | None, number(1, MOST_TURNS, "The same as TURNS.", "--turns")] = None,
    days: Annotated[int | None, number(1, MOST_TURNS // 10, "How many days.", "--days")] = None,
    space: Annotated[
        Literal["normal", "subspace"] | None, typer.Option(case_sensitive=False, help="Jump to this space first.")
    ] = None,
) -> None:
    """Let time pass. Wounds heal, and hazards come."""
    from sfprint.starfaring.play import journeys

    if sum(given is not None for given in (turns, count, days)) > 1:
        raise WrongCall("The length of the wait is given twice.", "Give turns or days, not both.")
    if days:
        count = days * table.game.rules.turns_a_day
    elif turns:
        count = amount_of(turns, "turns", MOST_TURNS)
    journeys.wait(table.ours(), count or 1, space)


@action("home", "home --tow Wayfarer")
def home(
    table: "Table",
    warp: WarpOption = None,
    tow: Annotated[str | None, typer.Option(metavar="SHIP", help="Bring home a stranded ship alongside.")] = None,
) -> None:
    """Fly to the Gate, go through it, and be paid."""
    from sfprint.starfaring.play import journeys

    journeys.head_home(table.ours(), warp, None if tow is None else table.any_ship(tow))


@action("resolve", "resolve --dice 3,4,6,1", "resolve --skip", "resolve --who Ilsa --who Tomas")
def resolve(
    table: "Table",
    skip: Annotated[bool, typer.Option("--skip", help="Leave it to you. Record its results first, with set.")] = False,
    stand: Annotated[bool, typer.Option("--stand", help="Do not run from Slish or a Kthulhu.")] = False,
    stay: Annotated[bool, typer.Option("--stay", help="Do not go on with the journey yet.")] = False,
    who: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Who faces a Kthulhu. May be repeated.")] = None,
    boost: BoostOption = 0,
) -> None:
    """Play the hazard by the rules, and go on.

    The crew is careful: it runs from Slish, and shakes off a Kthulhu that its strongest psi cannot drive away.
    """
    from sfprint.starfaring.play import hazards

    ours = table.ours(lambda ship: ship.state.hazard or ship.state.pursuer)
    choices = hazards.Choices(stand, [table.member(name)[1] for name in who or ()], boost)
    hazards.resolve(ours, choices, skip=skip, stay=stay)


@action("resume")
def resume(table: "Table") -> None:
    """Go on with a journey that was left waiting."""
    from sfprint.starfaring.play import journeys

    journeys.resume(table.ours(lambda ship: ship.state.journey))


@action("trip Medusa Vega Altair", "trip Medusa Vega --contact Vega --kills 1 --normal 14 --subspace 71")
def trip(
    table: "Table",
    systems: Annotated[list[str], typer.Argument(metavar="SYSTEM...", help="Those visited, in order.")],
    warp: WarpOption = None,
    unsurveyed: Annotated[
        list[str] | None, typer.Option(metavar="SYSTEM", help="It was reached but not surveyed. May be repeated.")
    ] = None,
    contact: Annotated[
        list[str] | None, typer.Option(metavar="SYSTEM", help="Contact there was friendly. May be repeated.")
    ] = None,
    kills: Annotated[int, number(0, 1_000, "Hostile ships destroyed.", "--kills")] = 0,
    normal: Annotated[int | None, number(0, _LAST_BOX, "The last box crossed off in normal space.", "--normal")] = None,
    subspace: Annotated[int | None, number(0, _LAST_BOX, "The last box crossed off in Subspace.", "--subspace")] = None,
    stay_out: Annotated[bool, typer.Option("--stay-out", help="The evening ended before it came home.")] = False,
) -> None:
    """Type up a whole trip that was played on paper.

    Hazards are passed over: give their results afterwards, with set. The places on the two tracks are worked out,
    unless you give them.
    """
    from sfprint.starfaring.play.trips import TripSheet, type_up

    visited, missed, friends = (
        [table.system(name) for name in names or ()] for names in (systems, unsurveyed, contact)
    )
    type_up(table.ours(), TripSheet(visited, missed, friends, warp, kills, normal, subspace, stay_out))
