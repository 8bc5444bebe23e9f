"""`sfprint remove`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.edits import say_how_to_print, warn_briefly
from sfprint.cli.options import FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, flag
from sfprint.cli.terminal import show_result

app = typer.Typer()


@command(app, "remove Medusa", 'remove "Ilsa Okoro" --dry-run', "remove h7")
def remove(
    thing: Annotated[str, argument("THING", "A system, planet, ship, character, species, thread, or handout.")],
    dry_run: Annotated[bool, flag("--dry-run", "Show what would go, and change nothing.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Take one thing out of the campaign, with all that belongs to it. What has been in play must stay."""
    removed = api.open_campaign(folder).edit.remove(thing, dry_run=dry_run)
    warn_briefly(removed.warnings)
    show_result(removed, as_json)
    if not dry_run:
        say_how_to_print(folder)
