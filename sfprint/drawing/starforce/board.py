"""The map at playing size, in sheets to trim and join. Every hex bears its number."""

from collections.abc import Sequence
from itertools import pairwise, product
from string import ascii_uppercase
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL, SMALLEST, measure
from sfprint.drawing.pens import PAPER, Pen, nib
from sfprint.drawing.shapes import line, rectangle, vertical
from sfprint.drawing.starforce.hexes import ACROSS, HexBlock, extent
from sfprint.drawing.starforce.names import name_lines
from sfprint.drawing.starforce.symbols import Overlay, draw_force
from sfprint.drawing.tables import shared_out
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.space import Hex, Position
from sfprint.wording import signed

_EDGE = 1.5  # for the ends of the cutting lines
_CUT = Pen(0.2, dash="1.6 1.2")


class BoardSheet(NamedTuple):
    """Named as a spreadsheet's cell is: B1 lies to the right of A1."""

    name: str
    block: HexBlock
    figure: Figure


def board(star_map: StarMap, overlay: Overlay, pitch: float, width: float, height: float) -> list[BoardSheet]:
    """Each sheet repeats the first row and column of the sheets that are laid over its edges."""
    columns, rows = extent(star_map)
    across = shared_out(columns, int((width - 2 * _EDGE) / pitch / ACROSS - 4 / 3))
    down = shared_out(rows, int((height - _EDGE) / pitch - 1.5))
    tiles = []
    for (y, these_rows), (x, these_columns) in product(enumerate(down), enumerate(across)):
        block = HexBlock(star_map.grid, these_columns, these_rows, pitch)
        if any(map(block.inside_rim, block.hexes())) or any(block.holds(one.hex) for one in star_map.systems):
            block = HexBlock(star_map.grid, _lapped(these_columns, columns), _lapped(these_rows, rows), pitch)
            block = block._replace(corner=complex((width - block.size.real) / 2, _EDGE))
            tile = BoardSheet(f"{ascii_uppercase[x]}{y + 1}", block, Figure(width, block.size.imag + _EDGE + 0.3))
            _draw_tile(tile, star_map, overlay)
            _draw_cuts(tile, left=x > 0, top=y > 0)
            tiles.append(tile)
    return tiles


def _lapped(these: range, every: range) -> range:
    return range(these.start, min(these.stop + 1, every.stop))


def _draw_cuts(tile: BoardSheet, *, left: bool, top: bool) -> None:
    """Whatever they cut away, the sheet beneath supplies."""
    block = tile.block
    corner = block.corner + block.pitch * complex(ACROSS / 3, 0.5)
    if left:
        tile.figure.draw(6, _CUT, vertical(corner.real, 0, tile.figure.height))
    if top:
        start = complex(block.corner.real - _EDGE, corner.imag)
        tile.figure.draw(6, _CUT, line(start, start + block.size.real + 2 * _EDGE))


def _draw_tile(tile: BoardSheet, star_map: StarMap, overlay: Overlay) -> None:
    figure = tile.figure
    block = tile.block
    figure.draw(2, Pen(0.2, stroke="rule"), block.mesh)
    figure.draw(4, nib(0.7, stroke="spot"), block.rim)
    _write_numbers(figure, block)
    for at in dict.fromkeys(system.hex for system in star_map.systems if block.holds(system.hex)):
        _draw_systems(figure, block, [system for system in star_map.systems if system.hex == at], overlay)
    for letter, course in overlay.courses.items():
        _draw_course(figure, block, letter, course)


def _draw_course(figure: Figure, block: HexBlock, letter: str, course: Sequence[Position]) -> None:
    """Each hex draws its own half of a step, so that no line leaves the sheet."""
    hexes = list(dict.fromkeys(place.hex for place in course))
    for step in pairwise(hexes):
        for one, other in (step, step[::-1]):
            if block.holds(one):
                centre = block.centre(one)
                figure.draw(10, nib(0.5, stroke="spot"), line(centre, (centre + block.centre(other)) / 2))
    for at in filter(block.holds, hexes):
        _clear(figure, _number_at(block, at), measure(str(at), "mono"))
    if block.holds(hexes[0]):
        centre = block.centre(hexes[0])
        draw_force(figure, centre + 0.2j, letter)
        _write_line(figure, centre + 5.6j, signed(course[0].height))


def _write_numbers(figure: Figure, block: HexBlock) -> None:
    """Text costs by the line, so one line numbers a row's high hexes, in type sized to fall on their centres."""
    stride = 2 * ACROSS * block.pitch
    letters = int(stride / CELL)
    size = round(SMALLEST * stride / letters / CELL, 3)
    gap = " " * (letters - 4)
    for columns in filter(None, (block.columns[::2], block.columns[1::2])):
        numbers = "\n".join(gap.join(str(Hex(column, row)) for column in columns) for row in block.rows)
        first = _number_at(block, Hex(columns[0], block.rows[0])) - 2 * stride / letters
        figure.write(first, numbers, "mono", size, colour="pale", lead=block.pitch)


def _number_at(block: HexBlock, at: Hex) -> complex:
    return block.centre(at) - (block.pitch / 2 - 2.4) * 1j


def _clear(figure: Figure, middle: complex, width: float) -> None:
    figure.draw(50, PAPER, rectangle(middle.real - width / 2 - 0.2, middle.imag - 2.1, width + 0.4, 2.6))


def _write_line(figure: Figure, middle: complex, words: str) -> None:
    _clear(figure, middle, figure.write(middle, words, "bold", align="centre"))


def _draw_systems(figure: Figure, block: HexBlock, systems: list[System], overlay: Overlay) -> None:
    centre = block.centre(systems[0].hex)
    roomy = block.pitch >= 15
    if len(systems) > 1:
        _draw_shared_hex(figure, centre, systems, overlay)
        return
    system = systems[0]
    height = signed(system.height)
    radius = overlay.radius(system)
    width = 2 * radius + 1 + measure(height, "figure")
    start = centre - width / 2 - (1.1j if roomy else 0.4j)
    overlay.draw(figure, start + radius, system)
    _clear(figure, start + complex(width / 2 + radius + 0.5, 0.9), width - 2 * radius - 1)
    figure.write(start + complex(width, 0.9), height, "figure", align="right")
    lines = name_lines(system.name, block.pitch + 1.6, 2 if roomy else 1)
    if roomy and len(lines) == 1 and system.name in overlay.gates:
        lines.append(overlay.gates[system.name])
    for row, words in enumerate(lines):
        _write_line(figure, centre + ((3.9 if roomy else 4.6) + 2.7 * row) * 1j, words)


def _draw_shared_hex(figure: Figure, centre: complex, systems: list[System], overlay: Overlay) -> None:
    """There is room only for marks and heights: the index has the names."""
    if len(systems) > 3:
        _write_line(figure, centre + 0.9j, f"{len(systems)} stars")
        return
    for row, system in enumerate(sorted(systems, key=lambda system: -system.height)):
        at = centre + (row * 3.2 - 1.6) * 1j
        overlay.draw(figure, at - 2.6, system, 0.6)
        _write_line(figure, at + 2 + 0.9j, signed(system.height))
