"""A stretch of a hazard track: a box for each turn, ten to a row, leading to the turn with trouble in it."""

from sfprint.drawing.boxes import row_of_boxes
from sfprint.drawing.figure import Figure
from sfprint.drawing.hazard_pictures import draw_hazard
from sfprint.drawing.lettering import CELL
from sfprint.drawing.pens import BOLD, INK, SPOT, THIN, Pen
from sfprint.drawing.shapes import line, polygon, rectangle

ACROSS = 10
_BOX, _ROW, _PICTURE = 4 * CELL, 4.6, 17
_GUTTER = 4 * CELL


def track_width(last_turn: int) -> float:
    """Boxes show a turn's last three figures; past 999 the thousands stand at the head of the row."""
    return ACROSS * _BOX + (_GUTTER if last_turn > 999 else 0) + 0.4


def stretch_width(last_turn: int) -> float:
    return track_width(last_turn) + 5 + _PICTURE


def stretch(turns: range, last_turn: int, hazard: str = "", letter: str = "", look: int = 0) -> Figure:
    """With a `hazard`, the last of the turns is the troubled one. `last_turn` is the whole track's."""
    rows = range((turns[0] - 1) // ACROSS, (turns[-1] - 1) // ACROSS + 1)
    height = max(len(rows) * _ROW + 0.4, _PICTURE + 1 if hazard else 0)
    figure = Figure(stretch_width(last_turn), height, f"Turns {turns[0]} to {turns[-1]}")
    left = track_width(last_turn) - ACROSS * _BOX - 0.2
    numbers = []
    for down, row in enumerate(rows):
        these = range(max(turns[0], row * ACROSS + 1), min(turns[-1], (row + 1) * ACROSS) + 1)
        skipped = (these[0] - 1) % ACROSS
        corner = complex(left, 0.2 + down * _ROW)
        figure.draw(50, THIN, row_of_boxes(corner + skipped * _BOX, len(these), _BOX, _ROW))
        if row * ACROSS + 5 in these and row * ACROSS + 6 in these:
            figure.draw(50, BOLD, line(corner + 5 * _BOX, corner + complex(5 * _BOX, _ROW)))
        quiet = (f"{turn % 1000:03}" for turn in these if not (hazard and turn == turns[-1]))
        numbers.append("    " * skipped + " ".join(quiet))
    figure.write(complex(left + CELL / 2, _ROW / 2 + 1.1), "\n".join(numbers), "mono", colour="pale", lead=_ROW)
    thousands = "\n".join(f"{row // 100}," if row >= 100 else "" for row in rows)
    figure.write(complex(left - 0.4, _ROW / 2 + 1.1), thousands, "figure", align="right", lead=_ROW)
    if hazard:
        box = complex(left + (turns[-1] - 1) % ACROSS * _BOX, 0.2 + (len(rows) - 1) * _ROW)
        _draw_trouble(figure, box, letter)
        draw_hazard(figure.stamp(complex(figure.width - _PICTURE / 2, _PICTURE / 2 + 0.6), _PICTURE / 21), hazard, look)
    return figure


def _draw_trouble(figure: Figure, box: complex, letter: str) -> None:
    figure.draw(51, INK, rectangle(box.real, box.imag, _BOX, _ROW))
    figure.write(box + complex(_BOX / 2, 3.4), letter, "display", 9, align="centre", colour="paper")
    start, tip = box + complex(_BOX + 0.5, _ROW / 2), complex(figure.width - _PICTURE - 0.3, _PICTURE / 2 + 0.6)
    bend = tip.real - 3.2
    figure.draw(50, Pen(0.35, stroke="spot"), line(start, complex(bend, start.imag), complex(bend, tip.imag), tip - 1))
    figure.draw(50, SPOT, polygon(tip, tip + complex(-1.8, -1), tip + complex(-1.8, 1)))
