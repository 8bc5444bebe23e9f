"""Finding each label a place: beside its star if it can be, and otherwise at the end of a leader.

Labels go down one by one, the most hemmed in first; any that are left out go first in the next attempt. Then each
badly placed one is lifted with its neighbours and given first choice, which stands if it helps. Nothing is random.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sfprint.drawing.charts.occupancy import GRAIN, Box, Occupancy, Patch, box_patch, line_patch
from sfprint.drawing.charts.plots import Crowded
from sfprint.drawing.shapes import polar

_GAP = 1.0  # between a glyph and a label beside it
_SURE = 0.7  # a label with no leader is at least this much nearer its own glyph than any other
_LEADERS = (3, 5.5, 8.5, 12, 16, 21, 27, 34, 42)
_BEARINGS = tuple(polar(1, degrees) for degrees in range(0, 360, 18))
_FIRST_LEADER_COST = 7
_LEADER_COST_A_MM = 0.7
_UNPLACED_COST = 1000
_CONTENT = 4  # a label that costs no more than this is left where it is
_NEIGHBOURS = 5
_ATTEMPTS = 10


class LabelRequest(NamedTuple):
    """A label of some size for a glyph. Glyphs in one stack share a `stack`, and are labelled level with their row."""

    centre: complex
    radius: float
    width: float
    height: float
    stack: complex | None = None


class LabelPlace(NamedTuple):
    cost: float
    box: Box
    leader: tuple[complex, complex] | None
    patch: Patch


class LabelSpace(NamedTuple):
    """Labels stay in `frame` and off `solid`, and pay `toll` for each bit of `lines` that they cover."""

    frame: Box
    solid: Occupancy
    lines: Occupancy
    toll: float


def place_labels(requests: Sequence[LabelRequest], ground: LabelSpace) -> list[LabelPlace]:
    """Raises `Crowded` if some label has nowhere to go."""
    choices = [_Choices(request, requests, ground) for request in requests]
    order = sorted(range(len(requests)), key=lambda label: len(choices[label].ring(0)))
    for _ in range(_ATTEMPTS):
        board = _Board(choices, Occupancy(ground.frame.bottom))
        for label in order:
            board.put(label, board.best(label))
        left_out = [label for label in order if not board.places[label]]
        if len(left_out) > 3 + len(requests) // 8:
            break
        if all(board.places[label] or board.improve(label) for label in left_out) and all(board.places):
            board.polish()
            return [place for place in board.places if place]
        order.sort(key=lambda label: label not in left_out)
    raise Crowded


class _Choices:
    """The places open to one label if it were alone, in rings worked out only when needed."""

    def __init__(self, request: LabelRequest, everyone: Sequence[LabelRequest], ground: LabelSpace) -> None:
        self.request = request
        self._ground = ground
        self._rings: dict[int, list[LabelPlace]] = {}
        vicinity = Box.around(request.centre, 2 * request.width + 22, 2 * request.height + 22)
        self._rivals = [
            other
            for other in everyone
            if other is not request
            and (other.stack is None or other.stack != request.stack)
            and not vicinity.gap(other.centre)
        ]

    def ring(self, number: int) -> list[LabelPlace]:
        if number not in self._rings:
            places = self._led(_LEADERS[number - 1]) if number else self._beside()
            self._rings[number] = sorted(places, key=lambda place: place.cost)
        return self._rings[number]

    def _beside(self) -> Iterator[LabelPlace]:
        centre, radius, width, height, stack = self.request
        reach, slant = radius + _GAP, (radius + _GAP) * 0.75
        corners = [(0.0, reach, -height / 2), (0.5, -reach - width, -height / 2)]
        for top in (-reach - height, reach):
            corners += [(2, -width / 2, top), (3, -2, top), (3, 2 - width, top)]
        if stack is None:
            for left in (reach, -reach - width):
                corners += [(2, left, 1 - height), (2, left, -1)]
            corners += [(4, left, top) for left in (slant, -slant - width) for top in (slant, -slant - height)]
        for cost, left, top in corners:
            if box := self._clear_box(centre + complex(left, top)):
                own = box.gap(centre) - radius
                margins = [box.gap(other.centre) - other.radius - own for other in self._rivals]
                if min(margins, default=_SURE) >= _SURE:
                    yield self._place(cost + 3 * sum(max(0, 2.2 - margin) ** 2 for margin in margins), box, None, [])

    def _led(self, length: float) -> Iterator[LabelPlace]:
        centre, radius, width, height, _ = self.request
        for way in _BEARINGS:
            tip = centre + way * (radius + length)
            if not (box := self._clear_box(tip + _corner_from_tip(way, width, height))):
                continue
            tip = box.nearest(tip)
            heading = (tip - centre) / abs(tip - centre)
            path = line_patch(centre + heading * (radius + 1.1), tip)
            if self._ground.solid.is_free(path):
                doubt = sum(max(0, 2.5 - box.gap(other.centre) + other.radius) for other in self._rivals)
                # A level or upright leader could be taken for a grid line or a stalk.
                cost = _leader_cost(length) + 4 * doubt + (abs(way.real * way.imag) < 0.1)
                yield self._place(cost, box, (centre + heading * radius, tip), path)

    def _clear_box(self, corner: complex) -> Box | None:
        left, top = round(corner.real / GRAIN) * GRAIN, round(corner.imag / GRAIN) * GRAIN
        box = Box(left, top, left + self.request.width, top + self.request.height)
        padded = box.grown(GRAIN, GRAIN)
        return box if self._ground.frame.holds(padded) and self._ground.solid.is_free(box_patch(padded)) else None

    def _place(self, cost: float, box: Box, leader: tuple[complex, complex] | None, path: Patch) -> LabelPlace:
        patch = box_patch(Box(box.left - 1, box.top, box.right + 1, box.bottom + GRAIN)) + path
        return LabelPlace(cost + self._ground.toll * self._ground.lines.overlap(patch), box, leader, patch)


def _corner_from_tip(way: complex, width: float, height: float) -> complex:
    """A steep leader meets the label's top or foot, and a shallow one its end."""
    left = 0 if way.real > 0 else -width
    top = 0 if way.imag > 0 else -height
    if abs(way.imag) > 0.9:
        left = -width / 2 * (1 - 2 * way.real)
    elif abs(way.imag) < 0.4:
        top = -height / 2
    return complex(left, top)


def _leader_cost(length: float) -> float:
    return _FIRST_LEADER_COST + _LEADER_COST_A_MM * (length - _LEADERS[0])


class _Board:
    def __init__(self, choices: list[_Choices], room: Occupancy) -> None:
        self.choices = choices
        self._room = room
        self.places: list[LabelPlace | None] = [None] * len(choices)

    def cost(self, label: int) -> float:
        place = self.places[label]
        return place.cost if place else _UNPLACED_COST

    def put(self, label: int, place: LabelPlace | None) -> None:
        if old := self.places[label]:
            self._room.release(old.patch)
        if place:
            self._room.take(place.patch)
        self.places[label] = place

    def best(self, label: int) -> LabelPlace | None:
        best = None
        for ring in range(len(_LEADERS) + 1):
            if best and best.cost <= _leader_cost(_LEADERS[ring - 1]):
                break
            found = next((place for place in self.choices[label].ring(ring) if self._room.is_free(place.patch)), None)
            if found and (not best or found.cost < best.cost):
                best = found
        return best

    def polish(self) -> None:
        for _ in range(2):
            if not sum(self.improve(label) for label in range(len(self.places)) if self.cost(label) > _CONTENT):
                break

    def improve(self, label: int) -> bool:
        centre = self.choices[label].request.centre
        gaps = sorted(
            (place.box.gap(centre), other) for other, place in enumerate(self.places) if place and other != label
        )
        near = [other for gap, other in gaps[:_NEIGHBOURS] if gap < 20]
        return any(self._try([label, *others]) for others in (near[:1], near, near[::-1]))

    def _try(self, labels: list[int]) -> bool:
        before = [self.places[label] for label in labels]
        cost = sum(map(self.cost, labels))
        for label in labels:
            self.put(label, None)
        for label in labels:
            self.put(label, self.best(label))
        if sum(map(self.cost, labels)) < cost - 0.01:
            return True
        for label in labels:
            self.put(label, None)
        for label, place in zip(labels, before, strict=True):
            self.put(label, place)
        return False
