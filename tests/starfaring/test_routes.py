import random
from itertools import pairwise, permutations
from math import dist

import pytest

from sfprint.starfaring.routes import nearest, net, short_tour

GATE = (0, 0, 0)


def scatter(seed, count, radius=10):
    dice, points = random.Random(seed), {GATE: None}
    while len(points) <= count:
        points[tuple(dice.randint(-radius, radius) for _ in "xyz")] = None
    return list(points)[1:]


def round_trip(stops):
    return sum(dist(a, b) for a, b in pairwise([GATE, *stops, GATE]))


@pytest.mark.parametrize(("count", "radius"), [(0, 5), (1, 5), (2, 5), (30, 10), (300, 4), (300, 100)])
def test_nearest_matches_brute_force(count, radius):
    points = scatter(count, count, radius)
    for i, found in enumerate(nearest(points, 8)):
        squares = [sum((a - b) ** 2 for a, b in zip(points[i], point, strict=True)) for point in points]
        assert found == sorted((j for j in range(count) if j != i), key=lambda j: (squares[j], j))[:8]


@pytest.mark.parametrize("seed", range(20))
def test_the_net_is_one_piece_and_holds_each_systems_two_nearest(seed):
    clumps = [(x + far, y, z) for far in (-80, 20, 80) for x, y, z in scatter(seed + far, seed + 1, 4)]
    points = [GATE, *clumps]
    links = net(points)
    reached = {0}
    for _ in points:
        reached |= {end for link in links if reached & set(link) for end in link}
    assert len(reached) == len(points)
    for i, point in enumerate(points):
        linked = sorted(dist(points[a], points[b]) for a, b in links if i in (a, b))
        assert linked[:2] == pytest.approx(sorted(dist(point, other) for other in points)[1:3])


@pytest.mark.parametrize("count", range(8))
def test_a_tour_of_a_few_stops_is_the_shortest(count):
    stops = scatter(count, count)
    tour = [stops[i] for i in short_tour(stops)]
    assert sorted(tour) == sorted(stops)
    assert round_trip(tour) == pytest.approx(min(map(round_trip, permutations(stops))))


def test_a_long_tour_goes_round_a_ring():
    ring = [(x, y, 0) for x in range(6) for y in range(6) if {x, y} & {0, 5} and (x, y) != (0, 0)]
    random.Random(1).shuffle(ring)
    assert round_trip([ring[i] for i in short_tour(ring)]) == pytest.approx(20)
