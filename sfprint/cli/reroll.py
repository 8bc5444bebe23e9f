"""`sfprint reroll`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.edits import report_edit
from sfprint.cli.options import FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, flag, option

app = typer.Typer()


@command(
    app,
    "reroll Medusa --keep name --keep position",
    "reroll s07 --only scene",
    'reroll "Ilsa Okoro" --only look',
    "reroll s07-2",
)
def reroll(
    thing: Annotated[str, argument("THING", "A system, planet, ship, character or species.")],
    keep: Annotated[list[str] | None, option("FIELD", "Leave this be. May be repeated.")] = None,
    only: Annotated[list[str] | None, option("FIELD", "Roll just this. May be repeated.")] = None,
    seed: Annotated[str | None, option("TEXT", "Roll with this, not the campaign’s seed.")] = None,
    force: Annotated[bool, flag("--force", "Even if it has been in play, or was built to order.")] = False,
    dry_run: Annotated[bool, flag("--dry-run", "Show the result, and change nothing.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll one thing again, by its name or id. It keeps its id, notes and secret, and a ship keeps its crew."""
    editor = api.open_campaign(folder).edit
    edited = editor.reroll(thing, keep=keep or (), only=only or (), seed=seed, force=force, dry_run=dry_run)
    report_edit(edited, folder, as_json, dry_run=dry_run)
