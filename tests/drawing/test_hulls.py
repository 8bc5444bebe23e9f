from collections.abc import Callable
from itertools import combinations, pairwise

import pytest

from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import Hull, hull_class, hull_plan, hull_silhouette
from sfprint.drawing.hulls.families import hull_drawing
from sfprint.drawing.hulls.machinery import gem_radius
from sfprint.drawing.pens import PAPER, SPOT, THIN
from sfprint.drawing.shapes import Shape
from tests.drawing.inspection import assert_tidy, phrases, words

SCOUT = Hull(look=0, bions=6, warp=5, brahma=7, shiva=12, vishnu=9, shell_person=True)
HULK = Hull(0, 0, 0, 0, 0, 0, shell_person=False, master_computer=False)
ARK = Hull(0, 5000, 99, 50, 10**6, 50, shell_person=True)
every_family = pytest.mark.parametrize("look", range(6))


@every_family
@pytest.mark.parametrize(
    ("hull", "size"), [(SCOUT, (190, 52)), (SCOUT, (196, 70)), (HULK, (190, 70)), (ARK, (190, 52))]
)
def test_a_plan_is_tidy_and_its_leaders_miss_all_text(look: int, hull: Hull, size: tuple[int, int]) -> None:
    plan = hull_plan(hull._replace(look=look + 6 * hull.warp), *size)
    assert_tidy(plan)
    [leaders] = [Shape.parse(stroke.data).points for stroke in plan.strokes if stroke.pen == THIN]
    assert len(leaders) == 6 * 3
    legs = [leg for i in range(0, len(leaders), 3) for leg in pairwise(leaders[i : i + 3])]
    path = [start + (end - start) * step / 40 for start, end in legs for step in range(41)]
    assert [text for text, box in phrases(plan) if any(map(box.holds, path))] == []


@every_family
def test_a_silhouette_is_tidy_and_wordless(look: int) -> None:
    for hull in (SCOUT, HULK, ARK):
        picture = hull_silhouette(hull._replace(look=look), 50, 20)
        assert_tidy(picture)
        assert not picture.captions


def test_callouts_tell_the_truth() -> None:
    said = set(words(hull_plan(SCOUT, 190, 60)))
    assert {"BRAHMA", "SHIVA", "VISHNU", "WARPENGINE", "CREW", "COMPUTERS"} < said
    assert {"6 bions, one cabin each", "master unit, shell link", "Each die is the roll that hits that system."} < said
    assert {"5,000 bions, 20 cabins shown", "warp 99, 10 coils shown"} < set(words(hull_plan(ARK, 190, 60)))


@every_family
def test_there_is_a_cabin_a_bion_and_a_coil_a_warp(look: int) -> None:
    def tokens(bions: int, warp: int) -> tuple[int, int]:
        pens = [token.pen for token in hull_drawing(HULK._replace(look=look, bions=bions, warp=warp), 190).tokens]
        return pens.count(PAPER), pens.count(SPOT)

    windows, _ = tokens(0, 0)
    for count in range(23):
        assert tokens(count, count) == (windows + min(count, 20), min(count, 10))


def test_gems_grow_with_their_rating() -> None:
    assert all(gem_radius(rating) < gem_radius(rating + 1) for rating in range(50))


@pytest.mark.parametrize("field", Hull._fields)
def test_every_figure_shows_in_the_plan(field: str) -> None:
    other = SCOUT._replace(**{field: 6 if field == "look" else 0})
    assert hull_plan(SCOUT, 190, 60).strokes == hull_plan(SCOUT, 190, 60).strokes != hull_plan(other, 190, 60).strokes


@pytest.mark.parametrize("draw", [hull_plan, hull_silhouette])
def test_families_differ(draw: Callable[[Hull, float, float], Figure]) -> None:
    for one, other in combinations((SCOUT._replace(look=look) for look in range(6)), 2):
        assert hull_class(one) != hull_class(other) == hull_class(other._replace(look=other.look + 6))
        assert draw(one, 190, 60).strokes != draw(other, 190, 60).strokes
