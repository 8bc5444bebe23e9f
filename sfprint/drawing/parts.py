"""Fixed shapes, kept as data in `art/`.

A file maps each part's name to its strokes. A stroke has a `layer`, the fields of its pen, and any of `path`
(absolute M, L, Q, C, Z), `circles` ([x, y, radius] or [x, y, radius, squash]) and `dots` ([x, y]).
With `mirror: true` it is drawn again across x = 0. Pens are round unless they say `round: false`.
"""

from functools import cache
from typing import Any, NamedTuple

from sfprint.drawing.figure import Stamp
from sfprint.drawing.pens import Pen
from sfprint.drawing.shapes import Shape, circle, dots, joined
from sfprint.files.packaged import packaged_yaml


class PartStroke(NamedTuple):
    layer: float
    pen: Pen
    shape: Shape


@cache
def _catalogue(file: str) -> dict[str, list[dict[str, Any]]]:
    return dict(packaged_yaml(f"drawing/art/{file}.yaml"))


def part_names(file: str, prefix: str = "") -> list[str]:
    return [name for name in _catalogue(file) if name.startswith(prefix)]


@cache
def part(file: str, name: str) -> tuple[PartStroke, ...]:
    return tuple(_read_stroke(**entry) for entry in _catalogue(file)[name])


def _read_stroke(layer: float, path: str = "", mirror: bool = False, **rest: Any) -> PartStroke:
    shape = (
        Shape.parse(path)
        + joined(circle(complex(x, y), *size) for x, y, *size in rest.pop("circles", ()))
        + dots(complex(x, y) for x, y in rest.pop("dots", ()))
    )
    return PartStroke(layer, Pen(**{"round": True, **rest}), shape.with_mirror() if mirror else shape)


def draw_part(stamp: Stamp, file: str, name: str) -> None:
    for stroke in part(file, name):
        stamp.draw(*stroke)
