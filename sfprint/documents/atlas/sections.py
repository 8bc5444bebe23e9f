"""Pages made of drawings under numbered headings. Their heights are known, so page numbers are too."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.drawing.figure import Figure, Stroke
from sfprint.drawing.lettering import wrap
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet

_HEADING, _ABOVE_HEADING, _LINE, _ABOVE_TEXT = 6.5, 3, 3, 1.5  # as style.css and sections.html have them
_SAFETY = 1
_PAGES_TO_A_PIECE = 16


class SectionDrawing(Figure):
    """A finished figure, which takes a fraction of the memory."""

    def __init__(self, figure: Figure) -> None:
        super().__init__(figure.width, figure.height, figure.alt)
        self.captions, self._strokes = figure.captions, figure.strokes

    @property
    def strokes(self) -> list[Stroke]:
        return self._strokes


class Section(NamedTuple):
    title: str
    aside: str
    drawing: SectionDrawing
    text: str = ""
    bookmark: str = ""


Page = list[Section]


def section(title: str, aside: str, figure: Figure, text: str = "", bookmark: str = "") -> Section:
    return Section(title, aside, SectionDrawing(figure), text, bookmark)


def trimmings(sheet: Sheet, aside: str = "", text: str = "") -> float:
    """The height that a section takes besides its drawing."""

    def lines(words: str) -> float:
        return _LINE * len(wrap(words, sheet.width - 3)) + _ABOVE_TEXT if words else 0

    return _ABOVE_HEADING + _HEADING + lines(text) + (lines(aside) if sheet.narrow else 0)


def page_room(sheet: Sheet) -> float:
    """A page's first heading needs no space above it."""
    return sheet.height + _ABOVE_HEADING - _SAFETY


def height_of(sheet: Sheet, sections: Iterable[Section]) -> float:
    return sum(part.drawing.height + trimmings(sheet, part.aside, part.text) for part in sections)


def paginated(sheet: Sheet, sections: Iterable[Section]) -> list[Page]:
    pages: list[Page] = []
    for part in sections:
        if not pages or height_of(sheet, [*pages[-1], part]) > page_room(sheet) + 0.01:
            pages.append([])
        pages[-1].append(part)
    return pages


def sections_draft(title: str, frame: Frame, pages: Sequence[Page]) -> Draft:
    """Sections whose titles differ only after a middle dot share a number."""
    numbered: list[list[tuple[int, Section]]] = []
    numbers: dict[str, int] = {}
    for page in pages:
        numbered.append([(numbers.setdefault(part.title.partition(" · ")[0], len(numbers) + 1), part) for part in page])
    pieces = [{"pages": some} for some in batches(numbered, _PAGES_TO_A_PIECE)]
    return Draft("sections.html", title, {"frame": frame}, pieces)
