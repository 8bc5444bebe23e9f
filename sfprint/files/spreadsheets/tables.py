"""Reads CSV and .xlsx, however a spreadsheet saved them, as rows keyed by their headings."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from sfprint.errors import Cure, Place, UserError, UserErrors
from sfprint.files.reading import decode, read_bytes
from sfprint.files.spreadsheets.csv_files import read_csv
from sfprint.files.spreadsheets.headings import MOST_ROWS, Grid, Headings, Unreadable
from sfprint.files.spreadsheets.rows import SpreadsheetRow, decimal_mark, readings

_ZIP = b"PK\x03\x04"
_AS_CSV = "Save or download the table as CSV."
_OTHER_FILES = {
    rb"\xd0\xcf\x11\xe0": ("an old .xls workbook, or one with a password", "Save it as .xlsx or CSV, unlocked."),
    rb"PK.{28}mimetypeapplication/vnd.oasis": ("an OpenDocument file", "Save it as .xlsx or CSV."),
    rb"\x1f\x8b": ("a compressed file", "Unpack it, and give the file that is inside."),
    rb"%PDF-": ("a PDF", _AS_CSV),
    rb"{\\rtf": ("rich text", _AS_CSV),
}  # fmt: skip
_OTHER_TEXTS = {r'\s*(\[\s*[\[{"]|{\s*")': "JSON", r"(?i)\s*<(\?xml|!doctype|html|table)": "a web page or XML"}
_MOST_FAULTS = 50
_RULE = re.compile(r"\s*(:?-+:?)?\s*")


@dataclass(frozen=True)
class SpreadsheetTable:
    title: str  # the sheet's, or the CSV file's name without its suffix
    columns: Mapping[str, str]  # every heading as it is written, by its key
    rows: tuple[SpreadsheetRow, ...]
    place: Place  # of the headings
    warnings: tuple[UserError, ...] = ()


class _Sheet(NamedTuple):
    title: str
    grid: Grid
    file: str
    separator: str | None = None  # a workbook has none
    warnings: tuple[UserError, ...] = ()

    def place(self, number: int) -> Place:
        return Place(self.file, number, sheet="" if self.separator else self.title)


def _guessed_encoding(text: str, path: Path) -> UserError:
    """Every code page reads as Windows-1252 without a fault, so only a person can tell. They get the oddest word."""
    words = re.finditer(r"[A-Za-z]{0,20}[^\0-\x7f][A-Za-z\x80-\uffff]{0,20}", text)
    word = max(words, key=lambda found: sum(not letter.isascii() for letter in found[0]))
    cause = f"This file is not UTF-8, and was read as Windows-1252, which gives “{word[0]}”."
    cure = Cure("name-encoding", "If that is wrong, name its encoding, such as windows-1250 or windows-1251.")
    return UserError(cause, cure, Place(str(path), text.count("\n", 0, word.start()) + 1))


def _sheets(path: Path, headings: Headings, encoding: str | None) -> list[_Sheet]:
    content = read_bytes(path)
    for signature, (kind, cure) in _OTHER_FILES.items():
        if re.match(signature, content, re.S):
            raise UserError(f"This is {kind}.", cure, path)
    if content.startswith(_ZIP):
        from sfprint.files.spreadsheets.workbooks import read_workbook

        return [_Sheet(title, grid, str(path)) for title, grid in read_workbook(content, str(path)).items()]
    text, found = decode(content, str(path), encoding)
    for opening, kind in _OTHER_TEXTS.items():
        if re.match(opening, text):
            raise UserError(f"This is {kind}, and not a table of rows.", _AS_CSV, path)
    grid, separator = read_csv(text, headings, str(path))
    guessed = found == "cp1252" and not encoding and not text.isascii()
    return [_Sheet(path.stem, grid, str(path), separator, (_guessed_encoding(text, path),) if guessed else ())]


def _is_totals(texts: list[str]) -> bool:
    label, *others = (text for text in texts if text.strip())
    return bool(re.fullmatch(r"((grand )?totals?|sum):?", label.strip().lower())) and all(
        isinstance(text, Unreadable) or readings(text) for text in others
    )


def _is_filler(texts: list[str], titles: list[str]) -> bool:
    """A rule under the headings, a remark between the rows, or the headings again where files have been joined."""
    if len(titles) < 2:
        return False
    remark = re.match(r"#(\s|$)", texts[0]) and (len(texts) < len(titles) or not any(texts[1:]))
    rule = all(map(_RULE.fullmatch, texts)) and (len(texts) == 1 or any("---" in text for text in texts))
    return bool(remark or rule or texts == titles)


def _letters(column: int) -> str:
    """A, B … Z, AA, for a column counted from 0."""
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _faults(sheet: _Sheet, body: Grid, titles: list[str], wanted: Collection[int]) -> Iterator[UserError]:
    for number, texts in body:
        if sheet.separator and any(map(str.strip, texts[len(titles) :])):
            cure = 'Put "quotes" round a cell that holds the separator, or give the extra column a heading.'
            yield UserError("This row has more cells than there are headings.", cure, sheet.place(number))
        for at in wanted:
            if at < len(texts) and isinstance(cell := texts[at], Unreadable):
                shown = f": {cell[:40]}" if cell else ""
                cause = f"Cell {_letters(at)}{number}, under “{titles[at].strip()}”, {cell.fault}{shown}."
                yield UserError(cause, cell.cure, sheet.place(number)._replace(field=titles[at].strip()))


def _table(sheet: _Sheet, start: int, headings: Headings) -> SpreadsheetTable:
    (line, titles), *body = sheet.grid[start:]
    keys = headings.of(titles)
    if len(body) > MOST_ROWS:
        raise UserError(f"The table passes the limit of {MOST_ROWS:,} rows.", "Make it smaller.", sheet.place(line))
    wanted = {at: key for at, key in enumerate(keys) if key in headings.wanted}
    if twice := next((key for key in wanted.values() if keys.count(key) > 1), None):
        both = " and ".join(f"“{titles[at].strip()}”" for at, key in wanted.items() if key == twice)
        raise UserError(f"Two columns both stand for “{twice}”: {both}.", "Remove or rename one.", sheet.place(line))
    body = [(number, texts) for number, texts in body if not _is_filler(texts, titles)]
    warnings = sheet.warnings
    if len(body) > 1 and _is_totals(body[-1][1]):
        cause, cure = "This looks like a row of totals, and was not read.", "If it is a name, move it up a row."
        warnings += (UserError(cause, cure, sheet.place(body.pop()[0])),)
    if faults := list(islice(_faults(sheet, body, titles, wanted), _MOST_FAULTS)):
        raise UserErrors(faults)
    columns = {key: " ".join(title.split()) for key, title in zip(keys, titles, strict=False) if key}
    decimal = decimal_mark(texts[at] for _, texts in body for at in wanted if at < len(texts))
    likely_decimal = "," if sheet.separator == ";" else "."
    rows = []
    for number, texts in body:
        filled = {key: text for at, key in wanted.items() if at < len(texts) and (text := texts[at].strip())}
        if cells := {key: text.replace("\r\n", "\n").replace("\r", "\n") for key, text in filled.items()}:
            rows.append(SpreadsheetRow(cells, number, sheet.place(number), columns, decimal, likely_decimal))
    return SpreadsheetTable(sheet.title, columns, tuple(rows), sheet.place(line), warnings)


def read_tables(path: Path, headings: Headings, encoding: str | None = None) -> list[SpreadsheetTable]:
    """A CSV file's one table, or one for each sheet of a workbook that has any of these headings near its top."""
    sheets = _sheets(path, headings, encoding)
    found = [(sheet, *headings.find_in(sheet.grid)) for sheet in sheets]
    tables = [_table(sheet, start, headings) for sheet, score, start in found if score]
    if not tables:
        cause = "No row of headings was found." if any(sheet.grid for sheet in sheets) else "The file is empty."
        raise UserError(cause, f"Put headings above the table, such as {', '.join(list(headings.known)[:6])}.", path)
    return tables


def read_table(
    path: Path, known: Collection[str], aliases: Mapping[str, str] | None = None, *, required: Collection[str] = ()
) -> SpreadsheetTable:
    """The table with the most of the `known` columns, which must have all that are `required`."""
    tables = read_tables(path, Headings(known, aliases))
    table = max(tables, key=lambda table: len(set(table.columns).intersection(known)))
    if missing := [column for column in required if column not in table.columns]:
        cause = f"There is no column for {', '.join(missing)}."
        raise UserError(cause, f"The headings must include {', '.join(required)}.", table.place)
    return table
