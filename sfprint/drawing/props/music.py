"""Clauses that are sung: a stave, with a note to each syllable."""

import re
from collections.abc import Iterable, Sequence

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import centred, measure
from sfprint.drawing.parts import draw_part
from sfprint.drawing.pens import HAIR, PAPER, Pen, nib
from sfprint.drawing.shapes import circle, horizontal, joined, rectangle, vertical
from sfprint.drawing.stacking import Row
from sfprint.drawing.typesetting import balanced, typeset
from sfprint.files.markdown import Paragraph

_VERSE = re.compile(r"(?:(?P<number>[^\s:]{1,6}): )?(?:\((?P<direction>[^)]{1,60})\) )?(?P<words>.*)", re.DOTALL)
_TOP, _SPACE, _LABEL, _CLEF = 2.2, 1.3, 11, 8


def sung(paragraphs: Iterable[Paragraph], width: float, look: int, label: str, size: float = 8.5) -> list[Row]:
    """Each quoted line is set to music, and the rest in type. `label` stands over a line's number."""
    dice = Dice(look).at("tune")
    rows: list[Row] = []
    for paragraph in paragraphs:
        verse = _VERSE.fullmatch(paragraph.plain)
        if paragraph.kind != "quote" or not verse or not verse["words"].strip():
            rows += typeset([paragraph], width, "text", size)
            continue
        room = width - _LABEL - _CLEF - 2
        for at, part in enumerate(
            balanced(re.sub(r"(?<=\w)-(?=\w)", "- ", verse["words"]), room * 0.95, "italic", size)
        ):
            stave = _stave(part.split(), width, size, verse["direction"] or "", dice)
            if verse["number"] and not at:
                stave.write(complex(0, _TOP + 1.8), label, "italic")
                stave.write(complex(0, _TOP + 5.2), verse["number"], "display", 9)
            rows += [1, stave, 2]
    return rows


def _stave(syllables: Sequence[str], width: float, size: float, direction: str, dice: Dice) -> Figure:
    """With a `direction` it has that in place of notes."""
    figure = Figure(width, 12.4, "A line of music")
    foot = _TOP + 4 * _SPACE
    figure.draw(1, HAIR, joined(horizontal(_TOP + at * _SPACE, _LABEL, width) for at in range(5)))
    figure.draw(4, Pen(0.6), vertical(_LABEL + 0.3, _TOP, foot) + vertical(width - 0.3, _TOP, foot))
    draw_part(figure.stamp(complex(_LABEL + 4, foot - _SPACE), _SPACE), "props", "clef")
    lengths = [measure(syllable, "italic", size) for syllable in syllables]
    left, pitch = float(_LABEL + _CLEF), dice.between(1, 5)
    gap = (width - 2 - left - sum(lengths)) / max(1, len(syllables))
    for at, (syllable, length) in enumerate(zip(syllables, lengths, strict=True)):
        middle = left + (gap + length) / 2
        figure.write(complex(middle, 11.6), syllable, "italic", size, align="centre")
        if not direction:
            pitch = max(0, min(8, pitch + dice.pick((-2, -1, -1, 1, 1, 2))))
            _draw_note(figure, complex(middle, foot - pitch * _SPACE / 2), up=pitch < 4, long=syllable[-1] in ",.;!?")
            if at % 4 == 1:
                figure.draw(4, HAIR, vertical(left, _TOP, foot))
        left += gap + length
    if direction:
        centre, length = complex((width + _LABEL + _CLEF) / 2, _TOP + 2 * _SPACE), measure(direction, "italic", size)
        figure.draw(2, PAPER, rectangle(centre.real - length / 2 - 2, _TOP + 0.3, length + 4, 4 * _SPACE - 0.6))
        figure.write(centred(centre, size), direction, "italic", size, align="centre", colour="spot")
    return figure


def _draw_note(figure: Figure, at: complex, *, up: bool, long: bool) -> None:
    figure.draw(5, Pen(0.25, "paper" if long else "ink"), circle(0, 0.85, 0.65).moved(at, turn=-22))
    side = 1 if up else -1
    figure.draw(6, nib(0.2), vertical(at.real + 0.85 * side, at.imag, at.imag - 3.8 * side))
