"""Reads CSV and .xlsx, however a spreadsheet saved them, as rows keyed by their headings."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from sfprint.errors import Place, UserError
from sfprint.files.reading import decode, read_bytes
from sfprint.files.spreadsheets.csv_files import read_csv
from sfprint.files.spreadsheets.headings import MOST_ROWS, Grid, Headings
from sfprint.files.spreadsheets.rows import SpreadsheetRow, decimal_mark, readings

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_ZIP = b"PK\x03\x04"


@dataclass(frozen=True)
class SpreadsheetTable:
    title: str  # the sheet's, or the CSV file's name without its suffix
    columns: tuple[str, ...]  # every heading, known or not, in lower case with underscores
    rows: tuple[SpreadsheetRow, ...]
    place: Place  # of the headings
    totals: SpreadsheetRow | None = None  # a last row of sums, which is not among the rows


class _Sheet(NamedTuple):
    title: str
    grid: Grid
    file: str
    separator: str | None = None  # a workbook has none

    def place(self, number: int) -> Place:
        return Place(self.file, number, sheet="" if self.separator else self.title)


def _sheets(path: Path, headings: Headings) -> list[_Sheet]:
    content = read_bytes(path)
    if content.startswith(_OLD_EXCEL):
        cause = "This is an old .xls workbook, or one with a password."
        raise UserError(cause, "Save it as .xlsx with no password, or as CSV.", str(path))
    if content.startswith(_ZIP):
        from sfprint.files.spreadsheets.workbooks import read_workbook

        grids = read_workbook(content, str(path))
        return [_Sheet(title, grid, str(path)) for title, grid in grids.items()]
    grid, separator = read_csv(decode(content, str(path)).text, headings, str(path))
    return [_Sheet(path.stem, grid, str(path), separator)]


def _filled(keys: list[str], texts: list[str]) -> dict[str, str]:
    cells = zip(keys, map(str.strip, texts), strict=False)
    return {key: re.sub(r"\r\n?", "\n", text) for key, text in cells if key and text}


def _is_totals(row: SpreadsheetRow) -> bool:
    label, *others = row.cells.values()
    return bool(re.fullmatch(r"((grand )?totals?|sum):?", label.lower())) and all(map(readings, others))


def _table(sheet: _Sheet, headings: Headings) -> SpreadsheetTable:
    (line, titles), *body = sheet.grid[headings.index_in(sheet.grid) :]
    keys = headings.of(titles)
    if len(body) > MOST_ROWS:
        raise UserError(f"The table passes the limit of {MOST_ROWS:,} rows.", "Make it smaller.", sheet.place(line))
    if twice := next((key for key in keys if key in headings.known and keys.count(key) > 1), None):
        raise UserError(f"Two columns both stand for “{twice}”.", "Remove or rename one.", sheet.place(line))
    wanted = [at for at, key in enumerate(keys) if key in headings.known]
    decimal = decimal_mark(texts[at] for _, texts in body for at in wanted if at < len(texts))
    likely_decimal = "," if sheet.separator == ";" else "."
    rows = []
    for number, texts in body:
        if sheet.separator and any(map(str.strip, texts[len(titles) :])):
            cure = 'Put "quotes" round a cell that holds the separator, or give the extra column a heading.'
            raise UserError("This row has more cells than there are headings.", cure, sheet.place(number))
        if len(wanted) > 1 and texts == titles:  # joined files repeat their headings
            continue
        if cells := _filled(keys, texts):
            rows.append(SpreadsheetRow(cells, number, sheet.place(number), decimal, likely_decimal))
    totals = rows.pop() if len(rows) > 1 and _is_totals(rows[-1]) else None
    return SpreadsheetTable(sheet.title, tuple(filter(None, keys)), tuple(rows), sheet.place(line), totals)


def read_tables(path: Path, known: Collection[str], aliases: Mapping[str, str] | None = None) -> list[SpreadsheetTable]:
    """A CSV file's one table, or one for each sheet of a workbook that has any of the `known` columns.

    The headings are the row near the top with the most of `known`. `aliases` gives other headings for them.
    """
    headings = Headings(known, aliases or {})
    sheets = _sheets(path, headings)
    tables = [_table(sheet, headings) for sheet in sheets if headings.most_in(sheet.grid)]
    if not tables:
        cause = "No row of headings was found." if any(sheet.grid for sheet in sheets) else "The file is empty."
        raise UserError(cause, f"Put headings above the table, such as {', '.join(list(known)[:6])}.", str(path))
    return tables


def read_table(
    path: Path, known: Collection[str], aliases: Mapping[str, str] | None = None, *, required: Collection[str] = ()
) -> SpreadsheetTable:
    """The table with the most of the `known` columns, which must have all that are `required`."""
    table = max(read_tables(path, known, aliases), key=lambda table: len(set(table.columns).intersection(known)))
    if missing := [column for column in required if column not in table.columns]:
        cause = f"There is no column for {', '.join(missing)}."
        raise UserError(cause, f"The headings must include {', '.join(required)}.", table.place)
    return table
