"""Running text for cards, broken into lines and shared out among sides."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise, zip_longest
from typing import NamedTuple

from sfprint.documents.parts.template_calls import Length, Size, checked
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import SMALLEST, measure, wrap
from sfprint.drawing.pens import FAINT, THIN, Pen
from sfprint.drawing.shapes import line
from sfprint.drawing.typesetting import Word, broken, set_line
from sfprint.files.markdown import Paragraph, Run, paragraphs_of

_LEAD_PER_POINT = 0.43
_GAP, _INDENT, _GUTTER, _NARROWEST_COLUMN = 0.6, 3.8, 1.8, 6.5


class _Line(NamedTuple):
    """`pieces` are words, each with how far along they start. A `lead_in` with nothing after it is a heading."""

    gap: float
    lead_in: str = ""
    text: str = ""
    pieces: Sequence[tuple[float, Sequence[Word]]] = ()
    ruled: Pen | None = None

    @property
    def heading(self) -> bool:
        return not (self.text or self.pieces)


def _column_widths(rows: Sequence[Paragraph], width: float, size: float) -> list[float]:
    """Narrow columns get all that they need, and the others share the rest."""
    columns = zip(*(row.cells for row in rows), strict=True)
    widths = [_GUTTER + max(measure(Paragraph(cell).plain, "bold", size) for cell in cells) for cells in columns]
    for done, at in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[at] = min(widths[at], width / (len(widths) - done))
        width -= widths[at]
    return [each + width / len(widths) for each in widths]


def _table_lines(rows: Sequence[Paragraph], width: float, size: float) -> Iterator[_Line]:
    widths = _column_widths(rows, width, size)
    for row in rows:
        cells = [broken(cell, room - _GUTTER, "text", size) for cell, room in zip(row.cells, widths, strict=True)]
        lines = [_Line(0, pieces=[*zip(accumulate([0, *widths]), words, strict=False)]) for words in _across(cells)]
        lines[0] = lines[0]._replace(gap=_GAP)
        lines[-1] = lines[-1]._replace(ruled=FAINT if row.follows else THIN)
        yield from lines


def _across(cells: Sequence[list[list[Word]]]) -> Iterator[tuple[list[Word], ...]]:
    return zip_longest(*cells, fillvalue=[])


def _paragraph_lines(paragraph: Paragraph, width: float, size: float) -> Iterator[_Line]:
    gap = 0 if paragraph.follows else _GAP / 2 if paragraph.depth else _GAP
    label = measure(f"{paragraph.label} ", "text", size) if paragraph.label else 0
    indent = max(label, min(width / 2, _INDENT * (paragraph.depth + (paragraph.kind == "quote"))))
    runs = [run._replace(bold=run.bold or paragraph.kind == "heading") for run in paragraph.runs]
    for at, words in enumerate(broken(runs, width - indent, "text", size)):
        bullet = [] if at else [Word(Run(paragraph.label), 0, label)]
        pieces = [(indent - label, bullet), (indent, words)]
        yield _Line(0 if at else gap, pieces=pieces, ruled=FAINT if paragraph.kind == "rule" else None)


def _note_lines(paragraphs: Sequence[Paragraph], width: float, size: float) -> Iterator[_Line]:
    """A table with too many columns for a card has its rows run together."""
    for columns, some in groupby(paragraphs, lambda paragraph: len(paragraph.cells)):
        if columns and width / columns >= _NARROWEST_COLUMN:
            yield from _table_lines(list(some), width, size)
        else:
            yield from (each for paragraph in some for each in _paragraph_lines(paragraph, width, size))


def _fitting(lines: Sequence[_Line], size: float, room: float) -> int:
    """How many have room. A heading is never the last."""
    for count, each in enumerate(lines):
        if (room := room - each.gap - size * _LEAD_PER_POINT) < 0:
            return count - (count > 0 and lines[count - 1].heading)
    return len(lines)


class Share(NamedTuple):
    """The lines for one side."""

    lines: list[_Line]
    width: float
    size: float

    def draw(self, figure: Figure, left: float, top: float) -> float:
        """Each paragraph is one caption. Returns where the last ends."""
        lead = self.size * _LEAD_PER_POINT
        starts = [at for at, each in enumerate(self.lines) if each.gap or not at]
        for run in (self.lines[start:end] for start, end in pairwise([*starts, len(self.lines)])):
            first, top = run[0], top + run[0].gap
            at = complex(left, top + lead * 0.75)
            figure.write(at, first.lead_in, "bold", SMALLEST if first.heading else self.size, lead=lead)
            figure.write(at, "\n".join(each.text for each in run), "text", self.size, lead=lead)
            for each in run:
                for along, words in each.pieces:
                    set_line(figure, words, complex(left + along, top + lead * 0.75), "text", self.size, lead)
                top += lead
                if each.ruled:
                    figure.draw(50, each.ruled, line(complex(left, top + 0.2), complex(left + self.width, top + 0.2)))
        return top


class RunningText:
    """A template adds to it, and then asks what fits. A `room` is a depth in millimetres."""

    @checked
    def __init__(self, width: Length) -> None:
        self._width = width
        self._paragraphs: list[tuple[str, str] | list[Paragraph]] = []

    @property
    def empty(self) -> bool:
        return not self._paragraphs

    def copy(self) -> "RunningText":
        other = RunningText(self._width)
        other._paragraphs += self._paragraphs
        return other

    def heading(self, title: str) -> None:
        self.say("", title)

    @checked
    def say(self, text: str, lead_in: str = "") -> None:
        self._paragraphs.append((text, lead_in))

    @checked
    def markdown(self, text: str) -> None:
        self._paragraphs += [paragraphs_of(text)] if text.strip() else []

    def _lines_of(self, part: tuple[str, str] | list[Paragraph], size: float) -> Iterator[_Line]:
        if isinstance(part, list):
            yield from _note_lines(part, self._width, size)
            return
        text, lead_in = part
        first, *rest = wrap(text, self._width, "text", size, measure(lead_in, "bold", size)) if text else [""]
        yield _Line(0, lead_in, first, ruled=None if text else THIN)
        yield from (_Line(0, text=words) for words in rest)

    def _lines(self, size: float) -> list[_Line]:
        lines: list[_Line] = []
        for part in self._paragraphs:
            first, *rest = [*self._lines_of(part, size)] or [_Line(0, text=" ")]
            gap = 0 if not lines else 0.9 if lines[-1].heading else 1.5 if first.heading else _GAP
            lines += [first._replace(gap=gap), *rest]
        return lines

    @checked
    def size_for(self, room: float, sizes: Sequence[Size] = (8.5, 8, 7.5, SMALLEST)) -> float | None:
        """The first at which all of it fits, if any does."""
        tried = ((size, self._lines(size)) for size in sizes)
        return next((size for size, lines in tried if _fitting(lines, size, room) == len(lines)), None)

    def room_left(self, room: float, depths: Sequence[float]) -> float:
        """The first of these depths that it can spare for a picture, or else the last."""
        return next((depth for depth in depths if self.size_for(room - depth)), depths[-1])

    @checked
    def shared(self, size: Size, first_room: float, later_room: float) -> list[Share]:
        lines = self._lines(size)
        shares: list[Share] = []
        while lines or not shares:
            count = max(1, _fitting(lines, size, later_room)) if shares else _fitting(lines, size, first_room)
            shares.append(Share(lines[:count], self._width, size))
            lines = lines[count:]
        return shares
