"""A drawing that WeasyPrint takes for a picture, and that paints itself."""

import cmath
import math
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from sfprint.press.direct_pdf.glyphs import CaptionStyle, Glyph, GlyphCache
from sfprint.press.direct_pdf.paths import Path

_MILLIMETRE, _POINT = 96 / 25.4, 96 / 72  # in CSS pixels
_SVG_MITRE_LIMIT = 4


def _show(stream: Any, glyphs: list[Glyph], size: float) -> None:
    for pango_font, run in groupby(glyphs, attrgetter("font")):
        font, _ = stream.add_font(pango_font)
        codes = []
        for glyph in run:
            if glyph.number not in font.to_unicode:
                font.to_unicode[glyph.number] = glyph.letter
                font.widths[glyph.number] = round(glyph.advance * 1_000)
            codes.append(f"{glyph.number:04x}")
        stream.set_font_size(font.hash, size)
        stream.stream.append(f"<{''.join(codes)}> Tj")


class PaintedCaption(NamedTuple):
    """`size` is in points, `turn` in degrees, and the other lengths in millimetres."""

    lines: Sequence[str]
    classes: str
    left: float
    top: float
    width: float
    size: float
    lead: float
    spacing: float
    turn: float

    def paint(self, stream: Any, style: CaptionStyle) -> None:
        size, spacing = self.size * _POINT, self.spacing * _MILLIMETRE
        pivot = complex(self.left + self.width / 2, self.top + self.lead * len(self.lines) / 2) * _MILLIMETRE
        turn = cmath.rect(1, math.radians(self.turn))
        axes = f"{turn.real:.4f} {turn.imag:.4f} {turn.imag:.4f} {-turn.real:.4f}" if self.turn else "1 0 0 -1"
        stream.set_color(style.colour)
        stream.begin_text()
        if spacing:
            stream.stream.append(f"{spacing:.3f} Tc")
        for number, line in enumerate(self.lines):
            if not line.strip():
                continue
            glyphs = [style.glyphs[letter] for letter in line]
            spare = max(0, self.width * _MILLIMETRE - sum(size * glyph.advance + spacing for glyph in glyphs))
            start = self.left * _MILLIMETRE + spare * style.before
            middle = (self.top + (number + 0.5) * self.lead) * _MILLIMETRE
            origin = pivot + (complex(start, middle + size * style.glyphs[" "].drop) - pivot) * turn
            stream.stream.append(f"{axes} {origin.real:.3f} {origin.imag:.3f} Tm")
            _show(stream, glyphs, size)
        if spacing:
            stream.stream.append("0 Tc")
        stream.end_text()


class PaintedFigure(NamedTuple):
    width: float
    height: float
    paths: list[Path]
    captions: list[PaintedCaption]


class _Picture(NamedTuple):
    """Its two methods are all that WeasyPrint asks of one."""

    figure: PaintedFigure
    styles: GlyphCache

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height, *_ = self.figure
        return width * _MILLIMETRE, height * _MILLIMETRE, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        with stream.stacked():
            stream.rectangle(0, 0, width, height)
            stream.clip()
            stream.end()
            stream.transform(a=width / self.figure.width, d=height / self.figure.height)
            stream.set_miter_limit(_SVG_MITRE_LIMIT)
            for path in self.figure.paths:
                path.paint(stream)
        for caption in self.figure.captions:
            caption.paint(stream, self.styles[caption.classes])


def figure_url(number: int) -> str:
    return f"figure:{number}"


def picture_cache(figures: Sequence[PaintedFigure], styles: GlyphCache) -> dict[str, _Picture]:
    """WeasyPrint looks in this before it fetches a picture."""
    styles.fetch({caption.classes for figure in figures for caption in figure.captions})
    return {figure_url(number): _Picture(figure, styles) for number, figure in enumerate(figures)}
