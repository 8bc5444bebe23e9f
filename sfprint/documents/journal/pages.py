"""The journals: each session as a captain's log, and for a ship a report on each system that it knows."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from sfprint.campaign.record.journal import Chapter, Course, Journal
from sfprint.campaign.record.narration import Passage
from sfprint.campaign.views import PlayerView, ShipView
from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm
from sfprint.documents.journal.figures import figures_of
from sfprint.documents.journal.surveys import people_reports, survey_reports
from sfprint.documents.parts.frames import Frame, gm_frame, players_frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.drawing.charts.plots import Chart
from sfprint.drawing.charts.regions import Region
from sfprint.drawing.charts.views import Views
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import hull_silhouette
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.phrases import tally
from sfprint.starfaring.scenarios import outcome_of
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

_PASSAGES_TO_A_PIECE, _REPORTS_TO_A_PIECE = 600, 60
_GUTTER, _RULED_LINE = 5, 8
_MOST_BESIDE_A_MAP = 20
_MOST_IN_A_MARGIN, _LONGEST_PARAGRAPH = 3, 420  # figures and letters, after which a new paragraph starts
_ALONE = {"note", "scene"}  # kinds that get a paragraph to themselves
_ANOTHER_KILL = re.compile(r"(Destroyed [^.]+)\. Destroyed ")
Tallies = list[tuple[str, str]]


class LogParagraph(NamedTuple):
    """A paragraph of the log: what one ship did on one day, or else one note. Only a day's first has `day`."""

    day: int | None
    ship: str
    passages: list[Passage]

    @property
    def figures(self) -> list[str]:
        return [figure for passage in self.passages for figure in passage.figures]

    @property
    def full(self) -> bool:
        letters = sum(len(passage.text) for passage in self.passages)
        return len(self.figures) >= _MOST_IN_A_MARGIN or letters > _LONGEST_PARAGRAPH


class ChapterPage(NamedTuple):
    """`paragraphs` are its story, and `stretches` the same in short. If `brief`, its summary can stay by its map."""

    chapter: Chapter
    maps: list[tuple[str, Figure]]
    tallies: Tallies
    fights: list[Passage]
    stretches: list[LogParagraph]
    brief: bool
    paragraphs: list[LogParagraph]


def _map(chart: Chart, course: Course, sheet: Sheet) -> Figure | None:
    """Its stops, numbered in the order that they were reached; or, if those are too crowded, the bare trail."""
    width = sheet.width if sheet.narrow else (sheet.width - _GUTTER) / 2
    known = {plot.position: plot for plot in chart.systems}
    reached = (known[point] for point in dict.fromkeys(course.points) if point in known)
    stops = tuple(plot._replace(name=f"{number}. {plot.name}") for number, plot in enumerate(reached, 1))
    for systems in (stops, ()):
        shown = replace(chart, systems=systems, trail=course.points, tick_boxes=False)
        if drawing := Views(shown).drawn("top", Region.whole(shown), width, min(0.88 * width, sheet.height - 40)):
            return drawing.figure
    return None


def _follows_on(passage: Passage, last: Passage) -> bool:
    """A fight opens a paragraph, and so does whatever the GM wrote. A death ends one."""
    opens = (passage.kind == "fight" and last.kind not in ("fight", "death", "hazard")) or (
        passage.kind == "ruling" and passage.quotable
    )
    ended = last.kind == "death" and passage.kind != "death"
    return not (opens or ended) and _ALONE.isdisjoint((passage.kind, last.kind))


def _stretches(passages: Sequence[Passage]) -> list[LogParagraph]:
    stretches: list[LogParagraph] = []
    dated = None
    for passage in passages:
        same_day = dated == (passage.day, passage.ship)
        if same_day and not stretches[-1].full and _follows_on(passage, stretches[-1].passages[-1]):
            stretches[-1].passages.append(passage)
        else:
            stretches.append(LogParagraph(None if same_day else passage.day, passage.ship, [passage]))
        if passage.day is not None or passage.kind not in ("note", "ruling"):  # an undated aside leaves the day open
            dated = passage.day, passage.ship
    return stretches


def _fights(chapter: Chapter) -> list[Passage]:
    """Each ship's lines for one day's fighting, run together."""
    fights: dict[tuple[str, int | None], Passage] = {}
    for passage in chapter.of_kind("fight"):
        earlier = fights.get(key := (passage.ship, passage.day))
        text = f"{earlier.text} {passage.text}" if earlier else passage.text
        fights[key] = passage._replace(text=_ANOTHER_KILL.sub(r"\1, ", text))
    return list(fights.values())


def _tallies(chapter: Chapter) -> Tallies:
    session = figures_of(chapter)
    figures = [tally(session.parsecs, "parsec"), tally(session.finds, "find"), (session.earned, "mc. in")]
    return [(f"{figure:,}", meaning) for figure, meaning in figures if figure]


def chapter_pages(journal: Journal, chart: Chart, sheet: Sheet) -> list[ChapterPage]:
    """For the macro `chapter` in journal-parts.html. `chart` must hold only what the journal's reader knows."""
    return [
        ChapterPage(
            chapter=chapter,
            maps=[(course.ship, drawn) for course in chapter.courses if (drawn := _map(chart, course, sheet))],
            tallies=_tallies(chapter),
            fights=_fights(chapter),
            stretches=_stretches(chapter.passages),
            brief=sum(passage.kind in ("find", "fight", "death") for passage in chapter.passages) < _MOST_BESIDE_A_MAP,
            paragraphs=_stretches(chapter.story),
        )
        for chapter in journal.chapters
    ]


def _pieces(pages: Sequence[ChapterPage], **appendices: Sequence[Any]) -> list[dict[str, Any]]:
    pieces: list[dict[str, Any]] = [{"opens": True, "pages": []}]
    for page in pages:
        if sum(len(held.chapter.story) + 30 * len(held.maps) for held in pieces[-1]["pages"]) > _PASSAGES_TO_A_PIECE:
            pieces.append({"pages": []})
        pieces[-1]["pages"].append(page)
    for name, reports in appendices.items():
        for start in range(0, len(reports), _REPORTS_TO_A_PIECE):
            pieces += [{}] if start else []
            pieces[-1][name] = reports[start : start + _REPORTS_TO_A_PIECE]
    return pieces


def _variables(journal: Journal, frame: Frame, sheet: Sheet, **own: Any) -> dict[str, Any]:
    """With nothing recorded, the page is ruled for a log in pencil."""
    lines = 0 if journal.chapters else int((sheet.height - 70) / _RULED_LINE)
    empty = {"opens": False, "pages": [], "surveys": [], "peoples": [], "outcome": None, "ship": None}
    return empty | {"journal": journal, "frame": frame, "ruled_lines": lines} | own


def _aside(journal: Journal) -> str:
    return counted(len(journal.chapters), "session").upper() if journal.chapters else "BEFORE LAUNCH"


def gm_journal(campaign: Campaign, journal: Journal, sheet: Sheet) -> Draft:
    frame = gm_frame(sheet, "Journal", campaign.name, campaign.recipe.seed, aside=_aside(journal))
    pages = chapter_pages(journal, for_the_gm(campaign).chart, sheet) if journal.chapters else []
    variables = _variables(journal, frame, sheet, outcome=outcome_of(campaign), several=len(campaign.ships) > 1)
    return Draft("journal.html", f"{campaign.name}: journal", variables, _pieces(pages))


def ship_journal(view: PlayerView, journal: Journal, sheet: Sheet, party: Sequence[ShipView] = ()) -> Draft:
    """For a `party` of several ships, the `view` is of all that they know between them."""
    ship, ships = view.ship, party or [view.ship]
    surveys = survey_reports(view, sheet)
    frame = players_frame(sheet, "Journal", view.name, aside=_aside(journal), subject=ship.name)
    trips = sum(each.state.trips for each in ships)
    tallies = [
        (f"Day {max(each.state.day for each in ships):,}", "today"),
        (f"{trips:,}", "trip made" if trips == 1 else "trips made"),
        (f"{len(surveys):,}", "surveyed"),
        (f"{sum(each.cash for each in ships):,}", "mc. in cash"),
        (f"{sum(each.loan.owed for each in ships if not (party[1:] and each.state.lost)):,}", "mc. owed"),
    ]
    own = {"ship": ship, "home": view.homeworld.name, "outline": hull_silhouette(hull_of(ship), 46, 18)}
    variables = _variables(journal, frame, sheet, **own, tallies=tallies, several=len(ships) > 1)
    pages = chapter_pages(journal, for_a_ship(view).chart, sheet)
    pieces = _pieces(pages, surveys=surveys, peoples=people_reports(view))
    return Draft("journal.html", f"{ship.name}: journal", variables, pieces)
