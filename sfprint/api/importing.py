"""Brings spreadsheets into a campaign."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from sfprint.api.arguments import checked_arguments, given_values
from sfprint.api.campaigns import Campaign
from sfprint.api.editing import new_warnings, revising
from sfprint.api.results import Json, Summary
from sfprint.campaign.lookup import find_loosely
from sfprint.campaign.spreadsheets.cells import ALIASES, KNOWN
from sfprint.campaign.spreadsheets.importing import Import, ImportedChange
from sfprint.campaign.spreadsheets.rows import TableName
from sfprint.errors import UserError, UserErrors
from sfprint.files.spreadsheets.tables import read_tables
from sfprint.wording import shortened


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return shortened(" ".join(str(value).split()), 30) if value not in (None, "") else "(blank)"


def _change_json(change: ImportedChange) -> Json:
    cells = {column: {"old": old, "new": new} for column, (old, new) in change.cells.items()}
    return {"table": change.sheet, "id": change.id, "name": change.name, **given_values(changes=cells or None)}


class Imported(NamedTuple):
    """`unread` tells of rows and columns that were passed over, and `warnings` of what the campaign now holds."""

    rows: int
    changes: list[ImportedChange]
    dry_run: bool
    unread: list[UserError]
    warnings: list[UserError]

    @property
    def added(self) -> list[ImportedChange]:
        return [change for change in self.changes if change.action == "add"]

    @property
    def updated(self) -> list[ImportedChange]:
        return [change for change in self.changes if change.action == "update"]

    def json(self) -> Json:
        added, updated = list(map(_change_json, self.added)), list(map(_change_json, self.updated))
        return {"added": added, "updated": updated, "dry_run": self.dry_run}

    def summary(self) -> Summary:
        for change in self.changes:
            cells = "; ".join(f"{column} {_cell(old)} → {_cell(new)}" for column, (old, new) in change.cells.items())
            name = f"{change.name} ({change.id})" if change.name != change.id else change.id
            yield f"{change.action.title():6} {change.sheet}: {name}{': ' + cells if cells else ''}"


class ImportRefused(UserErrors):
    """The bad rows. The `warnings`, such as of a column that was not read, may explain them."""

    warnings: Sequence[UserError] = ()


def _spreadsheets_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for file in sorted(path.glob("[!.~]*")) if file.suffix.lower() in (".csv", ".xlsx")]
    if not found:
        raise UserError("This folder holds no .csv or .xlsx file.", "Name the file that you mean.", path)
    return found


@checked_arguments
def import_files(
    game: Campaign,
    files: Sequence[str | Path],
    *,
    table: TableName | None = None,
    ship: str | None = None,
    dry_run: bool = False,
) -> Imported:
    """Update things by id or name, and add the rest. New characters go to `ship`. One bad row changes nothing."""
    paths = [file for given in files for file in _spreadsheets_in(Path(given))]
    tables = [each for path in paths for each in read_tables(path, KNOWN, ALIASES)]
    with revising(game.folder, dry_run=dry_run) as revision:
        run = Import(revision, find_loosely(revision.ships.values(), ship, "ship") if ship else None)
        try:
            run.read(tables, table)
        except UserErrors as error:
            refusal = ImportRefused(error.problems)
            refusal.warnings = run.warnings
            raise refusal from None
    return Imported(run.rows, list(run.changes.values()), dry_run, run.warnings, new_warnings(revision))
