"""A flight plan on one page: the course on a chart, and each leg's figures."""

from dataclasses import replace

from sfprint.documents.atlas.sections import Section, height_of, page_room, section, sections_draft, trimmings
from sfprint.documents.atlas.subjects import VIEW_NOTES, Subject
from sfprint.drawing.charts.key import key, likely_symbols
from sfprint.drawing.charts.plots import Chart
from sfprint.drawing.charts.regions import Region
from sfprint.drawing.charts.tables import GUTTER, HEAD, draw_table, fitted, lefts
from sfprint.drawing.charts.views import Views
from sfprint.drawing.figure import Figure
from sfprint.drawing.pasting import paste
from sfprint.drawing.pens import BOLD
from sfprint.drawing.shapes import line
from sfprint.drawing.tables import Column
from sfprint.errors import Cure, UserError
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.flights import Flight, Leg
from sfprint.starfaring.travel import JUMP_POWER, parsecs_a_day
from sfprint.wording import counted

HEADINGS = ("Leg", "From", "To", "Parsecs", "Turns", "Days", "Power", "Hazard")
NOTE = (
    f"Power is standards a turn; entering or leaving Subspace takes {JUMP_POWER:,} more. Hazard is the chance of at "
    "least one in Subspace. Time in a system is extra."
)
_TALLEST_ROW, _LOWEST_ROW, _SMALLEST_CHART = 6.5, 3.4, 55


def speed_words(flight: Flight) -> str:
    return f"warp {flight.warp}, {counted(parsecs_a_day(flight.warp), 'parsec')} a day"


def leg_rows(flight: Flight) -> list[tuple[str, ...]]:
    """A row for each leg, and one for the whole flight."""

    def figures(leg: Leg) -> tuple[str, ...]:
        chance = f"{leg.hazard_chance:.0%}" if leg.hazard_chance < 0.995 else ">99%"
        return f"{leg.parsecs:,.1f}", f"{leg.turns:,}", f"{leg.days:,.1f}", f"{leg.power:,}", chance

    rows = [(str(number), leg.start.name, leg.end.name, *figures(leg)) for number, leg in enumerate(flight.legs, 1)]
    return [*rows, ("", "In all", "", *figures(flight.whole))]


def flight_plan(subject: Subject, flight: Flight, sheet: Sheet) -> Draft:
    rows = leg_rows(flight)
    aside = f"at {speed_words(flight)}"
    room = page_room(sheet) - trimmings(sheet, aside, NOTE) - HEAD - 0.3
    if len(rows) * _LOWEST_ROW > room:
        cause = f"A flight plan has room for {int(room / _LOWEST_ROW) - 1} legs, and this has {len(flight.legs)}."
        raise UserError(cause, Cure("shorter-flights", "Print it as several shorter flights."))
    pitch = max(_LOWEST_ROW, min(_TALLEST_ROW, 0.26 * room / len(rows)))
    legs = section("Legs", aside, _table(rows, sheet, pitch), NOTE)
    course = _course(subject.chart, flight, sheet, page_room(sheet) - height_of(sheet, [legs]))
    if not course:
        legs = section("Legs", aside, _table(rows, sheet, min(_TALLEST_ROW, room / len(rows))), NOTE)
    frame = subject.framed(
        sheet, "Flight plan", aside=f"{counted(len(flight.legs), 'leg')} · warp {flight.warp}".upper()
    )
    return sections_draft(f"{subject.title}: flight plan", frame, [[legs, course] if course else [legs]])


def _table(rows: list[tuple[str, ...]], sheet: Sheet, pitch: float) -> Figure:
    cells = list(zip(*rows, strict=True))
    number, _, _, *figures = (
        fitted(heading.upper(), column, "mono", "right") for heading, column in zip(HEADINGS, cells, strict=True)
    )
    figures = [column._replace(width=column.width + (0 if sheet.narrow else 3)) for column in figures]
    room = (sheet.width - lefts([number, *figures])[-1] - GUTTER) / 2
    start = fitted("FROM", cells[1], most=room)
    end = fitted("TO", cells[2], "bold", most=room)
    columns = [number, start, end, *figures]
    if (spare := sheet.width - lefts(columns)[-1]) > 14:
        columns = [*columns, Column("   LOG", spare)]
        rows = [(*row, "") for row in rows]
    else:
        columns[2] = end._replace(width=end.width + spare + GUTTER)
    figure = Figure(sheet.width, HEAD + len(rows) * pitch + 0.3, "The legs of the flight")
    draw_table(figure, 0, columns, rows, pitch)
    figure.draw(3, BOLD, line(0, sheet.width).moved((HEAD + (len(rows) - 1) * pitch) * 1j))
    return figure


def _course(chart: Chart, flight: Flight, sheet: Sheet, room: float) -> Section | None:
    """Just the stops, each numbered with the leg that first reaches it. Nothing, if they do not fit."""
    trail = tuple(stop.position for stop in flight.stops)
    legs = {leg.end.position: f"{number}. " for number, leg in reversed(list(enumerate(flight.legs, 1)))}
    stops = tuple(
        plot._replace(name=legs.get(plot.position, "") + plot.name) for plot in chart.systems if plot.position in trail
    )
    shown = replace(chart, systems=stops, trail=trail)
    kept = key(likely_symbols(shown, "top"), sheet.width).height + 1.5
    height = min(sheet.width, room - trimmings(sheet, VIEW_NOTES["top"]) - kept)
    roomy = height >= max(_SMALLEST_CHART, 5 * len(stops))
    if not (drawing := roomy and Views(shown).drawn("top", Region.whole(shown), sheet.width, height)):
        return None
    figure = Figure(sheet.width, height + kept, drawing.figure.alt)
    paste(figure, drawing.figure)
    paste(figure, key(drawing.symbols, sheet.width), (height + 1.5) * 1j)
    return section("Course", VIEW_NOTES["top"], figure)
