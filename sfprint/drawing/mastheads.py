"""The band across the top of every page: three bars for players, warning stripes for the GM."""

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL, fitted_size, measure, wrap
from sfprint.drawing.pens import INK, SPOT, Pen
from sfprint.drawing.shapes import Shape, horizontal, joined, polygon, rectangle
from sfprint.wording import shortened

_TITLE_SIZES = (31, 27, 23, 20, 17, 14, 12)
_FULL_HEIGHT, _TOP, _DEPTH, _BADGE = 15.5, 5.4, 7.4, 30


def draw_bars(figure: Figure, corner: complex, right: float, depth: float) -> None:
    """`corner` is the top left; the bars lean back from it."""
    for pen, top, bottom in ((INK, 0, 0.14), (INK, 0.27, 0.51), (SPOT, 0.64, 1)):
        upper, lower = (corner + depth * complex(-0.45 * share, share) for share in (top, bottom))
        figure.draw(50, pen, polygon(upper, complex(right, upper.imag), complex(right, lower.imag), lower))


def stripes(left: float, top: float, width: float, depth: float, pitch: float = 4.6) -> Shape:
    def slice_at(start: float) -> Shape:
        # The corners of a leaning band, slid along its edges until they lie between the two ends.
        def on_edge(foot: float, rise: float) -> complex:
            across = min(max(foot + rise, 0), width)
            return complex(left + across, top + depth - min(max(across - foot, 0), depth))

        end = start + pitch * 0.48
        return polygon(on_edge(start, 0), on_edge(start, depth), on_edge(end, depth), on_edge(end, 0))

    return joined(slice_at(step * pitch - depth) for step in range(int((width + depth) / pitch) + 1))


def masthead(width: float, height: float, title: str, eyebrow: str, aside: str, *, badge: str = "") -> Figure:
    """With a `badge`, such as GM ONLY, it is a secret page."""
    figure = Figure(width, height, "Warning stripes" if badge else "Three bars")
    letters = int(width / CELL) - 3
    aside = shortened(aside, max(letters // 2, letters - len(eyebrow)))
    figure.write(2.4j, shortened(eyebrow, letters - len(aside)), "figure")
    figure.write(complex(width, 2.4), aside, "mono", align="right")
    scale = height / _FULL_HEIGHT
    top = _TOP * scale + (1 - scale)
    depth = _DEPTH * scale
    plate = _BADGE * scale
    edge = width - (plate + 1.5 if badge else 0)
    start = _write_title(figure, title, edge - 14 * scale, top, scale) + 5 * scale
    if badge:
        figure.draw(50, SPOT, stripes(start, top, edge - start, depth, 4.6 * scale))
        figure.draw(50, INK, rectangle(width - plate, top, plate, depth))
        size = fitted_size(badge, plate - 3, "display", (12, 10, 8, 7))
        at = complex(width - plate / 2, top + depth / 2 + size / 8)
        figure.write(at, badge, "display", size, align="centre", colour="paper")
    else:
        draw_bars(figure, complex(start + 3 * scale, top), width, depth)
    figure.draw(50, Pen(0.7 * scale), horizontal(height - 0.4, 0, width))
    return figure


def _write_title(figure: Figure, title: str, room: float, top: float, scale: float) -> float:
    size = fitted_size(title, room, "display", [size for size in _TITLE_SIZES if size <= _TITLE_SIZES[0] * scale])
    if measure(title, "display", size) <= room:
        baseline = top + _DEPTH * scale
        if title != title.upper():
            # Small letters hang below the line, so a title that has them sits a little higher and smaller.
            size = min(size, round(27 * scale))
            baseline -= 0.7
        return figure.write(complex(0, baseline), title, "display", size)
    sizes = [size for size in (12, 10, 8) if size <= 12 * scale]
    size = next((size for size in sizes if len(wrap(title, room, "display", size)) <= 2), 7)
    lines = wrap(title, room, "display", size)
    most = int(3 * scale)
    if len(lines) > most:
        lines[most - 1 :] = [lines[most - 1][:-2] + "…"]
    lead = 8.8 * scale / max(2, len(lines))
    return figure.write(complex(0, top - 1.4 * scale + lead), "\n".join(lines), "display", size, lead=lead)
