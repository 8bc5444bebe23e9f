"""The whole map on one page."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple

from sfprint.drawing.charts.occupancy import Box, Occupancy, box_patch, capsule_patch, line_patch
from sfprint.drawing.charts.placement import LabelPlace, LabelRequest, LabelSpace, place_labels
from sfprint.drawing.charts.plots import Crowded
from sfprint.drawing.figure import Align, Figure
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import BOLD, PAPER, THIN, TINT, Pen, nib
from sfprint.drawing.shapes import joined, line, polar, polygon, rectangle
from sfprint.drawing.starforce.hexes import ACROSS, HexBlock, extent, size_in_hexes
from sfprint.drawing.starforce.names import name_lines
from sfprint.drawing.starforce.symbols import BADGE, Overlay, draw_arrowhead, draw_force, printed
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.space import SOL, Hex

Labelling = Literal["names", "numbers", "none"]
_RULER = 4.2
_LEAD = 2.7
_SMALL = 0.75  # the scale of a mark that has no room for its letter
_ELBOW_ROOM = 3  # a mark is drawn small if another is this close
_RINGS = (5, 10, 15)
_LEAST_PITCH_FOR_NAMES = 3.8
_NAME_ROOMS = ((21, 2), (16, 2), (16, 1))  # widths and lines, tried in turn


class Overview(NamedTuple):
    """Where names will not fit, systems bear their numbers in the index, or failing that nothing."""

    figure: Figure
    labelling: Labelling


class _Label(NamedTuple):
    centre: complex
    radius: float
    title: Sequence[str]
    position: str = ""

    @property
    def request(self) -> LabelRequest:
        width = max(measure(self.position, "mono"), *(measure(words, "bold") for words in self.title))
        return LabelRequest(self.centre, self.radius, width, _LEAD * (len(self.title) + bool(self.position)))


def overview(star_map: StarMap, overlay: Overlay, width: float, height: float) -> Overview:
    columns, rows = extent(star_map)
    size = size_in_hexes(len(columns), len(rows))
    pitch = min((width - 2 * _RULER) / size.real, (height - 2 * _RULER) / size.imag)
    block = HexBlock(star_map.grid, columns, rows, pitch, complex((width - size.real * pitch) / 2, _RULER))
    figure = Figure(width, block.size.imag + 2 * _RULER, "The map, seen from the positive side")
    frame = Box(block.corner.real, _RULER, width - block.corner.real, _RULER + block.size.imag)
    ground = LabelSpace(frame, Occupancy(figure.height), Occupancy(figure.height), 0.5)
    _draw_ground(figure, block, frame)
    _write_rulers(figure, block, frame)
    roomy = pitch >= _LEAST_PITCH_FOR_NAMES
    centres = _centres(star_map, block)
    scale = 1 if roomy else _SMALL
    radii = [overlay.radius(system) * scale for system in star_map.systems]
    for system, centre, radius in zip(star_map.systems, centres, radii, strict=True):
        jostled = sum(abs(other - centre) < _ELBOW_ROOM for other in centres) > 1
        overlay.draw(figure, centre, system, _SMALL if jostled else scale)
        ground.solid.take(capsule_patch(centre, radius + 0.2))
    entries = _draw_courses(figure, block, overlay, ground)

    def title(system: System) -> str:
        return f"{overlay.gates.get(system.name, '')} {system.name}".lstrip()

    def named(most: float, lines: int) -> list[_Label]:
        return entries + [
            _Label(centre, radius, name_lines(title(system), most, lines), printed(system.position))
            for system, centre, radius in zip(star_map.systems, centres, radii, strict=True)
        ]

    numbered = [_Label(*mark, [str(number)]) for number, mark in enumerate(zip(centres, radii, strict=True), 1)]
    attempts: list[tuple[Labelling, list[_Label]]] = [("names", named(*room)) for room in _NAME_ROOMS if roomy]
    attempts.append(("numbers", numbered))
    for labelling, labels in attempts:
        with suppress(Crowded):
            _write_labels(figure, labels, place_labels([label.request for label in labels], ground))
            return Overview(figure, labelling)
    return Overview(figure, "none")


def _centres(star_map: StarMap, block: HexBlock) -> list[complex]:
    """Systems that share a hex stand round its centre, the highest on top."""
    sharing = defaultdict(list)
    for system in sorted(star_map.systems, key=lambda system: -system.height):
        sharing[system.hex].append(system)
    centres = []
    for system in star_map.systems:
        others = sharing[system.hex]
        aside = polar(2.2, 360 * others.index(system) / len(others) - 90) if len(others) > 1 else 0
        centres.append(block.centre(system.hex) + aside)
    return centres


def _draw_ground(figure: Figure, block: HexBlock, frame: Box) -> None:
    figure.draw(1, TINT, joined(block.outline(at) for at in block.hexes() if not block.inside_rim(at)))
    figure.draw(2, Pen(0.12, stroke="shade"), block.mesh)
    # A cross at every fifth column and row leads the eye in from the rulers.
    marked = (at for at in block.hexes() if at.column % 5 == 0 and at.row % 5 == 0)
    crosses = (line(point - 0.7, point + 0.7) + line(point - 0.7j, point + 0.7j) for point in map(block.centre, marked))
    figure.draw(3, Pen(0.15, stroke="pale"), joined(crosses))
    figure.draw(4, nib(0.45, stroke="spot"), block.rim)
    for ring in _RINGS:
        corners = (block.centre(SOL.hex) + polar(ring * block.pitch, degrees) for degrees in range(30, 390, 60))
        figure.draw(4, Pen(0.15, stroke="spot", dash="1 1"), polygon(*corners))
    figure.draw(5, BOLD, rectangle(*frame.extent))


def _write_rulers(figure: Figure, block: HexBlock, frame: Box) -> None:
    every = ceil(3.7 / (block.pitch * ACROSS))
    for column in (column for column in block.columns if column % every == 0):
        across = block.centre(Hex(column, 0)).real
        for baseline in (frame.top - 1.2, frame.bottom + 3):
            figure.write(complex(across, baseline), f"{column:02}", "mono", align="centre")
    every = ceil(2.9 / block.pitch)
    rows = [row for row in block.rows if row % every == 0]
    numbers = "\n".join(f"{row:02}" for row in rows)
    lead = every * block.pitch
    for column, across in ((block.columns[0], frame.left - 3.9), (block.columns[-1], frame.right + 0.9)):
        figure.write(complex(across, block.centre(Hex(column, rows[0])).imag + 0.9), numbers, "mono", lead=lead)


def _draw_courses(figure: Figure, block: HexBlock, overlay: Overlay, ground: LabelSpace) -> list[_Label]:
    labels = []
    for letter, course in overlay.courses.items():
        points = [block.centre(at) for at in dict.fromkeys(place.hex for place in course)]
        if len(points) > 1:
            way = points[-1] - points[-2]
            points[-1] -= way / abs(way) * min(2.7, abs(way) * 0.9)
            draw_arrowhead(figure, points[-1], way)
        figure.draw(60, nib(0.55, stroke="spot"), line(*points))
        for start, end in pairwise(points):
            ground.solid.take(line_patch(start, end))
        draw_force(figure, points[0], letter)
        ground.solid.take(box_patch(Box.around(points[0], 2 * BADGE, 2 * BADGE)))
        labels.append(_Label(points[0], BADGE + 0.5, [f"Force {letter}"], printed(course[0])))
    return labels


def _write_labels(figure: Figure, labels: Sequence[_Label], places: Sequence[LabelPlace]) -> None:
    for label, (_, box, leader, _) in zip(labels, places, strict=True):
        figure.draw(50, PAPER, rectangle(*box.grown(0.3, 0.1).extent))
        if leader:
            figure.draw(61, THIN, line(*leader))
        leftward = box.right <= label.centre.real
        at = complex(box.right if leftward else box.left, box.top + 2.2)
        align: Align = "right" if leftward else "left"
        figure.write(at, "\n".join(label.title), "bold", align=align, lead=_LEAD)
        at += _LEAD * len(label.title) * 1j
        figure.write(at, label.position, "mono", align=align, lead=_LEAD)
