"""The atlas's tables: the list of sectors, the distances and the index."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from sfprint.documents.atlas.sections import Section, height_of, page_room, section, trimmings
from sfprint.documents.atlas.subjects import Subject
from sfprint.drawing.charts.distances import MOST_IN_TRIANGLE, distance_table
from sfprint.drawing.charts.index import Index, by_name, neighbour_tables
from sfprint.drawing.charts.key_map import key_map
from sfprint.drawing.charts.oblique import overview
from sfprint.drawing.charts.plots import Chart
from sfprint.drawing.charts.regions import span_words
from sfprint.drawing.charts.sectors import Sector
from sfprint.drawing.charts.tables import GUTTER, HEAD, draw_table
from sfprint.drawing.charts.warp_strip import warp_strip
from sfprint.drawing.figure import Figure
from sfprint.drawing.tables import Column
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.travel import DEORS_A_DAY, JUMP_POWER, distance, turns_for
from sfprint.wording import counted

_INDEX_NOTE = "x and y are the top view’s grid reference; GATE is parsecs from the Star Gate"
_TRIANGLE_NOTE = "in parsecs; find where one name’s column meets the other’s row"
_NEIGHBOURS_NOTE = "for any other pair, take √(x² + y² + z²) of the differences"
_SECTORS_NOTE = "the index gives each system’s sector"
_OVERVIEW_NOTE = "solid dots lie above the Gate’s plane, open ones below it"
_CUT = (
    "There are too many systems for one sheet, so the cluster is cut up. A letter names a square seen from above, and "
    "a number a slab, counted from the top down."
)
_ABRIDGED = " The atlas leaves out the oblique and side views of so many sectors; “sfprint chart --view” prints them."
MOST_SECTORS_IN_FULL = 30
_ROW = 4.2


def _run(title: str, aside: str, figures: Iterable[Figure]) -> list[Section]:
    return [section(title, aside, figure, bookmark="" if i else title) for i, figure in enumerate(figures)]


def index_sections(index: Index, sheet: Sheet) -> list[Section]:
    return _run("Index", _INDEX_NOTE, index.figures(page_room(sheet) - trimmings(sheet, _INDEX_NOTE)))


def distance_sections(subject: Subject, sheet: Sheet) -> list[Section]:
    chart = subject.chart
    strip = _turns_section(subject, sheet)
    if not chart.systems:
        return [strip]
    room = page_room(sheet) - trimmings(sheet, _TRIANGLE_NOTE)
    if len(chart.systems) <= MOST_IN_TRIANGLE:
        places = [*by_name(chart.systems), chart.places[0]]  # the last name has least room, and the Gate's is short
        for height in (room - height_of(sheet, [strip]) - 0.3, room - 0.3):
            if table := distance_table(places, sheet.width, height):
                return [*_run("Distances", _TRIANGLE_NOTE, [table]), strip]
    room = page_room(sheet) - trimmings(sheet, _NEIGHBOURS_NOTE)
    tables = neighbour_tables(chart, sheet.width, room, room - height_of(sheet, [strip]))
    return [strip, *_run("Distances", _NEIGHBOURS_NOTE, tables)]


def _turns_section(subject: Subject, sheet: Sheet) -> Section:
    chart, pace = subject.chart, subject.pace
    warp = pace.top_speed or 3
    pairs = combinations(chart.places[: MOST_IN_TRIANGLE + 1], 2)
    farthest = max([2 * chart.radius, *(distance(a.position, b.position) for a, b in pairs)])
    turn = "a deor, a tenth of a day" if pace.turns_a_day == DEORS_A_DAY else "a day†"
    text = (
        f"Between the columns, multiply the parsecs by TURNS/PC and round up: 7.3 parsecs at warp {warp} take "
        f"{counted(turns_for(7.3, warp, pace.turns_a_day), 'turn')}. A turn is {turn}. POWER is standards a turn, and "
        f"entering or leaving Subspace takes {JUMP_POWER:,}."
    ) + (" This ship cannot move at present." if pace.top_speed == 0 else "")
    title = "Parsecs into turns"
    return section(title, "turns in Subspace at each warp", warp_strip(pace, farthest, sheet.width), text, title)


def key_map_sections(chart: Chart, sectors: Sequence[Sector], pages: Sequence[int], sheet: Sheet) -> list[Section]:
    """`pages` holds the page on which each sector starts."""
    text = _CUT + _ABRIDGED if len(sectors) > MOST_SECTORS_IN_FULL else _CUT
    sections = [section("Key map", "every system is a dot", key_map(chart, sectors, sheet.width), text, "Key map")]
    headings = ("SECTOR", "X", "Y", "Z", "SYSTEMS", "PAGE")
    width = (sheet.width + GUTTER) / len(headings) - GUTTER
    columns = [Column(words, width + (3 if len(words) == 1 else -3), "mono", "right") for words in headings]
    columns[0] = columns[0]._replace(face="bold", align="left")
    rows = [
        [sector.name, *map(span_words, sector.region.spans), str(sector.region.systems), str(page)]
        for sector, page in zip(sectors, pages, strict=True)
    ]
    whole = page_room(sheet) - trimmings(sheet, _SECTORS_NOTE) - HEAD - 0.2
    room = whole - height_of(sheet, sections)
    while rows:
        count = int((room if room > 3 * _ROW else whole) / _ROW)
        figure = Figure(sheet.width, HEAD + _ROW * len(rows[:count]) + 0.2, "Sectors")
        draw_table(figure, 0, columns, rows[:count], _ROW)
        sections.append(section("Sectors", _SECTORS_NOTE, figure))
        rows, room = rows[count:], whole
    if (spare := page_room(sheet) - height_of(sheet, sections) - trimmings(sheet, _OVERVIEW_NOTE)) >= 60:
        sections.append(section("The whole cluster", _OVERVIEW_NOTE, overview(chart, sheet.width, spare)))
    return sections
