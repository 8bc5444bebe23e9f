"""Reads and writes .xlsx workbooks. openpyxl is slow to import, so only import this when there is one."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, time
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter, range_boundaries
from openpyxl.writer.excel import ExcelWriter

from sfprint.errors import UserError
from sfprint.files.reading import LARGEST_FILE
from sfprint.files.spreadsheets.headings import MOST_COLUMNS, Grid, Unreadable

MOST_CELLS = 5_000_000
LONGEST_CELL = 32_767
_LAST_ROW = 1_048_576
_WIDEST_COLUMN = 50
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell [^>]*?ref=["']([A-Z]+\d+:[A-Z]+\d+)""")
_STRICT = b"purl.oclc.org/ooxml"
_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as an ordinary .xlsx workbook or as CSV."
_NO_DATE = datetime(1980, 1, 1)


class _Uncalculated(Unreadable):
    fault = "holds a formula whose result was never saved"
    cure = "Open the workbook in your spreadsheet program and save it, or type the value in."


class _MergedAcross(Unreadable):
    fault = "is merged with the cell to its left"
    cure = "Unmerge them, or delete the row if it is only a caption."


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):  # a fourth decimal, so that 1.125 cannot be read as thousands
        return re.sub(r"(\.\d{3})$", r"\g<1>0", f"{value:.15g}")
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    return "" if value is None else str(value).replace("_x000D_", "")


def _too_many_cells(sheet: Any, place: str) -> UserError:
    cause = f"The sheet “{sheet.title}” passes the limit of {MOST_CELLS:,} cells."
    return UserError(cause, "Copy just the table into a new workbook.", place)


def _rows(sheet: Any, place: str) -> Iterator[tuple[int, Any]]:
    sheet.reset_dimensions()  # some programs declare a size that the sheet does not have
    cells = 0
    for number, row in enumerate(sheet.iter_rows(), 1):
        cells += len(row)
        if cells > MOST_CELLS or number > _LAST_ROW:
            raise _too_many_cells(sheet, place)
        yield number, row


def _result(cell: Any, written: Any) -> str:
    """`written` is the same cell with its formula. One that gave an empty text is marked as a string."""
    if cell.data_type == "e":
        return Unreadable(_text(cell.value))
    if cell.value is None and written.data_type == "f" and cell.data_type != "str":
        return _Uncalculated(written.value if isinstance(written.value, str) else "=")
    return _text(cell.value)


def _unmerge(rows: dict[int, list[str]], left: int, top: int, right: int, bottom: int) -> None:
    """A cell that is merged downwards holds for each of its rows."""
    if left <= right and any(value := rows.get(top, [])[left - 1 : left]):
        for row in filter(None, map(rows.get, range(top, bottom + 1))):
            row += [""] * (right - len(row))
            row[left - 1 : right] = value + [_MergedAcross()] * (right - left)


def _grid(sheet: Any, content: bytes, place: str) -> Grid:
    with sheet._get_source() as source:  # openpyxl tells of merged cells only if it loads every cell at once
        xml = source.read()
    results = _rows(sheet, place)
    if _FORMULA.search(xml):
        formulas = _rows(_opened(content, data_only=False)[sheet.title], place)
        pairs = ((number, row, written) for (number, row), (_, written) in zip(results, formulas, strict=True))
    else:
        pairs = ((number, row, row) for number, row in results)
    rows = {number: texts for number, row, written in pairs if any(texts := list(map(_result, row, written)))}
    ranges = [tuple(edge or 1 for edge in range_boundaries(found.decode())) for found in _MERGED.findall(xml)]
    last = max(rows, default=0)
    ranges = [(left, top, min(right, MOST_COLUMNS), min(bottom, last)) for left, top, right, bottom in ranges]
    if sum(right * max(0, bottom - top + 1) for _, top, right, bottom in ranges) > MOST_CELLS:
        raise _too_many_cells(sheet, place)
    for edges in ranges:
        _unmerge(rows, *edges)
    return list(rows.items())


def _opened(content: bytes, *, data_only: bool) -> Any:
    return load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)


def read_workbook(content: bytes, place: str) -> dict[str, Grid]:
    """The visible sheets by their titles, with every cell as text. A formula gives its last result."""
    try:
        parts = ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in parts.infolist()) > LARGEST_FILE:
            cause = f"Unpacked, the workbook passes the limit of {LARGEST_FILE / 1e6:,.0f} MB."
            raise UserError(cause, "Copy just the table into a new workbook.", place)
        if "xl/workbook.xml" in parts.namelist() and _STRICT in parts.read("xl/workbook.xml"):
            raise UserError("This is a Strict Open XML workbook, which cannot be read.", _SAVE_AGAIN, place)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            sheets = _opened(content, data_only=True).worksheets
            return {sheet.title: _grid(sheet, content, place) for sheet in sheets if sheet.sheet_state == "visible"}
    except UserError:
        raise
    except Exception:  # a damaged workbook can make openpyxl raise nearly anything
        raise UserError("This is not an .xlsx workbook, or it is damaged.", _SAVE_AGAIN, place) from None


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
