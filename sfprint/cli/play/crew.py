"""What a ship knows and what its crew does: contact, reveal, scan, share, psi, nullify, dose and save."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import number
from sfprint.cli.play.actions import BoostOption, WhoArgument, action
from sfprint.errors import UserError, WrongCall, suggest

if TYPE_CHECKING:
    from sfprint.cli.play.table import Table

# Other names for the powers, and the book's codes.
_POWER_NAMES = {
    **dict.fromkeys(("telepathy", "tl"), "read-mind"),
    **dict.fromkeys(("teleport", "teleportation", "tp"), "teleport-10m"),
    **dict.fromkeys(("telekinesis", "pk"), "psychokinesis"),
    "pc": "precognition",
    "c": "clairvoyance",
    "ca": "clairaudience",
    "ap": "astral-projection",
}


@action("contact", "contact --dice 4,5", "contact Medusa --friendly")
def contact(
    table: "Table",
    system: Annotated[str | None, typer.Argument(metavar="[SYSTEM]", help="By default, where the ship is.")] = None,
    friendly: Annotated[bool | None, typer.Option("--friendly/--hostile", help="Rule on it, with no roll.")] = None,
) -> None:
    """Try to make friends with a system’s people."""
    from sfprint.starfaring.play import knowledge

    ours = table.ours()
    there = ours.system if system is None else table.system(system)
    if there is None:
        raise UserError(f"{ours.name} is not at any system.", "Travel to one, or name it and add --friendly.")
    knowledge.contact(ours, there, friendly)


@action("reveal Medusa", "reveal s12 --position", "reveal Vrelo --ship Wayfarer")
def reveal(
    table: "Table",
    thing: Annotated[str, typer.Argument(metavar="THING", help="A system, planet, species, ship or character.")],
    position: Annotated[bool, typer.Option("--position", help="Only put a hidden system on the chart.")] = False,
) -> None:
    """Tell a ship of something. A system counts as surveyed."""
    from sfprint.starfaring.play import knowledge

    knowledge.reveal(table.ours(), table.thing(thing), position_only=position)


@action("scan")
def scan(table: "Table") -> None:
    """Chart the nearest dark star with a star finder."""
    from sfprint.starfaring.play.instruments import find_star

    find_star(table.ours())


@action("share Rival --ship Wayfarer", "share Rival Medusa --ship Wayfarer")
def share(
    table: "Table",
    other: Annotated[str, typer.Argument(metavar="SHIP", help="The ship that is told.")],
    systems: Annotated[list[str] | None, typer.Argument(metavar="[SYSTEM]...", help="By default, all.")] = None,
) -> None:
    """Give a ship’s surveys to another."""
    from sfprint.starfaring.play import knowledge

    theirs = table.any_ship(other)
    knowledge.share(table.ours(lambda ship: ship is not theirs), theirs, [*map(table.system, systems or ())])


@action("psi Ilsa precognition", "psi Ilsa read-mind --boost 4", "psi Ilsa translation --with Tomas")
def psi(
    table: "Table",
    who: WhoArgument,
    power: Annotated[str, typer.Argument(metavar="POWER", help="From the psi table, such as clairvoyance.")],
    others: Annotated[
        list[str] | None, typer.Option("--with", metavar="NAME", help="Link minds. May be repeated.")
    ] = None,
    boost: BoostOption = 0,
    passenger: Annotated[bool, typer.Option("--passenger", help="Teleport somebody too, at twice the Psi.")] = False,
) -> None:
    """Use a psi power."""
    from sfprint.files.names import slug
    from sfprint.starfaring.play.psi import use_psi
    from sfprint.starfaring.psi import powers

    known = {slug(each.title, ""): each for each in powers().values()} | powers()
    key = slug(power, "power")
    wanted = _POWER_NAMES.get(key, key)
    if wanted not in known:
        raise UserError(f"“{power}” is not on the psi table.", suggest(wanted, list(powers())))
    ours, member = table.member(who)
    ours.refuse_if_gone()
    minds = [member, *(table.member(name)[1] for name in others or ())]
    use_psi(ours, minds, known[wanted], boost, passenger=passenger)


@action("nullify Ilsa", "nullify Ilsa --points 4", "nullify Ilsa --off")
def nullify(
    table: "Table",
    who: WhoArgument,
    points: Annotated[int | None, number(1, 99, "Psi to hold down.  [default: all it can]", "--points")] = None,
    off: Annotated[bool, typer.Option("--off", help="Switch it off, and begin to recover.")] = False,
) -> None:
    """Switch a psi nullifier on or off."""
    from sfprint.starfaring.play import instruments

    if off and points:
        raise WrongCall("A nullifier that is off holds nothing down.", "Give --points or --off, not both.")
    if off:
        instruments.switch_off(*table.member(who))
    else:
        instruments.nullify(*table.member(who), points)


@action("dose Ilsa cleversniff", "dose Ilsa psicortone --dice 4")
def dose(
    table: "Table",
    who: WhoArgument,
    drug: Annotated[
        Literal["cleversniff", "megavitaplexxx", "psicortone", "x2c"],
        typer.Argument(metavar="DRUG", case_sensitive=False, help="cleversniff, megavitaplexxx, psicortone or x2c."),
    ],
    free: Annotated[bool, typer.Option("--free", help="It does not come out of any kit or store.")] = False,
) -> None:
    """Take a drug."""
    from sfprint.starfaring.play import psi

    psi.dose(*table.member(who), drug, free=free)


@action("save Ilsa physique", "save all health --wounds 2 --dice 3,4,...")
def save(
    table: "Table",
    who: Annotated[str, typer.Argument(metavar="WHO", help="A crew member, or all.")],
    attribute: Annotated[str, typer.Argument(metavar="ATTRIBUTE", help="mentality, physique or health.")],
    bonus: Annotated[int, number(-99, 99, "Added to the roll.", "--bonus")] = 0,
    wounds: Annotated[int, number(0, 99, "The Health that failure costs.", "--wounds")] = 0,
) -> None:
    """Make a saving roll."""
    from typing import get_args

    from sfprint.starfaring.characters import Attribute
    from sfprint.starfaring.play import psi

    rolled = next((name for name in get_args(Attribute) if name == attribute.lower()), None)
    if rolled is None:
        raise WrongCall(f"There is no saving roll on “{attribute}”.", "Choose mentality, physique or health.")
    if who.lower() not in ("all", "crew", "everyone"):
        psi.save(*table.member(who), rolled, bonus, wounds)
        return
    ours = table.ours()
    crew = [member for member in ours.living if member.saving_roll(rolled) is not None]
    if not crew:
        raise UserError(f"Nobody aboard {ours.name} has any {rolled.title()}.", "Choose another attribute.")
    for member in crew:
        psi.save(ours, member, rolled, bonus, wounds)
