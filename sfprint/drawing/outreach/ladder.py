"""The track of levels and ranges: a row for each level, and in it a box for each range."""

from functools import partial
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import centred
from sfprint.drawing.outreach.galaxy import draw_galaxy
from sfprint.drawing.pens import INK, THIN, TINT, Colour, Pen
from sfprint.drawing.shapes import polygon, rectangle
from sfprint.outreach.charts import CORRECTION_SIGN, Charts
from sfprint.outreach.levels import Step, level_at, steps_of_level

LEVELS = range(6)
_HERE = Pen(1)  # heavy enough to show where a theme leaves out the black
_ACROSS = 11  # the ranges of level 5


def _rows(charts: Charts) -> list[tuple[str, list[Step]]]:
    """Corrections can lengthen a level, which then runs on to further rows."""
    rows = []
    for level in LEVELS:
        steps = steps_of_level(charts, level)[: 2 * _ACROSS]
        rows += [("" if at else str(level), steps[at : at + _ACROSS]) for at in range(0, len(steps), _ACROSS)]
    return rows


class _Words(NamedTuple):
    """Letters one column of boxes. `corrected` are the totals that an owner has changed."""

    figure: Figure
    top_middle: complex
    pitch: float
    corrected: set[int]
    roomy: bool

    def _range(self, step: Step) -> str:
        return f"{step.range}{CORRECTION_SIGN}" if step.points in self.corrected else str(step.range)

    def write(self, steps: list[Step | None], colour: Colour) -> None:
        ranges = [self._range(one) if one else "" for one in steps]
        grouping = "," if self.roomy else ""
        totals = [format(one.points, grouping) if one else "" for one in steps]
        upper, lower = (self.top_middle + share * self.pitch * 1j for share in (0.33, 0.76))
        write = partial(self.figure.write, align="centre", colour=colour, lead=self.pitch)
        write(centred(upper, 10), "\n".join(ranges), "display", 10)
        write(centred(lower), "\n".join(totals), "mono")


def ladder(charts: Charts, width: float, pitch: float, reached: int | None = None) -> Figure:
    """With `reached`, the steps up to that total are shaded and the last of them is black."""
    rows = _rows(charts)
    roomy = width > 150
    stub = 19 if roomy else 8
    step = (width - stub - 0.3) / _ACROSS
    figure = Figure(width, pitch * len(rows) + 0.4, "The points that each level and range takes")
    passed = [one for _, steps in rows for one in steps if reached is not None and one.points <= reached]
    on_the_ladder = reached is not None and level_at(charts, reached) in LEVELS
    here = passed[-1] if passed and on_the_ladder else None
    corrected = {cell.number for name in ("levels", "range") for cell in charts[name].down() if cell.scanned}
    for row, (level, steps) in enumerate(rows):
        top = 0.2 + row * pitch
        if level:
            _draw_tab(figure, complex(0, top + pitch / 2), stub - 1.2, f"LEVEL {level}" if roomy else level)
        for at, one in enumerate(steps):
            box = rectangle(stub + at * step, top, step, pitch)
            figure.draw(50, _HERE if one == here else THIN, box)
            if one in passed:
                figure.draw(10, INK if one == here else TINT, box)
    for column in range(_ACROSS):
        down = [steps[column] if column < len(steps) else None for _, steps in rows]
        top_middle = complex(stub + (column + 0.5) * step, 0.2)
        words = _Words(figure, top_middle, pitch, corrected, roomy)
        words.write([None if one == here else one for one in down], "ink")
        words.write([one if one == here else None for one in down], "paper")
    if all(len(steps) <= 6 for _, steps in rows[:3]):
        draw_galaxy(figure, complex(stub + 8.5 * step, 1.45 * pitch), 2.35 * step, 1.35 * pitch)
    return figure


def _draw_tab(figure: Figure, left: complex, width: float, text: str) -> None:
    figure.draw(50, INK, polygon(left - 2.4j, left + width - 2.4j, left + width - 1.6 + 2.4j, left + 2.4j))
    figure.write(centred(left + width / 2 - 0.5, 9), text, "display", 9, align="centre", colour="paper")
