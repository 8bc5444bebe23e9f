"""An owner's corrections to the scan: a YAML file that gives table, row, column and the right value."""

import re
from collections.abc import Iterator, Sequence
from typing import Any
from unicodedata import normalize

from sfprint.errors import UserError, UserErrors, suggest
from sfprint.files.yaml.reading import YamlFile
from sfprint.outreach.bands import Band
from sfprint.outreach.charts import BLANK, Chart, Charts

_DASHES = str.maketrans("−–—\u2010\u2011", "-----")
_BLANKS = {"", "-", "•", "·", "*", "NONE", "BLANK", "NIL"}
_ALSO_CALLED = {"explore": "exploration", "reduce": "reduction"}
_SHAPE = "Write the table, then its row indented beneath it, then column: value indented beneath that."
_PREFACE = """\
# Corrections to sfprint’s Outreach tables. Use them with --corrections and this file’s name.
# These are the doubtful cells: a table, then its row, then its column. After the colon and a space,
# write what your own copy shows. A cell with nothing written stays doubtful.
# Any other cell can be added in the same way; `sfprint outreach charts --variant` shows the tables.
"""


def _tidied(text: str) -> str:
    """However it was typed: “66% to 99%” is 66-99, “01–50” is 1-50 and “10,000” is 10000."""
    plain = normalize("NFKC", text).translate(_DASHES).upper().replace("_", " ")
    plain = re.sub(r"\b(TO|THROUGH)\b", "-", plain)
    plain = re.sub(r"(?<=\d),(?=\d{3}\b)|[\s%]", "", plain)
    return re.sub(r"\b0+(?=\d)", "", plain)


def _heading(text: str) -> str:
    """Tidying drops spaces, so “stargate value” can match only if its hyphen goes too."""
    return _tidied(text).replace("-VALUE", "VALUE")


class _Reader:
    def __init__(self, file: YamlFile) -> None:
        self.file = file
        self.problems = list(file.problems)

    def complain(self, steps: Sequence[str], cause: str, cure: str) -> None:
        self.problems.append(UserError(cause, cure, self.file.place(steps)))

    def entries(self, data: Any, steps: Sequence[str]) -> list[tuple[str, Any]]:
        if isinstance(data, dict):
            return list(data.items())
        if data is not None:
            self.complain(steps, "This does not name a cell by its table, row and column.", _SHAPE)
        return []

    def bands(
        self, data: Any, steps: Sequence[str], bands: Sequence[Band], lack: str
    ) -> Iterator[tuple[Band, Any, Sequence[str]]]:
        known = {_heading(band.key): band for band in bands}
        seen = set()
        for key, value in self.entries(data, steps):
            band = known.get(_heading(key))
            if band is None:
                choices = ", ".join(band.key for band in bands)
                self.complain([*steps, key], f"{lack} “{key[:40]}”.", f"Choose from {choices}.")
            elif band in seen:
                self.complain([*steps, key], f"{band.label} is given twice.", "Keep one of the two.")
            else:
                seen.add(band)
                yield band, value, [*steps, key]

    def corrected(self, chart: Chart, data: Any, steps: Sequence[str]) -> Chart:
        cells = dict(chart.cells)
        for row, given, at_row in self.bands(data, steps, chart.rows, f"The {chart.title} table has no row"):
            if len(chart.columns) == 1 and isinstance(given, str):
                given = {chart.columns[0].key: given}
            for column, value, at in self.bands(given, at_row, chart.columns, f"The {chart.title} table has no column"):
                cell = chart.cell(row, column)
                text = _tidied(str(value))
                text = BLANK if text in _BLANKS else text
                if re.fullmatch(chart.pattern, text, re.ASCII):
                    scanned = cell.scanned or cell.text
                    cells[row.key, column.key] = cell._replace(text=text, doubt="", scanned=scanned)
                else:
                    self.complain(at, f"“{str(value)[:40]}” cannot stand in {cell.place}.", f"Write {chart.like}.")
        return chart._replace(cells=cells)


def corrected(charts: Charts, file: YamlFile, under: str = "") -> Charts:
    """The charts with the file's corrections, or with those `under` one of its keys. Reports every fault at once."""
    reader = _Reader(file)
    result = dict(charts)
    data = file.data.get(under) if under else file.data
    steps = [under] if under else []
    for key, rows in reader.entries(data, steps):
        name = _ALSO_CALLED.get(key, key.replace("_", "-"))
        if name in result:
            result[name] = reader.corrected(result[name], rows, [*steps, key])
        else:
            reader.complain([*steps, key], f"There is no table called “{key[:40]}”.", suggest(name[:40], list(charts)))
    if reader.problems:
        raise UserErrors(reader.problems)
    return result


def corrections_in(charts: Charts) -> dict[str, dict[str, dict[str, str]]]:
    """As a file would give them."""
    found: dict[str, dict[str, dict[str, str]]] = {}
    for name, chart in charts.items():
        for (row, column), cell in chart.cells.items():
            if cell.scanned:
                found.setdefault(name, {}).setdefault(row, {})[column] = cell.text
    return found


def form_to_fill(charts: Charts) -> str:
    """A corrections file that lists the doubtful cells and as yet changes nothing."""
    tables = ((name, "".join(_doubtful_rows(chart))) for name, chart in charts.items())
    return _PREFACE + "".join(f"\n{name}:\n{rows}" for name, rows in tables if rows)


def _doubtful_rows(chart: Chart) -> Iterator[str]:
    for row in chart.rows:
        columns = [column for column in chart.columns if chart.cell(row, column).doubt]
        if columns:
            yield f"  {row.key}:\n"
        for column in columns:
            cell = chart.cell(row, column)
            yield f"    {column.key + ':':<18} # now {cell.text}. {cell.doubt}\n"
