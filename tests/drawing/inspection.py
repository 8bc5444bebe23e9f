"""Measuring finished figures."""

import re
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


def inked_points(figure: Figure) -> list[complex]:
    """Points along every outline, since a curve's handles may stray where its ink does not."""
    points: list[complex] = []
    for stroke in figure.strokes:
        shape = Shape.parse(stroke.data)
        ahead = iter(shape.points)
        for verb in shape.verbs.replace("Z", ""):
            controls = [next(ahead) for _ in range({"Q": 2, "C": 3}.get(verb, 1))]
            if verb != "M":
                middle = [points[-1], *controls]
                while len(middle) > 1:
                    middle = [(a + b) / 2 for a, b in pairwise(middle)]
                points += middle
            points.append(controls[-1])
    return points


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
    frame, ink, found = (
        Box(-0.01, -0.01, figure.width + 0.01, figure.height + 0.01),
        inked_points(figure),
        phrases(figure),
    )
    assert [point for point in ink if not frame.holds(point)] == []
    assert [(a, b) for (a, one), (b, other) in combinations(found, 2) if one.meets(other)] == []
    assert all(caption.size >= 7 for caption in figure.captions)
    for text, box in found:
        assert frame.holds(complex(box.left, box.top)) and frame.holds(complex(box.right, box.bottom)), text
        assert not any(map(box.holds, ink)), text
