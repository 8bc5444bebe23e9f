"""A chart in the making: the steps that every view shares."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from sfprint.drawing.charts.occupancy import Box, Occupancy, box_patch, line_patch
from sfprint.drawing.charts.placement import LabelRequest, LabelSpace, place_labels
from sfprint.drawing.charts.plots import Drawing, Labelled, Plot, Symbol
from sfprint.drawing.charts.stacks import Stack, arrange, plot_radius
from sfprint.drawing.charts.tags import Tag, draw_tag
from sfprint.drawing.figure import Align, Figure, Stamp
from sfprint.drawing.glyphs import draw_gate, draw_star
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import PAPER, SPOT, Colour, Pen, nib
from sfprint.drawing.shapes import dots, line, polygon, rectangle, rounded

LEADER, TETHER, CAPSULE = Pen(0.25), Pen(0.4), Pen(0.3, "paper")
PIN, TRAIL = nib(1.2), nib(0.7, stroke="spot")
ARROW = polygon(1.4, -1.2 + 1.15j, -0.6, -1.2 - 1.15j)


class Canvas:
    def __init__(self, figure: Figure, frame: Box, *, scale: float = 1, toll: float = 0.1) -> None:
        """`scale` sizes the glyphs; `toll` says how hard labels try to keep off the lines."""
        self.figure = figure
        self.frame = frame
        self.scale = scale
        self.ground = LabelSpace(frame.grown(-0.4, -0.4), Occupancy(figure.height), Occupancy(figure.height), toll)
        self.symbols: set[Symbol] = set()
        self._stacks: list[Stack] = []
        self._labels: list[Labelled] = []

    def is_free(self, box: Box) -> bool:
        return self.ground.frame.holds(box) and self.ground.solid.is_free(box_patch(box))

    def reserve(self, box: Box) -> None:
        self.ground.solid.take(box_patch(box))

    def rule(self, layer: float, pen: Pen, start: complex, end: complex) -> None:
        """A line that labels would rather not cover."""
        if inside := self.frame.clip(start, end):
            self.figure.draw(layer, pen, line(*inside))
            self.ground.lines.take(line_patch(*inside))

    def trail(self, points: Sequence[complex]) -> None:
        for start, end in pairwise(points):
            inside = self.frame.grown(-1.5, -1.5).clip(start, end)
            if inside and start != end:
                self.symbols.add("trail")
                self.rule(30, TRAIL, *inside)
                head = inside[0] * 0.42 + inside[1] * 0.58
                way = (end - start) / abs(end - start)
                self.figure.draw(31, SPOT, polygon(*(head + point * way for point in ARROW.points)))

    def stars(self, points: Iterable[tuple[complex, Plot]], row: float) -> list[Stack]:
        """Draw the glyphs. Those that share a point are stacked in the order given, `row` apart."""
        by_point: dict[complex, list[Plot]] = {}
        for point, plot in points:
            by_point.setdefault(point, []).append(plot)
        self._stacks = arrange(by_point, self.scale, row, self.ground)
        for stack in self._stacks:
            if len(stack.plots) > 1:
                self.symbols.add("stack")
                self.figure.draw(65, CAPSULE, rounded(*stack.box.extent, stack.radius))
            if stack.pin is not None:
                self.symbols.add("pin")
                self.figure.draw(62, TETHER, line(stack.pin, stack.core_nearest(stack.pin)))
                self.figure.draw(62, PIN, dots([stack.pin]))
            for plot, centre in zip(stack.plots, stack.centres, strict=True):
                self.symbols.add(plot.star or "gate")
                draw_plot(self.figure.stamp(centre, self.scale), plot)
        return self._stacks

    def label(self, tag_of: Callable[[Plot], Tag]) -> None:
        rows = [(stack, *row) for stack in self._stacks for row in zip(stack.plots, stack.centres, strict=True)]
        tags = [tag_of(plot).within(self.frame.width / 2 - 10) for _, plot, _ in rows]
        requests = [
            LabelRequest(centre, stack.radius, tag.width, tag.height, stack.centres[0] if stack.length else None)
            for (stack, _, centre), tag in zip(rows, tags, strict=True)
        ]
        for (_, plot, centre), tag, place in zip(rows, tags, place_labels(requests, self.ground), strict=True):
            draw_tag(self.figure, tag, place.box, _facing(place.box, centre))
            if place.leader:
                self.figure.draw(66, LEADER, line(centre, place.leader[1]))
            self.ground.solid.take(place.patch)
            self.symbols |= tag.symbols
            self._labels.append(Labelled(plot, centre, plot_radius(plot) * self.scale, place.box, place.leader))

    def note(self, words: str, centres: Iterable[complex], colour: Colour = "ink") -> None:
        """Write a few words at the first of `centres` that is clear, or nowhere."""
        boxes = (Box.around(centre, measure(words, "figure") + 1, 3) for centre in centres)
        clear = (box for box in boxes if self.is_free(box.grown(0.8, 0.8)))
        if box := next((box for box in clear if self.ground.lines.is_free(box_patch(box))), None):
            self.reserve(box)
            self.figure.draw(45, PAPER, rounded(*box.extent, 0.6))
            self.figure.write(box.centre + 0.9j, words, "figure", align="centre", colour=colour)

    def plaque(self, width: float, height: float, corner: complex) -> Box | None:
        """An empty panel in a corner (such as -1 + 1j, the bottom left), if no star is there."""
        inner = self.frame.grown(-2.7 - width / 2, -2.7 - height / 2)
        box = Box.around(inner.nearest(inner.centre + corner * 1e6), width, height)
        if not self.is_free(box.grown(1.5, 1.5)):
            return None
        self.reserve(box)
        self.figure.draw(46, Pen(0.25, "paper"), rectangle(*box.extent))
        return box

    def legend(self, words: str, corner: complex) -> None:
        if box := self.plaque(measure(words, "figure") + 3.4, 5.6, corner):
            self.figure.write(box.centre + 0.9j, words, "figure", align="centre")

    def finished(self) -> Drawing:
        self.figure.draw(48, Pen(0.45), rectangle(*self.frame.extent))
        return Drawing(self.figure, self.frame, self._labels, frozenset(self.symbols))


def draw_plot(stamp: Stamp, plot: Plot) -> None:
    if plot.star:
        draw_star(stamp, plot.star)
    else:
        draw_gate(stamp)


def _facing(box: Box, glyph: complex) -> Align:
    """Lines of unequal length gather on the side where their star is."""
    if glyph.real < box.left + box.width / 3:
        return "left"
    return "right" if glyph.real > box.right - box.width / 3 else "centre"
