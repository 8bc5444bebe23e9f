"""The story in play: give and thread."""

from typing import Annotated

import typer

from sfprint.cli.parameters import argument, option
from sfprint.cli.play.actions import action

app = typer.Typer()


@action(app, "give h2", "give 4 5 --ship Wayfarer", 'give "Deed of loan"')
def give(handouts: Annotated[list[str], argument("HANDOUT...", "An id, a name, or the number in its corner.")]) -> None:
    """Hand a ship a handout, for its folder and its journal."""


@action(app, "thread clause-nine", "thread clause-nine --site here --who Ilsa", "thread clause-nine --ending 2")
def thread(
    thread: Annotated[str, argument("THREAD", "An id, a name, or one word of it.")],
    ending: Annotated[int | None, option("N", "End it by this choice, or 0 for one of your own.")] = None,
    site: Annotated[str | None, option("SYSTEM", "Roll the task at this site, or at “here”.")] = None,
    who: Annotated[str | None, option("WHO", "Who rolls, or bears a cost that falls on one.", "--who")] = None,
) -> None:
    """Show how a thread stands, play one of its sites, or end it."""
