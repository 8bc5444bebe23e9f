"""Business at home: repay, remortgage, buy, repair, upgrade, tune, hire and dismiss."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import number, typeable
from sfprint.cli.play.actions import LARGEST_SUM, WhoArgument, action, amount_of
from sfprint.errors import UserError, WrongCall, suggest

if TYPE_CHECKING:
    from sfprint.cli.play.table import Table

_MOST_BOUGHT = 100_000
_MENDABLE = ("brahma", "shiva", "vishnu", "engine", "computers")


def _name(text: str, what: str) -> str:
    from sfprint.files.models.fields import LONGEST_NAME, on_one_line

    name = str(on_one_line(typeable(text)))
    if not 0 < len(name) <= LONGEST_NAME:
        raise WrongCall(f"{what} takes 1 to {LONGEST_NAME} letters.", "Give one of that length.")
    return name


@action("repay", "repay 10000", "repay half")
def repay(
    table: "Table",
    amount: Annotated[
        str,
        typer.Argument(metavar="[AMOUNT]", help="Megacredits; half, for what is due by trip 3; or all that it can."),
    ] = "all",
) -> None:
    """Pay the lender."""
    from sfprint.starfaring.play import loans

    ours = table.ours()
    if amount.lower() == "all":
        loans.repay(ours, None)
    elif amount.lower() != "half":
        loans.repay(ours, amount_of(amount, "a sum"))
    elif ours.ship.loan.owed and not ours.ship.half_due:
        raise UserError(f"{ours.name} has already repaid half.", "Give an amount, or all.")
    else:
        loans.repay(ours, ours.ship.half_due)


@action("remortgage 30000")
def remortgage(table: "Table", amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="Megacredits.")]) -> None:
    """Borrow again on a ship that is paid off."""
    from sfprint.starfaring.play import loans

    loans.remortgage(table.ours(), amount_of(amount, "a sum"))


@action(
    "buy slish-detector",
    "buy space-armour 4",
    "buy rifle --for Ilsa",
    "buy brahma 16",
    "buy shiva 8 --parallel",
    'buy "Ship’s cat" --price 2',
)
def buy(
    table: "Table",
    ware: Annotated[
        str, typer.Argument(metavar="WARE", help="From the store; or a crystal, engine, crown, computer or display.")
    ],
    how_many: Annotated[
        str | None, typer.Argument(metavar="[N]", help="How many, or a crystal’s size, or an engine’s warp.")
    ] = None,
    count: Annotated[int | None, number(1, _MOST_BOUGHT, "The same as N.", "--count")] = None,
    owner: Annotated[str | None, typer.Option("--for", metavar="NAME", help="Put it in this member’s kit.")] = None,
    price: Annotated[int | None, number(0, LARGEST_SUM, "What each costs, if you rule on it.", "--price")] = None,
    parallel: Annotated[bool, typer.Option("--parallel", help="Keep the old crystal beside the new.")] = False,
) -> None:
    """Buy stores or parts, with the ship’s cash."""
    from sfprint.starfaring.play import dockyard

    ours, member = (table.ours(), None) if owner is None else table.member(owner)
    if how_many and how_many[0].isalpha():  # two words without their quotes
        ware = f"{ware} {how_many}"
    elif how_many is not None:
        count = amount_of(how_many, "a number", _MOST_BOUGHT)
    dockyard.buy(ours, _name(ware, "A ware’s name"), count, member, price=price, parallel=parallel)


@action("repair", "repair brahma engine", "repair shiva --points 2")
def repair(
    table: "Table",
    parts: Annotated[
        list[str] | None, typer.Argument(metavar="[PART]...", help=f"{', '.join(_MENDABLE)}.  [default: all]")
    ] = None,
    points: Annotated[int | None, number(1, 999, "At most this many points, or warps, of each.", "--points")] = None,
) -> None:
    """Mend damage."""
    from sfprint.starfaring.play import dockyard

    named = [part.lower().removeprefix("warp") or "engine" for part in parts or () if part.lower() != "all"]
    for part in named:
        if part not in _MENDABLE:
            raise WrongCall(f"A ship has no “{part}” to repair.", suggest(part, _MENDABLE))
    dockyard.repair(table.ours(), named, points)


@action("upgrade", "upgrade 4")
def upgrade(
    table: "Table",
    to: Annotated[str | None, typer.Argument(metavar="[WARP]", help="Its new rating.  [default: one more]")] = None,
    warp: Annotated[int | None, number(1, 20, "The same as WARP.", "--warp")] = None,
) -> None:
    """Make the engine faster."""
    from sfprint.starfaring.play import dockyard

    if to is not None and to not in ("engine", "warpengine"):
        warp = amount_of(to, "a warp", dockyard.FASTEST_ENGINE)
    dockyard.upgrade(table.ours(), warp)


@action("tune brahma", "tune shiva 3")
def tune(
    table: "Table",
    crystal: Annotated[
        Literal["brahma", "shiva", "vishnu"],
        typer.Argument(metavar="CRYSTAL", case_sensitive=False, help="brahma, shiva or vishnu."),
    ],
    points: Annotated[str, typer.Argument(metavar="[POINTS]", help="How many to add.")] = "1",
) -> None:
    """Raise a crystal, up to twice its natural size."""
    from sfprint.starfaring.play import dockyard
    from sfprint.starfaring.ships import HIGHEST_CRYSTAL_RATING

    dockyard.tune(table.ours(), crystal, amount_of(points, "points", HIGHEST_CRYSTAL_RATING))


@action("hire", 'hire "Ilsa Okoro" --kind human --post Gunner', "hire --species Vrelo")
def hire(
    table: "Table",
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="By default one is rolled.")] = None,
    kind: Annotated[
        Literal["human", "android", "robot", "shell", "alien"] | None,
        typer.Option(case_sensitive=False, help="By default it is rolled."),
    ] = None,
    post: Annotated[str | None, typer.Option("--post", "--occupation", metavar="TEXT", help="The job.")] = None,
    species: Annotated[str | None, typer.Option(metavar="NAME", help="For an alien.")] = None,
) -> None:
    """Roll a new crew member, and sign them on."""
    from sfprint.campaign.lookup import find_loosely
    from sfprint.starfaring.play import hiring

    used = {effect.id for entry in table.record.history.entries for effect in entry.event.effects}
    people = None if species is None else find_loosely(table.game.species.values(), species, "species")
    hiring.hire(table.ours(), used, name and _name(name, "A name"), kind, post and _name(post, "A post"), people)


@action("dismiss Ilsa")
def dismiss(table: "Table", who: WhoArgument) -> None:
    """Take somebody off the roster."""
    from sfprint.starfaring.play import hiring

    hiring.dismiss(*table.member(who))
