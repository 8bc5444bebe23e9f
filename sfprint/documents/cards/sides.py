"""The side of a card, as a `.jinja` template draws on it. Lengths are millimetres from its top left."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import InstanceOf, PositiveInt

from sfprint.campaign import story_views
from sfprint.campaign.views import CrewView
from sfprint.documents.cards.pages import Card
from sfprint.documents.cards.text import RunningText, Share
from sfprint.documents.parts.portraits import draw_member_portrait
from sfprint.documents.parts.template_calls import Length, Offset, Size, checked
from sfprint.drawing.boxes import BOX, cross_out, draw_gauge
from sfprint.drawing.emblems import draw_emblem, draw_halo
from sfprint.drawing.figure import Align, Blank, Figure, Picture
from sfprint.drawing.glyphs import draw_star
from sfprint.drawing.lettering import measure, wrap
from sfprint.drawing.mastheads import draw_bars, stripes
from sfprint.drawing.pens import SPOT, THIN, Colour, Pen
from sfprint.drawing.shapes import circle, line, rectangle, rounded
from sfprint.files.typefaces import Face
from sfprint.press.layout.cards import HEIGHT, WIDTH
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.systems import StarType

_Ink = Literal["ink", "paper", "spot", "tint", "shade", "rule", "pale"]


class CardSide:
    """Shapes on a higher `layer` cover those on a lower, and text lies over them all."""

    def __init__(self) -> None:
        self._figure = Figure(WIDTH, HEIGHT, "Three bars")

    @checked
    def describe(self, text: str) -> None:
        self._figure.alt = text

    @checked
    def text(
        self, x: Offset, y: Offset, lines: list[str] | str, face: Face = "text", size: Size = 7,
        align: Align = "left", colour: _Ink = "ink", lead: Length = 3.1,
    ) -> float:  # fmt: skip
        text = lines if isinstance(lines, str) else "\n".join(lines)
        return self._figure.write(complex(x, y), text, face, size, align=align, colour=colour, lead=lead)

    @checked
    def running_text(self, x: Offset, y: Offset, share: InstanceOf[Share]) -> float:
        return share.draw(self._figure, x, y)

    @checked
    def line(self, x: Offset, y: Offset, to_x: Offset, to_y: Offset, weight: Length, colour: _Ink = "ink") -> None:
        self._figure.draw(50, Pen(weight, stroke=colour), line(complex(x, y), complex(to_x, to_y)))

    @checked
    def box(
        self, x: Offset, y: Offset, width: Length, height: Length, fill: Colour = "none",
        weight: Length = 0, colour: _Ink = "ink", radius: Length = 0, layer: int = 50,
    ) -> None:  # fmt: skip
        shape = rounded(x, y, width, height, radius) if radius else rectangle(x, y, width, height)
        self._figure.draw(layer, Pen(weight, fill, colour), shape)

    @checked
    def field(
        self, name: str, x: Offset, y: Offset, width: Length, height: Length, kind: Literal["line", "lines"] = "line"
    ) -> None:
        self._figure.blanks.append(Blank(name, x, y, width, height, kind))

    @checked
    def tick(self, name: str, x: Offset, y: Offset, width: Length, crossed: bool = False) -> None:
        self._figure.draw(50, THIN, circle(complex(x, y), width * 0.43))
        self._figure.blanks.append(Blank(name, x - width / 2, y - 1.8, width, 3.6, "tick"))
        if crossed:
            cross_out(self._figure, complex(x - 1.7, y - 1.7), 3.4, 3.4)

    @checked
    def gauge(
        self, name: str, x: Offset, y: Offset, across: PositiveInt, full: int, now: int | None = None, most: int = 0
    ) -> None:
        draw_gauge(self._figure, complex(x, y), across, full, now=now, most=most, height=4.2, name=name)

    @checked
    def portrait(
        self, x: Offset, y: Offset, width: Length, member: InstanceOf[CrewView] | InstanceOf[story_views.Face]
    ) -> None:
        draw_member_portrait(self._figure, member, complex(x, y), width)

    @checked
    def picture(self, x: Offset, y: Offset, width: Length, height: Length, file: str) -> None:
        self._figure.pictures.append(Picture(file, x, y, width, height))

    @checked
    def emblem(self, x: Offset, y: Offset, scale: Length, name: str) -> None:
        draw_emblem(self._figure.stamp(complex(x, y), scale), name)

    @checked
    def star(self, x: Offset, y: Offset, scale: Length, kind: StarType) -> None:
        draw_star(self._figure.stamp(complex(x, y), scale), kind)

    @checked
    def halo(self, x: Offset, y: Offset, radius: Length) -> None:
        draw_halo(self._figure, complex(x, y), radius)

    @checked
    def bars(self, x: Offset, y: Offset, right: Offset, height: Length) -> None:
        draw_bars(self._figure, complex(x, y), right, height)

    @checked
    def stripes(self, x: Offset, y: Offset, width: Length, height: Length) -> None:
        self._figure.draw(50, SPOT, stripes(x, y, width, height, 3))


def _largest(text: str, width: float, face: Face, sizes: Sequence[float], lines: int = 1) -> float | None:
    return next((size for size in sizes if len(wrap(text, width, face, size)) <= lines), None)


def cards_from(sheet: Sheet, template: str, bookmark: str, key: str, **variables: Any) -> list[Card]:
    """The sides that a template draws for one subject, two to a card if backs are printed."""
    sides: list[CardSide] = []

    def side() -> CardSide:
        sides.append(CardSide())
        return sides[-1]

    tools = {"side": side, "running_text": RunningText, "measure": measure, "wrap": wrap, "largest": _largest}
    sheet.fill(template, sides=sides, BOX=BOX, **tools, **variables)
    figures = [each._figure for each in sides for _ in range(2 if sheet.cards == "fronts" else 1)]
    figures += [CardSide()._figure] * (len(figures) % 2 if figures else 2)
    return [
        Card(figures[at], figures[at + 1], "" if at else bookmark, f"{key}_more_{at // 2}_" if at else f"{key}_")
        for at in range(0, len(figures), 2)
    ]
