"""The atlas's charts: which views share a page, and how large each is drawn."""

from collections.abc import Sequence, Set

from sfprint.documents.atlas.sections import Page, Section, page_room, section, trimmings
from sfprint.documents.atlas.subjects import VIEW_NOTES, VIEW_TITLES
from sfprint.drawing.charts.key import key, likely_symbols
from sfprint.drawing.charts.key_map import LOCATOR_WIDTH, locator
from sfprint.drawing.charts.plots import Chart, Drawing, Symbol, View
from sfprint.drawing.charts.regions import Region, span_words
from sfprint.drawing.charts.sectors import Sector
from sfprint.drawing.charts.views import Views
from sfprint.drawing.figure import Figure
from sfprint.drawing.pasting import paste
from sfprint.press.layout.sheets import Sheet
from sfprint.wording import dotted

_KEY_NOTE = "the outline gives a star’s size, the core its spectrum"
_HEIGHTS = (
    "The cluster is a ball with the Star Gate at its centre, so stars that look close from above may lie far apart in "
    "height. Never measure with a ruler: the distance tables allow for all three dimensions."
)
_LEAST_CHART = 0.55  # of its width; any shallower, and the key takes a page of its own
_MOST_ON_HALF_A_PAGE, _MOST_IN_A_SECTOR = 37, 50  # a sector is drawn larger than a whole cluster


class ViewPages:
    """Draws sectors for one sheet of paper, and notes the symbols used, so that each key can cover its sector."""

    def __init__(self, chart: Chart, sectors: Sequence[Sector], sheet: Sheet) -> None:
        self._chart = chart
        self._sheet = sheet
        self.views = Views(chart, sectors)
        self._symbols: set[Symbol] = set()

    def keyed(self, view: View, sector: Sector) -> list[Page]:
        """A view over its key, which also explains the views drawn since the last."""
        sheet = self._sheet
        others = self._symbols
        self._symbols = set()
        text = _HEIGHTS if view == "top" and not (sector.name or sheet.narrow) else ""
        likely = others | likely_symbols(self._chart, view, sector.region.plots)
        room = self._room(view) - trimmings(sheet, _KEY_NOTE, text)
        room -= key(likely, sheet.width).height
        if not sector.name and room >= _LEAST_CHART * sheet.width and (alone := self._drawn(view, sector, room)):
            legend = key(alone.symbols | others, sheet.width)
            return [[self._section(view, sector, sector.region, alone), section("Key", _KEY_NOTE, legend, text)]]
        room = self._room(view) - trimmings(sheet, _KEY_NOTE) - self._located(likely, sector.region).height
        if room < _LEAST_CHART * sheet.width:
            pages = self.full_pages(view, sector)
            symbols = self._symbols | others
            self._symbols = set()
            return [*pages, [section("Key", _KEY_NOTE, self._located(symbols, sector.region))]]
        return [
            [
                self._section(view, sector, region, drawing, first=not i),
                section("Key", _KEY_NOTE, self._located(drawing.symbols | others, region)),
            ]
            for i, (region, drawing) in enumerate(self._sheets(view, sector, room))
        ]

    def profiles(self, sector: Sector) -> list[Page]:
        """The oblique and side views, on one page if they can be."""
        half = (self._room("oblique") - trimmings(self._sheet, VIEW_NOTES["side"])) / 2
        most = _MOST_IN_A_SECTOR if sector.name else _MOST_ON_HALF_A_PAGE
        if len(sector.region.plots) <= most and not self._sheet.narrow:
            side = self.part_page("side", sector, half)
            oblique = self.part_page("oblique", sector, half)
            if side and oblique:
                return [[oblique, side]]
        return self.full_pages("oblique", sector) + self.full_pages("side", sector)

    def part_page(self, view: View, sector: Sector, height: float) -> Section | None:
        if drawing := self._drawn(view, sector, height):
            self._symbols |= drawing.symbols
            return self._section(view, sector, sector.region, drawing)
        return None

    def full_pages(self, view: View, sector: Sector) -> list[Page]:
        sheets = self._sheets(view, sector, self._room(view))
        self._symbols.update(*(drawing.symbols for _, drawing in sheets))
        return [[self._section(view, sector, *sheet, first=not i)] for i, sheet in enumerate(sheets)]

    def _room(self, view: View) -> float:
        return page_room(self._sheet) - trimmings(self._sheet, VIEW_NOTES[view])

    def _squared(self, view: View, height: float) -> float:
        """A view of a ball gains little by being much taller than it is wide."""
        return height if view == "routes" else min(height, 1.12 * self._sheet.width)

    def _drawn(self, view: View, sector: Sector, height: float) -> Drawing | None:
        return self.views.drawn(view, sector.region, self._sheet.width, self._squared(view, height))

    def _sheets(self, view: View, sector: Sector, height: float) -> Sequence[tuple[Region, Drawing]]:
        return self.views.sheets(view, sector.region, self._sheet.width, self._squared(view, height))

    def _located(self, symbols: Set[Symbol], region: Region) -> Figure:
        if self._sheet.narrow:
            return key(symbols, self._sheet.width)
        legend = key(symbols, self._sheet.width - LOCATOR_WIDTH - 2)
        inset = locator(self._chart, region)
        figure = Figure(self._sheet.width, max(legend.height, inset.height), legend.alt)
        paste(figure, legend)
        paste(figure, inset, figure.width - inset.width)
        return figure

    def _section(self, view: View, sector: Sector, region: Region, drawing: Drawing, *, first: bool = True) -> Section:
        title = dotted(VIEW_TITLES[view], sector.title)
        limits = [
            f"{axis} {span_words(span)}"
            for axis, span in zip("xyz", region.spans, strict=True)
            if span != (-self._chart.rim, self._chart.rim)
        ]
        caution = "; not to scale" if view == "routes" else ""
        aside = f"only {',  '.join(limits)}{caution}" if limits else VIEW_NOTES[view]
        return section(title, aside, drawing.figure, bookmark=title if first else "")
