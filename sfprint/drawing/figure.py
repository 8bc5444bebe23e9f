"""A drawing of fixed size: merged paths, and text placed over them."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal, NamedTuple

from sfprint.drawing.lettering import baseline_drop, measure
from sfprint.drawing.pens import Colour, Pen
from sfprint.drawing.shapes import Shape, joined, polar
from sfprint.files.typefaces import Face

Align = Literal["left", "centre", "right"]
_SHARES: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}


def aligned(width: float, align: Align) -> float:
    """How far along something so wide its anchor lies."""
    return width * _SHARES[align]


class Stroke(NamedTuple):
    pen: Pen
    data: str


class Caption(NamedTuple):
    """Lines of text. `x` and `baseline` anchor the first line; `left`, `top` and `width` box them all.

    The box is turned about its middle by `turn` degrees, clockwise. `spacing` follows each letter.
    An `inline` caption has others close beside it on its line.
    """

    lines: tuple[str, ...]
    x: float
    baseline: float
    left: float
    top: float
    width: float
    face: Face
    size: float
    lead: float
    align: Align
    colour: Colour
    turn: float = 0
    spacing: float = 0
    inline: bool = False

    @property
    def spaced(self) -> bool:
        """Bold words placed by their neighbours would drift if a theme set them in a lighter face."""
        return self.face == "bold" and (self.inline or any("  " in words for words in self.lines))

    @property
    def classes(self) -> str:
        """Those of style.css that set it."""
        face = "figures" if self.face == "figure" else self.face
        return f"{face} {self.colour} {self.align}{' spaced' if self.spaced else ''}"


class Picture(NamedTuple):
    """A user's own file, which fills its box and lies under the paths. A tall `portrait` keeps its head."""

    file: str
    left: float
    top: float
    width: float
    height: float
    portrait: bool = False


class Blank(NamedTuple):
    """Somewhere to write or to tick, which a fillable PDF makes into a named field."""

    name: str
    left: float
    top: float
    width: float
    height: float
    kind: Literal["line", "lines", "tick"] = "line"


class Figure:
    """Shapes that share a layer and a pen become one path, since WeasyPrint's time goes by the element."""

    def __init__(self, width: float, height: float, alt: str = "") -> None:
        self.width = width
        self.height = height
        self.alt = alt
        self.captions: list[Caption] = []
        self.pictures: list[Picture] = []
        self.blanks: list[Blank] = []
        self._shapes: dict[tuple[float, Pen], list[Shape]] = defaultdict(list)

    def draw(self, layer: float, pen: Pen, shape: Shape) -> None:
        """Higher layers cover lower ones; within a layer, unfilled lines come last."""
        if shape:
            self._shapes[layer, pen].append(shape)

    def stamp(self, origin: complex, scale: float = 1, turn: float = 0) -> "Stamp":
        return Stamp(self, origin, scale, turn)

    def write(
        self,
        at: complex,
        text: str,
        face: Face = "text",
        size: float = 7,
        *,
        align: Align = "left",
        colour: Colour = "ink",
        lead: float = 3.1,
        turn: float = 0,
        spacing: float = 0,
        inline: bool = False,
    ) -> float:
        """Set text, which never wraps, with its first baseline at `at` and turned about it. Returns its width."""
        lines = tuple(text.split("\n"))
        width = max(measure(words, face, size) + spacing * len(words) for words in lines)
        left = at.real - aligned(width, align)
        top = at.imag - lead / 2 - baseline_drop(face, size)
        if turn:
            swing = (complex(left + width / 2, top + lead * len(lines) / 2) - at) * (polar(1, turn) - 1)
            left, top = left + swing.real, top + swing.imag
        if text.strip():
            style = face, size, lead, align, colour, turn, spacing, inline
            self.captions.append(Caption(lines, at.real, at.imag, left, top, width, *style))
        return width

    def place(self, other: "Figure", corner: complex) -> None:
        """Add all of another figure, on the same layers, with its top left at `corner`."""
        x, y = corner.real, corner.imag
        for key, shapes in other._shapes.items():
            self._shapes[key].append(joined(shapes).moved(corner))
        self.captions += [
            each._replace(x=each.x + x, baseline=each.baseline + y, left=each.left + x, top=each.top + y)
            for each in other.captions
        ]
        self.pictures += [each._replace(left=each.left + x, top=each.top + y) for each in other.pictures]
        self.blanks += [each._replace(left=each.left + x, top=each.top + y) for each in other.blanks]

    @property
    def strokes(self) -> list[Stroke]:
        order = sorted(self._shapes, key=lambda key: (key[0], key[1].fill == "none"))
        return [Stroke(pen, joined(self._shapes[layer, pen]).data) for layer, pen in order]


@dataclass(frozen=True)
class Stamp:
    """Draws onto a figure in a picture's own units."""

    figure: Figure
    origin: complex
    scale: float = 1
    turn: float = 0

    def draw(self, layer: float, pen: Pen, shape: Shape) -> None:
        self.figure.draw(layer, pen, shape.moved(self.origin, self.scale, self.turn))
