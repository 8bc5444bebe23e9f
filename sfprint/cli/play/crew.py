"""What a ship knows and what its crew does: contact, reveal, scan, share, psi, lift, nullify, dose and save."""

from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.play.actions import BoostOption, WhoArgument, action, whole_number

app = typer.Typer()
_Drug = Literal["cleversniff", "megavitaplexxx", "psicortone", "x2c"]


@action(app, "contact", "contact --dice 4,5", "contact --bonus 2", "contact Medusa --friendly")
def contact(
    play: "api.Play",
    /,
    system: Annotated[str | None, argument("[SYSTEM]", "By default, where the ship is.")] = None,
    friendly: Annotated[bool | None, flag("--friendly/--hostile", "Rule on it, with no roll.")] = None,
    bonus: Annotated[int, number("Added to the roll, besides what play scene has earned.")] = 0,
    **how: Any,
) -> "api.Played":
    """Try to make friends with a system’s people."""
    return play.contact(system, friendly=friendly, bonus=bonus, **how)


@action(app, "reveal Medusa", "reveal s12 --position", "reveal Vrelo --ship Wayfarer")
def reveal(
    play: "api.Play",
    /,
    thing: Annotated[str, argument("THING", "A system, planet, species, ship or character.")],
    position: Annotated[bool, flag("--position", "Only put a hidden system on the chart.")] = False,
    **how: Any,
) -> "api.Played":
    """Tell a ship of something. A system counts as surveyed."""
    return play.reveal(thing, position=position, **how)


@action(app, "scan")
def scan(play: "api.Play", /, **how: Any) -> "api.Played":
    """Chart the nearest dark star with a star finder."""
    return play.scan(**how)


@action(app, "share Rival --ship Wayfarer", "share Rival Medusa --ship Wayfarer")
def share(
    play: "api.Play",
    /,
    other: Annotated[str, argument("SHIP", "The ship that is told.")],
    systems: Annotated[list[str] | None, argument("[SYSTEM]...", "By default, all.")] = None,
    **how: Any,
) -> "api.Played":
    """Give a ship’s surveys to another."""
    return play.share(other, systems or (), **how)


@action(
    app,
    "psi Ilsa precognition",
    "psi Ilsa read-mind --boost 4",
    "psi Ilsa translation --with Tomas",
    "psi Ilsa ap --to Medusa",
)
def psi(
    play: "api.Play",
    /,
    who: WhoArgument,
    power: Annotated[str, argument("POWER", "From the psi table, such as clairvoyance.")],
    others: Annotated[list[str] | None, option("NAME", "Link minds. May be repeated.", "--with")] = None,
    boost: BoostOption = 0,
    passenger: Annotated[bool, flag("--passenger", "Teleport somebody too, at twice the Psi.")] = False,
    to: Annotated[str | None, option("SYSTEM", "Where an astral body goes to scout.")] = None,
    **how: Any,
) -> "api.Played":
    """Use a psi power."""
    return play.psi(who, power, others=others or (), boost=boost, passenger=passenger, to=to, **how)


@action(app, "lift 1000 Cog Ilsa")
def lift(
    play: "api.Play",
    /,
    pounds: Annotated[str, argument("POUNDS", "The weight.")],
    who: Annotated[list[str], argument("WHO...", "Those who lift it together.")],
    **how: Any,
) -> "api.Played":
    """See whether a load can be lifted."""
    return play.lift(whole_number(pounds, "a weight"), who, **how)


@action(app, "nullify Ilsa", "nullify Ilsa --points 4", "nullify Ilsa --off")
def nullify(
    play: "api.Play",
    /,
    who: WhoArgument,
    points: Annotated[int | None, number("Psi to hold down.  [default: all it can]")] = None,
    off: Annotated[bool, flag("--off", "Switch it off, and begin to recover.")] = False,
    **how: Any,
) -> "api.Played":
    """Switch a psi nullifier on or off."""
    return play.nullify(who, points=points, off=off, **how)


@action(app, "dose Ilsa cleversniff", "dose Ilsa psicortone --dice 4")
def dose(
    play: "api.Play",
    /,
    who: WhoArgument,
    drug: Annotated[_Drug, argument("DRUG", "cleversniff, megavitaplexxx, psicortone or x2c.")],
    free: Annotated[bool, flag("--free", "It does not come out of any kit or store.")] = False,
    **how: Any,
) -> "api.Played":
    """Take a drug."""
    return play.dose(who, drug, free=free, **how)


@action(app, "save Ilsa physique", "save all health --wounds 1d6 --dice 3,4,...")
def save(
    play: "api.Play",
    /,
    who: Annotated[str, argument("WHO", "A crew member, or all.")],
    attribute: Annotated[
        Literal["mentality", "physique", "health"], argument("ATTRIBUTE", "mentality, physique or health.")
    ],
    bonus: Annotated[int, number("Added to the roll.")] = 0,
    wounds: Annotated[str, number("The Health that failure costs, which may be dice.")] = "0",
    **how: Any,
) -> "api.Played":
    """Make a saving roll."""
    return play.save(who, attribute, bonus=bonus, wounds=wounds, **how)
