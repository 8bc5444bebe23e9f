"""The two views of a ship: the cut-away plan on its sheet, and a small black shape as on a recognition chart."""

from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls.callouts import BAND, draw_callouts
from sfprint.drawing.hulls.drawing import BEAM, INSIDE, STRUT
from sfprint.drawing.hulls.families import hull_class, hull_drawing
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.pens import SPOT, Pen, nib
from sfprint.drawing.shapes import horizontal

_BODY, _SPAR = nib(0.14, "ink", "paper"), nib(0.22)


def hull_plan(hull: Hull, width: float, height: float) -> Figure:
    figure = Figure(width, height, f"A cut-away plan of a {hull_class(hull)} class ship")
    room = height - 2 * BAND
    drawing = hull_drawing(hull, BEAM * width / room)
    stamp = drawing.centred(figure, width - 4, room)
    figure.draw(1, Pen(0.12, dash="4 1 .6 1"), horizontal(height / 2, 0, width))
    for stroke in drawing.strokes:
        stamp.draw(*stroke)
    draw_callouts(figure, hull, {name: stamp.origin + at * stamp.scale for name, at in drawing.targets.items()})
    return figure


def hull_silhouette(hull: Hull, width: float, height: float) -> Figure:
    figure = Figure(width, height, f"The outline of a {hull_class(hull)} class ship")
    drawing = hull_drawing(hull, BEAM * width / height)
    stamp = drawing.centred(figure, width - 0.4, height - 0.4)
    for layer, pen, shape in drawing.strokes:
        if layer >= INSIDE:
            continue
        if pen.fill != "none":
            stamp.draw(layer, SPOT if pen.fill == "spot" else _BODY, shape)
        elif pen.width >= STRUT.width:
            stamp.draw(layer, _SPAR, shape)
    for token in drawing.tokens:
        stamp.draw(*token)
    return figure
