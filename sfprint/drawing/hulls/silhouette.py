"""A ship as a small black shape, like those on a recognition chart."""

from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls.drawing import BEAM, INSIDE, STRUT
from sfprint.drawing.hulls.families import hull_class, hull_drawing
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.pens import SPOT, nib

_BODY, _SPAR = nib(0.14, "ink", "paper"), nib(0.22)


def hull_silhouette(hull: Hull, width: float, height: float) -> Figure:
    figure = Figure(width, height, f"The outline of a {hull_class(hull)} class ship")
    draft = hull_drawing(hull, BEAM * width / height)
    stamp = draft.centred(figure, width - 0.4, height - 0.4)
    for layer, pen, shape in draft.strokes:
        if layer >= INSIDE:
            continue
        if pen.fill != "none":
            stamp.draw(layer, SPOT if pen.fill == "spot" else _BODY, shape)
        elif pen.width >= STRUT.width:
            stamp.draw(layer, _SPAR, shape)
    for token in draft.tokens:
        stamp.draw(*token)
    return figure
