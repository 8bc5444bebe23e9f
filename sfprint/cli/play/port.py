"""Business at home: repay, remortgage, buy, repair, upgrade, tune, hire, dismiss, promote, service and tow."""

from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import Kind
from sfprint.cli.parameters import argument, choice, flag, number, option, whole_number
from sfprint.cli.play.actions import WhoArgument, action

app = typer.Typer()
_AMOUNT = "Megacredits or dice; half, for what is due by trip 3; or all that it can."
_PARTS = "brahma, shiva, vishnu, engine, computers.  [default: all]"


@action(app, "repay", "repay 10000", "repay half")
def repay(amount: Annotated[str, argument("[AMOUNT]", _AMOUNT)] = "all") -> None:
    """Pay the lender."""


@action(app, "remortgage 30000")
def remortgage(amount: Annotated[str, argument("AMOUNT", "Megacredits, or dice.")]) -> None:
    """Borrow again on a ship that is paid off."""


@action(
    app,
    "buy slish-detector",
    "buy space-armour 4",
    "buy rifle --for Ilsa",
    "buy brahma 16",
    "buy shiva 8 --parallel",
    'buy "Ship’s cat" --price 2',
)
def buy(
    play: "api.Play",
    /,
    ware: Annotated[str, argument("WARE", "From the store; or a crystal, engine, crown, computer or display.")],
    how_many: Annotated[str | None, argument("[N]", "How many, or a crystal’s size, or an engine’s warp.")] = None,
    count: Annotated[int | None, number("The same as N.")] = None,
    owner: Annotated[str | None, option("NAME", "Put it in this member’s kit.", "--for")] = None,
    price: Annotated[str | None, number("What each costs, if you rule on it. It may be dice.")] = None,
    parallel: Annotated[bool, flag("--parallel", "Keep the old crystal beside the new.")] = False,
    **how: Any,
) -> "api.Played":
    """Buy stores or parts, with the ship’s cash."""
    if how_many and how_many[0].isalpha():  # two words without their quotes
        ware = f"{ware} {how_many}"
    elif how_many is not None:
        count = whole_number(how_many)
    return play.buy(ware, count, owner=owner, price=price, parallel=parallel, **how)


@action(app, "repair", "repair brahma engine", "repair shiva --points 2")
def repair(
    play: "api.Play",
    /,
    parts: Annotated[list[str] | None, argument("[PART]...", _PARTS)] = None,
    points: Annotated[int | None, number("At most this many points, or warps, of each.")] = None,
    **how: Any,
) -> "api.Played":
    """Mend damage."""
    named: Any = [part.lower().removeprefix("warp") or "engine" for part in parts or () if part.lower() != "all"]
    return play.repair(named, points=points, **how)


@action(app, "upgrade", "upgrade 4")
def upgrade(
    play: "api.Play",
    /,
    to: Annotated[str | None, argument("[WARP]", "Its new rating.  [default: one more]")] = None,
    warp: Annotated[int | None, number("The same as WARP.")] = None,
    **how: Any,
) -> "api.Played":
    """Make the engine faster."""
    return play.upgrade(warp if to is None or to in ("engine", "warpengine") else whole_number(to), **how)


@action(app, "tune brahma", "tune shiva 3")
def tune(
    crystal: Annotated[Literal["brahma", "shiva", "vishnu"], argument("CRYSTAL", "brahma, shiva or vishnu.")],
    points: Annotated[int, argument("[POINTS]", "How many to add.", parser=whole_number)] = 1,
) -> None:
    """Raise a crystal, up to twice its natural size."""


@action(app, "hire", 'hire "Ilsa Okoro" --kind human --post Gunner', "hire --species Vrelo")
def hire(
    name: Annotated[str | None, argument("[NAME]", "By default one is rolled.")] = None,
    kind: Annotated[Kind | None, choice("By default it is rolled.")] = None,
    post: Annotated[str | None, option("TEXT", "The job.", "--post", "--occupation")] = None,
    species: Annotated[str | None, option("NAME", "For an alien.")] = None,
) -> None:
    """Roll a new crew member, and sign them on."""


@action(app, "dismiss Ilsa")
def dismiss(who: WhoArgument) -> None:
    """Take somebody off the roster."""


@action(app, "promote Ilsa")
def promote(who: WhoArgument) -> None:
    """Make a crew member the Ship Master."""


@action(app, "service Cog")
def service(who: WhoArgument) -> None:
    """Charge and overhaul a robot, at its own expense."""


@action(app, "tow")
def tow() -> None:
    """Call a tug for a stranded ship, by communicator."""
