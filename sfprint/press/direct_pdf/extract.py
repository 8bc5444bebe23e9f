"""Lifts each drawing out of a page's HTML, and leaves an `<embed>` in its place.

It knows the markup of the macros `svg` and `figure` in parts.html. Whatever differs is left for WeasyPrint.
"""

import re
from html import unescape

from sfprint.press.direct_pdf.glyphs import GlyphCache
from sfprint.press.direct_pdf.painting import PaintedCaption, PaintedFigure
from sfprint.press.direct_pdf.paths import Path
from sfprint.press.pdf.engine import engine

_TESTED_WITH = "70"
_PATH = re.compile(
    r'<path d="([MLQCZ\d. -]*)" fill="([^"]*)"(?: stroke="([^"]*)" stroke-width="([\d.]+)")?'
    r'(?: stroke-dasharray="([\d. ]+)")?( stroke-linecap="round" stroke-linejoin="round")?/>'
)
_CAPTION = re.compile(
    r'<div class="([a-z -]+)" style="left:([\d.-]+)mm;top:([\d.-]+)mm;width:([\d.]+)mm;'
    r"font-size:([\d.]+)pt;line-height:([\d.]+)mm"
    r'(?:;letter-spacing:([\d.]+)mm)?(?:;transform:rotate\(([\d.-]+)deg\))?">([^<]*)</div>'
)
_DRAWING = re.compile(
    r'<svg(?P<classes> class="[a-z ]+")? width="(?P<width>[\d.]+)mm" height="(?P<height>[\d.]+)mm" viewBox="[\d. ]+">'
    rf"(?P<paths>(?:{_PATH.pattern})*)</svg>(?P<captions>(?:{_CAPTION.pattern})*)"
)


def usable() -> bool:
    return bool(engine().__version__.partition(".")[0] == _TESTED_WITH)


def _path(found: re.Match[str]) -> Path:
    data, fill, stroke, width, dashes, rounded = found.groups("")
    return Path(data, unescape(fill), unescape(stroke or "none"), float(width or 0), dashes, bool(rounded))


def _caption(found: re.Match[str], cases: GlyphCache) -> PaintedCaption | None:
    classes, *lengths, text = found.groups("0")
    lines = unescape(text).split("\n")
    if not all(map(cases[classes].can_set, lines)):
        return None
    return PaintedCaption(lines, cases[classes], *map(float, lengths))


def extract_figures(html: str, cases: GlyphCache) -> tuple[str, dict[str, PaintedFigure]]:
    """The lighter HTML, and the figure for each URL in it."""
    figures: dict[str, PaintedFigure] = {}
    cases.fetch({caption[1] for caption in _CAPTION.finditer(html)})

    def lift(drawing: re.Match[str]) -> str:
        figure = PaintedFigure(
            float(drawing["width"]), float(drawing["height"]), [*map(_path, _PATH.finditer(drawing["paths"]))]
        )
        if not (figure.width and figure.height):  # it would never be painted, and nor would its captions
            return drawing[0]
        left_in = []
        for found in _CAPTION.finditer(drawing["captions"]):
            if caption := _caption(found, cases):
                figure.captions.append(caption)
            else:
                left_in.append(found[0])
        url = f"figure:{len(figures)}"
        figures[url] = figure
        return f'<embed{drawing["classes"] or ""} src="{url}">{"".join(left_in)}'

    return _DRAWING.sub(lift, html), figures
