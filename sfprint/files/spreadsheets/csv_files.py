"""Reads CSV, whatever parts its cells, and writes CSV in which a spreadsheet keeps text as text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from sfprint.errors import Place, UserError
from sfprint.files.reading import LARGEST_FILE
from sfprint.files.spreadsheets.headings import MOST_ROWS, TITLE_ROWS, Grid, Headings

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "'")
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.I)
_PADDING = re.compile(r'"[ ]+(?=[,;\t|]|\r?$)', re.M)
_SAMPLE = 200_000  # letters on which each separator is tried
_LONGEST_FIRST_LINE = 2_000


def _is_padded(text: str, separator: str) -> bool:
    """Whether someone has lined the columns up with spaces, even after a closing quotation mark."""
    return any(f" {separator}" in line for line in text[:_LONGEST_FIRST_LINE].splitlines()[:1])


def _unescaped(cell: str) -> str:
    """Without the apostrophe that kept it from being taken for a formula."""
    return cell[1:] if cell[:1] == "'" and cell[1:].startswith(_FORMULA_SIGNS) else cell


def _rows(text: str, separator: str, place: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(LARGEST_FILE)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            is_fence = len(cells) == 1 and cells[0].startswith("```")
            if any(map(str.strip, cells)) and not is_fence:
                yield line, [_unescaped(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        cure = 'Close it. Inside a quoted cell, write a quotation mark twice: "".'
        raise UserError("A quotation mark here does not close its cell.", cure, Place(place, line)) from None


def read_csv(text: str, headings: Headings, place: str) -> tuple[Grid, str]:
    """Its rows, and its separator: the one that it declares, or else the one that shows the most headings."""
    text = text.strip("\ufeff\x1a\0")
    separators = _SEPARATORS
    if declared := _DECLARED.match(text):
        separators = declared[1]
        text = text[declared.end() :]

    def headings_found(separator: str) -> int:
        rows = _rows(text[:_SAMPLE], separator, place, strict=False)
        return headings.most_in(list(islice(rows, TITLE_ROWS)))

    separator = max(separators, key=headings_found)
    if _is_padded(text, separator):
        text = _PADDING.sub('"', text)
    return list(islice(_rows(text, separator, place, strict=True), MOST_ROWS + TITLE_ROWS + 1)), separator


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_SIGNS) else value


def csv_bytes(rows: Sequence[Mapping[str, Any]], columns: Sequence[str] = ()) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns or list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")
