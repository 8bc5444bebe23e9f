"""Reads CSV, whatever parts its cells, and writes CSV in which a spreadsheet keeps text as text."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from typing import Any

from sfprint.errors import Place, UserError
from sfprint.files.reading import LARGEST_FILE
from sfprint.files.spreadsheets.headings import MOST_REMARKS, MOST_ROWS, Grid, Headings, Unreadable

_FORMULA_SIGNS = ("=", "+", "-", "@", "\t", "\r", "'")
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.I)
_PADDING = re.compile(r'"[ ]+(?=[,;\t|]|\r?$)', re.M)
_ERROR = re.compile(r"#(REF!|N/A|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:\d{3}")
_REMARKS_ON_TOP = re.compile(r"(?:[ \t]*(?:#[^\r\n]*)?[\r\n])*+")
_RULED_COLUMNS = re.compile(r"^-+( +-+){2,} *\r?$", re.M)
_SAMPLE = 200_000  # letters on which each separator is tried
_LONGEST_FIRST_LINE = 2_000
_MOST_LINES = MOST_ROWS + MOST_REMARKS + 2  # the headings, and one row more to show that the limit is passed


def _is_padded(text: str, separator: str) -> bool:
    """Whether someone has lined the columns up with spaces, even after a closing quotation mark."""
    return any(f" {separator}" in line for line in text[:_LONGEST_FIRST_LINE].splitlines()[:1])


def _needs_apostrophe(text: str) -> bool:
    """To keep it from being taken for a formula, or for a formula's error."""
    return text.startswith(_FORMULA_SIGNS) or bool(_ERROR.fullmatch(text))


def _as_meant(cell: str) -> str:
    if _ERROR.fullmatch(cell):
        return Unreadable(cell)
    return cell[1:] if cell[:1] == "'" and _needs_apostrophe(cell[1:]) else cell


def _rows(text: str, separator: str, place: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(LARGEST_FILE)
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            is_fence = len(cells) == 1 and cells[0].startswith("```")
            if any(map(str.strip, cells)) and not is_fence:
                yield line, list(map(_as_meant, cells))
            line = reader.line_num + 1
    except csv.Error:
        cure = 'Close it. Inside a quoted cell, write a quotation mark twice: "".'
        raise UserError("A quotation mark here does not close its cell.", cure, Place(place, line)) from None


def _ruled_rows(text: str, rule: str) -> Grid:
    """Columns that are lined up with spaces, each with a run of dashes under its heading."""
    edges = [*(dashes.start() for dashes in re.finditer("-+", rule)), None]
    lines = islice(enumerate(text.splitlines(), 1), _MOST_LINES)
    return [
        (number, [line] if line.startswith("#") else [line[start:end] for start, end in pairwise(edges)])
        for number, line in lines
        if line.strip()
    ]


def read_csv(text: str, headings: Headings, place: str) -> tuple[Grid, str]:
    """Its rows, and its separator: the one that it declares, or else the one that shows the most headings."""
    text = text.strip("\ufeff\x1a\0")
    separators = _SEPARATORS
    if declared := _DECLARED.match(text):
        separators = declared[1]
        text = text[declared.end() :]

    def headings_found(separator: str) -> int:
        return headings.find_in(_rows(text[:_SAMPLE], separator, place, strict=False))[0]

    text = _REMARKS_ON_TOP.sub(lambda remarks: remarks[0].replace('"', " "), text, count=1)  # theirs need not pair up
    separator = max(separators, key=headings_found)
    rule = _RULED_COLUMNS.search(text[:_SAMPLE])
    if rule and headings.find_in(ruled := _ruled_rows(text, rule[0]))[0] > headings_found(separator):
        return ruled, " "
    if _is_padded(text, separator):
        text = _PADDING.sub('"', text)
    return list(islice(_rows(text, separator, place, strict=True), _MOST_LINES)), separator


def _cell(value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"'{value}" if isinstance(value, str) and _needs_apostrophe(value) else value


def csv_bytes(rows: Sequence[Mapping[str, Any]], columns: Sequence[str] = ()) -> bytes:
    """With a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.DictWriter(text, columns or list(dict.fromkeys(column for row in rows for column in row)))
    writer.writeheader()
    writer.writerows({column: _cell(value) for column, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")
