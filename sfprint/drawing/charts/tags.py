"""A label's contents: the name and, in full, a second line of height, entry number, stars and finds."""

from math import ceil
from typing import NamedTuple

from sfprint.drawing.charts.occupancy import GRAIN, Box
from sfprint.drawing.charts.plots import Device, Plot, Symbol
from sfprint.drawing.figure import Align, Figure, aligned
from sfprint.drawing.glyphs import Mark, draw_mark
from sfprint.drawing.lettering import measure, wrap
from sfprint.drawing.pens import PAPER, Pen, nib
from sfprint.drawing.shapes import line, rectangle, rounded
from sfprint.files.typefaces import Face

LINE = 3.0
MARK = 2.9
_TICK_BOX = 3.4
_WIDEST = 62


class Tag(NamedTuple):
    name: str
    face: Face
    size: float
    ticked: bool | None = None  # None has no box
    height_mark: Mark | None = None
    figures: str = ""
    marks: tuple[Mark, ...] = ()
    devices: tuple[Device, ...] = ()
    widest: float = _WIDEST

    def within(self, width: float) -> "Tag":
        return self._replace(widest=min(self.widest, width))

    @property
    def lines(self) -> list[str]:
        fits = measure(self.name, self.face, self.size) <= self.widest
        return [self.name] if fits else wrap(self.name, self.widest, self.face, self.size)

    @property
    def name_width(self) -> float:
        return max(measure(words, self.face, self.size) for words in self.lines)

    @property
    def second_width(self) -> float:
        box = 0 if self.ticked is None else _TICK_BOX
        arrow = MARK if self.height_mark else 0
        marks = MARK * len(self.marks) + 0.5 if self.marks else 0
        return box + arrow + measure(self.figures, "mono") + marks

    @property
    def width(self) -> float:
        return ceil(max(self.name_width, self.second_width) / GRAIN) * GRAIN

    @property
    def height(self) -> float:
        return LINE * (len(self.lines) + bool(self.figures))

    @property
    def symbols(self) -> set[Symbol]:
        used: set[Symbol] = {*self.marks, *self.devices}
        if self.ticked is not None:
            used.add("surveyed" if self.ticked else "unsurveyed")
        if self.height_mark:
            used.add(self.height_mark)
        return used


def name_tag(plot: Plot, face: Face = "bold", size: float = 7) -> Tag:
    if plot.star is None:
        return Tag(plot.name.upper(), "display", size + 0.5)
    size = size if len(plot.name) <= 20 else 7
    return Tag(plot.name, face, size)


def full_tag(plot: Plot, tick_boxes: bool) -> Tag:
    tag = name_tag(plot, size=8)
    if plot.star is None:
        return tag
    z = plot.position[2]
    figures = str(abs(z))
    devices: list[Device] = []
    if plot.entry:
        figures += f" {plot.entry}"
        devices.append("entry")
    if plot.stars > 1:
        figures += f" ×{plot.stars}"
        devices.append("multiple")
    return tag._replace(
        ticked=plot.surveyed if tick_boxes or plot.surveyed else None,
        height_mark=_height_mark(z),
        figures=figures,
        marks=plot.marks,
        devices=tuple(devices),
    )


def _height_mark(z: int) -> Mark:
    if z == 0:
        return "level"
    return "above" if z > 0 else "below"


def draw_tag(figure: Figure, tag: Tag, box: Box, align: Align) -> None:
    """Each line gets its own patch of white, so that no more of the chart is hidden than must be."""

    def clear(width: float, top: float, height: float) -> complex:
        left = box.left + aligned(box.width - width, align)
        figure.draw(45, PAPER, rounded(left - 0.4, top - 0.15, width + 0.8, height + 0.3, 0.6))
        return complex(left, top)

    corner = clear(tag.name_width, box.top, LINE * len(tag.lines))
    figure.write(corner + 2.35j, "\n".join(tag.lines), tag.face, tag.size, lead=LINE)
    if not tag.figures:
        return
    corner = clear(tag.second_width, box.bottom - LINE, LINE)
    if tag.ticked is not None:
        draw_tick_box(figure, corner + complex(1.3, 1.65), tag.ticked)
        corner += _TICK_BOX
    if tag.height_mark:
        draw_mark(figure.stamp(corner + complex(1.2, 1.55)), tag.height_mark)
        corner += MARK
    corner += figure.write(corner + 2.5j, tag.figures, "mono", lead=LINE)
    for i, mark in enumerate(tag.marks):
        draw_mark(figure.stamp(corner + complex(2 + i * MARK, 1.55)), mark)


def draw_tick_box(figure: Figure, centre: complex, ticked: bool) -> None:
    figure.draw(76, Pen(0.2, "paper"), rectangle(*Box.around(centre, 2.4, 2.4).extent))
    if ticked:
        figure.draw(77, nib(0.4), line(-0.75, -0.2 + 0.7j, 0.8 - 0.75j).moved(centre))
