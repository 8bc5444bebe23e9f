"""Brings spreadsheets into a campaign."""

from collections.abc import Mapping, Sequence
from math import inf
from pathlib import Path
from typing import Any, NamedTuple, TypedDict, Unpack

from sfprint.api.arguments import checked_arguments, given_values
from sfprint.api.campaigns import Campaign
from sfprint.api.results import Json, Summary
from sfprint.api.revising import new_warnings, revising
from sfprint.campaign.lookup import find_loosely
from sfprint.campaign.spreadsheets.cells import headings_with
from sfprint.campaign.spreadsheets.importing import Import, ImportedChange
from sfprint.campaign.spreadsheets.importing import ImportRefused as ImportRefused
from sfprint.campaign.spreadsheets.rows import TableName
from sfprint.campaign.spreadsheets.star_positions import Lengths, Unit
from sfprint.errors import Place, UserError, WrongCall, suggest
from sfprint.files.spreadsheets.headings import is_called
from sfprint.files.spreadsheets.tables import SpreadsheetTable, read_tables
from sfprint.wording import shortened


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return shortened(" ".join(str(value).split()), 30) if value not in (None, "") else "(blank)"


def _change_json(change: ImportedChange) -> Json:
    cells = {column: {"old": old, "new": new} for column, (old, new) in change.cells.items()}
    return {"table": change.sheet, "id": change.id, "name": change.name, **given_values(changes=cells or None)}


class Imported(NamedTuple):
    """`unread` tells of rows and columns that were passed over, and `warnings` of what the campaign now holds.

    `notes` say what was rounded, joined or guessed.
    """

    rows: int
    changes: list[ImportedChange]
    dry_run: bool
    unread: list[UserError]
    warnings: list[UserError]
    notes: list[str]

    @property
    def added(self) -> list[ImportedChange]:
        return [change for change in self.changes if change.action == "add"]

    @property
    def updated(self) -> list[ImportedChange]:
        return [change for change in self.changes if change.action == "update"]

    def json(self) -> Json:
        added, updated = list(map(_change_json, self.added)), list(map(_change_json, self.updated))
        return {"added": added, "updated": updated, "dry_run": self.dry_run, **given_values(notes=self.notes or None)}

    def summary(self) -> Summary:
        for change in self.changes:
            cells = "; ".join(f"{column} {_cell(old)} → {_cell(new)}" for column, (old, new) in change.cells.items())
            name = f"{change.name} ({change.id})" if change.name != change.id else change.id
            yield f"{change.action.title():6} {change.sheet}: {name}{': ' + cells if cells else ''}"


class ListOptions(TypedDict, total=False):
    """How to read somebody else's list. `columns` says what some of its headings stand for, as in {"UWP": "notes"}.

    Its lengths are in `unit`s, and are multiplied by `scale`. Only systems then `within` so many parsecs are kept.
    """

    unit: Unit | None
    scale: float | None
    within: float | None
    columns: Mapping[str, str] | None
    encoding: str | None


def _spreadsheets_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [file for file in sorted(path.glob("[!.~]*")) if file.suffix.lower() in (".csv", ".tsv", ".tab", ".xlsx")]
    if not found:
        raise UserError("This folder holds no .csv or .xlsx file.", "Name the file that you mean.", path)
    return found


@checked_arguments
def read_lists(
    files: Sequence[str | Path],
    unit: Unit | None = None,
    scale: float | None = None,
    within: float | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
) -> tuple[list[SpreadsheetTable], Lengths]:
    for field, number in given_values(scale=scale, within=within).items():
        if not (isinstance(number, int | float) and 0 < number < inf):
            raise WrongCall(f"{number} is not a number above 0.", "Give one such as 0.5 or 8.", Place(field=field))
    headings = headings_with(columns or {})
    paths = [file for given in files for file in _spreadsheets_in(Path(given))]
    tables = [table for path in paths for table in read_tables(path, headings, encoding)]
    written = [heading for table in tables for heading in table.columns.values()]
    for theirs, ours in headings.chosen.items():
        if ours and not any(is_called(heading, theirs) for heading in written):
            raise WrongCall(f"No column is headed “{theirs}”.", suggest(theirs, written), Place(field="columns"))
    return tables, Lengths(unit, scale or 1, within)


@checked_arguments
def import_files(
    game: Campaign,
    files: Sequence[str | Path],
    *,
    table: TableName | None = None,
    ship: str | None = None,
    dry_run: bool = False,
    **options: Unpack[ListOptions],
) -> Imported:
    """Update things by id or name, and add the rest. New characters go to `ship`. One bad row changes nothing."""
    tables, lengths = read_lists(files, **options)
    with revising(game.folder, dry_run=dry_run) as revision:
        run = Import(revision, find_loosely(revision.ships.values(), ship, "ship") if ship else None, lengths)
        run.read(tables, table)
    return Imported(run.rows, list(run.changes.values()), dry_run, run.warnings, new_warnings(revision), run.notes)
