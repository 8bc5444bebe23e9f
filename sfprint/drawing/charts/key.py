"""The key: just the symbols in use, in as many columns as the width allows."""

from collections.abc import Sequence, Set
from math import ceil

from sfprint.drawing.charts.canvas import ARROW, CAPSULE, PIN, TETHER, TRAIL
from sfprint.drawing.charts.plots import Chart, Plot, Symbol, View
from sfprint.drawing.charts.route_map import GATE_ROUTE, ONWARD
from sfprint.drawing.charts.tags import draw_tick_box, full_tag
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark, draw_gate, draw_mark, draw_star
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import HAIR, SPOT, Pen
from sfprint.drawing.shapes import circle, dots, line, rounded, vertical
from sfprint.starfaring.systems import StarType

_STARS: dict[StarType, str] = {
    "o": "O star",
    "b": "B star",
    "a": "A star",
    "f": "F star",
    "g": "G star",
    "k": "K star",
    "m": "M star",
    "white-giant": "White giant",
    "red-giant": "Red giant",
    "b-supergiant": "B supergiant",
    "f-supergiant": "F supergiant",
    "g-supergiant": "G supergiant",
    "k-supergiant": "K supergiant",
    "m-supergiant": "M supergiant",
    "white-dwarf": "White dwarf",
    "black-dwarf": "Black dwarf",
    "nova": "Nova",
    "black-hole": "Black hole",
    "nebula": "Nebula",
    "dust-cloud": "Dust cloud",
}
_MARKS: dict[Mark, str] = {
    "above": "Parsecs above the Gate",
    "below": "Parsecs below it",
    "level": "Level with it",
    "life": "Life",
    "intelligence": "Intelligent life",
    "habitable": "Habitable world",
    "metals": "Heavy metals",
    "crystals": "Star Crystals",
    "remnant": "Supernova remnant",
    "hidden": "Hidden from players",
}
_DEVICES: dict[Symbol, str] = {
    "entry": "Gazetteer entry",
    "multiple": "Stars in the system",
    "unsurveyed": "Tick when surveyed",
    "surveyed": "Surveyed",
    "stack": "In line, nearest on top",
    "pin": "Really at the dot",
    "trail": "Course",
    "route": "Route from the Gate",
    "elsewhere": "To another sheet",
}
MEANINGS: dict[Symbol, str] = dict([*_STARS.items(), ("gate", "Star Gate"), *_MARKS.items(), *_DEVICES.items()])
_STAR_ROW, _SIGN_ROW = 5.7, 3.9
_INDENT, _GUTTER = 7, 2.5


def key(symbols: Set[Symbol], width: float) -> Figure:
    """Stars on the left and signs on the right, as shallow as it can be."""
    used = [symbol for symbol in MEANINGS if symbol in symbols]
    stars: list[Symbol] = [symbol for symbol in used if symbol in _STARS or symbol == "gate"]
    signs = [symbol for symbol in used if symbol not in stars]
    for rows in range(1, len(used) + 2):
        left, right = _columns(stars, rows), _columns(signs, int(rows * _STAR_ROW / _SIGN_ROW))
        spare = width - sum(map(_width, left + right))
        if spare >= 0:
            break
    figure = Figure(width, rows * _STAR_ROW, "Key")
    sign_pitch = figure.height / len(right[0]) if len(right) > 1 else _SIGN_ROW + 0.5
    x = 0.0
    extra = min(8, spare / max(1, len(left + right)))
    for i, column in enumerate(left + right):
        pitch = min(_STAR_ROW if i < len(left) else sign_pitch, figure.height / len(column))
        if i == len(left):
            figure.draw(1, HAIR, vertical(x - 1, 0, figure.height))
        for row, symbol in enumerate(column):
            _draw_symbol(figure, complex(x + 3, (row + 0.5) * pitch), symbol)
        figure.write(complex(x + _INDENT, pitch / 2 + 0.9), "\n".join(map(MEANINGS.__getitem__, column)), lead=pitch)
        x += _width(column) + extra
    return figure


def _columns(symbols: list[Symbol], rows: int) -> list[list[Symbol]]:
    count = ceil(len(symbols) / rows)
    rows = ceil(len(symbols) / count) if count else 1
    return [symbols[start : start + rows] for start in range(0, len(symbols), rows)]


def _width(column: list[Symbol]) -> float:
    return _INDENT + max(measure(MEANINGS[symbol]) for symbol in column) + _GUTTER


def _draw_symbol(figure: Figure, centre: complex, symbol: Symbol) -> None:
    stamp = figure.stamp(centre)
    match symbol:
        case "gate":
            draw_gate(figure.stamp(centre, 0.92))
        case "entry" | "multiple":
            figure.write(centre + 0.9j, "s07" if symbol == "entry" else "×2", "mono", align="centre")
        case "surveyed" | "unsurveyed":
            draw_tick_box(figure, centre, symbol == "surveyed")
        case "stack":
            stamp.draw(1, CAPSULE, rounded(-1.05, -1.85, 2.1, 3.7, 1.05))
            stamp.draw(2, Pen(0.18), circle(-0.75j, 0.5) + circle(0.75j, 0.5))
        case "pin":
            stamp.draw(1, PIN, dots([-1.9 + 0.7j]))
            stamp.draw(1, TETHER, line(-1.9 + 0.7j, 1.3 - 0.3j))
            stamp.draw(2, Pen(0.25, "paper"), circle(1.3 - 0.3j, 1.1))
        case "trail":
            stamp.draw(1, TRAIL, line(-2.4, 2.4))
            stamp.draw(1, SPOT, ARROW)
        case "route" | "elsewhere":
            stamp.draw(1, GATE_ROUTE if symbol == "route" else ONWARD, line(-2.6, 2.6))
        case _ if symbol in _MARKS:
            draw_mark(stamp, symbol)
        case _ if symbol in _STARS:
            draw_star(figure.stamp(centre, 0.92), symbol)


def likely_symbols(chart: Chart, view: View, plots: Sequence[Plot] = ()) -> set[Symbol]:
    """All that a view of these systems (or else the whole chart) might use, so that room can be kept for its key."""
    plots = plots or chart.places
    symbols: set[Symbol] = {plot.star or "gate" for plot in (chart.places if view == "routes" else plots)}
    if view == "top":
        symbols.update(*(full_tag(plot, chart.tick_boxes).symbols for plot in plots))
    if view == "routes":
        return symbols | {"route", "elsewhere", "pin"}
    if chart.trails:
        symbols.add("trail")
    return symbols | {"stack", "pin"}
