import re

import pytest

from sfprint.campaign.views import public_view
from sfprint.documents.panels.drafts import handbook, reference, screen
from sfprint.files.formats import later_keys
from sfprint.starfaring.combat import chance_of
from sfprint.starfaring.house_rules import HouseRules
from tests.measuring import measured
from tests.pages import bookmarks, page_texts, pdf_of, rolled, text_of

OWN = HouseRules.model_validate(
    {
        "prices": {"rifle": 77, "tuning": 1_234},
        "rewards": {"habitable": 15_000},
        "wages": 25,
        "turn": "day",
        "hazard_roll": 11,
        "escape_slish": False,
        "hazards": [{"id": "moths", "name": "Void moths", "dice": "2d6", "text": "They eat {roll} rations."}],
    }
)


def screen_of(rules=None, **options):
    return pdf_of(lambda sheet: screen(rolled("quokka", rules, stars=2), sheet), **options)


def reference_of(rules=None, **options):
    return pdf_of(lambda sheet: reference(public_view(rolled("quokka", rules, stars=2)), sheet), **options)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_screen_is_three_landscape_panels(paper):
    pdf = screen_of(paper=paper)
    assert [page.box.right > page.box.bottom for page in measured(pdf)] == [True] * 3
    assert all("GM ONLY" in text for text in page_texts(pdf))


def test_the_screens_saving_rolls_are_the_books():
    text = text_of(screen_of(accessible=True))
    # 10,000,000 / (link × miles × warp), for links of 60, 80, 100, 120, 150 and 200.
    assert "10,000 1 17+ 13+ 10+ 9+ 7+ 5+" in text
    assert "10,000 4 5+ 4+ safe safe safe safe" in text
    assert "2,500 1 hit hit hit hit 27+ 20+" in text
    assert "Slish raiders 2–4, 10–12" in text and "Kthulhu 3–4, 10–11" in text


def test_the_chances_of_a_save_are_exact():
    import icepool

    throw = icepool.map(
        lambda one, other: one + other + (icepool.Again if one == other else 0), icepool.d6, icepool.d6, again_depth=10
    )
    assert all(chance_of(need) == throw.probability(">=", need) for need in range(2, 21))


def test_the_reference_covers_the_game_in_four_pages():
    pdf = reference_of(paper="letter")
    assert len(page_texts(pdf)) == 4
    assert {"HOW TO PLAY", "BUILDING A SHIP", "THE STORE", "PSI", "REWARDS", "GLOSSARY"} <= set(
        map(str.upper, bookmarks(pdf))
    )
    text = text_of(pdf)
    assert "10 mc. a head a trip†" in text and "500† a point to mend" in text and "1,000 a point to tune" in text
    assert "Rifle†" not in text and "quokka" not in text


def test_house_rules_are_shown_and_marked():
    gm, players = text_of(screen_of(OWN, accessible=True)), text_of(reference_of(OWN, accessible=True))
    for words in ("Rifle† 77", "planet† 15,000", "1,234† a point to tune", "25 mc. a head a trip†", "a whole day†"):
        assert words in gm and words in players
    assert "11 or more†" in gm and "Void moths†. They eat 2d6 rations." in gm and re.search(r"1d39†", gm)
    assert "Entering Subspace escapes" not in gm
    assert "moths" not in players


def handbook_of(rules=None, **options):
    return pdf_of(lambda sheet: handbook(rolled("quokka", rules, stars=2), sheet), **options)


def test_the_handbook_has_the_rarer_rules_and_the_books_ranges_for_cards():
    pdf = handbook_of(HouseRules(swift_slish=True, odds={"life": {"none": 1}}), paper="letter", accessible=True)
    text = text_of(pdf)
    assert len(page_texts(pdf)) == 3
    for words in ("Rifle +5 2d6", "Swift Slish† (on)", "Reactors†.", "O star 000–025", "Nova 986–995", "Avian 701–755"):
        assert words in text
    assert "LEVEL 1D50†" in text
    assert all(f"[{key}]" in text for key in later_keys(HouseRules))


def test_the_reference_tells_only_the_rules_that_are_on_and_a_days_turn_leaves_the_astral_speed():
    pdf = reference_of(HouseRules(hull_weapons=True, turn="day"), accessible=True)
    assert "Out on the hull" in page_texts(pdf)[4] and "Crowding" not in text_of(pdf)
    assert "a parsec a deor" in text_of(pdf)
