"""The chart sheet, and with the variant its page of Civilisation Points."""

from typing import NamedTuple

from sfprint.documents.outreach.footnotes import Note, footnotes
from sfprint.documents.outreach.parts import VARIANT, Drawn, LevelTrack, TableLine, level_track, lines_of, variant_frame
from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.outreach import tables
from sfprint.drawing.outreach.galaxy import banner
from sfprint.outreach.charts import Charts
from sfprint.outreach.resolvers import SCATTER_MODIFIERS
from sfprint.outreach.scenarios import GUARDIANS_POINTS, POINTS_PER_VALUE, SCENARIOS, STARTING_POINTS
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet

_GUTTER = 5


class VariantPage(NamedTuple):
    """`lines` are by the table's name, and `changes` pair a case of the rulebook with its new wording."""

    frame: Frame
    ladder: LevelTrack
    transfer: Drawn
    lines: dict[str, list[TableLine]]
    find_notes: list[Note]
    combat_notes: list[Note]
    changes: list[tuple[str, str]]
    start: int = STARTING_POINTS
    guardians: int = GUARDIANS_POINTS
    per_value: int = POINTS_PER_VALUE


def _frame(sheet: Sheet, title: str, aside: str, *, variant: bool) -> Frame:
    eyebrow = VARIANT if variant else "OUTREACH"
    return page_frame(
        sheet, "Charts", eyebrow=eyebrow, aside=aside, footer="FOR OWNERS OF OUTREACH (SPI, 1976)", title=title
    )


def _variant_page(charts: Charts, sheet: Sheet, half: float) -> VariantPage:
    finds = ("finds", "forces", "wisdom")
    return VariantPage(
        frame=variant_frame(sheet, "Charts", "CIVILISATION"),
        ladder=level_track(charts, sheet),
        transfer=Drawn(tables.transfer_table(charts["transfer"], half, 7.4), footnotes(charts["transfer"])),
        lines={name: lines_of(charts[name]) for name in (*finds, "combat")},
        find_notes=footnotes(*(charts[name] for name in finds)),
        combat_notes=footnotes(charts["combat"]),
        changes=[change for scenario in SCENARIOS.values() for change in scenario.changes.items()],
    )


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
    title = "Outreach: charts with Civilisation Points" if variant else "Outreach: charts"
    return Draft("outreach/charts.html", title, variables)
