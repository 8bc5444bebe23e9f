from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.errors import UserError
from sfprint.starfaring.spectral_types import stars_from
from sfprint.starfaring.systems import Star, StarType

NEAREST = {
    "M5 star": ["M5.5Ve", "m5v", "dM5e", "M5,5 V", "M5/6V"],
    "M1 star": ["sdM1", "M1 VI", "class M1"],
    "M star": ["red dwarf", "Red Dwarf Star", "m+", "MV", "M-type"],
    "F5 star": ["F5 IV-V", "F5VFe+0.5", "F5VkF0mA9"],
    "white dwarf": ["DA2", "DQZ", "D", "M3 D", "WD"],
    "black dwarf": ["L8", "T6.5", "BD", "brown dwarf", "pulsar"],
    "red giant": ["K0 III", "G8/K0III", "M2II", "K1.5IIIFe-0.5", "K0 giant", "C5,4"],
    "white giant": ["A5III", "B8 II", "F2III/IV"],
    "M2 supergiant": ["M2 Ia", "M2Iab:", "M2 Ib-II"],
    "B9 supergiant": ["A2Ia"],
    "K4 star; M2 star": ["K4 V M2 V", "K4V+M2Ve", "K4, M2", "K4 star\nM2 star", "K4 and M2"],
    "G3 star; white dwarf": ["G3 IV D", "G3V + DA", "G3 V M1 D"],
    "F7 star; black dwarf; M3 star": ["F7 V BD M3 V"],
}


@pytest.mark.parametrize(("titles", "texts"), NEAREST.items())
def test_the_nearest_of_the_books_stars(titles, texts):
    assert {text: "; ".join(star.title for star in stars_from(text)[0]) for text in texts} == dict.fromkeys(
        texts, titles
    )


def test_the_books_own_titles_are_no_guess():
    for star in (Star(type=kind) for kind in get_args(StarType)):
        assert stars_from(star.title) == ([star], True)
    assert not stars_from("M5.5Ve")[1]


@pytest.mark.parametrize("text", ["Frontier", "Gas giant", "A lovely place", "A788899-C", "M31", "2", "star", "G2; ?"])
def test_what_is_no_star_is_not_taken_for_one(text):
    with pytest.raises(UserError, match="not a kind of star"):
        stars_from(text)


@given(st.text("OBAFGKMDLIVabsd0259 .,+/-;()e", min_size=1, max_size=12))
def test_anything_is_read_or_refused(text):
    try:
        stars = stars_from(text)[0]
    except UserError:
        return
    assert stars_from("; ".join(star.title for star in stars)) == (stars, True)
