"""A telegram's pasted strips, and the punched tape that says the same."""

import re
from collections.abc import Iterable

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import POINT, centred, measure, wrap
from sfprint.drawing.pens import Pen, nib
from sfprint.drawing.shapes import Shape, dots, horizontal, polar, polygon
from sfprint.drawing.stacking import Row
from sfprint.files.markdown import Paragraph

_BAUDOT = "\0E\nA SIU\rDRJNFCKTZLWHYPQOBG\0MXV"  # a letter's place here is its five holes
_STOP = re.compile(r"(?<!\bMC)\.(?=\s)")
_GARBLE = "#?X%Q/Z&"
_END = 2.6  # of a strip, beyond its letters


def wired(paragraphs: Iterable[Paragraph], look: int, stop: str) -> list[str]:
    """Each paragraph as the operator would send it, with anything hidden garbled."""
    dice = Dice(look).at("garble")
    texts = (
        f"{paragraph.label.rstrip('.')} "
        + "".join("".join(dice.shuffled(_GARBLE)[:5]) if run.hidden else run.text for run in paragraph.runs)
        for paragraph in paragraphs
    )
    sent = [text.upper().strip() for text in texts if text.strip()]
    spaced = [text + " " for text in sent[:-1]] + [text.removesuffix(".") for text in sent[-1:]]
    return [_STOP.sub(lambda _: f" {stop}", text).strip() for text in spaced]


def _torn_strip(length: float, height: float, dice: Dice) -> Shape:
    """From the origin rightwards."""
    tears = [[complex(x + dice.uniform(-0.7, 0.7), height * (at / 4 - 0.5)) for at in range(5)] for x in (0, length)]
    return polygon(*tears[0], *tears[1][::-1])


def strips(message: Iterable[str], width: float, look: int, size: float = 10) -> list[Row]:
    dice = Dice(look).at("strips")
    tall = size * POINT + 2.2
    rows: list[Row] = []
    for text in (part for paragraph in message for part in wrap(paragraph, width - 4 * _END - 5, "figure", size)):
        figure = Figure(width, tall + 2)
        figure.draw(1, Pen(0.15, stroke="rule", dash=".3 .7"), horizontal(tall + 0.4, 0, width))
        each = text.split()
        cut = dice.between(2, len(each) - 2) if len(each) > 5 and dice.chance(1, 2) else len(each)
        left = dice.uniform(0.8, 3)
        for part in filter(None, (" ".join(each[:cut]), " ".join(each[cut:]))):
            length = measure(part, "figure", size) + 2 * _END
            turn = dice.uniform(-1, 1) * min(1.5, 50 / length)
            start = complex(left, figure.height / 2) - 1j * polar(length / 2, turn).imag
            strip = _torn_strip(length, tall, dice)
            figure.draw(2, Pen(fill="shade"), strip.moved(start + 0.4 + 0.4j, turn=turn))
            figure.draw(3, Pen(0.2, "paper"), strip.moved(start, turn=turn))
            figure.write(start + centred(_END, size) * polar(1, turn), part, "figure", size, turn=turn)
            left += length + 1.8
        rows.append(figure)
    return rows


def punched_tape(message: Iterable[str], width: float, look: int) -> Figure:
    """As much of the message as has room, in the five-hole code of a real teleprinter."""
    figure = Figure(width, 12, "Punched tape")
    stamp = figure.stamp(1 + 6j)
    stamp.draw(3, Pen(0.2, "paper"), _torn_strip(width - 2, 11, Dice(look).at("tape")))
    codes = [_BAUDOT.index(letter) for letter in " ".join(message) if letter in _BAUDOT]
    places = [3 + 2.1 * at for at in range(int((width - 6) / 2.1))]
    tracks = (-4, -2.3, 0.7, 2.4, 4.1)
    holes = (
        complex(x, y) for x, code in zip(places, codes, strict=False) for bit, y in enumerate(tracks) if code >> bit & 1
    )
    stamp.draw(4, nib(1.15), dots(holes))
    stamp.draw(4, nib(0.4), dots(complex(x, -0.8) for x in places))
    return figure
