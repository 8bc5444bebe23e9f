"""A clue's facts as words."""

import pytest

from sfprint.starfaring.story.models import Facts, Handout
from sfprint.starfaring.story.names import Names
from tests.pages import rolled


@pytest.fixture(scope="module")
def names():
    return Names(rolled(stars=3))


@pytest.mark.parametrize(
    ("text", "facts", "printed"),
    [
        (
            "Who at **{clue}** sang?",
            {"suns": 2, "z": 0},
            "Who at **a system with two suns, level with the Gate**, sang?",
        ),
        ("Who at {clue} sang?", {"suns": 2}, "Who at a system with two suns sang?"),
        ("Try {clue}. Or not.", {"suns": 2, "z": 0}, "Try a system with two suns, level with the Gate. Or not."),
    ],
)
def test_a_clue_with_a_comma_gets_another_if_the_sentence_goes_on(names, text, facts, printed):
    assert names.worded(Handout(id="h1", name="Note", text=text, facts=facts)).text == printed


@pytest.mark.parametrize(
    ("facts", "brief"),
    [
        ({"star": "red-giant", "suns": 2, "x": 5}, "red giant, 2 suns, X=+5"),
        ({"suns": 1, "y": [-3, -2], "distance": {"parsecs": [7, 7.5]}}, "1 sun, Y=−3 to −2, 7.0 to 7.5 pc out"),
    ],
)
def test_the_map_has_a_clue_in_brief(names, facts, brief):
    assert names.clue_in_brief(Facts.model_validate(facts)) == brief
