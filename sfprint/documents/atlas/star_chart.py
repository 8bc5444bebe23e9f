"""The star atlas: four views of the cluster, its index and its distances. A big cluster goes sector by sector."""

from collections.abc import Sequence
from itertools import accumulate

from sfprint.campaign.views import PlayerView
from sfprint.documents.atlas.sections import Page, Section, height_of, page_room, paginated, sections_draft, trimmings
from sfprint.documents.atlas.subjects import VIEW_NOTES, VIEW_TITLES, Subject, for_a_ship, for_the_gm
from sfprint.documents.atlas.tables import MOST_SECTORS_IN_FULL, distance_sections, index_sections, key_map_sections
from sfprint.documents.atlas.views import ViewPages
from sfprint.drawing.charts.index import Index
from sfprint.drawing.charts.plots import Chart, View
from sfprint.drawing.charts.sectors import Sector, cut
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.world import Campaign

DOCUMENT = "Star chart"


def gm_star_chart(campaign: Campaign, sheet: Sheet) -> Draft:
    return atlas(for_the_gm(campaign), sheet)


def ship_star_chart(view: PlayerView, sheet: Sheet) -> Draft:
    return atlas(for_a_ship(view), sheet)


def atlas(subject: Subject, sheet: Sheet, first_page: int = 1) -> Draft:
    chart = subject.chart
    sectors = _sectors(chart, sheet)
    drawer = ViewPages(chart, sectors, sheet)
    index = index_sections(Index(chart, drawer.views.sector_of, sheet.width), sheet)
    distances = distance_sections(subject, sheet)
    height = _routes_height(chart, index, distances, sheet)
    beside_index = len(sectors) == 1 and drawer.part_page("routes", sectors[0], height)
    chapters = []
    for sector in sectors:
        routes = [] if beside_index else drawer.full_pages("routes", sector)
        profiles = drawer.profiles(sector) if len(sectors) <= MOST_SECTORS_IN_FULL else []
        chapters.append(drawer.keyed("top", sector) + profiles + routes)
    back = [*([beside_index] if beside_index else []), *index, *distances]
    pages = _under_key_map(chart, sectors, chapters, sheet, first_page) + paginated(sheet, back)
    return sections_draft(f"{subject.title}: star chart", subject.frame(sheet, DOCUMENT), pages)


def one_view(subject: Subject, view: View, sheet: Sheet) -> Draft:
    chart = subject.chart
    sectors = _sectors(chart, sheet)
    drawer = ViewPages(chart, sectors, sheet)
    pages = _under_key_map(chart, sectors, [drawer.keyed(view, sector) for sector in sectors], sheet)
    return sections_draft(f"{subject.title}: {VIEW_TITLES[view].lower()}", subject.frame(sheet, DOCUMENT), pages)


def _sectors(chart: Chart, sheet: Sheet) -> list[Sector]:
    return cut(chart, min(sheet.width - 5, 0.75 * sheet.height))


def _routes_height(chart: Chart, index: list[Section], distances: list[Section], sheet: Sheet) -> float:
    """What both tables leave of a page, or else what the index leaves. None at all, if that is too little."""
    left = page_room(sheet) - trimmings(sheet, VIEW_NOTES["routes"]) - height_of(sheet, index)
    if (shared := left - height_of(sheet, distances)) >= 30 + 3 * len(chart.places):
        return min(shared, 100)
    return left if left >= 2.9 * len(chart.places) else 0


def _under_key_map(
    chart: Chart, sectors: Sequence[Sector], chapters: list[list[Page]], sheet: Sheet, first_page: int = 1
) -> list[Page]:
    def front(length: int) -> list[Page]:
        starts = list(accumulate(map(len, chapters[:-1]), initial=length + first_page))
        return paginated(sheet, key_map_sections(chart, sectors, starts, sheet))

    body = [page for chapter in chapters for page in chapter]
    return body if len(sectors) == 1 else front(len(front(0))) + body
