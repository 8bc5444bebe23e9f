"""Words with emphasis, broken into lines and set in type. Each line is a figure, so that a page can end anywhere."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Align, Figure, aligned
from sfprint.drawing.lettering import POINT, SMALLEST, centred, measure, wrap
from sfprint.drawing.pens import Colour, nib
from sfprint.drawing.shapes import horizontal, line
from sfprint.drawing.stacking import Row, rule
from sfprint.files.direction import has_right_to_left
from sfprint.files.markdown import Paragraph, Run
from sfprint.files.typefaces import Face

LEAD = 1.25  # of the type's size
_BREAK = re.compile(r"((?<!\b[XYZ]) +| +(?![+−\d]))")  # spaces, but not the one in “X +5”
_GAP_EMS = 3.2  # a hidden passage is this long whatever it said
_BOLDER: dict[Face, Face] = {"text": "bold", "italic": "bold-italic", "mono": "figure"}
_SLANTED: dict[Face, Face] = {"text": "italic", "bold": "bold-italic", "italic": "text"}


def _face(run: Run, plain: Face) -> Face:
    plain = "mono" if run.code else plain
    slanted = _SLANTED.get(plain, plain) if run.italic else plain
    return _BOLDER.get(slanted, slanted) if run.bold else slanted


class Word(NamedTuple):
    """A word, or the part of one that has the same emphasis, and how far along its line it lies."""

    run: Run
    left: float
    width: float

    @property
    def right(self) -> float:
        return self.left + self.width


def _unbroken(runs: Iterable[Run], width: float, face: Face, size: float) -> Iterator[list[Run]]:
    """The pieces between which a line may end."""
    piece: list[Run] = []
    for run in runs:
        for text in [""] if run.hidden else filter(None, _BREAK.split(run.text)):
            if text.startswith(" "):
                yield piece
                piece = []
                continue
            too_long = measure(text, _face(run, face), size) > width
            *whole_lines, last = wrap(text, width, _face(run, face), size) if too_long else [text]
            for part in whole_lines:
                yield from (piece, [run._replace(text=part)])
                piece = []
            piece.append(run._replace(text=last))
    yield piece


def broken(runs: Sequence[Run], width: float, face: Face, size: float, loose: float = 1) -> list[list[Word]]:
    """Lines of words. `loose` multiplies the space between them."""
    lines: list[list[Word]] = [[]]
    if any(has_right_to_left(run.text) for run in runs):
        # Only Pango can put such a line in order, so it must be set in one piece, and goes without emphasis.
        runs = [Run("", hidden=True) if run.hidden else Run(run.text) for run in runs]
    for piece in filter(None, _unbroken(runs, width, face, size)):
        widths = [_GAP_EMS * size * POINT if run.hidden else measure(run.text, _face(run, face), size) for run in piece]
        left = lines[-1][-1].right + loose * measure(" ", _face(piece[0], face), size) if lines[-1] else 0
        for run, length, needed in zip(piece, widths, [sum(widths), *widths[1:]], strict=True):
            if left and left + needed > width + 1e-6:
                lines.append([])
                left = 0
            lines[-1].append(Word(run, left, length))
            left += length
    return lines


def draw_blot(figure: Figure, start: complex, width: float, size: float, dice: Dice) -> None:
    """Scribbled out, where there were words with their baseline at `start`."""
    tall, strokes = size * POINT * 0.7, max(6, int(width * 2))
    zigzag = (
        complex(width * step / strokes + dice.uniform(-0.3, 0.3), -tall * (step % 2) + dice.uniform(-0.3, 0.3))
        for step in range(1, strokes)
    )
    figure.draw(70, nib(0.75), line(*zigzag).moved(start))


def _phrases(words: Sequence[Word]) -> Iterator[Word]:
    """Neighbours with the same emphasis, joined."""
    for style, group in groupby(words, lambda word: word.run._replace(text="")):
        first, *rest = group
        text, right = first.run.text, first.right
        for word in rest:
            text += " " * (word.left > right + 1e-6) + word.run.text
            right = word.right
        yield Word(style._replace(text=text), first.left, right - first.left)


def set_line(figure: Figure, words: Sequence[Word], start: complex, face: Face, size: float, lead: float) -> None:
    for run, left, width in _phrases(words):
        if run.hidden:
            draw_blot(figure, start + left, width, size, Dice(f"{left:.1f}"))
        figure.write(start + left, run.text, _face(run, face), size, lead=lead, inline=True)
        if run.struck:
            figure.draw(70, nib(0.25), horizontal(-size * POINT * 0.3, left, left + width).moved(start))


def typeset(
    paragraphs: Iterable[Paragraph],
    width: float,
    face: Face = "text",
    size: float = 8,
    align: Align = "left",
    gap: float = 1.6,
    capitals: bool = False,
) -> list[Row]:
    rows: list[Row] = []
    for paragraph in paragraphs:
        if paragraph.kind == "rule":
            rows += [gap, rule(width / 3), gap]
            continue
        heading, quote = paragraph.kind == "heading", paragraph.kind == "quote"
        runs = [run._replace(bold=run.bold or heading, italic=run.italic != quote) for run in paragraph.runs]
        points = size * 1.2 if heading else size
        indent = min(width / 2, (paragraph.depth + quote) * size * 0.7)
        side = "left" if paragraph.depth else align
        rows.append(gap * (0 if paragraph.follows else 1.5 if heading else 0.5 if paragraph.depth else 1))
        for at, words in enumerate(broken(in_capitals(runs) if capitals else runs, width - indent, face, points)):
            figure = Figure(width, points * POINT * LEAD)
            spare = width - indent - (words[-1].right if words else 0)
            start = centred(complex(indent + aligned(spare, side), figure.height / 2), points)
            if not at:
                figure.write(start - 1, paragraph.label, face, size, align="right")
            set_line(figure, words, start, face, points, figure.height)
            rows.append(figure)
    return rows


def led_by(opening: str, rest: str) -> Paragraph:
    """Plain words, of which the opening ones are bold."""
    return Paragraph((Run(opening, bold=True), Run(rest)))


def in_capitals(runs: Iterable[Run]) -> list[Run]:
    return [run._replace(text=run.text.upper()) for run in runs]


def words(
    text: str,
    width: float,
    face: Face = "text",
    size: float = SMALLEST,
    align: Align = "left",
    colour: Colour = "ink",
    least: float = 0,
    spacing: float = 0,
) -> Figure:
    """Plain words. They shrink as far as `least` to stay on one line, and then wrap. `spacing` is in ems."""
    text = " ".join(text.split())
    if not text:
        return Figure(width, 0)
    one_point = measure(text, face, 1)
    if (one_point + spacing * POINT * len(text)) * size > width:
        spacing = 0
        size = max(least or size, SMALLEST, min(size, int(10 * width / one_point) / 10))
    lines = balanced(text, width, face, size) if align == "centre" else wrap(text, width, face, size)
    lead = size * POINT * (LEAD if size < 14 else 1.08)
    figure = Figure(width, lead * len(lines))
    start = centred(complex(aligned(width, align), lead / 2), size)
    apart = spacing * size * POINT
    figure.write(start, "\n".join(lines), face, size, align=align, colour=colour, lead=lead, spacing=apart)
    return figure


def balanced(text: str, width: float, face: Face, size: float) -> list[str]:
    """As few lines as `wrap` gives, but of like length."""
    lines = wrap(text, width, face, size)
    longest_word = max(measure(word, face, size) for word in text.split())
    while len(lines) > 1 and (width := width * 0.95) > longest_word:
        if len(narrower := wrap(text, width, face, size)) > len(lines):
            break
        lines = narrower
    return lines
