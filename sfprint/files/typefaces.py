"""The faces that ship with sfprint, and their metrics."""

from functools import cache
from struct import iter_unpack
from typing import Literal, NamedTuple

from sfprint.files.packaged import FONTS

Face = Literal["display", "text", "bold", "italic", "bold-italic", "mono", "figure"]


class Typeface(NamedTuple):
    family: str
    weight: int
    file: str
    style: str = "normal"


TYPEFACES: dict[Face, Typeface] = {
    "display": Typeface("SF Display", 700, "Play-Bold.ttf"),
    "text": Typeface("SF Text", 400, "Inter-Regular.otf"),
    "bold": Typeface("SF Text", 700, "Inter-Bold.otf"),
    "mono": Typeface("SF Figures", 400, "JetBrainsMono-Regular.ttf"),
    "figure": Typeface("SF Figures", 700, "JetBrainsMono-Bold.ttf"),
    "italic": Typeface("SF Text", 400, "Inter-Italic.otf", "italic"),
    "bold-italic": Typeface("SF Text", 700, "Inter-BoldItalic.otf", "italic"),
}


class Metrics(NamedTuple):
    """In ems. `drop` is how far the baseline lies below the middle of a line."""

    advances: dict[str, float]
    drop: float


@cache
def metrics(face: Face) -> Metrics:
    from fontTools.ttLib import TTFont

    with TTFont(FONTS / TYPEFACES[face].file, lazy=True) as font:
        # Numbering the glyphs ourselves spares fontTools from parsing their outlines for names.
        font.setGlyphOrder([str(number) for number in range(font["maxp"].numGlyphs)])
        em, header = font["head"].unitsPerEm, font["hhea"]
        widths = [width / em for width, _ in iter_unpack(">Hh", font.reader["hmtx"][: 4 * header.numberOfHMetrics])]
        advances = {chr(code): widths[min(int(glyph), len(widths) - 1)] for code, glyph in font.getBestCmap().items()}
        return Metrics(advances, (header.ascent + header.descent) / em / 2)
