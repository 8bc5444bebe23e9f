"""Takes a job's drawings as data, so that its HTML needs only an `<embed>` for each."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any
from unicodedata import bidirectional, category

from sfprint.files.typefaces import metrics
from sfprint.press.direct_pdf.painting import PaintedCaption, PaintedFigure, figure_url
from sfprint.press.html.svg_paths import PathPainter

_FIRST_PICTOGRAPH = "\u2300"


@cache
def _is_plain(letter: str) -> bool:
    joins_or_moves = category(letter)[0] in "CM" or bidirectional(letter) in ("R", "AL", "AN", "B")
    return letter < _FIRST_PICTOGRAPH and letter in metrics("text").advances and not joins_or_moves


def _can_paint(lines: Iterable[str]) -> bool:
    return all(map(_is_plain, "".join(lines)))


def _painted(caption: Any) -> PaintedCaption:
    """Rounded as it would be in HTML, so that both ways give the same page."""
    box = (round(length, 2) for length in (caption.left, caption.top, caption.width))
    lengths = *box, caption.size, round(caption.lead, 3), caption.spacing, caption.turn
    return PaintedCaption(caption.lines, caption.classes, *lengths)


class FigureCollector:
    """Templates call it. Unless it is `collecting`, they write each drawing out as elements."""

    def __init__(self, painter: PathPainter) -> None:
        self._painter = painter
        self._figures: list[PaintedFigure] | None = None

    @contextmanager
    def collecting(self, wanted: bool) -> Iterator[list[PaintedFigure]]:
        figures: list[PaintedFigure] = []
        self._figures = figures if wanted else None
        try:
            yield figures
        finally:
            self._figures = None

    def paint(self, drawing: Any, captions: Sequence[Any] = ()) -> tuple[str, Sequence[Any]]:
        """The drawing's URL, if it is taken, and the captions that are left: those with letters that need shaping."""
        width, height = round(drawing.width, 2), round(drawing.height, 2)
        if self._figures is None or not (width and height):  # one of no size would never be asked to paint itself
            return "", captions
        taken, left = [], []
        for caption in captions:
            if _can_paint(caption.lines):
                taken.append(_painted(caption))
            else:
                left.append(caption)
        self._figures.append(PaintedFigure(width, height, list(self._painter.inked(drawing.strokes)), taken))
        return figure_url(len(self._figures) - 1), left
