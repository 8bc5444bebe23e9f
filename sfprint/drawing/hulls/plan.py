"""The cut-away plan on a ship's sheet."""

from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls.callouts import BAND, draw_callouts
from sfprint.drawing.hulls.drawing import BEAM
from sfprint.drawing.hulls.families import hull_class, hull_drawing
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.pens import Pen
from sfprint.drawing.shapes import horizontal


def hull_plan(hull: Hull, width: float, height: float) -> Figure:
    figure = Figure(width, height, f"A cut-away plan of a {hull_class(hull)} class ship")
    room = height - 2 * BAND
    draft = hull_drawing(hull, BEAM * width / room)
    stamp = draft.centred(figure, width - 4, room)
    figure.draw(1, Pen(0.12, dash="4 1 .6 1"), horizontal(height / 2, 0, width))
    for stroke in draft.strokes:
        stamp.draw(*stroke)
    draw_callouts(figure, hull, {name: stamp.origin + at * stamp.scale for name, at in draft.targets.items()})
    return figure
