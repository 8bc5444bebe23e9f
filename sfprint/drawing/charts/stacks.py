"""Keeping glyphs apart. Those on one point share a capsule, and one with no room is moved aside on a tether."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from sfprint.drawing.charts.occupancy import Box, Patch, box_patch, capsule_patch, line_patch
from sfprint.drawing.charts.placement import LabelSpace
from sfprint.drawing.charts.plots import Crowded, Plot
from sfprint.drawing.glyphs import GLYPH_RADIUS, glyph_radius
from sfprint.drawing.shapes import polar

_WALL = 0.55  # between a capsule and its widest glyph
_NUDGES = (0, *(polar(step, degrees) for step in (0.6, 1.2) for degrees in (90, 270, 0, 180, 45, 135, 225, 315)))
_ASIDE = (25, 155, 335, 205, 0, 180, 55, 125, 305, 235, 80, 260)


class Stack(NamedTuple):
    """Glyphs from the top down. `pin` is their true point, if they had to leave it."""

    plots: Sequence[Plot]
    centres: list[complex]
    radius: float
    pin: complex | None = None

    @property
    def length(self) -> float:
        return (self.centres[-1] - self.centres[0]).imag

    @property
    def box(self) -> Box:
        return Box.around((self.centres[0] + self.centres[-1]) / 2, 2 * self.radius, 2 * self.radius + self.length)

    @property
    def patch(self) -> Patch:
        return capsule_patch(self.centres[0], self.radius + 0.2, self.length)

    def moved(self, by: complex, pin: complex | None = None) -> "Stack":
        return Stack(self.plots, [centre + by for centre in self.centres], self.radius, pin)

    def core_nearest(self, point: complex) -> complex:
        top, bottom = self.centres[0], self.centres[-1]
        return Box(top.real, top.imag, bottom.real, bottom.imag).nearest(point)


def plot_radius(plot: Plot) -> float:
    return glyph_radius(plot.star) if plot.star else GLYPH_RADIUS


def arrange(points: dict[complex, list[Plot]], scale: float, row: float, ground: LabelSpace) -> list[Stack]:
    """Find room for the glyphs at each point, and take it. `row` is the height that a label needs."""
    for point in points:
        ground.solid.take(_pin_patch(point))
    stacks = []
    for point, plots in sorted(points.items(), key=lambda item: (len(item[1]), item[1][0].star is not None)):
        ground.solid.release(_pin_patch(point))
        stack = _settle(_stacked(point, plots, scale, row), point, ground)
        ground.solid.take(stack.patch)
        stacks.append(stack)
    return stacks


def _pin_patch(point: complex) -> Patch:
    return box_patch(Box.around(point, 0.4, 0.4))


def _stacked(point: complex, plots: list[Plot], scale: float, row: float) -> Stack:
    radii = [plot_radius(plot) * scale for plot in plots]
    # A pair can be labelled one on each side, so it may sit closer than its labels are tall.
    steps = [max(a + b + 0.3, row if len(plots) > 2 else 0) for a, b in pairwise(radii)]
    centres = [point + (drop - sum(steps) / 2) * 1j for drop in accumulate(steps, initial=0.0)]
    return Stack(plots, centres, max(radii) + (_WALL if len(plots) > 1 else 0))


def _settle(stack: Stack, point: complex, ground: LabelSpace) -> Stack:
    def fits(trial: Stack) -> bool:
        return ground.frame.holds(trial.box) and ground.solid.is_free(trial.patch)

    if nudged := next(filter(fits, map(stack.moved, _NUDGES)), None):
        return nudged
    for length in (2, 3.5, 5.5, 8, 11, 15, 20):
        for way in (polar(1, degrees) for degrees in _ASIDE):
            core = point + way * (stack.radius + length)
            for slide in (0, 0.5j * stack.length * (1 if way.imag >= 0 else -1)):
                trial = stack.moved(core - point + slide, point)
                reach = trial.core_nearest(point) - point
                if abs(reach) > stack.radius + 1.5 and fits(trial):
                    tether = line_patch(point + reach / abs(reach) * 1.2, point + reach)
                    if ground.solid.is_free(tether):
                        ground.solid.take(tether + box_patch(Box.around(point, 1, 1)))
                        return trial
    raise Crowded
