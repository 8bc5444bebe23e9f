"""Between ships: transfer, pay, abandon and rescue."""

from typing import Annotated

import typer

from sfprint.cli.parameters import argument, option
from sfprint.cli.play.actions import WhoArgument, action

app = typer.Typer()


@action(app, "transfer Ilsa --to Wayfarer")
def transfer(who: WhoArgument, to: Annotated[str, option("SHIP", "A ship in the same place.")]) -> None:
    """Move somebody to another ship."""


@action(app, "pay Wayfarer 5000 --ship Stopgap", 'pay Wayfarer 200 --why "a lost bet"')
def pay(
    to: Annotated[str, argument("SHIP", "The ship that is paid.")],
    amount: Annotated[str, argument("AMOUNT", "Megacredits, or dice.")],
    why: Annotated[str, option("TEXT", "For both ships’ accounts.")] = "",
) -> None:
    """Send money to another ship."""


@action(app, "abandon --ship Stopgap")
def abandon() -> None:
    """Take to the lifeboats. The ship is lost."""


@action(app, "rescue Stopgap --ship Wayfarer")
def rescue(wreck: Annotated[str, argument("SHIP", "The ship that was abandoned.")]) -> None:
    """Pick up another ship’s lifeboats, and its charts."""
