"""What a ship knows and what its crew does: contact, reveal, scan, share, psi, lift, nullify, dose and save."""

from typing import Annotated, Literal

import typer

from sfprint.cli.parameters import argument, flag, number, option, whole_number
from sfprint.cli.play.actions import BoostOption, WhoArgument, action, joint_action

app = typer.Typer()
_Drug = Literal["cleversniff", "megavitaplexxx", "psicortone", "x2c"]


@joint_action(app, "contact", "contact --dice 4,5", "contact --bonus 2", "contact Medusa --friendly")
def contact(
    system: Annotated[str | None, argument("[SYSTEM]", "By default, where the ship is.")] = None,
    friendly: Annotated[bool | None, flag("--friendly/--hostile", "Rule on it, with no roll.")] = None,
    bonus: Annotated[int, number("Added to the roll, besides what play scene has earned.")] = 0,
) -> None:
    """Try to make friends with a system’s people."""


@action(app, "reveal Medusa", "reveal s12 --position", "reveal Vrelo --ship Wayfarer")
def reveal(
    thing: Annotated[str, argument("THING", "A system, planet, species, ship or character.")],
    position: Annotated[bool, flag("--position", "Only put a hidden system on the chart.")] = False,
) -> None:
    """Tell a ship of something. A system counts as surveyed."""


@action(app, "scan")
def scan() -> None:
    """Chart the nearest dark star with a star finder."""


@action(app, "share Rival --ship Wayfarer", "share Rival Medusa --ship Wayfarer")
def share(
    other: Annotated[str, argument("SHIP", "The ship that is told.")],
    systems: Annotated[list[str] | None, argument("[SYSTEM]...", "By default, all.")] = None,
) -> None:
    """Give a ship’s surveys to another."""


@action(
    app,
    "psi Ilsa precognition",
    "psi Ilsa read-mind --boost 4",
    "psi Ilsa translation --with Tomas",
    "psi Ilsa ap --to Medusa",
)
def psi(
    who: WhoArgument,
    power: Annotated[str, argument("POWER", "From the psi table, such as clairvoyance.")],
    others: Annotated[list[str] | None, option("NAME", "Link minds. May be repeated.", "--with")] = None,
    boost: BoostOption = 0,
    passenger: Annotated[bool, flag("--passenger", "Teleport somebody too, at twice the Psi.")] = False,
    to: Annotated[str | None, option("SYSTEM", "Where an astral body goes to scout.")] = None,
) -> None:
    """Use a psi power."""


@action(app, "lift 1000 Cog Ilsa")
def lift(
    pounds: Annotated[int, argument("POUNDS", "The weight.", parser=whole_number)],
    who: Annotated[list[str], argument("WHO...", "Those who lift it together.")],
) -> None:
    """See whether a load can be lifted."""


@action(app, "nullify Ilsa", "nullify Ilsa --points 4", "nullify Ilsa --off")
def nullify(
    who: WhoArgument,
    points: Annotated[int | None, number("Psi to hold down.  [default: all it can]")] = None,
    off: Annotated[bool, flag("--off", "Switch it off, and begin to recover.")] = False,
) -> None:
    """Switch a psi nullifier on or off."""


@action(app, "dose Ilsa cleversniff", "dose Ilsa psicortone --dice 4")
def dose(
    who: WhoArgument,
    drug: Annotated[_Drug, argument("DRUG", "cleversniff, megavitaplexxx, psicortone or x2c.")],
    free: Annotated[bool, flag("--free", "It does not come out of any kit or store.")] = False,
) -> None:
    """Take a drug."""


@action(app, "save Ilsa physique", "save all health --wounds 1d6 --dice 3,4,...")
def save(
    who: Annotated[str, argument("WHO", "A crew member, or all.")],
    attribute: Annotated[
        Literal["mentality", "physique", "health"], argument("ATTRIBUTE", "mentality, physique or health.")
    ],
    bonus: Annotated[int, number("Added to the roll.")] = 0,
    wounds: Annotated[str, number("The Health that failure costs, which may be dice.")] = "0",
) -> None:
    """Make a saving roll."""
