"""Letters and logs: italic type that wanders word by word, and the marks that a pen leaves."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing import typesetting
from sfprint.drawing.figure import Align, Figure, aligned
from sfprint.drawing.lettering import POINT, measure
from sfprint.drawing.pens import Colour, Pen, nib
from sfprint.drawing.shapes import Shape, arc, circle, polar, spline
from sfprint.drawing.stacking import Row
from sfprint.drawing.typesetting import Word, broken, draw_blot, in_capitals, typeset
from sfprint.files.direction import has_right_to_left
from sfprint.files.markdown import Paragraph, Run
from sfprint.files.typefaces import Face

_LOOSE = 1.2


class LogLine(Figure):
    """Its writing ends at `reach`. If it is `burnt`, there was more."""

    reach: float = 0
    burnt: bool = False


class _Hand(NamedTuple):
    dice: Dice
    size: float
    shake: float = 1
    underlines: bool = True

    def write(self, figure: Figure, words: Sequence[Word], start: complex) -> None:
        slope = self.dice.uniform(-0.005, 0.005) * self.shake

        def along(distance: float) -> complex:
            return start + distance + 1j * slope * (distance - figure.width / 2)

        for run, left, width in words:
            at = along(left) + 1j * self.dice.uniform(-0.18, 0.18) * self.shake
            turn = self.dice.uniform(-1.6, 1.6) * self.shake * min(1, 12 / (width or 1))
            if run.hidden:
                draw_blot(figure, at, width, self.size, self.dice)
            face: Face = "bold-italic" if run.bold and not self.underlines else "italic"
            figure.write(at, run.text, face, self.size, turn=turn)
        for (marked, struck), group in groupby(words, lambda word: (word.run.bold or word.run.italic, word.run.struck)):
            phrase = list(group)
            ends = along(phrase[0].left), along(phrase[-1].right)
            if marked and self.underlines:
                figure.draw(70, nib(0.35, stroke="spot"), self._stroke(*ends).moved(1.1j))
            for rise in (0.22, 0.4) if struck else ():
                figure.draw(70, nib(0.3), self._stroke(*ends).moved(-1j * rise * self.size * POINT))

    def _stroke(self, start: complex, end: complex) -> Shape:
        sag, lift = self.dice.uniform(-0.5, 0.2), self.dice.uniform(-0.2, 0.2)
        return Shape("MQ", (start - 0.3, (start + end) / 2 + sag * 1j, end + 0.3 + lift * 1j))


def handwriting(
    paragraphs: Iterable[Paragraph], width: float, look: int, size: float = 10.5, align: Align = "left"
) -> list[Row]:
    """Emphasis is underlined."""
    rows: list[Row] = []
    for paragraph in paragraphs:
        rows.append(size * 0.14)
        if paragraph.kind == "rule" or has_right_to_left(paragraph.plain):
            rows += typeset([paragraph], width, "italic", size)
            continue
        hand = _Hand(Dice(look).at("hand", paragraph.plain[:40]), size * (1.25 if paragraph.kind == "heading" else 1))
        indent = min(width / 2, 4 * (paragraph.depth + (paragraph.kind == "quote")))
        runs = [Run(paragraph.label + " "), *paragraph.runs]
        for words in filter(None, broken(runs, width - indent - 1, "italic", hand.size, _LOOSE)):
            figure = Figure(width, hand.size * POINT * 1.5)
            left = indent + aligned(width - indent - 1 - words[-1].right, align) + hand.dice.uniform(0, 0.8)
            hand.write(figure, words, complex(left, figure.height * 0.7))
            rows.append(figure)
    return rows


def log_entries(
    paragraphs: Sequence[Paragraph], width: float, look: int, size: float = 8, margin: float = 12, lead: float = 5.8
) -> list[Row]:
    """Capitals on ruled lines, with each entry's number in the margin. The hand grows less steady as it goes."""
    dice = Dice(look).at("log")
    rows: list[Row] = []
    scorched = False  # after the first burnt entry the lines are shorter, to leave the fire more to take
    for number, paragraph in enumerate(paragraphs):
        large = paragraph.kind == "heading"
        hand = _Hand(dice, size * (1.9 if large else 1), 0.8 + 1.4 * number / len(paragraphs), underlines=False)
        runs = [run._replace(bold=run.bold or large, italic=False) for run in in_capitals(paragraph.runs)]
        burnt = _without_burnt_end(runs)
        if has_right_to_left(paragraph.plain):
            rows += typeset([paragraph], width - 2 * margin, "italic", size)
            continue
        lines = broken(runs, (width - margin) * (0.66 if scorched and not large else 1), "italic", hand.size, _LOOSE)
        for words in lines:
            line = LogLine(width, lead * (1.6 if large else 1))
            start = complex(margin, line.height - (2.2 if large else 1.4))
            if words is lines[0]:
                line.write(start - 3.2, paragraph.label.rstrip(".")[-4:], "figure", size, align="right")
            hand.write(line, words, start)
            line.reach = margin + (words[-1].right if words else 0)
            line.burnt = burnt and words is lines[-1]
            rows.append(line)
        scorched = scorched or burnt
    return list(_with_room_to_burn(rows, lead))


def _with_room_to_burn(rows: Sequence[Row], lead: float) -> Iterator[Row]:
    """A line is left empty between a burnt one and a much longer one under it, so that the fire can get in."""
    for row, below in zip_longest(rows, rows[1:]):
        yield row
        if isinstance(row, LogLine) and row.burnt and isinstance(below, LogLine) and below.reach > row.reach + 15:
            yield LogLine(row.width, lead)


def _without_burnt_end(runs: list[Run]) -> bool:
    """Takes off a hidden passage that ends the entry, and says whether there was one."""
    said = [at for at, run in enumerate(runs) if run.text.strip(" .,;:!?")]
    end = said[-1] + 1 if said else 0
    if burnt := any(run.hidden for run in runs[end:]):
        del runs[end:]
    return burnt


def signed(
    name: str, width: float, look: int, size: float = 15, colour: Colour = "ink", underlined: bool = True
) -> Figure:
    """A name written large and uphill, with a flourish under it."""
    if not name.strip():
        return Figure(width, 0)
    dice = Dice(look).at("signed", name)
    size = min(size, (width - 5) / measure(name, "bold-italic", 1))
    if size < 8:
        return typesetting.words(name, width, "bold-italic", 8)
    length = measure(name, "bold-italic", size)
    turn = -dice.uniform(3, 7) * min(1, 25 / length)
    figure = Figure(width, size * POINT + 6.5)
    start = complex(1, figure.height - 3.6)
    figure.write(start, name, "bold-italic", size, turn=turn, colour=colour)
    if not underlined:
        figure.height -= 2
        return figure
    swing = dice.uniform(0.1, 0.5)
    under = Shape(
        "MCC",
        (
            1.7j,
            length / 2 + 1j,
            length + 6 + 0.4j,
            length + 2 + 2j,
            length + 3j,
            length / 2 + 2.4j,
            length * swing + 3j,
        ),
    )
    figure.draw(70, nib(0.35, stroke=colour), under.moved(start, turn=turn))
    return figure


def scrawl(width: float, look: int, height: float = 9) -> Figure:
    """An official's signature, which nobody could read."""
    dice = Dice(look).at("scrawl")
    figure = Figure(width, height, "A signature")
    loops = dice.between(6, 9)
    pitch, foot = min(3.4, (width - 12) / loops), height - 2
    points: list[complex] = [complex(-2, -1)]
    for loop in range(loops):
        tall = (foot - 0.6) * (dice.uniform(0.8, 1) if not loop or dice.chance(1, 4) else dice.uniform(0.25, 0.45))
        tall = -1.8 if loop and dice.chance(1, 6) else tall
        left, lean = loop * pitch, tall * 0.3
        points += [
            complex(left + 0.3, 0),
            complex(left + 1.5 + lean * 0.7, -tall * 0.65),
            complex(left + 0.8 + lean, -tall),
        ]
        points += [complex(left + lean * 0.5 + dice.uniform(-0.1, 0.9), -tall * 0.55), complex(left + 1.3, -0.1)]
    end = loops * pitch
    points += [complex(end + 3, -1.6), complex(end + 1, 0.5), complex(end * dice.uniform(-0.1, 0.4), 1.5)]
    figure.draw(70, nib(0.35), spline(points).moved(complex((width - end) / 2, foot)))
    return figure


def cup_ring(look: int, radius: float = 11) -> Figure:
    """Where somebody put down their coffee. It lies under any writing."""
    dice = Dice(look).at("ring")
    figure = Figure(2 * radius + 2, 2 * radius + 2)
    centre = complex(radius + 1, radius + 1)
    figure.draw(-20, Pen(0.4, stroke="tint"), circle(centre, radius))
    for weight in (0.5, 0.9, 1.3):
        start = dice.uniform(0, 360)
        stain = arc(
            centre + polar(0.2, start), radius - weight / 3, start, start + dice.uniform(60, 170) / math.sqrt(weight)
        )
        figure.draw(-20, nib(weight, stroke="tint"), stain)
    return figure
