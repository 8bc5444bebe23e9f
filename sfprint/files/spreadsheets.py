"""Reads CSV and .xlsx, however a spreadsheet saved them, as rows keyed by their headings."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from sfprint.errors import UserError
from sfprint.files.csv_writing import FORMULA_SIGNS
from sfprint.files.reading import LARGEST_FILE, decode, read_bytes
from sfprint.files.spreadsheet_numbers import decimal_mark, readings

Grid = list[tuple[int, list[str]]]

MOST_ROWS = 200_000
MOST_COLUMNS = 1_000
_SEPARATORS = ",;\t|"
_TITLE_ROWS = 30  # how far down the headings are looked for
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_YES, _NO = {"yes", "y", "true", "1", "x", "✓", "wahr", "vrai"}, {"no", "n", "false", "0", "falsch", "faux"}


@dataclass(frozen=True)
class Row:
    cells: Mapping[str, str]  # trimmed text by column; a blank cell is left out
    line: int
    place: str  # 'stars.csv, line 7', for a message
    decimal: str | None = None  # the table's decimal mark, if its numbers show it
    likely_decimal: str = "."

    def _amount(self, column: str, *, whole: bool) -> Decimal | None:
        if (text := self.cells.get(column)) is None:
            return None
        found = {mark: value for mark, value in readings(text).items() if not whole or value == int(value)}
        if not found:
            kind, example = ("a whole number", "12") if whole else ("a number", "1.5")
            cause = f"“{text[:40]}” under “{column}” is not {kind}."
            raise UserError(cause, f"Write it in figures, such as {example}.", self.place)
        if len(set(found.values())) == 1:
            return found.popitem()[1]
        # With nothing else to go by, 12,000 is thousands where commas part the cells, and 1,250 could be either.
        if self.decimal is None and not (self.likely_decimal in text or whole):
            cause = f"“{text}” under “{column}” could be {found['.']:f} or {found[',']:f}."
            raise UserError(cause, "Write it with no mark between the thousands, or with a fourth decimal.", self.place)
        return found[self.decimal or self.likely_decimal]

    def whole(self, column: str) -> int | None:
        """None if the cell is blank, as for `number` and `flag`. Each raises a UserError that names the cell."""
        return None if (amount := self._amount(column, whole=True)) is None else int(amount)

    def number(self, column: str) -> float | None:
        return None if (amount := self._amount(column, whole=False)) is None else float(amount)

    def flag(self, column: str) -> bool | None:
        if (text := self.cells.get(column)) is not None and text.casefold() not in _YES | _NO:
            raise UserError(f"“{text[:40]}” under “{column}” is not yes or no.", "Write one of those.", self.place)
        return None if text is None else text.casefold() in _YES


@dataclass(frozen=True)
class Table:
    title: str  # the sheet's, or the CSV file's name without its suffix
    columns: tuple[str, ...]  # every heading, known or not, as `column_key` gives it
    rows: tuple[Row, ...]
    place: str  # of the headings
    totals: Row | None = None  # a last row of sums, which is not among the rows


def column_key(heading: str) -> str:
    """'Heavy Metals', 'heavy-metals' and 'HeavyMetals (y/n)' are all heavy_metals."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", re.sub(r"(?<=.)[(\[].*", "", normalize("NFKC", heading[:200])))
    return "_".join(re.findall(r"[^\W_]+", words.casefold())) or heading.strip()[:200]


class _Headings:
    def __init__(self, known: Collection[str], aliases: Mapping[str, str]) -> None:
        self.known = known
        self._keys = {key.replace("_", ""): meant for key, meant in (*aliases.items(), *((k, k) for k in known))}

    def of(self, cells: list[str]) -> list[str]:
        return [self._keys.get(key.replace("_", ""), key) for key in map(column_key, cells[:MOST_COLUMNS])]

    def best_in(self, grid: Grid) -> tuple[int, int]:
        """How many known headings the likeliest row has, and its index."""
        counts = [len(set(self.of(cells)).intersection(self.known)) for _, cells in grid[:_TITLE_ROWS]] or [0]
        return max(counts), counts.index(max(counts))


def _csv_rows(text: str, separator: str, place: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(LARGEST_FILE)
    text = re.sub(r'"[ ]+(?=[,;\t|]|\r?$)', '"', text, flags=re.M) if strict and _is_padded(text, separator) else text
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            if any(map(str.strip, cells)) and not (len(cells) == 1 and cells[0].startswith("```")):
                yield (
                    line,
                    [cell[1:] if cell[:1] == "'" and cell[1:].startswith(FORMULA_SIGNS) else cell for cell in cells],
                )
            line = reader.line_num + 1
    except csv.Error:
        cure = 'Close it. Inside a quoted cell, write a quotation mark twice: "".'
        raise UserError("A quotation mark here does not close its cell.", cure, f"{place}, line {line}") from None


def _is_padded(text: str, separator: str) -> bool:
    """Whether someone has lined the columns up with spaces, even after a closing quotation mark."""
    return any(f" {separator}" in line for line in text[:2000].splitlines()[:1])


def _csv_grid(text: str, headings: _Headings, place: str) -> tuple[Grid, str]:
    separators = _SEPARATORS
    if declared := re.match(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', text, re.I):
        separators, text = declared[1], text[declared.end() :]

    def fit(separator: str) -> int:
        return headings.best_in(list(islice(_csv_rows(text[:200_000], separator, place, strict=False), _TITLE_ROWS)))[0]

    separator = max(separators, key=fit)
    return list(islice(_csv_rows(text, separator, place, strict=True), MOST_ROWS + _TITLE_ROWS + 1)), separator


def _is_totals(row: Row) -> bool:
    label, *others = row.cells.values()
    return bool(re.fullmatch(r"((grand )?totals?|sum):?", label.lower())) and all(map(readings, others))


def _table(title: str, grid: Grid, headings: _Headings, place: str, likely_decimal: str) -> Table:
    top = headings.best_in(grid)[1]
    (line, cells), body = grid[top], grid[top + 1 :]
    keys = headings.of(cells)
    if len(body) > MOST_ROWS:
        raise UserError(f"The table passes the limit of {MOST_ROWS:,} rows.", "Make it smaller.", f"{place} {line}")
    if twice := next((key for key in keys if key in headings.known and keys.count(key) > 1), None):
        raise UserError(f"Two columns both stand for “{twice}”.", "Remove or rename one.", f"{place} {line}")
    wanted = [at for at, key in enumerate(keys) if key in headings.known]
    decimal = decimal_mark(texts[at] for _, texts in body for at in wanted if at < len(texts))
    rows = []
    for number, texts in body:
        if place.endswith("line") and any(map(str.strip, texts[len(cells) :])):
            cure = 'Put "quotes" round a cell that holds the separator, or give the extra column a heading.'
            raise UserError("This row has more cells than there are headings.", cure, f"{place} {number}")
        filled = {
            key: re.sub(r"\r\n?", "\n", t.strip()) for key, t in zip(keys, texts, strict=False) if key and t.strip()
        }
        if filled and (len(wanted) < 2 or texts != cells):  # joined files repeat their headings
            rows.append(Row(filled, number, f"{place} {number}", decimal, likely_decimal))
    totals = rows.pop() if rows[1:] and _is_totals(rows[-1]) else None
    return Table(title, tuple(filter(None, keys)), tuple(rows), f"{place} {line}", totals)


def read_tables(path: Path, known: Collection[str], aliases: Mapping[str, str] | None = None) -> list[Table]:
    """A CSV file's one table, or one for each sheet of a workbook that has any of the `known` columns.

    The headings are the row near the top with the most of `known`. `aliases` gives other headings for them.
    """
    content, headings = read_bytes(path), _Headings(known, aliases or {})
    if content.startswith(_OLD_EXCEL):
        cause = "This is an old .xls workbook, or one with a password."
        raise UserError(cause, "Save it as .xlsx with no password, or as CSV.", str(path))
    if content.startswith(b"PK\x03\x04"):
        from sfprint.files.workbooks import read_workbook

        sheets = read_workbook(content, str(path)).items()
        found = [(title, grid, f"{path}, sheet “{title}”, row", ".") for title, grid in sheets]
    else:
        grid, separator = _csv_grid(decode(content, str(path)).text.strip("\ufeff\x1a\0"), headings, str(path))
        found = [(path.stem, grid, f"{path}, line", "," if separator == ";" else ".")]
    tables = [_table(title, grid, headings, *rest) for title, grid, *rest in found if headings.best_in(grid)[0]]
    if not tables:
        cause = "No row of headings was found." if any(grid for _, grid, *_ in found) else "The file is empty."
        raise UserError(cause, f"Put headings above the table, such as {', '.join(list(known)[:6])}.", str(path))
    return tables


def read_table(
    path: Path, known: Collection[str], aliases: Mapping[str, str] | None = None, *, required: Collection[str] = ()
) -> Table:
    """The table with the most of the `known` columns, which must have all that are `required`."""
    table = max(read_tables(path, known, aliases), key=lambda table: len(set(table.columns).intersection(known)))
    if missing := [column for column in required if column not in table.columns]:
        cause = f"There is no column for {', '.join(missing)}."
        raise UserError(cause, f"The headings must include {', '.join(required)}.", table.place)
    return table
