"""`sfprint import` and `sfprint export`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from sfprint.cli.options import FolderOption, JsonOption, OverwriteOption, examples
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import UserError, UserErrors, WrongCall, suggest
from sfprint.wording import counted, shortened

if TYPE_CHECKING:
    from sfprint.campaign.spreadsheets.importing import ImportedChange
    from sfprint.campaign.spreadsheets.rows import TableName
    from sfprint.starfaring.world import Campaign

app = typer.Typer()


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return shortened(" ".join(str(value).split()), 30) if value not in (None, "") else "(blank)"


def _line(change: "ImportedChange") -> str:
    cells = "; ".join(f"{column} {_cell(old)} → {_cell(new)}" for column, (old, new) in change.cells.items())
    name = f"{change.name} ({change.id})" if change.name != change.id else change.id
    return f"{change.action.title():6} {change.sheet}: {name}{': ' + cells if cells else ''}"


def _shape(change: "ImportedChange") -> dict[str, Any]:
    cells = {column: {"old": old, "new": new} for column, (old, new) in change.cells.items()}
    return {"table": change.sheet, "id": change.id, "name": change.name, **({"changes": cells} if cells else {})}


def _spreadsheets_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for file in sorted(path.glob("[!.~]*")) if file.suffix.lower() in (".csv", ".xlsx")]
    if not found:
        raise UserError("This folder holds no .csv or .xlsx file.", "Name the file that you mean.", str(path))
    return found


@app.command(
    "import", epilog=examples("import stars.csv --dry-run", "import campaign.xlsx", "import names.csv --as crew")
)
def import_command(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="CSV or .xlsx, or a folder of them.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the changes, and make none.")] = False,
    sheet: Annotated[
        Literal["systems", "planets", "ships", "crew"] | None,
        typer.Option("--as", case_sensitive=False, help="What the rows are, if the headings do not show it."),
    ] = None,
    ship: Annotated[str | None, typer.Option("--ship", metavar="SHIP", help="Where new characters go.")] = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Update things by id or name, add the rest, and roll whatever is left out. One bad row changes nothing."""
    from sfprint.campaign.lookup import find_loosely
    from sfprint.campaign.spreadsheets.cells import ALIASES, KNOWN
    from sfprint.campaign.spreadsheets.importing import Import
    from sfprint.cli.changes import revising, say_how_to_print
    from sfprint.files.spreadsheets.tables import read_tables

    tables = [table for path in files for file in _spreadsheets_in(path) for table in read_tables(file, KNOWN, ALIASES)]
    with revising(folder, dry_run=dry_run) as revision:
        run = Import(revision, find_loosely(revision.ships.values(), ship, "ship") if ship else None)
        try:
            run.read(tables, sheet)
        except UserErrors:
            say("Nothing was imported.")
            raise
        finally:
            for warning in run.warnings:
                warn(warning)
    added, updated = (
        [change for change in run.changes.values() if change.action == done] for done in ("add", "update")
    )
    if as_json:
        show_json({"added": list(map(_shape, added)), "updated": list(map(_shape, updated)), "dry_run": dry_run})
    elif run.changes:
        show("\n".join(map(_line, run.changes.values())))
    tally = (
        f"{len(added):,} {'to add' if dry_run else 'added'}, {len(updated):,} {'to update' if dry_run else 'updated'}"
    )
    say(f"Read {counted(run.rows, 'row')}: {tally}.{' Nothing was changed.' if dry_run or not run.changes else ''}")
    if run.changes and not dry_run:
        say_how_to_print(folder)


def _sheets(typed: Sequence[str]) -> "list[TableName]":
    from sfprint.campaign.spreadsheets.rows import COLUMNS

    for name in typed:
        if name.lower() not in COLUMNS:
            raise WrongCall(f"There is no table called “{name}”.", suggest(name, list(COLUMNS)))
    return [sheet for sheet in COLUMNS if sheet in map(str.lower, typed)]


def _contents(world: "Campaign", output: Path, sheets: "list[TableName]") -> dict[Path, bytes]:
    from sfprint.campaign.spreadsheets.rows import COLUMNS, campaign_rows
    from sfprint.cli.output import suffix_of
    from sfprint.files.spreadsheets.csv_files import csv_bytes

    rows = campaign_rows(world)
    if output.is_dir() or not output.suffix:
        return {output / f"{sheet}.csv": csv_bytes(rows[sheet], COLUMNS[sheet]) for sheet in sheets or COLUMNS}
    if suffix_of(output, (".csv", ".xlsx")) == ".xlsx":
        from sfprint.files.spreadsheets.workbooks import workbook_bytes

        return {output: workbook_bytes({sheet: (COLUMNS[sheet], rows[sheet]) for sheet in sheets or COLUMNS})}
    if len(sheets) > 1:
        raise WrongCall("A CSV file holds one table.", "Name a folder or an .xlsx file, or ask for one table.")
    sheet = sheets[0] if sheets else max(COLUMNS, key=lambda sheet: sheet in output.stem.lower())
    return {output: csv_bytes(rows[sheet], COLUMNS[sheet])}


def _journal(folder: Path, output: Path | None, ship: str | None) -> dict[Path, bytes]:
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.record.journal import journal_of
    from sfprint.campaign.storage.loading import load_history
    from sfprint.cli.output import suffix_of
    from sfprint.documents.journal.markdown import journal_markdown

    history = load_history(folder)
    ship_id = None if ship is None else find_ship(history.campaign, ship).id
    output = output or folder / "export" / (f"journal-{ship_id}.md" if ship_id else "journal.md")
    suffix_of(output, (".md", ".markdown"))
    return {output: journal_markdown(journal_of(history, ship_id)).encode()}


@app.command(
    epilog=examples("export", "export -o campaign.xlsx", "export crew -o roster.csv", "export --journal --as wayfarer")
)
def export(
    tables: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[TABLE]...", show_default=False, help="systems, planets, ships or crew. By default, all."
        ),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "--out", "-o", metavar="FILE", help="An .xlsx or .csv file, or a folder.  [default: DIR/export]"
        ),
    ] = None,
    journal: Annotated[bool, typer.Option("--journal", help="Write the story of play as Markdown instead.")] = False,
    ship: Annotated[str | None, typer.Option("--as", metavar="SHIP", help="Only what this ship knows of it.")] = None,
    force: OverwriteOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write systems, planets, ships and crew as spreadsheets, just as campaign.yaml has them."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.storage.loading import load_world
    from sfprint.cli.output import write_output

    if journal and tables:
        raise WrongCall("The journal is not a table.", "Leave out either --journal or the tables’ names.")
    if ship is not None and not journal:
        raise WrongCall("--as is for the journal, and spreadsheets hold the GM’s secrets.", "Add --journal.")
    sheets = _sheets(tables or ())
    folder = find_campaign(folder)
    if journal:
        contents = _journal(folder, output, ship)
    else:
        contents = _contents(load_world(folder), output or folder / "export", sheets)
    for file, content in contents.items():
        write_output(file, content, force=force)
    if ship is None:
        say("Your secrets are in there, so keep it from the players.")
    if not journal:
        say("To bring changes back, use: sfprint import")
    if as_json:
        show_json({"files": list(map(str, contents))})
