"""Between ships: transfer, pay, abandon and rescue."""

from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.parameters import argument, option
from sfprint.cli.play.actions import WhoArgument, action, whole_number

app = typer.Typer()


@action(app, "transfer Ilsa --to Wayfarer")
def transfer(
    play: "api.Play", /, who: WhoArgument, to: Annotated[str, option("SHIP", "A ship in the same place.")], **how: Any
) -> "api.Played":
    """Move somebody to another ship."""
    return play.transfer(who, to, **how)


@action(app, "pay Wayfarer 5000 --ship Stopgap", 'pay Wayfarer 200 --why "a lost bet"')
def pay(
    play: "api.Play",
    /,
    to: Annotated[str, argument("SHIP", "The ship that is paid.")],
    amount: Annotated[str, argument("AMOUNT", "Megacredits.")],
    why: Annotated[str, option("TEXT", "For both ships’ accounts.")] = "",
    **how: Any,
) -> "api.Played":
    """Send money to another ship."""
    return play.pay(to, whole_number(amount, "a sum"), why=why, **how)


@action(app, "abandon --ship Stopgap")
def abandon(play: "api.Play", /, **how: Any) -> "api.Played":
    """Take to the lifeboats. The ship is lost."""
    return play.abandon(**how)


@action(app, "rescue Stopgap --ship Wayfarer")
def rescue(
    play: "api.Play", /, wreck: Annotated[str, argument("SHIP", "The ship that was abandoned.")], **how: Any
) -> "api.Played":
    """Pick up another ship’s lifeboats, and its charts."""
    return play.rescue(wreck, **how)
