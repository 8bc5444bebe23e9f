"""A drawing as SVG to put in a web page, whose style sheet sizes it and gives it sfprint's fonts."""

from collections.abc import Callable
from functools import cache

from markupsafe import Markup

from sfprint.drawing.figure import Caption, Figure, Picture
from sfprint.files.print_options import PrintOptions
from sfprint.files.typefaces import TYPEFACES
from sfprint.press.html.composing import Composer
from sfprint.press.html.svg_paths import PathPainter

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_FINE = 10  # text is set in tenths of a millimetre, since browsers round very small font sizes
_SVG = Markup('<svg viewBox="0 0 {:.2f} {:.2f}" {}>{}{}<g transform="scale({})">{}</g></svg>')
_IMAGE = Markup('<image href="{}" x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" preserveAspectRatio="{}"/>')
_TEXT = Markup(
    '<text x="{x:.1f}" y="{y:.1f}" font-family="{face.family}, SF Text" font-weight="{face.weight}" '
    'font-style="{face.style}" font-size="{size:.2f}" letter-spacing="{spacing:.2f}" text-anchor="{anchor}" '
    'fill="{fill}" transform="rotate({turn:.2f} {x:.1f} {top:.1f})" xml:space="preserve">{words}</text>'
)


@cache
def painter() -> PathPainter:
    return PathPainter(Composer(PrintOptions()).styling.theme)


def _lines(caption: Caption) -> list[Markup]:
    setting = {
        "x": caption.x * _FINE,
        "top": caption.baseline * _FINE,
        "face": TYPEFACES[caption.face],
        "size": caption.size * _FINE * 25.4 / 72,
        "spacing": caption.spacing * _FINE,
        "anchor": _ANCHORS[caption.align],
        "fill": painter().lettering(caption.colour),
        "turn": caption.turn,
    }
    return [
        _TEXT.format(y=(caption.baseline + row * caption.lead) * _FINE, words=words, **setting)
        for row, words in enumerate(caption.lines)
    ]


def _image(own: Picture, url: str) -> Markup:
    fit = "xMidYMin slice" if own.portrait else "xMidYMid slice"
    return _IMAGE.format(url, own.left, own.top, own.width, own.height, fit)


def inline_svg(figure: Figure, url_of: Callable[[Picture], str] | None = None) -> Markup:
    """`url_of` finds the GM's own pictures, which are otherwise left out."""
    role = Markup('role="img" aria-label="{}"').format(figure.alt) if figure.alt else Markup('aria-hidden="true"')
    pictures = [_image(own, url_of(own)) for own in figure.pictures] if url_of else []
    text = Markup().join(line for caption in figure.captions for line in _lines(caption))
    paths = painter().paths(figure.strokes)
    return _SVG.format(figure.width, figure.height, role, Markup().join(pictures), paths, 1 / _FINE, text)
