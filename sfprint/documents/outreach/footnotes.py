"""The notes under a table, on its doubtful and corrected cells."""

from itertools import product
from typing import NamedTuple

from sfprint.outreach.charts import CORRECTION_SIGN, DOUBT_SIGN, Cell, Chart
from sfprint.wording import capitalised, listed


class Note(NamedTuple):
    """`lead` is set in bold."""

    lead: str
    text: str


def footnotes(*charts: Chart) -> list[Note]:
    """Cells that have the same thing said of them share a note."""
    places: dict[Note, dict[str, list[str]]] = {}
    for chart in charts:
        for row, column in product(chart.rows, chart.columns):
            cell = chart.cell(row, column)
            if not cell.sign:
                continue
            where = f"{chart.title}, row {row.label}" if len(charts) > 1 else f"row {row.label}"
            columns = places.setdefault(_note_on(cell), {}).setdefault(where, [])
            if len(chart.columns) > 1:
                columns.append(column.label)
    return [Note(note.lead, f"{capitalised(_places(rows))}. {note.text}") for note, rows in places.items()]


def _note_on(cell: Cell) -> Note:
    if cell.doubt:
        return Note(f"{DOUBT_SIGN} Doubtful:", cell.doubt)
    return Note(f"{CORRECTION_SIGN} Your correction:", cell.correction)


def _places(rows: dict[str, list[str]]) -> str:
    return "; ".join(f"{row} at {listed(columns)}" if columns else row for row, columns in rows.items())
