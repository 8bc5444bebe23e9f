from typing import get_args

import pytest

from sfprint.dice.streams import Dice
from sfprint.drawing.orbits import orbit_strip
from sfprint.starfaring.systems import Planet, PlanetType, Star, StarType
from tests.drawing.inspection import assert_tidy, words

SUN = [Star(type="g", subclass=4)]


def any_planet(dice: Dice) -> Planet:
    kind = dice.pick(get_args(PlanetType))
    return Planet(
        id="p",
        look=dice.below(1000),
        type=kind,
        gravity=dice.pick((0.3, 1.0, 2.75, 1000)) if "terrestrial" in kind else None,
        moons=dice.pick((0, 1, 12, 999)),
        largest_moon=dice.pick((None, "terrestrial")),
        habitable=dice.chance(1, 2),
        heavy_metals=dice.chance(1, 2),
    )


@pytest.mark.parametrize("width", [112, 125])
@pytest.mark.parametrize(("stars", "planets"), [(1, 1), (2, 3), (3, 6), (6, 9), (1, 9), (20, 0), (20, 30)])
def test_a_strip_is_tidy_and_names_everything(stars: int, planets: int, width: int) -> None:
    dice = Dice(width).at(stars, planets)
    suns = [Star(type=dice.pick(get_args(StarType)), subclass=8) for _ in range(stars)]
    strip = orbit_strip(suns, [any_planet(dice) for _ in range(planets)], look=1, width=width, life_on=0)
    assert_tidy(strip)
    assert [text for text in words(strip) if text.startswith("+")] == [f"+ {star.title}" for star in suns[1:]]
    numbers = [text.split(":")[0] for text in words(strip)]
    assert [int(number) for number in numbers if number.isdigit()] == list(range(1, planets + 1))


@pytest.mark.parametrize("star", get_args(StarType))
def test_an_empty_system_is_tidy(star: StarType) -> None:
    for look in range(4):
        strip = orbit_strip([Star(type=star)], [], look=look, width=112, adrift=look > 1, crystals=look % 2 == 1)
        assert_tidy(strip)
        assert "No planets" in words(strip)


def test_captions_give_the_figures_in_one_short_row() -> None:
    planets = [Planet(id="a", type="terrestrial", gravity=1, moons=1), Planet(id="b", type="jovian", moons=12)]
    strip = orbit_strip(SUN, planets, look=0, width=112)
    assert words(strip) == ["G4 star", "1: 1.0g", "2", "terrestrial", "Jovian", "1 moon", "12 moons"]
    assert strip.height == 26


def test_a_hundred_planets_wrap() -> None:
    strip = orbit_strip(SUN, [Planet(id="p", type="airless")] * 100, look=0, width=112)
    assert words(strip).count("airless") == 100
    assert 100 < strip.height < 270


@pytest.mark.parametrize("change", [{"moons": 1}, {"habitable": True}, {"heavy_metals": True}, {"look": 9}])
def test_art_follows_the_planet(change: dict[str, int]) -> None:
    plain = Planet(id="p", type="terrestrial")
    one, same, other = (
        orbit_strip(SUN, [p], look=0, width=112) for p in (plain, plain, plain.model_copy(update=change))
    )
    assert one.strokes == same.strokes != other.strokes


def test_life_habitats_and_crystals_show() -> None:
    planets = [Planet(id="p", type="airless")] * 2
    strips = [orbit_strip(SUN, planets, look=0, width=112, life_on=index) for index in (None, 0, 1)]
    strips += [
        orbit_strip(SUN, [], look=0, width=112, adrift=a, crystals=c) for a in (False, True) for c in (False, True)
    ]
    assert len({tuple(strip.strokes) for strip in strips}) == len(strips)


def test_a_later_part_carries_on_the_numbering() -> None:
    strip = orbit_strip(SUN, [Planet(id="p", type="airless")] * 2, look=0, width=112, first=31)
    assert words(strip)[:2] == ["31", "32"]
