"""An SVG path as PDF operators."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from sfprint.press.pdf.engine import engine

_STEP = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
_PAINTERS = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}


def _points(figures: str) -> list[complex]:
    values = list(map(float, figures.split()))
    return list(map(complex, values[::2], values[1::2]))


def _cubic(start: complex, control: complex, end: complex) -> str:
    """PDF has no quadratic curves."""
    points = ((start + 2 * control) / 3, (end + 2 * control) / 3, end)
    return " ".join(f"{point.real:.3f} {point.imag:.3f}" for point in points)


def operators(data: str) -> Iterator[str]:
    opening = latest = ""
    for verb, figures in _STEP.findall(data):
        if verb == "Q":
            yield f"{_cubic(_points(latest)[-1], *_points(figures))} c"
        else:
            yield f"{figures} {_OPERATORS[verb]}"
        if verb == "M":
            opening = figures
        latest = opening if verb == "Z" else figures


@cache
def _colour(text: str) -> Any:
    return engine().svg.utils.color(text)


class Path(NamedTuple):
    """`data` has only absolute M, L, Q, C and Z, each with its own letter."""

    data: str
    fill: str
    stroke: str
    width: float
    dashes: str
    rounded: bool

    def paint(self, stream: Any) -> None:
        filled, stroked = self.fill != "none", self.stroke != "none" and self.width > 0
        if filled:
            stream.set_color(_colour(self.fill))
        if stroked:
            stream.set_color(_colour(self.stroke), stroke=True)
            stream.stream.append(f"{self.width:g} w [{self.dashes}] 0 d {self.rounded:d} J {self.rounded:d} j")
        stream.stream.append(" ".join([*operators(self.data), _PAINTERS[filled, stroked]]))
