"""The game's tables. The printed pages, the resolvers and the ledger all read these."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from sfprint.files.packaged import packaged_yaml
from sfprint.outreach.bands import Band

BLANK = "."
DOUBTFUL = "Doubtful cell"
DOUBT_SIGN, CORRECTION_SIGN = "?", "*"


class Cell(NamedTuple):
    """`doubt` says why the scan may be wrong here. Once an owner has corrected it, `scanned` is what the scan had."""

    text: str
    place: str
    doubt: str = ""
    scanned: str = ""

    @property
    def blank(self) -> bool:
        return self.text == BLANK

    @property
    def number(self) -> int:
        return int(self.text)

    @property
    def pair(self) -> tuple[int, int]:
        """The two figures of 20/40 or 10-100."""
        first, second = self.text.replace("-", "/").split("/")
        return int(first), int(second)

    @property
    def sign(self) -> str:
        if self.doubt:
            return DOUBT_SIGN
        return CORRECTION_SIGN if self.scanned else ""

    @property
    def marked(self) -> str:
        return self.text + self.sign

    @property
    def correction(self) -> str:
        if self.scanned == self.text:
            return "It confirms the scan."
        return f"The scan has {'a blank' if self.scanned == BLANK else self.scanned}."

    @property
    def remark(self) -> str:
        if self.doubt:
            return f"{DOUBTFUL} ({self.place}). {self.doubt}"
        return f"Your correction ({self.place}). {self.correction}"


class Chart(NamedTuple):
    """`rule` is its place in the rulebook, and `number` its place in the variant.

    A corrected cell must match `pattern`, which `like` puts into words.
    """

    name: str
    title: str
    rule: str
    number: str
    across: str
    pattern: str
    like: str
    rows: tuple[Band, ...]
    columns: tuple[Band, ...]
    cells: Mapping[tuple[str, str], Cell]

    def cell(self, row: Band, column: Band | None = None) -> Cell:
        return self.cells[row.key, (column or self.columns[0]).key]

    def down(self, column: Band | None = None) -> list[Cell]:
        return [self.cell(row, column) for row in self.rows]

    def row_for(self, number: int) -> Band:
        """A number off either end reads as that end."""
        return next((row for row in self.rows if number <= row.high), self.rows[-1])

    def column_for(self, number: int) -> Band | None:
        return next((column for column in self.columns if column.holds(number)), None)


Charts = Mapping[str, Chart]


def remarks_on(cells: Iterable[Cell]) -> list[str]:
    """What a result must say about the cells that it rests on."""
    return [cell.remark for cell in dict.fromkeys(cells) if cell.sign]


def _read_chart(name: str, data: Mapping[str, Any]) -> Chart:
    rows = tuple(map(Band.read, data["rows"]))
    columns = tuple(Band.read(key, data.get("unit", "")) for key in data["columns"].split())
    doubts = {
        (row, column): doubt["why"]
        for doubt in data.get("doubts", ())
        for row, doubted in doubt["cells"].items()
        for column in doubted.split()
    }
    cells = {}
    for row in rows:
        for column, text in zip(columns, data["rows"][row.key].split(), strict=True):
            place = f"{data['title']}, row {row.label}" + (f" at {column.label}" if len(columns) > 1 else "")
            cells[row.key, column.key] = Cell(text, place, doubts.get((row.key, column.key), ""))
    return Chart(
        name=name,
        title=data["title"],
        rule=data.get("rule", ""),
        number=data.get("number", ""),
        across=data.get("across", ""),
        pattern=data["cells"],
        like=data["like"],
        rows=rows,
        columns=columns,
        cells=cells,
    )


@cache
def _read_file(file: str) -> Charts:
    tables = packaged_yaml(f"outreach/tables/{file}.yaml", typed=False)
    return {name: _read_chart(name, data) for name, data in tables.items()}


def scanned_charts() -> Charts:
    return {**_read_file("charts"), **_read_file("civilisation-points")}


def in_play(charts: Charts, *, variant: bool) -> list[Chart]:
    """The variant adds its own tables, and replaces the Fate Table."""
    names = [name for name in charts if name != "fate"] if variant else _read_file("charts")
    return [charts[name] for name in names]
