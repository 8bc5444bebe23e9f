"""Girders, tanks, wings and windows, which the families share."""

from sfprint.drawing.hulls.drawing import FINE, LIVERY, METAL, PLATE, SOLID, STRUT, HullDrawing
from sfprint.drawing.pens import PAPER
from sfprint.drawing.shapes import Shape, arc, circle, joined, line, polygon, rectangle, rounded


def draw_girder(draft: HullDrawing, start: complex, end: complex, half: float) -> None:
    """Drawn on both sides of the keel, unless it lies along it."""
    draw = draft.pair if start.imag or end.imag else draft.draw
    span = end - start
    across = span / abs(span) * half * 1j
    panels = max(1, round(abs(span) / half / 2))
    draw(2, METAL, polygon(start - across, end - across, end + across, start + across))
    for lean in (across, -across):
        draw(2.1, FINE, line(*(start + span * i / panels + lean * (-1) ** i for i in range(panels + 1))))


def draw_tanks(draft: HullDrawing, start: float, end: float, inner: float) -> None:
    """A run of globes or of cylinders on each side, as many as fit."""
    globes = draft.dice("tanks").chance(1, 2)
    count = int((end - start) / (10.5 if globes else 17))
    for tank in range(count):
        pitch = (end - start) / count
        x = start + (tank + 0.5) * pitch
        if globes:
            centre = complex(x, inner + 4.6)
            draft.pair(3, PLATE, circle(centre, 4.8))
            draft.pair(3.1, FINE, circle(0, 4.8).stretched(0.45, 1).moved(centre) + line(centre - 4.8, centre + 4.8))
        else:
            half = pitch / 2 - 0.7
            draft.pair(3, PLATE, rounded(x - half, inner, 2 * half, 6.6, 3.2))
            draft.pair(3.1, SOLID, joined(rectangle(x + k * (half - 4) - 0.4, inner, 0.8, 6.6) for k in (-1, 1)))


def draw_wings(draft: HullDrawing, root: tuple[complex, complex], tip: tuple[complex, complex]) -> None:
    """Each pair of points runs fore to aft."""

    def at(out: float, aft: float) -> complex:
        fore, rear = (inner + (outer - inner) * out for inner, outer in zip(root, tip, strict=True))
        return fore + (rear - fore) * aft

    draft.pair(2.5, PLATE, polygon(root[0], *tip, root[1]))
    seams = [line(at(0, aft), at(1, aft)) for aft in (0.12, 0.5, 0.84)]
    draft.pair(2.6, FINE, joined(seams) + joined(line(at(out, 0.12), at(out, 1)) for out in (0.25, 0.48)))
    for inner, outer in draft.dice("livery").pick((((0.66, 0.8),), ((0.6, 0.67), (0.73, 0.8)))):
        draft.pair(2.7, LIVERY, polygon(at(inner, 0), at(outer, 0), at(outer, 1), at(inner, 1)))


def draw_nacelles(draft: HullDrawing, nose: complex, length: float) -> None:
    side = Shape("MQL", (0, 4 + 2.4j, 10 + 2.2j, length + 1.8j))
    draft.pair(4, PLATE, side.then(Shape("MLQ", (length - 1.8j, 10 - 2.2j, 4 - 2.4j, 0))).closed().moved(nose))
    jet = polygon(length - 1j, length + 3 - 1.8j, length + 3 + 1.8j, length + 1j)
    draft.pair(4.1, SOLID, (jet + rectangle(10, -2.1, 1.6, 4.2)).moved(nose))
    draft.pair(5, FINE, joined(line(length - x - 1.8j, length - x + 1.8j) for x in (2, 4, 6)).moved(nose))
    draft.pair(2, STRUT, line(nose - 5, nose))


def draw_windows(draft: HullDrawing, centre: float, radius: float, sweep: float, panes: int) -> None:
    """A curved row that faces forward."""
    step = 2 * sweep / panes
    for start in (180 - sweep + pane * step + step * 0.08 for pane in range(panes)):
        end = start + step * 0.84
        pane = arc(centre, radius, start, end).then(arc(centre, radius - 2.6, end, start)).closed()
        draft.draw(6, SOLID, pane)
        draft.token(PAPER, pane)
