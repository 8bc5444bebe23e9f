"""What the chart sheet and the ledger's pages share."""

from typing import NamedTuple

from sfprint.documents.outreach.footnotes import Note, footnotes
from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.outreach.ladder import LEVELS, ladder
from sfprint.outreach.charts import Chart, Charts
from sfprint.outreach.levels import points_for_level
from sfprint.press.layout.sheets import Sheet

VARIANT = "OUTREACH · CIVILISATION POINTS"


class Drawn(NamedTuple):
    figure: Figure
    notes: list[Note]


class TableLine(NamedTuple):
    """One row of a table that has a single column."""

    label: str
    value: str
    sign: str


class Threshold(NamedTuple):
    level: int
    points: int


class LevelTrack(NamedTuple):
    """The ladder of levels. `beyond` is the first that it does not show, and `least` the points of its lowest."""

    drawn: Drawn
    beyond: Threshold
    least: int


def variant_frame(sheet: Sheet, document: str, title: str = "") -> Frame:
    credit = "VARIANT BY STEVE AND ANDREW GILHAM"
    return page_frame(sheet, document, eyebrow=VARIANT, aside="", footer=credit, title=title)


def lines_of(chart: Chart) -> list[TableLine]:
    cells = zip(chart.rows, chart.down(), strict=True)
    return [
        TableLine(row.label, f"{cell.number:,}" if cell.text.isdigit() else cell.text, cell.sign) for row, cell in cells
    ]


def level_track(charts: Charts, sheet: Sheet, reached: int | None = None) -> LevelTrack:
    figure = ladder(charts, sheet.width, 7.6 if sheet.narrow else 8.4, reached)
    return LevelTrack(
        drawn=Drawn(figure, footnotes(charts["levels"], charts["range"])),
        beyond=Threshold(LEVELS.stop, points_for_level(charts, LEVELS.stop)),
        least=points_for_level(charts, LEVELS.start),
    )
