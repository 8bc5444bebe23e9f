"""Running text on cards: as large as fits, down to the smallest size, and then on further cards."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sfprint.documents.cards.pages import FOOT, INSET, INSIDE, RIGHT, Card, blank_card, write_name
from sfprint.documents.parts.paragraphs import Paragraph
from sfprint.drawing.figure import Blank, Figure
from sfprint.drawing.lettering import SMALLEST, measure, wrap
from sfprint.drawing.pens import FAINT, THIN
from sfprint.drawing.shapes import line
from sfprint.press.layout.sheets import Sheet

UNDER_NAME = 14.2
SIZES = (8.5, 8, 7.5, SMALLEST)
_LEAD_PER_POINT, _PENCIL = 0.43, 5.5


class _Line(NamedTuple):
    lead_in: str
    text: str
    gap: float

    @property
    def heading(self) -> bool:
        return not self.text


def heading(title: str) -> Paragraph:
    return Paragraph("", title.upper())


def _lines(paragraphs: Sequence[Paragraph], size: float) -> list[_Line]:
    lines: list[_Line] = []
    for text, lead_in in paragraphs:
        first, *rest = wrap(text, INSIDE, "text", size, measure(lead_in, "bold", size)) if text else [""]
        gap = 0 if not lines else 0.9 if lines[-1].heading else 0.6 if text else 1.5
        lines += [_Line(lead_in, first, gap), *(_Line("", words, 0) for words in rest)]
    return lines


def _fitting(lines: Sequence[_Line], size: float, room: float) -> int:
    """How many have room. A heading is never the last."""
    for count, each in enumerate(lines):
        if (room := room - each.gap - size * _LEAD_PER_POINT) < 0:
            return count - (count > 0 and lines[count - 1].heading)
    return len(lines)


def size_for(paragraphs: Sequence[Paragraph], top: float = UNDER_NAME, sizes: Sequence[float] = SIZES) -> float | None:
    """The largest at which all of it fits below `top`, if any does."""
    tried = ((size, _lines(paragraphs, size)) for size in sizes)
    return next((size for size, lines in tried if _fitting(lines, size, FOOT - top) == len(lines)), None)


def _set(figure: Figure, lines: Sequence[_Line], size: float, top: float) -> float:
    """Each paragraph is one caption. Returns where the last ends."""
    lead = size * _LEAD_PER_POINT
    starts = [at for at, each in enumerate(lines) if each.gap or not at]
    for run in (lines[start:end] for start, end in pairwise([*starts, len(lines)])):
        first, top = run[0], top + run[0].gap
        at = complex(INSET, top + lead * 0.75)
        figure.write(at, first.lead_in, "bold", SMALLEST if first.heading else size, lead=lead)
        figure.write(at, "\n".join(each.text for each in run), "text", size, lead=lead)
        top += lead * len(run)
        if first.heading:
            figure.draw(50, THIN, line(complex(INSET, top + 0.2), complex(RIGHT, top + 0.2)))
    return top


def rule_for_pencil(figure: Figure, top: float) -> None:
    if rows := int((FOOT - top) // _PENCIL):
        for y in (FOOT - row * _PENCIL for row in range(rows)):
            figure.draw(50, FAINT, line(complex(INSET, y), complex(RIGHT, y)))
        figure.blanks.append(Blank("notes", INSET, top + 0.5, INSIDE, FOOT - top - 0.5, "lines"))


def named_card(kind: str, name: str) -> Figure:
    write_name(figure := blank_card(kind), name)
    return figure


def flowed(
    first: Figure,
    name: str,
    paragraphs: Sequence[Paragraph],
    top: float = UNDER_NAME,
    *,
    ruled: bool = False,
    small: bool = False,
) -> Iterator[Figure]:
    """`first`, filled from `top` down, and then as many more sides as it takes. `ruled` lines what is left."""
    size = SMALLEST if small else size_for(paragraphs, top) or SMALLEST
    lines = _lines(paragraphs, size)
    figure = first
    side = 1
    while True:
        count = _fitting(lines, size, FOOT - top)
        end = _set(figure, lines[:count], size, top)
        lines = lines[count:]
        if ruled and not lines:
            rule_for_pencil(figure, end)
        yield figure
        if not lines:
            return
        side += 1
        figure = named_card(f"CONTINUED · {side}", name)
        top = UNDER_NAME


def paired(sides: Sequence[Figure], name: str, key: str, sheet: Sheet) -> list[Card]:
    """Sides in reading order, two to a card if backs are printed. An odd one out is backed with room for notes."""
    if sheet.cards == "fronts":
        sides = [side for side in sides for _ in range(2)]
    if len(sides) % 2:
        rule_for_pencil(spare := named_card("NOTES", name), UNDER_NAME)
        sides = [*sides, spare]
    return [
        Card(sides[at], sides[at + 1], "" if at else name, f"{key}_more_{at // 2}_" if at else f"{key}_")
        for at in range(0, len(sides), 2)
    ]
