"""Reads and writes .xlsx workbooks. openpyxl is slow to import, so only import this when there is one."""

import io
import re
import warnings
from collections.abc import Mapping, Sequence
from datetime import datetime, time
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from sfprint.errors import UserError
from sfprint.files.reading import LARGEST_FILE
from sfprint.files.spreadsheets.headings import Grid

MOST_CELLS = 5_000_000
LONGEST_CELL = 32_767
_LAST_ROW = 1_048_576
_WIDEST_COLUMN = 50
_NO_DATE = datetime(1980, 1, 1)


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):  # a fourth decimal, so that 1.125 cannot be read as thousands
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value).replace("_x000D_", "")


def _grid(sheet: Any, place: str) -> Grid:
    sheet.reset_dimensions()  # some programs declare a size that the sheet does not have
    grid = []
    cells = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cells += len(values)
        if cells > MOST_CELLS or number > _LAST_ROW:
            cause = f"The sheet “{sheet.title}” passes the limit of {MOST_CELLS:,} cells."
            raise UserError(cause, "Copy just the table into a new workbook.", place)
        if any(value is not None for value in values):
            grid.append((number, [_text(value) for value in values]))
    return grid


def read_workbook(content: bytes, place: str) -> dict[str, Grid]:
    """The visible sheets by their titles, with every cell as text. A formula gives its last result."""
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(content)).infolist()) > LARGEST_FILE:
            cause = f"Unpacked, the workbook passes the limit of {LARGEST_FILE / 1e6:,.0f} MB."
            raise UserError(cause, "Copy just the table into a new workbook.", place)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False).worksheets
            return {sheet.title: _grid(sheet, place) for sheet in sheets if sheet.sheet_state == "visible"}
    except UserError:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise nearly anything
        cure = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
        raise UserError("This is not an .xlsx workbook, or it is damaged.", cure, place) from None


def _fill(sheet: Any, columns: Sequence[str], rows: Sequence[Mapping[str, Any]]) -> None:
    for across, column in enumerate(columns, 1):
        sheet.cell(1, across, column).font = Font(bold=True)
        for down, row in enumerate(rows, 2):
            value = row.get(column)
            if isinstance(value, str | bool):
                text = ILLEGAL_CHARACTERS_RE.sub(" ", _text(value))
                if len(text) > LONGEST_CELL:
                    cause = f"“{column}” in row {down} passes the {LONGEST_CELL:,} letters that a cell can hold."
                    raise UserError(cause, "Shorten it, or write CSV instead.", sheet.title)
                if text:
                    sheet.cell(down, across, text).data_type = "s"  # never a formula
            elif value is not None:
                sheet.cell(down, across, value)
        longest = max([len(column), *(len(_text(row.get(column))) for row in rows)])
        sheet.column_dimensions[get_column_letter(across)].width = min(longest + 2, _WIDEST_COLUMN)
    sheet.freeze_panes = "B2"


def workbook_bytes(sheets: Mapping[str, tuple[Sequence[str], Sequence[Mapping[str, Any]]]]) -> bytes:
    """Each sheet is its columns and its rows. The same tables always give the same bytes."""
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.creator = "sfprint"
    book.properties.created = book.properties.modified = _NO_DATE
    for title, (columns, rows) in sheets.items():
        _fill(book.create_sheet(title), columns, rows)
    dated, undated = io.BytesIO(), io.BytesIO()
    ExcelWriter(book, ZipFile(dated, "w")).save()
    with ZipFile(dated) as source, ZipFile(undated, "w") as target:
        for name in source.namelist():
            target.writestr(ZipInfo(name), source.read(name), ZIP_DEFLATED)
    return undated.getvalue()
