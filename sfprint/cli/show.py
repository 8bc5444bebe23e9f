"""`sfprint show`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.options import AsShipOption, FolderArgument, FolderOption, JsonOption, command
from sfprint.cli.parameters import number
from sfprint.cli.terminal import show_result, warn

app = typer.Typer()


@command(app, "show", "show --as wayfarer", "show output/red-cluster --json")
def show(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    ship: AsShipOption = None,
    session: Annotated[int | None, number("As it stood at the end of this session.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the campaign as it stands today."""
    game = api.open_campaign(folder or elsewhere)
    if ship is None:
        state = api.show(game, session=session)
        warn(*state.warnings)
        show_result(state, as_json)
    else:
        show_result(api.show_as(game, ship, session=session), as_json)
