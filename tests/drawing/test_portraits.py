from itertools import product
from typing import get_args

import pytest

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Figure, Stroke
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits import PortraitSubject, draw_portrait
from sfprint.drawing.portraits.subject import VARIANTS
from sfprint.drawing.shapes import Shape
from sfprint.starfaring.systems import LifeShape
from tests.drawing.inspection import points_along

SCALE = 0.28
OCCUPATIONS = ("Captain", "Gunner", "Engineer", "Medic", "Surveyor", "Astrogator", "Cook", "")
MODELS = [
    *(PortraitSubject(0, kind, sex) for kind, sex in product(("human", "android"), ("male", "female", "neuter"))),
    PortraitSubject(0, "robot"),
    PortraitSubject(0, "shell"),
    *(PortraitSubject(0, "alien", shape=shape) for shape in (*get_args(LifeShape), None)),
]
every_model = pytest.mark.parametrize("model", MODELS, ids=lambda model: f"{model.kind}-{model.sex or model.shape}")


def drawn(*sitters: PortraitSubject) -> list[Stroke]:
    figure = Figure(100 * SCALE, 115 * SCALE)
    for sitter in sitters:
        draw_portrait(figure.stamp(0, SCALE), sitter)
    return figure.strokes


def sample(model: PortraitSubject, count: int) -> list[PortraitSubject]:
    dice = Dice("portraits").at(model.kind, str(model.sex), str(model.shape))
    return [
        model._replace(
            look=dice.below(10**6) * VARIANTS + index,
            occupation=dice.pick(OCCUPATIONS),
            species_look=dice.below(10**6),
        )
        for index in range(count)
    ]


@every_model
def test_a_portrait_stays_inside_its_frame(model: PortraitSubject) -> None:
    for sitter in sample(model, VARIANTS):
        shapes = (Shape.parse(stroke.data) for stroke in drawn(sitter))
        points = [point / SCALE for shape in shapes for point in points_along(shape, (0.25, 0.5, 0.75))]
        assert max(abs(point.real) for point in points) <= 50, sitter
        assert min(point.imag for point in points) >= 0, sitter
        assert max(point.imag for point in points) <= 115, sitter


@every_model
def test_every_role_is_given_a_colour(model: PortraitSubject) -> None:
    pens = {stroke.pen for stroke in drawn(*sample(model, VARIANTS))}
    assert {colour for pen in pens for colour in (pen.fill, pen.stroke)} <= set(get_args(Colour))


@every_model
def test_the_same_sitter_gives_the_same_drawing(model: PortraitSubject) -> None:
    first, other = sample(model, 2)
    before = drawn(first)
    drawn(other)
    assert drawn(first) == before


@every_model
def test_the_variant_alone_tells_crewmates_apart(model: PortraitSubject, monkeypatch: pytest.MonkeyPatch) -> None:
    # With the dice held still, chance cannot hide two variants that are alike.
    monkeypatch.setattr("sfprint.drawing.portraits.Dice", lambda look: Dice(0))
    assert len({tuple(drawn(model._replace(look=look))) for look in range(VARIANTS)}) == VARIANTS


@pytest.mark.parametrize("shape", [*get_args(LifeShape), None])
def test_species_of_one_shape_differ(shape: LifeShape | None) -> None:
    subjects = [PortraitSubject(0, "alien", shape=shape, species_look=species) for species in range(4)]
    assert len({tuple(drawn(subject)) for subject in subjects}) == 4


@pytest.mark.parametrize("seed", range(5))
def test_nine_portraits_merge_into_few_paths(seed: int) -> None:
    crew = [sample(model, VARIANTS)[place] for place, model in enumerate(Dice(seed).shuffled(MODELS)[:9])]
    merged = len(drawn(*crew))
    assert merged <= 150
    assert merged < sum(len(drawn(sitter)) for sitter in crew) * 2 / 3
