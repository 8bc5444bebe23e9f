"""The pages that only the book has: its cover and contents, the story in figures, and the crews."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sfprint.campaign.record import journal as story_of_play
from sfprint.campaign.record.careers import Career
from sfprint.campaign.views import CrewView, ShipView
from sfprint.documents.journal.figures import figures_of
from sfprint.documents.parts.frames import Frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.documents.parts.portraits import member_portrait
from sfprint.drawing.departure_picture import departure_picture
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import hull_silhouette
from sfprint.drawing.lettering import wrap
from sfprint.drawing.mastheads import draw_bars
from sfprint.drawing.pens import SPOT
from sfprint.drawing.shapes import rectangle
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.press.pdf.books import BookChapter
from sfprint.starfaring import phrases
from sfprint.starfaring.scenarios import ScenarioOutcome
from sfprint.starfaring.world import HomeworldView
from sfprint.wording import ordinal, times

ROLL_OF_THE_DEAD = "Roll of the dead"
_FACE, _SHIPS_TO_A_PIECE = 17.5, 12
_CHAPTER_LINE, _PART_LINE, _UNDER_CONTENTS = 11.2, 6.2, 14  # as styles/book.css has them


class Book(NamedTuple):
    """What its reader may know. `mark` says on the cover what kind of book it is."""

    name: str
    title: str
    mark: str
    homeworld: HomeworldView
    ships: Sequence[ShipView]
    journal: story_of_play.Journal
    surveyed: int
    outcome: ScenarioOutcome | None
    sheet: Sheet
    frame: Callable[[str], Frame]
    careers: Sequence[Career] = ()


class ContentsLine(NamedTuple):
    """A chapter in the contents, and the bookmarks in it that are listed too."""

    title: str
    parts: Sequence[str]


def _numbered(line: ContentsLine, chapter: BookChapter) -> list[tuple[str, int, bool]]:
    """Each part is the next bookmark of its name, since two sessions may share a title."""
    marks = iter(chapter.marks)
    pages = (next((at for mark, at in marks if mark == " ".join(part.split())), chapter.first) for part in line.parts)
    return [
        (line.title, chapter.first, True),
        *((part, page, False) for part, page in zip(line.parts, pages, strict=True)),
    ]


def front(book: Book, contents: Sequence[ContentsLine], chapters: Sequence[BookChapter]) -> Draft:
    sheet = book.sheet
    bars = Figure(sheet.width, sheet.height * 0.06)
    draw_bars(bars, complex(bars.height * 0.45, 0), bars.width, bars.height)
    size = next((size for size in (54, 44, 34, 26) if _fits(book.name, sheet, size)), 16)
    crew = [member for ship in book.ships for member in ship.crew][: int(sheet.width // (_FACE + 1.5))]
    dates = [chapter.date for chapter in book.journal.chapters if chapter.date]
    depth = sum(_CHAPTER_LINE + _PART_LINE * len(line.parts) for line in contents)
    variables = {
        "book": book,
        "frame": book.frame("Contents"),
        "crowded": depth + _UNDER_CONTENTS > sheet.height,
        "bars": bars,
        "size": size,
        "picture": departure_picture(sheet.width, sheet.width * 0.3, book.homeworld.name),
        "faces": []
        if sheet.narrow
        else [member_portrait(member, min(26, sheet.width / len(crew) - 1.6)) for member in crew],
        "dates": list(dict.fromkeys(dates[:1] + dates[-1:])),
        "contents": [row for line, chapter in zip(contents, chapters, strict=True) for row in _numbered(line, chapter)],
    }
    return Draft("book-front.html", book.title, variables)


def _fits(name: str, sheet: Sheet, size: float) -> bool:
    lines = wrap(name, sheet.width - 2, "display", size)
    return len(lines) <= 2 and " ".join(lines) == name and size * len(lines) < sheet.height * 0.5


def _bar(share: float) -> Figure:
    figure = Figure(30, 2.6)
    if share:
        figure.draw(1, SPOT, rectangle(0, 0, 30 * share, 2.6))
    return figure


def story(book: Book) -> Draft:
    sessions = list(map(figures_of, book.journal.chapters))
    trips = sum(ship.state.trips for ship in book.ships)
    richest = max([1, *(session.earned for session in sessions)])
    variables = {
        "book": book,
        "frame": book.frame("The story so far"),
        "ordinal": ordinal,
        "tallies": [
            phrases.tally(len(sessions), "session"),
            phrases.tally(trips, "trip"),
            phrases.tally(sum(session.parsecs for session in sessions), "parsec"),
            (book.surveyed, "surveyed"),
            (sum(not career.member.alive for career in book.careers), "dead"),
            (sum(session.earned for session in sessions), "mc. in"),
        ],
        "sessions": [(session, _bar(session.earned / richest)) for session in sessions],
        "fleet": [(ship, hull_silhouette(hull_of(ship), 40, 16)) for ship in book.ships],
        "finds": [(chapter.number, find) for chapter in book.journal.chapters for find in chapter.of_kind("find")],
    }
    return Draft("book-story.html", book.title, variables)


def crews(book: Book) -> Draft:
    def roster(ship: ShipView) -> tuple[ShipView, list[tuple[CrewView, Figure]]]:
        members = (career.member for career in book.careers if career.ship == ship.id)
        return ship, [(member, member_portrait(member, 22)) for member in members]

    ships = {ship.id: ship for ship in book.ships}
    dead = {career.member.id: career for career in book.careers if not career.member.alive}
    told = [(chapter, death) for chapter in book.journal.chapters for death in chapter.of_kind("death")]
    last = {key: (chapter, death) for chapter, death in told for key in death.who[:1] if key in dead}
    variables = {
        "frame": book.frame("Crews"),
        "careers": {career.member.id: career for career in book.careers},
        "deaths": [pair for pair in told if pair in last.values()],
        "untold": [(ships[career.ship], career.member) for key, career in dead.items() if key not in last],
        "roll": ROLL_OF_THE_DEAD,
        "times": times,
    }
    groups = batches(book.ships, _SHIPS_TO_A_PIECE)
    pieces = [{"rosters": list(map(roster, some)), "closes": some is groups[-1]} for some in groups]
    return Draft("book-crews.html", book.title, variables, pieces)
