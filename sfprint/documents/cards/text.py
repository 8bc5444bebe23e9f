"""Running text for cards, broken into lines and shared out among sides."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from sfprint.documents.parts.template_calls import Length, Size, checked
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import SMALLEST, measure, wrap
from sfprint.drawing.pens import THIN
from sfprint.drawing.shapes import line
from sfprint.press.html.markdown import plain_paragraphs

_LEAD_PER_POINT = 0.43


class _Line(NamedTuple):
    lead_in: str
    text: str
    gap: float

    @property
    def heading(self) -> bool:
        return not self.text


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
            top += lead * len(run)
            if first.heading:
                figure.draw(50, THIN, line(complex(left, top + 0.2), complex(left + self.width, top + 0.2)))
        return top


class RunningText:
    """A template adds to it, and then asks what fits. A `room` is a depth in millimetres."""

    @checked
    def __init__(self, width: Length) -> None:
        self._width = width
        self._paragraphs: list[tuple[str, str]] = []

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
        self._paragraphs += [(words, "") for words in plain_paragraphs(text)]

    def _lines(self, size: float) -> list[_Line]:
        lines: list[_Line] = []
        for text, lead_in in self._paragraphs:
            first, *rest = wrap(text, self._width, "text", size, measure(lead_in, "bold", size)) if text else [""]
            gap = 0 if not lines else 0.9 if lines[-1].heading else 0.6 if text else 1.5
            lines += [_Line(lead_in, first, gap), *(_Line("", words, 0) for words in rest)]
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
