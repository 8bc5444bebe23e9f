"""Labels above and below a plan. Each leader leaves its die squarely, so it is clear of all text before it bends."""

from collections.abc import Mapping
from typing import NamedTuple

from sfprint.drawing.boxes import draw_die
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls.drawing import Target
from sfprint.drawing.hulls.families import hull_class
from sfprint.drawing.hulls.hull import Hull
from sfprint.drawing.lettering import measure
from sfprint.drawing.pens import THIN, Pen, nib
from sfprint.drawing.shapes import dots, line

BAND = 7.8  # the height that a row of labels keeps for itself
_DIE = 5.2
_INDENT = 6.5
_TITLE = 8.5
_GAP = 3.5
_MARGIN = 0.2
_ROOM_FOR_A_NOTE = 150
_NOTE = "Each die is the roll that hits that system."


class _Callout(NamedTuple):
    face: int
    title: str
    note: str
    target: complex

    @property
    def width(self) -> float:
        return _INDENT + max(measure(self.title, "display", _TITLE), measure(self.note))


def draw_callouts(figure: Figure, hull: Hull, targets: Mapping[Target, complex]) -> None:
    notes = _notes(hull).items()
    callouts = [_Callout(face, name.upper(), note, targets[name]) for face, (name, note) in enumerate(notes, 1)]
    foot = figure.height - _DIE - 0.7
    left = _MARGIN
    if figure.width > _ROOM_FOR_A_NOTE:
        figure.write((foot + 2.2) * 1j, f"{hull_class(hull).upper()} CLASS, CUT AWAY", "figure")
        left = figure.write((foot + _DIE) * 1j, _NOTE) + 2 * _GAP
    _draw_row(figure, [c for c in callouts if c.face in (2, 5, 6)], complex(_MARGIN, _MARGIN))
    _draw_row(figure, [c for c in callouts if c.face in (1, 3, 4)], complex(left, foot))


def _notes(hull: Hull) -> dict[Target, str]:
    """In the order of the die's faces."""
    crew = {0: "no bions", 1: "1 bion, one cabin"}.get(hull.bions, f"{hull.bions} bions, one cabin each")
    engine = {0: "no coils, no warp", 1: "1 coil, rated warp 1"}.get(
        hull.warp, f"{hull.warp} coils, rated warp {hull.warp}"
    )
    computers = "master unit" if hull.master_computer else "no master unit"
    return {
        "brahma": "power",
        "shiva": "weapons",
        "vishnu": "shields",
        "warpengine": engine if hull.warp == hull.coils else f"warp {hull.warp:,}, {hull.coils} coils shown",
        "crew": crew if hull.bions == hull.cabins else f"{hull.bions:,} bions, {hull.cabins} cabins shown",
        "computers": f"{computers}, shell link" if hull.shell_person else computers,
    }


def _draw_row(figure: Figure, callouts: list[_Callout], corner: complex) -> None:
    """Each label sits as near its target as its neighbours and the frame allow."""
    row = sorted(callouts, key=lambda callout: callout.target.real)
    lefts = [callout.target.real - _DIE / 2 for callout in row]
    for i in reversed(range(len(row))):
        limit = lefts[i + 1] - _GAP if i + 1 < len(row) else figure.width
        lefts[i] = min(lefts[i], limit - row[i].width)
    edge = corner.real
    for callout, left in zip(row, lefts, strict=True):
        edge = max(edge, left)
        _draw_callout(figure, callout, complex(edge, corner.imag))
        edge += callout.width + _GAP


def _draw_callout(figure: Figure, callout: _Callout, corner: complex) -> None:
    draw_die(figure, corner, callout.face, _DIE)
    figure.write(corner + complex(_INDENT, 2.3), callout.title, "display", _TITLE)
    figure.write(corner + complex(_INDENT, _DIE), callout.note)
    above = corner.imag < callout.target.imag
    start = corner + complex(_DIE / 2, _DIE if above else 0)
    across, down = abs(callout.target.real - start.real), abs(callout.target.imag - start.imag)
    knee = start + max(down - across, BAND - _DIE) * (1j if above else -1j)
    leader = line(start, knee, callout.target)
    figure.draw(30, Pen(0.8, stroke="paper"), leader)
    figure.draw(30, nib(1.7, stroke="paper"), dots([callout.target]))
    figure.draw(31, THIN, leader)
    figure.draw(31, nib(1.1), dots([callout.target]))
