"""The chart sheet, and with the variant its page of Civilisation Points."""

from typing import NamedTuple

from sfprint.documents.outreach.footnotes import footnotes
from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.outreach import tables
from sfprint.drawing.outreach.galaxy import banner
from sfprint.drawing.outreach.ladder import LEVELS, ladder
from sfprint.outreach.charts import Chart, Charts
from sfprint.outreach.levels import points_for_level
from sfprint.outreach.resolvers import SCATTER_MODIFIERS
from sfprint.outreach.scenarios import GUARDIANS_POINTS, POINTS_PER_VALUE, SCENARIOS, STARTING_POINTS
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet

VARIANT = "OUTREACH · CIVILISATION POINTS"
VARIANT_CREDIT = "VARIANT BY STEVE AND ANDREW GILHAM"
_GUTTER = 5


class Drawn(NamedTuple):
    figure: Figure
    notes: list[tuple[str, str]]


class Line(NamedTuple):
    """One row of a table that has a single column."""

    label: str
    value: str
    sign: str


def lines_of(chart: Chart) -> list[Line]:
    cells = zip(chart.rows, chart.down(), strict=True)
    return [Line(row.label, f"{cell.number:,}" if cell.text.isdigit() else cell.text, cell.sign) for row, cell in cells]


def ladder_notes(charts: Charts) -> list[tuple[str, str]]:
    return footnotes(charts["levels"], charts["range"])


def drawn_ladder(charts: Charts, sheet: Sheet, reached: int | None = None) -> dict[str, object]:
    """The variables of the `ladder` macro."""
    figure = ladder(charts, sheet.width, 7.6 if sheet.narrow else 8.4, reached)
    beyond = len(LEVELS)
    return {
        "drawn": Drawn(figure, ladder_notes(charts)),
        "beyond": (beyond, points_for_level(charts, beyond)),
        "least": points_for_level(charts, 0),
    }


def _frame(sheet: Sheet, title: str, aside: str, *, variant: bool) -> Frame:
    eyebrow = VARIANT if variant else "OUTREACH"
    return page_frame(
        sheet, "Charts", eyebrow=eyebrow, aside=aside, footer="FOR OWNERS OF OUTREACH (SPI, 1976)", title=title
    )


def _variant_page(charts: Charts, sheet: Sheet, half: float) -> dict[str, object]:
    lists = ("finds", "forces", "wisdom", "combat")
    return {
        "frame": page_frame(sheet, "Charts", eyebrow=VARIANT, aside="", footer=VARIANT_CREDIT, title="CIVILISATION"),
        "ladder": drawn_ladder(charts, sheet),
        "transfer": Drawn(tables.transfer_table(charts["transfer"], half, 7.4), footnotes(charts["transfer"])),
        "lines": {name: lines_of(charts[name]) for name in lists},
        "find_notes": footnotes(*(charts[name] for name in lists[:-1])),
        "combat_notes": footnotes(charts["combat"]),
        "start": STARTING_POINTS,
        "guardians": GUARDIANS_POINTS,
        "per_value": POINTS_PER_VALUE,
        "changes": [change for scenario in SCENARIOS.values() for change in scenario.changes.items()],
    }


def chart_sheet(charts: Charts, sheet: Sheet, *, variant: bool = False) -> Draft:
    width = sheet.width
    half = width if sheet.narrow else (width - _GUTTER) / 2
    # Rows stretch to fill the paper, less the room that footnotes on corrections take.
    corrections = sum(bool(cell.scanned) for chart in charts.values() for cell in chart.cells.values())
    pitch = 5.4 if sheet.narrow else max(5, (sheet.height - 4 * corrections) / 44)
    fate = charts["new-fate" if variant else "fate"]
    figures = {
        "scatter": tables.scatter_table(charts["scatter"], width, pitch),
        "exploration": tables.winning_dice(charts["exploration"], half, "FLEETS", pitch),
        "contact": tables.winning_dice(charts["contact"], half, "INDEX", pitch),
        fate.name: tables.fate_table(fate, width, pitch),
        "option": tables.option_table(charts["option"], half, pitch * 1.25),
        "reduction": tables.winning_dice(charts["reduction"], half, "DIFFERENTIAL", pitch),
        "conflict": tables.conflict_table(charts["conflict"], width, pitch * 1.25),
        "losses": tables.losses_table(charts["losses"], width, pitch),
    }
    variables = {
        "expansion": _frame(sheet, "EXPANSION", "SHIFT · EXPLORE · CONTACT · FATE", variant=variant),
        "war": _frame(sheet, "CONFRONTATION", "OPTION · CONFLICT · LOSSES", variant=variant),
        "banner": None if sheet.narrow else banner(width, sheet.height / 9),
        "drawn": {name: Drawn(figure, footnotes(charts[name])) for name, figure in figures.items()},
        "charts": charts,
        "modifiers": SCATTER_MODIFIERS,
        "variant": _variant_page(charts, sheet, half) if variant else None,
    }
    return Draft("outreach/charts.html", "Outreach: charts" + " with Civilisation Points" * variant, variables)
