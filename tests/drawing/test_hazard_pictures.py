import pytest

from sfprint.drawing.figure import Figure, Stroke
from sfprint.drawing.hazard_pictures import draw_hazard
from tests.drawing.inspection import assert_tidy

HAZARDS = ("slish", "radiation", "meteor", "malfunction", "supernova", "derbis", "kthulhu", "berserker", "space mice")


def picture(hazard: str, look: int = 0) -> Figure:
    figure = Figure(20, 20)
    draw_hazard(figure.stamp(10 + 10j), hazard, look)
    return figure


def ink(hazard: str, look: int = 0) -> tuple[Stroke, ...]:
    return tuple(picture(hazard, look).strokes)


@pytest.mark.parametrize("hazard", HAZARDS)
def test_a_picture_keeps_to_its_square(hazard: str) -> None:
    for look in range(40):
        assert_tidy(picture(hazard, look))


def test_each_hazard_has_its_own_picture_and_strangers_share_a_sign() -> None:
    assert len(set(map(ink, HAZARDS))) == len(HAZARDS)
    assert ink("space mice") == ink("") != ()


@pytest.mark.parametrize("hazard", ["derbis", "meteor"])
def test_rocks_follow_their_look(hazard: str) -> None:
    assert len({ink(hazard, look) for look in [*range(20), *range(20)]}) == 20
