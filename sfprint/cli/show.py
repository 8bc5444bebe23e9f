"""`sfprint show`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.options import AsShipOption, FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, number
from sfprint.cli.terminal import show_result, warn

app = typer.Typer()


@command(app, "show", "show Medusa", "show --as wayfarer", "show output/red-cluster --json")
def show(
    name: Annotated[str | None, argument("[NAME | DIR]", "One thing, or the campaign’s folder.")] = None,
    elsewhere: FolderOption = None,
    ship: AsShipOption = None,
    session: Annotated[int | None, number("As it stood at the end of this session.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the campaign, or one thing in it, as it stands today."""
    thing = name if name and api.is_thing_name(name, elsewhere) else None
    game = api.open_campaign(elsewhere if thing else name or elsewhere)
    if thing:
        show_result(api.show_thing(game, thing, ship=ship, session=session), as_json)
    elif ship is None:
        state = api.show(game, session=session)
        warn(*state.warnings)
        show_result(state, as_json)
    else:
        show_result(api.show_as(game, ship, session=session), as_json)
