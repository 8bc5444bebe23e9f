"""`sfprint import` and `sfprint export`."""

from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.edits import say_how_to_print, warn_briefly
from sfprint.cli.options import LIST, FolderOption, JsonOption, OverwriteOption, command, list_options
from sfprint.cli.parameters import argument, choice, flag, option
from sfprint.cli.terminal import say, say_written, show_json, show_result, warn
from sfprint.errors import WrongCall
from sfprint.wording import counted

app = typer.Typer()
_Table = Literal["systems", "planets", "ships", "crew"]
_TABLES = "systems, planets, ships or crew. By default, all."
_OUTPUT = "An .xlsx or .csv file, or a folder.  [default: DIR/export]"


@command(
    app,
    "import stars.csv --dry-run",
    "import campaign.xlsx",
    "import names.csv --as crew",
    "import nearby.csv --unit ly --within 6",
    options=LIST,
)
def import_(
    files: Annotated[list[Path], argument("FILE...", "CSV or .xlsx, or a folder of them.")],
    dry_run: Annotated[bool, flag("--dry-run", "Show the changes, and make none.")] = False,
    table: Annotated[_Table | None, choice("What the rows are, if the headings do not show it.", "--as")] = None,
    ship: Annotated[str | None, option("SHIP", "Where new characters go.", "--ship")] = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    **choices: Any,
) -> None:
    """Update things by id or name, add the rest, and roll whatever is left out. One bad row changes nothing."""
    options = list_options(choices)
    try:
        imported = api.import_files(
            api.open_campaign(folder), files, table=table, ship=ship, dry_run=dry_run, **options
        )
    except api.ImportRefused as refusal:
        say("Nothing was imported.")
        warn(*refusal.warnings)
        raise
    show_result(imported, as_json)
    warn(*imported.unread)
    warn_briefly(imported.warnings)
    say(*imported.notes)
    added, updated = ("to add", "to update") if dry_run else ("added", "updated")
    tally = f"{len(imported.added):,} {added}, {len(imported.updated):,} {updated}"
    changed = imported.changes and not dry_run
    say(f"Read {counted(imported.rows, 'row')}: {tally}.{'' if changed else ' Nothing was changed.'}")
    if changed:
        say_how_to_print(folder)


@command(app, "export", "export -o campaign.xlsx", "export crew -o roster.csv", "export --journal --as wayfarer")
def export(
    tables: Annotated[list[str] | None, argument("[TABLE]...", _TABLES, show_default=False)] = None,
    output: Annotated[Path | None, option("FILE", _OUTPUT, "--output", "--out", "-o")] = None,
    journal: Annotated[bool, flag("--journal", "Write the story of play as Markdown instead.")] = False,
    ship: Annotated[str | None, option("SHIP", "Only what this ship knows of it.", "--as")] = None,
    force: OverwriteOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write systems, planets, ships and crew as spreadsheets, just as campaign.yaml has them."""
    if journal and tables:
        raise WrongCall("The journal is not a table.", "Leave out either --journal or the tables’ names.")
    if ship is not None and not journal:
        raise WrongCall("--as is for the journal, and spreadsheets hold the GM’s secrets.", "Add --journal.")
    game = api.open_campaign(folder)
    if journal:
        written = api.export_journal(game, output, ship=ship, force=force)
    else:
        typed: Any = tables or ()  # the API checks them
        written = api.export_tables(game, output, tables=typed, force=force)
    say_written(written)
    if ship is None:
        say("Your secrets are in there, so keep it from the players.")
    if not journal:
        say("To bring changes back, use: sfprint import")
    if as_json:
        show_json({"files": [str(each.file) for each in written]})
