from collections import deque
from itertools import combinations
from math import hypot, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.starforce.courses import course
from sfprint.starforce.space import Grid, Hex, Position, lites

grids = st.sampled_from([Grid("even"), Grid("odd")])
positions = st.builds(Position, st.builds(Hex, st.integers(0, 45), st.integers(0, 45)), st.integers(-20, 20))


def touching(at, lowered):
    """Found with a ruler, so that it shares nothing with the code under test."""

    def centre(column, row):
        return complex(column * sqrt(3) / 2, row + 0.5 * (column % 2 == {"even": 0, "odd": 1}[lowered]))

    near = (Hex(at.column + across, at.row + down) for across in (-1, 0, 1) for down in (-1, 0, 1))
    return [other for other in near if abs(abs(centre(*other) - centre(*at)) - 1) < 0.01]


@pytest.mark.parametrize("lowered", ["even", "odd"])
@pytest.mark.parametrize("start", [Hex(20, 20), Hex(1, 1), Hex(39, 8)])
def test_hex_distance_agrees_with_a_breadth_first_search(lowered, start):
    steps, queue, grid = {start: 0}, deque([start]), Grid(lowered)
    while queue:
        at = queue.popleft()
        assert sorted(grid.neighbours(at)) == sorted(touching(at, lowered))
        for other in touching(at, lowered):
            if other not in steps and 0 <= min(other) <= max(other) <= 40:
                steps[other] = steps[at] + 1
                queue.append(other)
    assert len(steps) == 41 * 41
    assert {at: grid.hexes_between(start, at) for at in steps} == steps


def test_true_distance_is_the_rounded_root():
    assert all(lites(hexes, up) == round(hypot(hexes, up)) for hexes in range(60) for up in range(-60, 60))
    assert Grid().distance(Position.parse("2020/0"), Position.parse("2326/+17")) == 18  # 7 hexes


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("2326/+17", "2326/+17"), ("412/−3", "0412/-3"), (" 2020 / -0", "2020/0"), ("0101/5", "0101/+5")],
)
def test_a_position_is_read_as_people_write_it(typed, meant):
    assert str(Position.parse(typed)) == meant


@given(grids, positions, positions)
def test_a_course_arrives_without_an_overshift_or_a_detour(grid, start, end):
    places = course(grid, start, end)
    assert (places[0], places[-1]) == (start, end)
    assert len(set(places)) == len(places)
    assert all(min(place.hex) >= 0 for place in places)
    for (i, one), (j, other) in combinations(enumerate(places), 2):
        assert j - i > 5 or grid.distance(one, other) <= j - i
    assert grid.distance(start, end) <= len(places) - 1 <= grid.distance(start, end) * 1.1 + 1
