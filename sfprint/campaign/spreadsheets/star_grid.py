"""Puts a list's systems on the cluster's grid of whole parsecs, one to a point."""

from collections.abc import Container, Iterator
from functools import cache
from itertools import product
from math import ceil, copysign, dist, floor, hypot

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import as_typed
from sfprint.campaign.spreadsheets.listed_stars import ListedStar, Remarks, with_examples
from sfprint.errors import Cure, UserError
from sfprint.limits import LARGEST_RADIUS
from sfprint.starfaring.systems import GATE, Position
from sfprint.wording import counted

_FARTHEST_MOVE = 3


def _rounded(length: float) -> int:
    """A half goes away from the Gate."""
    return int(copysign(floor(abs(length) + 0.5), length))


@cache
def _steps() -> list[tuple[int, ...]]:
    """Level ones come first, so that in a tie a flat map stays flat."""
    return sorted(product(range(-_FARTHEST_MOVE, _FARTHEST_MOVE + 1), repeat=3), key=lambda step: abs(step[2]))


def _points_around(x: int, y: int, z: int) -> Iterator[Position]:
    points = ((x + across, y + along, z + up) for across, along, up in _steps())
    return (point for point in points if max(map(abs, point)) <= LARGEST_RADIUS and point != GATE)


def _nearest_free(exact: tuple[float, ...], taken: Container[Position]) -> Position | None:
    free = (point for point in _points_around(*map(_rounded, exact)) if point not in taken)
    return min(free, key=lambda point: dist(point, exact), default=None)


def _nearest_point(system: ListedStar) -> Position:
    x, y, z = map(_rounded, system.exact)
    return x, y, z


def round_positions(listed: list[ListedStar], remarks: Remarks) -> None:
    inexact = 0
    for system in listed:
        given = {axis: part for axis, part in zip("xyz", system.point, strict=True) if part is not None}
        system.cells |= {axis: _rounded(part) for axis, part in given.items()}
        inexact += any(abs(part - _rounded(part)) > 1e-9 for part in given.values())
    if inexact:
        remarks.notes.append(f"Rounded {counted(inexact, 'position')} to whole parsecs.")


def _taken_already(listed: list[ListedStar], revision: Revision) -> dict[Position, str]:
    """By the Gate, and by those of the campaign's systems that the list does not move."""
    moving = {as_typed(system.name) for system in listed} | {system.cells.get("id") for system in listed}
    staying = (each for each in revision.systems.values() if moving.isdisjoint((as_typed(each.name), each.id)))
    return {GATE: "the Star Gate"} | {system.position: system.name for system in staying}


def move_apart(listed: list[ListedStar], revision: Revision, remarks: Remarks) -> None:
    """A point goes to the system that is truly nearest to it. Each of these has all of its position."""
    taken = _taken_already(listed, revision)
    crowded = []
    for system in sorted(listed, key=lambda system: dist(system.exact, _nearest_point(system))):
        if _nearest_point(system) in taken:
            crowded.append(system)
        else:
            taken[_nearest_point(system)] = system.name or "another"
    moves = []
    for system in crowded:
        if (free := _nearest_free(system.exact, taken)) is None:
            cause = f"There is no free point within {_FARTHEST_MOVE} parsecs of this system."
            raise UserError(cause, Cure("spread-stars", "Enlarge the scale."), system.row.place)
        taken[free] = system.name
        system.cells |= zip("xyz", free, strict=True)
        holder = taken[_nearest_point(system)]
        moves.append(f"{system.name or 'one'} is at {', '.join(map(str, free))}, beside {holder}")
    if moves:
        cause = with_examples(f"Moved {counted(len(moves), 'system')} off a point that was taken", moves)
        remarks.warnings.append(UserError(cause, "To put one elsewhere, change its position.", crowded[0].row.place))


def widen_cluster(listed: list[ListedStar], revision: Revision, remarks: Remarks) -> None:
    reach = ceil(max((hypot(*(system.cells[axis] for axis in "xyz")) for system in listed), default=0))
    if (radius := min(reach, LARGEST_RADIUS)) > revision.radius:
        revision.radius = radius
        remarks.notes.append(f"The cluster’s radius is now {radius}, to hold them.")
