"""Spreading a net over a sheet like a railway diagram: roughly where things lie, but with room for every line."""

from collections.abc import Sequence
from itertools import combinations
from math import dist, sqrt

from sfprint.drawing.charts.occupancy import Box
from sfprint.drawing.shapes import polar
from sfprint.starfaring.routes import Link
from sfprint.starfaring.systems import Position

_ROUNDS = 30
_CLEARANCE = 8  # between a line and a star that it does not serve


def spread(positions: Sequence[Position], links: Sequence[Link], frame: Box) -> list[complex]:
    if len(positions) < 2:
        return [frame.centre] * len(positions)
    wanted = _wanted_gaps(positions, links)
    # Each start leans the heights a different way; the one that untangles best is kept.
    leans = (0.3 + 0.2j, -0.5 + 0.5j, 0.2 - 0.7j) if len(positions) <= 60 else (0.3 + 0.2j,)
    starts = (
        [complex(x, -y) + z * lean + polar(0.01, i * 137.5) for i, (x, y, z) in enumerate(positions)] for lean in leans
    )
    best = min((_unfolded(start, wanted) for start in starts), key=lambda points: _crossings(points, links))
    room = min(1, sqrt(len(positions) / 12))
    frame = Box.around(frame.centre, frame.width * room, frame.height * room)
    return _eased(_stretched(best, frame), links, frame)


def _wanted_gaps(positions: Sequence[Position], links: Sequence[Link]) -> list[list[float]]:
    """How many lines apart each pair is, though never far more than their true distance suggests."""
    neighbours: list[list[int]] = [[] for _ in positions]
    for one, other in links:
        neighbours[one].append(other)
        neighbours[other].append(one)
    usual = max(1, sum(dist(positions[a], positions[b]) for a, b in links) / max(1, len(links)))
    gaps = []
    for start, here in enumerate(positions):
        hops, queue = {start: 0}, [start]
        for at in queue:
            fresh = [other for other in neighbours[at] if other not in hops]
            hops |= dict.fromkeys(fresh, hops[at] + 1)
            queue += fresh
        gaps.append([min(hops.get(i, 99), 2 + 1.3 * dist(here, there) / usual) for i, there in enumerate(positions)])
    return gaps


def _unfolded(points: list[complex], wanted: list[list[float]]) -> list[complex]:
    """Stress majorisation: move each point to where the others, on the whole, would have it."""
    pulls = [[(j, gap, gap**-2) for j, gap in enumerate(gaps) if j != i] for i, gaps in enumerate(wanted)]
    weights = [sum(weight for _, _, weight in row) for row in pulls]
    for _ in range(_ROUNDS):
        for i, row in enumerate(pulls):
            here = points[i]
            total = 0j
            for j, gap, weight in row:
                away = here - points[j]
                total += weight * (points[j] + away * (gap / (abs(away) or 1)))
            points[i] = total / weights[i]
    return points


def _crossings(points: list[complex], links: Sequence[Link]) -> int:
    def parts(start: int, end: int, one: int, other: int) -> bool:
        way = (points[end] - points[start]).conjugate()
        return ((points[one] - points[start]) * way).imag * ((points[other] - points[start]) * way).imag < -1e-9

    return sum(parts(*a, *b) and parts(*b, *a) for a, b in combinations(links, 2))


def _stretched(points: list[complex], frame: Box) -> list[complex]:
    seen = Box.enclosing(points)
    wider, taller = frame.width / max(0.5, seen.width), frame.height / max(0.5, seen.height)
    offsets = (point - seen.centre for point in points)
    return [frame.centre + complex(offset.real * wider, offset.imag * taller) for offset in offsets]


def _eased(points: list[complex], links: Sequence[Link], frame: Box) -> list[complex]:
    """Push stars off each other, and off lines that only pass by."""
    spacing = min(34, 0.95 * sqrt(frame.width * frame.height / len(points)))
    for turn in range(_ROUNDS):
        if turn % 10 == 0:
            pairs = [(a, b) for a, b in combinations(range(len(points)), 2) if abs(points[a] - points[b]) < 2 * spacing]
            passes = [
                (i, a, b)
                for a, b in links
                for i, point in enumerate(points)
                if i != a and i != b and abs(_off_line(point, points[a], points[b])) < 2 * _CLEARANCE
            ]
        for a, b in pairs:
            push = _push(points[a] - points[b], spacing) * 0.25
            points[a] += push
            points[b] -= push
        for i, a, b in passes:
            push = _push(_off_line(points[i], points[a], points[b]), _CLEARANCE) * 0.3
            points[i] += 2 * push
            points[a] -= push
            points[b] -= push
        points = [frame.nearest(point) for point in points]
    return points


def _off_line(point: complex, start: complex, end: complex) -> complex:
    along = ((point - start) / (end - start or 1)).real
    return point - start - (end - start) * min(1, max(0, along))


def _push(away: complex, least: float) -> complex:
    gap = abs(away)
    if gap >= least:
        return 0j
    return away * (least / gap - 1) if gap else complex(least)
