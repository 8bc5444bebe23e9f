"""The notes under a table, on its doubtful and corrected cells."""

from sfprint.outreach.charts import CORRECTION_SIGN, DOUBT_SIGN, Chart
from sfprint.wording import capitalised, listed


def footnotes(*charts: Chart) -> list[tuple[str, str]]:
    """Each is a bold lead and its text. Cells that have the same thing said of them share a note."""
    notes: dict[tuple[str, str], dict[str, list[str]]] = {}
    for chart in charts:
        for row in chart.rows:
            for column in chart.columns:
                if (cell := chart.cell(row, column)).sign:
                    lead = f"{DOUBT_SIGN} Doubtful:" if cell.doubt else f"{CORRECTION_SIGN} Your correction:"
                    where = f"{chart.title}, row {row.label}" if len(charts) > 1 else f"row {row.label}"
                    columns = notes.setdefault((lead, cell.doubt or cell.correction), {}).setdefault(where, [])
                    columns += [column.label] if len(chart.columns) > 1 else []
    return [(lead, f"{capitalised(_places(rows))}. {why}") for (lead, why), rows in notes.items()]


def _places(rows: dict[str, list[str]]) -> str:
    return "; ".join(f"{row} at {listed(columns)}" if columns else row for row, columns in rows.items())
