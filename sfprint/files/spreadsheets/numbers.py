"""Numbers as spreadsheets write them in different countries."""

import re
from collections.abc import Iterable
from decimal import Decimal
from unicodedata import normalize

_SIGNS = str.maketrans({"−": "-", "–": "-", "\N{HYPHEN}": "-", "’": " ", "'": " ", "$": "", "€": "", "£": ""})
_SHAPES = {
    ".": re.compile(r"[-+]?(\d{1,3}([, ]\d{3})+|\d{1,2}(,\d\d)+,\d{3}|\d+|(?=\.\d))(\.\d*)?(e[-+]?\d\d?)?", re.ASCII),
    ",": re.compile(r"[-+]?(\d{1,3}([. ]\d{3})+|\d+|(?=,\d))(,\d*)?(e[-+]?\d\d?)?", re.ASCII),
}
_LONGEST = 40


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
    marked = (readings(cell) for cell in cells if "," in cell or "." in cell)
    marks = {mark for found in marked if len(found) == 1 for mark in found}
    return marks.pop() if len(marks) == 1 else None
