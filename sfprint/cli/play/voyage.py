"""Journeys and their hazards: travel, survey, wait, home, resolve, resume and trip."""

from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.parameters import argument, choice, flag, number, option
from sfprint.cli.play.actions import BoostOption, joint_action
from sfprint.cli.play.scene import scene_row
from sfprint.errors import WrongCall

app = typer.Typer()
_SCENE_ROW = 'A scene and its result, as in "Vega: 2 failure Ilsa wounds=4". May be repeated.'
WarpOption = Annotated[int | None, number("The speed in Subspace.  [default: its best]", "--warp")]


@joint_action(app, "travel Medusa", "travel s07 --warp 2", "travel gate")
def travel(to: Annotated[str, argument("TO", "A system, the Gate, or another ship.")], warp: WarpOption = None) -> None:
    """Cross Subspace, as far as the first hazard."""


@joint_action(app, "survey")
def survey() -> None:
    """Drop into normal space and survey the system."""


@joint_action(app, "wait", "wait 5 --space normal", "wait --days 3")
def wait(
    play: "api.Play",
    /,
    length: Annotated[str | None, argument("[TURNS]", "How many turns, which may be dice.  [default: 1]")] = None,
    turns: Annotated[str | None, number("The same as TURNS.")] = None,
    days: Annotated[str | None, number("How many days.")] = None,
    space: Annotated[Literal["normal", "subspace"] | None, choice("Jump to this space first.")] = None,
    **how: Any,
) -> "api.Played":
    """Let time pass. Wounds heal, and hazards come."""
    if length is not None and turns is not None:
        raise WrongCall("The length of the wait is given twice.", "Give it once.")
    return play.wait(length or turns, days=days, space=space, **how)


@joint_action(app, "home", "home --tow Wayfarer")
def home(
    warp: WarpOption = None, tow: Annotated[str | None, option("SHIP", "Bring home a stranded ship alongside.")] = None
) -> None:
    """Fly to the Gate, go through it, and be paid."""


@joint_action(
    app, "resolve", "resolve --dice 3,4,6,1", "resolve --skip", "resolve --warp 0", "resolve --who Ilsa --who Tomas"
)
def resolve(
    skip: Annotated[bool, flag("--skip", "Leave it to you. Record its results first, with set.")] = False,
    stand: Annotated[bool, flag("--stand", "Do not run from Slish or a Kthulhu.")] = False,
    stay: Annotated[bool, flag("--stay", "Do not go on with the journey yet.")] = False,
    who: Annotated[list[str] | None, option("NAME", "Who faces a Kthulhu. May be repeated.")] = None,
    boost: BoostOption = 0,
    warp: Annotated[int | None, number("In a fight, the speed.")] = None,
    weapons: Annotated[int | None, number("In a fight, standards for the weapons. It implies --stand.")] = None,
    shields: Annotated[int | None, number("In a fight, standards for the shields.")] = None,
) -> None:
    """Play the hazard by the rules, and go on.

    The crew is careful: it runs from Slish, and shakes off a Kthulhu that its strongest psi cannot drive away.
    """


@joint_action(app, "resume")
def resume() -> None:
    """Go on with a journey that was left waiting."""


@joint_action(
    app,
    "trip Medusa Vega Altair",
    "trip Medusa Vega --contact Vega --kills 1 --normal 14 --subspace 71",
    'trip Medusa --scene "Medusa: 2 success Ilsa"',
)
def trip(
    play: "api.Play",
    /,
    systems: Annotated[list[str], argument("SYSTEM...", "Those visited, in order.")],
    warp: WarpOption = None,
    unsurveyed: Annotated[
        list[str] | None, option("SYSTEM", "It was reached but not surveyed. May be repeated.")
    ] = None,
    contact: Annotated[list[str] | None, option("SYSTEM", "Contact there was friendly. May be repeated.")] = None,
    kills: Annotated[int, number("Hostile ships destroyed.")] = 0,
    normal: Annotated[int | None, number("The last box crossed off in normal space.")] = None,
    subspace: Annotated[int | None, number("The last box crossed off in Subspace.")] = None,
    stay_out: Annotated[bool, flag("--stay-out", "The evening ended before it came home.")] = False,
    scene: Annotated[list[str] | None, option("ROW", _SCENE_ROW)] = None,
    **how: Any,
) -> "api.Played":
    """Type up a whole trip that was played on paper.

    Hazards are passed over: give their results afterwards, with set. The places on the two tracks are worked out,
    unless you give them.
    """
    how |= {"normal": normal, "subspace": subspace, "stay_out": stay_out, "scenes": [*map(scene_row, scene or ())]}
    return play.trip(systems, warp=warp, unsurveyed=unsurveyed or (), contact=contact or (), kills=kills, **how)
