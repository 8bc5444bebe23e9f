"""Business at home: repay, remortgage, buy, repair, upgrade, tune, hire, dismiss, promote, service and tow."""

from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import Kind
from sfprint.cli.parameters import argument, choice, flag, number, option
from sfprint.cli.play.actions import WhoArgument, action, whole_number

app = typer.Typer()
_AMOUNT = "Megacredits; half, for what is due by trip 3; or all that it can."
_PARTS = "brahma, shiva, vishnu, engine, computers.  [default: all]"


@action(app, "repay", "repay 10000", "repay half")
def repay(
    play: "api.Play", /, amount: Annotated[str, argument("[AMOUNT]", _AMOUNT)] = "all", **how: Any
) -> "api.Played":
    """Pay the lender."""
    if amount.lower() in ("all", "half"):
        return play.repay("all" if amount.lower() == "all" else "half", **how)
    return play.repay(whole_number(amount, "a sum"), **how)


@action(app, "remortgage 30000")
def remortgage(
    play: "api.Play", /, amount: Annotated[str, argument("AMOUNT", "Megacredits.")], **how: Any
) -> "api.Played":
    """Borrow again on a ship that is paid off."""
    return play.remortgage(whole_number(amount, "a sum"), **how)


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
    price: Annotated[int | None, number("What each costs, if you rule on it.")] = None,
    parallel: Annotated[bool, flag("--parallel", "Keep the old crystal beside the new.")] = False,
    **how: Any,
) -> "api.Played":
    """Buy stores or parts, with the ship’s cash."""
    if how_many and how_many[0].isalpha():  # two words without their quotes
        ware = f"{ware} {how_many}"
    elif how_many is not None:
        count = whole_number(how_many, "a number")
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
    return play.upgrade(warp if to is None or to in ("engine", "warpengine") else whole_number(to, "a warp"), **how)


@action(app, "tune brahma", "tune shiva 3")
def tune(
    play: "api.Play",
    /,
    crystal: Annotated[Literal["brahma", "shiva", "vishnu"], argument("CRYSTAL", "brahma, shiva or vishnu.")],
    points: Annotated[str, argument("[POINTS]", "How many to add.")] = "1",
    **how: Any,
) -> "api.Played":
    """Raise a crystal, up to twice its natural size."""
    return play.tune(crystal, whole_number(points, "points"), **how)


@action(app, "hire", 'hire "Ilsa Okoro" --kind human --post Gunner', "hire --species Vrelo")
def hire(
    play: "api.Play",
    /,
    name: Annotated[str | None, argument("[NAME]", "By default one is rolled.")] = None,
    kind: Annotated[Kind | None, choice("By default it is rolled.")] = None,
    post: Annotated[str | None, option("TEXT", "The job.", "--post", "--occupation")] = None,
    species: Annotated[str | None, option("NAME", "For an alien.")] = None,
    **how: Any,
) -> "api.Played":
    """Roll a new crew member, and sign them on."""
    return play.hire(name, kind=kind, post=post, species=species, **how)


@action(app, "dismiss Ilsa")
def dismiss(play: "api.Play", /, who: WhoArgument, **how: Any) -> "api.Played":
    """Take somebody off the roster."""
    return play.dismiss(who, **how)


@action(app, "promote Ilsa")
def promote(play: "api.Play", /, who: WhoArgument, **how: Any) -> "api.Played":
    """Make a crew member the Ship Master."""
    return play.promote(who, **how)


@action(app, "service Cog")
def service(play: "api.Play", /, who: WhoArgument, **how: Any) -> "api.Played":
    """Charge and overhaul a robot, at its own expense."""
    return play.service(who, **how)


@action(app, "tow")
def tow(play: "api.Play", /, **how: Any) -> "api.Played":
    """Call a tug for a stranded ship, by communicator."""
    return play.tow(**how)
