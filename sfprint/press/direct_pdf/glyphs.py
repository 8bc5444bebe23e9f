"""The glyphs that Pango would choose for a caption, asked for once a letter and not twice a line.

Captions have neither kerning nor ligatures, so a plain letter's glyph and width never depend on its neighbours.
"""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from sfprint.press.pdf.engine import engine

_EM = 1_000  # pixels, so that a width in pixels is also one in a PDF font's units
_SHARES_BEFORE = {"center": 0.5, "right": 1}


class Glyph(NamedTuple):
    """`layout` keeps Pango's `font` alive. Lengths are ems; `drop` is from the middle of a line to its baseline."""

    letter: str
    layout: Any
    font: Any
    number: int
    advance: float
    drop: float


class Glyphs(dict[str, Glyph]):
    """Those of one family, weight and slant, by their letters."""

    def __init__(self, style: Any) -> None:
        self._style = style

    def __missing__(self, letter: str) -> Glyph:
        text = engine().text
        layout = text.line_break.Layout(self._style)
        layout.set_text(letter)
        line, _ = layout.get_first_line()
        width, height = text.line_break.line_size(line, self._style)
        baseline = text.ffi.pango.pango_layout_get_baseline(layout.layout) * text.ffi.FROM_UNITS
        run = line.runs[0].data
        font, number = run.item.analysis.font, run.glyphs.glyphs[0].glyph
        self[letter] = Glyph(letter, layout, font, number, width / _EM, (baseline - height / 2) / _EM)
        return self[letter]


class CaptionStyle(NamedTuple):
    """How the stylesheet sets one kind of caption. `before` is the share of any spare width that precedes a line."""

    glyphs: Glyphs
    colour: Any
    before: float


class GlyphCache(dict[str, CaptionStyle]):
    """By the classes of their captions. `fetch` them before use."""

    def __init__(self, fonts: Any, stylesheet: Any) -> None:
        self._fonts, self._stylesheet = fonts, stylesheet
        self._glyphs: dict[tuple[object, ...], Glyphs] = {}

    def fetch(self, wanted: Iterable[str]) -> None:
        if new := sorted(set(wanted) - set(self)):
            self.update({classes: self._caption_style(style) for classes, style in self._styles(new).items()})

    def _styles(self, wanted: Collection[str]) -> dict[str, Any]:
        samples = "".join(f'<div class="{classes}" style="font-size:{_EM}px"></div>' for classes in wanted)
        specimen = engine().HTML(string=f'<html lang="en-GB"><div class="figure">{samples}</div>')
        style_for = engine().css.get_all_computed_styles(specimen, [self._stylesheet], font_config=self._fonts)
        return {sample.get("class"): style_for(sample) for sample in specimen.etree_element.iterfind("body/div/div")}

    def _caption_style(self, style: Any) -> CaptionStyle:
        glyphs = self._glyphs.setdefault(
            (*style["font_family"], style["font_weight"], style["font_style"]), Glyphs(style)
        )
        before = _SHARES_BEFORE.get(style["text_align_all"], 0)
        return CaptionStyle(glyphs, style["color"], before)
