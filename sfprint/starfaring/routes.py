"""Ways between systems: who is near whom, a net that joins them all, and a short round trip."""

from collections.abc import Callable, Sequence
from math import dist, inf
from typing import NamedTuple

from sfprint.starfaring.systems import GATE, Position

Link = tuple[int, int]
_LEAF = 16


class _Fork(NamedTuple):
    axis: int
    cut: int
    low: "_Fork | list[int]"
    high: "_Fork | list[int]"


class _Sky:
    """A k-d tree, so that 10,000 systems need not each be measured against all the others."""

    def __init__(self, positions: Sequence[Position]) -> None:
        self._positions = positions
        self._root = self._divide(list(range(len(positions))))

    def _divide(self, members: list[int]) -> _Fork | list[int]:
        if len(members) <= _LEAF:
            return members
        spreads = [max(values) - min(values) for values in zip(*(self._positions[i] for i in members), strict=True)]
        axis = spreads.index(max(spreads))
        half = len(members) // 2
        members.sort(key=lambda i: self._positions[i][axis])
        cut = self._positions[members[half]][axis]
        return _Fork(axis, cut, self._divide(members[:half]), self._divide(members[half:]))

    def around(self, index: int, count: int, wanted: Callable[[int], bool]) -> list[tuple[int, int]]:
        """The nearest wanted positions, as (squared distance, index). Whole numbers keep ties exact."""
        here = x, y, z = self._positions[index]
        found: list[tuple[int, int]] = []
        reach = inf
        waiting = [(0, self._root)]
        while waiting:
            gap, node = waiting.pop()
            if gap > reach:
                continue
            if isinstance(node, _Fork):
                beyond = here[node.axis] - node.cut
                near, far = (node.low, node.high) if beyond < 0 else (node.high, node.low)
                waiting += [(max(gap, beyond * beyond), far), (gap, near)]
                continue
            for other in node:
                u, v, w = self._positions[other]
                square = (x - u) * (x - u) + (y - v) * (y - v) + (z - w) * (z - w)
                if square <= reach and wanted(other):
                    found.append((square, other))
            if len(found) >= count:
                found = sorted(found)[:count]
                reach = found[-1][0]
        return sorted(found)


def nearest(positions: Sequence[Position], count: int) -> list[list[int]]:
    """For each position, the indices of its `count` nearest others, nearest first. The earlier wins a tie."""
    if count < 1:
        return [[] for _ in positions]
    sky = _Sky(positions)
    return [[other for _, other in sky.around(i, count, i.__ne__)] for i in range(len(positions))]


def net(positions: Sequence[Position], neighbours: int = 2, from_first: int = 4) -> list[Link]:
    """Join each position to its nearest, the first (the Gate) to a few more, and then any islands to each other."""
    near = nearest(positions, max(neighbours, from_first))
    links = {_link(i, j) for i, others in enumerate(near) for j in others[: neighbours if i else from_first]}
    sky = _Sky(positions)
    while len(islands := _islands(len(positions), links)) > 1:
        links |= {_bridge(sky, island) for island in sorted(islands, key=len)[:-1]}
    return sorted(links)


def _link(one: int, other: int) -> Link:
    return min(one, other), max(one, other)


def _islands(count: int, links: set[Link]) -> list[set[int]]:
    island_of = [{i} for i in range(count)]
    for one, other in sorted(links):
        small, large = sorted((island_of[one], island_of[other]), key=len)
        if small is not large:
            large |= small
            for member in small:
                island_of[member] = large
    return list({id(island): island for island in island_of}.values())


def _bridge(sky: _Sky, island: set[int]) -> Link:
    _, outside, inside = min((*sky.around(i, 1, lambda other: other not in island)[0], i) for i in island)
    return _link(inside, outside)


def short_tour(stops: Sequence[Position]) -> list[int]:
    """An order for a round trip from the Gate: the shortest there is for up to ten stops, and a short one for more."""
    points = [GATE, *stops]
    gaps = [[dist(a, b) for b in points] for a in points]
    order = _shortest_order(gaps) if len(stops) <= 10 else _untangled(_greedy_order(gaps), gaps)
    return [stop - 1 for stop in order]


def _shortest_order(gaps: list[list[float]]) -> list[int]:
    """Held and Karp's method: the best way through each set of stops to each last stop."""
    stops = range(1, len(gaps))
    ways: dict[tuple[int, int], tuple[float, list[int]]] = {(0, 0): (0, [])}
    for _ in stops:
        longer: dict[tuple[int, int], tuple[float, list[int]]] = {}
        for (seen, last), (length, order) in ways.items():
            for stop in (stop for stop in stops if not seen >> stop & 1):
                key, way = (seen | 1 << stop, stop), (length + gaps[last][stop], [*order, stop])
                longer[key] = min(way, longer.get(key, way))
        ways = longer
    # Rounding makes a trip tie with its reverse on every machine.
    return min((round(length + gaps[last][0], 6), order) for (_, last), (length, order) in ways.items())[1]


def _greedy_order(gaps: list[list[float]]) -> list[int]:
    order = [0]
    left = list(range(1, len(gaps)))
    while left:
        order.append(min(left, key=gaps[order[-1]].__getitem__))
        left.remove(order[-1])
    return order[1:]


def _untangled(order: list[int], gaps: list[list[float]]) -> list[int]:
    """Reverse any stretch that is shorter flown backwards, until none is."""
    trip, improved = [0, *order, 0], True
    while improved:
        improved = False
        for i in range(1, len(trip) - 2):
            for j in range(i + 1, len(trip) - 1):
                before, first, last, after = trip[i - 1], trip[i], trip[j], trip[j + 1]
                if gaps[before][last] + gaps[first][after] < gaps[before][first] + gaps[last][after] - 1e-9:
                    trip[i : j + 1] = trip[j : i - 1 : -1]
                    improved = True
    return trip[1:-1]
