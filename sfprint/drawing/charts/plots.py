"""What a chart is given, and what it gives back."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, hypot
from typing import Literal, NamedTuple

from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark
from sfprint.starfaring.systems import GATE, Position, StarType

View = Literal["top", "side", "oblique", "routes"]
Device = Literal["gate", "stack", "pin", "entry", "multiple", "unsurveyed", "surveyed", "trail", "route", "elsewhere"]
Symbol = StarType | Mark | Device


class Plot(NamedTuple):
    """A system as a chart shows it. The Gate is the one with no star."""

    name: str
    position: Position
    star: StarType | None
    stars: int = 1
    entry: str = ""
    marks: tuple[Mark, ...] = ()
    surveyed: bool = False


STAR_GATE = Plot("Star Gate", GATE, None)


@dataclass(frozen=True)
class Chart:
    """With `tick_boxes` every system has a box to tick; without, only the surveyed have one, already ticked."""

    systems: tuple[Plot, ...]
    radius: int
    trail: tuple[Position, ...] = ()
    tick_boxes: bool = False
    other_trails: tuple[tuple[Position, ...], ...] = ()

    @property
    def trails(self) -> list[tuple[Position, ...]]:
        return [trail for trail in (self.trail, *self.other_trails) if trail]

    @cached_property
    def places(self) -> tuple[Plot, ...]:
        return (STAR_GATE, *self.systems)

    @cached_property
    def rim(self) -> int:
        """The radius, or more where systems lie beyond it."""
        points = (*(plot.position for plot in self.systems), *(point for trail in self.trails for point in trail))
        return max([self.radius, *(ceil(hypot(x, max(abs(y), abs(z)))) for x, y, z in points)])


class Labelled(NamedTuple):
    """Where a system's glyph and label ended up."""

    plot: Plot
    centre: complex
    radius: float
    box: Box
    leader: tuple[complex, complex] | None


class Drawing(NamedTuple):
    figure: Figure
    frame: Box
    labels: list[Labelled]
    symbols: frozenset[Symbol]


class Crowded(Exception):
    """These systems cannot all be shown legibly at this size."""
