"""Copies one figure onto another at any scale, as when it is enlarged or cut into tiles."""

from itertools import accumulate

from sfprint.drawing.figure import Caption, Figure, aligned
from sfprint.drawing.lettering import POINT, measure
from sfprint.drawing.pens import Colour
from sfprint.drawing.shapes import Shape


def paste(onto: Figure, figure: Figure, corner: complex = 0, scale: float = 1, solids: Colour | None = None) -> None:
    """Pens and type grow with the drawing. A letter that would fall off `onto` is left out.

    `solids` is a colour for whatever was filled with ink or the spot colour.
    """
    for layer, (pen, data) in enumerate(figure.strokes):
        dash = " ".join(f"{float(length) * scale:.2f}" for length in pen.dash.split())
        fill = solids if solids and pen.fill in ("ink", "spot") else pen.fill
        grown = pen._replace(fill=fill, width=round(pen.width * scale, 3), dash=dash)
        onto.draw(layer, grown, Shape.parse(data).moved(corner, scale))
    for caption in figure.captions:
        size = round(caption.size * scale, 2)
        lead = caption.lead * scale
        anchor = corner + complex(caption.x, caption.baseline) * scale
        left = corner.real + caption.left * scale
        last = anchor.imag + lead * (len(caption.lines) - 1)
        if left >= 0 and left + caption.width * scale <= onto.width and _on_sheet(onto, size, anchor.imag, last):
            text = "\n".join(caption.lines)
            onto.write(anchor, text, caption.face, size, align=caption.align, colour=caption.colour, lead=lead)
            continue
        for number, words in enumerate(caption.lines):
            _write_what_fits(onto, caption._replace(size=size, lead=lead), words, anchor + number * lead * 1j)


def _on_sheet(onto: Figure, size: float, first: float, last: float) -> bool:
    return first >= 0.75 * size * POINT and last + 0.2 * size * POINT <= onto.height + 0.1


def _write_what_fits(onto: Figure, style: Caption, words: str, anchor: complex) -> None:
    left = anchor.real - aligned(measure(words, style.face, style.size), style.align)
    edges = list(accumulate((measure(letter, style.face, style.size) for letter in words), initial=left))
    kept = [i for i in range(len(words)) if edges[i] >= -0.01 and edges[i + 1] <= onto.width + 0.01]
    if kept and _on_sheet(onto, style.size, anchor.imag, anchor.imag):
        start = complex(edges[kept[0]], anchor.imag)
        onto.write(start, words[kept[0] : kept[-1] + 1], style.face, style.size, colour=style.colour, lead=style.lead)
