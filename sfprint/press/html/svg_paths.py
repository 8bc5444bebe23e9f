"""Turns a drawing's strokes into SVG paths, in a theme's colours and with as much ink as it allows."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from markupsafe import Markup, escape

from sfprint.press.direct_pdf.paths import Path

_OUTLINE = re.compile(r"M[^M]+")
_FIGURE = re.compile(r"-?[\d.]+")
_DOTS = re.compile(r"M\S+ (\S+)L\S+ \1(?:M|$)")
_LARGEST_SYMBOL = 12  # square millimetres; a symbol may mean something by being solid, so it stays so
_FINEST, _EDGE = 0.1, 0.2


class PenLike(Protocol):
    @property
    def width(self) -> float: ...
    @property
    def fill(self) -> str: ...
    @property
    def stroke(self) -> str: ...
    @property
    def dash(self) -> str: ...
    @property
    def round(self) -> bool: ...


def _area(outline: str) -> float:
    figures = list(map(float, _FIGURE.findall(outline)))
    across, down = figures[::2], figures[1::2]
    return (max(across) - min(across)) * (max(down) - min(down))


def _element(path: Path) -> str:
    stroke = f' stroke="{escape(path.stroke)}" stroke-width="{path.width:g}"' if path.width else ""
    dashes = f' stroke-dasharray="{path.dashes}"' if path.dashes else ""
    ends = ' stroke-linecap="round" stroke-linejoin="round"' if path.rounded else ""
    return f'<path d="{path.data}" fill="{escape(path.fill)}"{stroke}{dashes}{ends}/>'


class PathPainter(NamedTuple):
    """`weight` scales every line. A theme whose `solid` is not its `ink` has large dark shapes outlined instead."""

    theme: Mapping[str, str]
    weight: float = 1

    def inked(self, strokes: Iterable[tuple[PenLike, str]]) -> Iterator[Path]:
        return (path for pen, data in strokes for path in self._paths(pen, data))

    def paths(self, strokes: Iterable[tuple[PenLike, str]]) -> Markup:
        return Markup("".join(map(_element, self.inked(strokes))))

    def lettering(self, colour: str) -> str:
        """Letters in the paper's colour lie on a solid."""
        return self.theme["reversed" if colour == "paper" else colour]

    def _paths(self, pen: PenLike, data: str) -> Iterator[Path]:
        width = pen.width
        if width > _FINEST and self.weight != 1 and pen.stroke != "paper" and not _DOTS.match(data):
            width = max(_FINEST, round(width * self.weight, 2))
        if pen.fill in ("ink", "spot") and self.theme["solid"] != self.theme["ink"]:
            outlines = [(outline, _area(outline) > _LARGEST_SYMBOL) for outline in _OUTLINE.findall(data)]
            data = "".join(outline for outline, large in outlines if not large)
            if hollow := "".join(outline for outline, large in outlines if large):
                yield self._path(pen, hollow, "solid", "ink", width or _EDGE * self.weight)
        if data:
            yield self._path(pen, data, pen.fill, pen.stroke, width)

    def _path(self, pen: PenLike, data: str, fill: str, stroke: str, width: float) -> Path:
        return Path(
            data, self.theme.get(fill, "none"), self.theme[stroke] if width else "none", width, pen.dash, pen.round
        )
