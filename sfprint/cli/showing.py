"""`sfprint show`."""

from typing import Annotated

import typer

from sfprint.cli.options import (
    FolderArgument,
    FolderOption,
    JsonOption,
    examples,
    number,
)
from sfprint.cli.terminal import show_json, warn

app = typer.Typer()


@app.command(epilog=examples("show", "show --as wayfarer", "show output/red-cluster --json"))
def show(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    ship: Annotated[str | None, typer.Option("--as", metavar="SHIP", help="Only what this ship knows.")] = None,
    session: Annotated[int | None, number(0, 999_999, "As it stood at the end of this session.", "--session")] = None,
    as_json: JsonOption = False,
) -> None:
    """Show the campaign as it stands today."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.json_output import campaign_json, view_json
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.storage.loading import load_history
    from sfprint.campaign.views import player_view
    from sfprint.cli.listings import list_campaign, list_view

    campaign = (history := load_history(find_campaign(folder or elsewhere), session)).campaign
    for warning in history.warnings() if ship is None else ():
        warn(warning)
    view = None if ship is None else player_view(campaign, find_ship(campaign, ship))
    if as_json:
        show_json(view_json(view) if view else campaign_json(campaign))
    elif view:
        list_view(view)
    else:
        list_campaign(campaign)
