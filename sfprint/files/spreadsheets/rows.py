"""A row's cells as numbers and flags, the way spreadsheets write them in different countries."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from unicodedata import normalize

from sfprint.errors import Place, UserError

_SIGNS = str.maketrans({"−": "-", "–": "-", "\N{HYPHEN}": "-", "’": " ", "'": " ", "$": "", "€": "", "£": ""})
_SHAPES = {
    ".": re.compile(r"[-+]?(\d{1,3}([, ]\d{3})+|\d{1,2}(,\d\d)+,\d{3}|\d+|(?=\.\d))(\.\d*)?(e[-+]?\d\d?)?", re.ASCII),
    ",": re.compile(r"[-+]?(\d{1,3}([. ]\d{3})+|\d+|(?=,\d))(,\d*)?(e[-+]?\d\d?)?", re.ASCII),
}
_LONGEST = 40
_MOST_CONSULTED = 20_000
_YES = {"yes", "y", "true", "1", "x", "✓", "wahr", "vrai"}
_NO = {"no", "n", "false", "0", "falsch", "faux"}


def readings(text: str) -> dict[str, Decimal]:
    """What the text means with each decimal mark that it could have been written with: 1,250 has two readings."""
    if len(text) > _LONGEST:
        return {}
    plain = normalize("NFKC", text).translate(_SIGNS).strip().lower()
    plain = re.sub(r"^\((.*)\)$", r"-\1", plain)  # accountants' negatives
    found = {}
    for mark, shape in _SHAPES.items():
        grouping = "," if mark == "." else "."
        if shape.fullmatch(plain) and not re.match(rf"[-+]?0\d*[{grouping}]", plain):
            found[mark] = Decimal(plain.replace(grouping, "").replace(" ", "").replace(mark, "."))
    return found


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The mark that a table's numbers show it to use, if they show one and agree."""
    marked = map(readings, islice((cell for cell in cells if "," in cell or "." in cell), _MOST_CONSULTED))
    marks = {mark for found in marked if len(found) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None


@dataclass(frozen=True)
class SpreadsheetRow:
    cells: Mapping[str, str]  # trimmed text by column; a blank cell is left out
    line: int
    place: Place
    headings: Mapping[str, str]  # each column's, as it is written
    decimal: str | None = None  # the table's decimal mark, if its numbers show it
    likely_decimal: str = "."

    def error(self, column: str, fault: str, cure: str) -> UserError:
        cause = f"“{self.cells[column][:40]}” under “{self.headings.get(column, column)}” {fault}."
        return UserError(cause, cure, self.place._replace(field=column))

    def _amount(self, column: str, *, whole: bool) -> Decimal | None:
        if (text := self.cells.get(column)) is None:
            return None
        found = {mark: value for mark, value in readings(text).items() if not whole or value == int(value)}
        if not found:
            kind, example = ("a whole number", "12") if whole else ("a number", "1.5")
            raise self.error(column, f"is not {kind}", f"Write it in figures, such as {example}.")
        if len(set(found.values())) == 1:
            return found.popitem()[1]
        # With nothing else to go by, 12,000 is thousands where commas part the cells, and 1,250 could be either.
        if self.decimal is None and not (self.likely_decimal in text or whole):
            cure = "Write it with no mark between the thousands, or with a fourth decimal."
            raise self.error(column, f"could be {found['.']:f} or {found[',']:f}", cure)
        return found[self.decimal or self.likely_decimal]

    def whole(self, column: str) -> int | None:
        """None if the cell is blank, as for `number` and `flag`. Each raises a UserError that names the cell."""
        amount = self._amount(column, whole=True)
        return None if amount is None else int(amount)

    def number(self, column: str) -> float | None:
        amount = self._amount(column, whole=False)
        return None if amount is None else float(amount)

    def flag(self, column: str) -> bool | None:
        if (text := self.cells.get(column)) is None:
            return None
        if text.casefold() not in _YES | _NO:
            raise self.error(column, "is not yes or no", "Write one of those.")
        return text.casefold() in _YES
