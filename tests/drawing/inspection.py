"""Measuring finished figures."""

import re
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import POINT, measure
from sfprint.drawing.shapes import Shape


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, point: complex) -> bool:
        return self.left <= point.real <= self.right and self.top <= point.imag <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def points_along(shape: Shape, steps: Sequence[float] = (0.5,)) -> list[complex]:
    """Points on the outline itself, since a curve's handles may stray where its ink does not."""
    found: list[complex] = []
    ahead = iter(shape.points)
    for verb in shape.verbs.replace("Z", ""):
        controls = [next(ahead) for _ in range({"Q": 2, "C": 3}.get(verb, 1))]
        if verb != "M":
            found += [_de_casteljau([found[-1], *controls], step) for step in steps]
        found.append(controls[-1])
    return found


def _de_casteljau(controls: list[complex], step: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * step for a, b in pairwise(controls)]
    return controls[0]


def inked_points(figure: Figure) -> list[complex]:
    return [point for stroke in figure.strokes for point in points_along(Shape.parse(stroke.data))]


def phrases(figure: Figure) -> list[tuple[str, Box]]:
    """Every run of words, which two spaces end, with the box that its letters fill."""
    found = []
    for caption in figure.captions:
        font, em = (caption.face, caption.size), caption.size * POINT
        for row, text in enumerate(caption.lines):
            start = caption.x - measure(text, *font) * {"left": 0, "centre": 0.5, "right": 1}[caption.align]
            baseline = caption.baseline + row * caption.lead
            for run in re.finditer(r"\S+( \S+)*", text):
                left, right = (start + measure(text[:end], *font) for end in run.span())
                found.append((run[0], Box(left, baseline - 0.76 * em, right, baseline + 0.2 * em)))
    return found


def words(figure: Figure) -> list[str]:
    return [text for text, _ in phrases(figure)]


def assert_tidy(figure: Figure) -> None:
    """Everything is inside the frame, and no words touch other words or any ink."""
    frame = Box(-0.01, -0.01, figure.width + 0.01, figure.height + 0.01)
    ink = inked_points(figure)
    found = phrases(figure)
    assert [point for point in ink if not frame.holds(point)] == []
    assert [(a, b) for (a, one), (b, other) in combinations(found, 2) if one.meets(other)] == []
    assert all(caption.size >= 7 for caption in figure.captions)
    for text, box in found:
        assert frame.holds(complex(box.left, box.top)) and frame.holds(complex(box.right, box.bottom)), text
        assert not any(map(box.holds, ink)), text
