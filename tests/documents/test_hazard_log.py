import re

import pytest

from sfprint.campaign.views import public_view
from sfprint.documents.briefing import briefing
from sfprint.documents.hazard_log import hazard_log, loose_hazard_log, turns_for_five_trips
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.starfaring.hazard_words import outcomes_of
from sfprint.starfaring.hazards import Hit, Impact
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.hazards import roll_track
from sfprint.starfaring.ships import Crystal, Ship
from sfprint.starfaring.things import changed
from tests.pages import page_texts, pdf_of, rolled, text_of


def test_every_turn_is_a_box_or_a_stat_block_in_order(sfprint):
    campaign = rolled(stars=1)
    text = text_of(pdf_of(lambda sheet: hazard_log(campaign, sheet)))
    tracks = sfprint("hazards", "--seed", 42, "--ship", campaign.ships[0].id, "--json").json
    troubled = [hazard for hazard in tracks["normal"] if hazard["turn"] <= 120] + tracks["subspace"]
    assert len(troubled) > 5
    assert [int(turn) for turn in re.findall(r"[A-Z]{4} turn (\d+)", text)] == [hazard["turn"] for hazard in troubled]
    for turn in range(1, 100):  # the leading zero tells a box from any other figure
        assert len(re.findall(rf"(?<![\d,])\b{turn:03}\b", text)) == 2 - sum(h["turn"] == turn for h in troubled)


def test_all_eight_hazards_print_their_figures():
    campaign = rolled("5", stars=1, rules=HouseRules(hazard_roll=2))
    hazards = [
        h for space in ("normal", "subspace") for h in roll_track("5", "x", space, range(1, 11), campaign.house_rules)
    ]
    text = text_of(pdf_of(lambda sheet: loose_hazard_log(campaign, "x", 10, sheet), paper="letter"))
    wording = {
        "slish": lambda h: f"1 weapon {h.ships[0].weapon:,} shield {h.ships[0].shield:,}",
        "radiation": lambda h: f"Physique −{h.dose}, Mentality −{h.dose}, Psi +{h.dose}",
        "meteor": lambda h: f"Shield under {h.energy:,}",
        "malfunction": lambda h: f"by {abs(h.change)}",
        "supernova": lambda h: f"Health −{h.health}, Mentality −{h.health // 2}",
        "derbis": lambda h: f"Shield under {h.energy:,}",
        "kthulhu": lambda h: f"Psi {h.psi + 1} or more",
        "berserker": lambda h: f"soaks up {h.capacity:,}",
    }
    assert {hazard.type for hazard in hazards} == set(wording)
    assert [hazard for hazard in hazards if wording[hazard.type](hazard) not in text] == []


def test_the_ladder_of_shields_matches_the_rule():
    hits = [Hit(system=name, damage=2) for name in ("shiva", "crew", "computers")]
    meteor = Impact(turn=1, type="meteor", dice=(), energy=1_300, hits=hits)
    assert [outcome.shield for outcome in outcomes_of(meteor)] == ["under 1,300", "800 or less", "300 or less"]


@pytest.mark.parametrize(
    ("warp", "brahma", "turns"), [(6, 18, 360), (3, 9, 360), (2, 9, 720), (6, 3, 720), (1, 9, 1_440)]
)
def test_a_slow_ship_gets_more_subspace(warp, brahma, turns):
    ship = Ship(id="s", name="S", warp=warp, brahma=brahma)
    assert turns_for_five_trips(ship, 10, HouseRules()) == {"normal": 120, "subspace": turns}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_briefing_is_one_page_of_homeworld_rewards_and_loan(paper):
    campaign = rolled(stars=2, rules=HouseRules(rewards={"habitable": 15_000}))
    (page,) = page_texts(pdf_of(lambda sheet: briefing(public_view(campaign), sheet), paper=paper))
    owed = campaign.ships[0].loan.owed
    for words in (
        campaign.homeworld.name,
        campaign.homeworld.motive,
        "100,000",
        "15,000†",
        "20%",
        f"{owed:,} {owed // 2:,}",
    ):
        assert words in page


def test_the_rule_of_a_holed_hull_is_printed_once_and_no_line_to_read_aloud_twice():
    campaign = rolled(stars=1)
    draft = hazard_log(campaign, Composer(PrintOptions()).sheet)
    stretches = [stretch for piece in draft.pieces for track in piece["tracks"] for stretch in track.stretches]
    derbis = [stretch.block for stretch in stretches if stretch.block and stretch.block.hazard.type == "derbis"]
    lines = [block.read_aloud for block in derbis] + [text for stretch in stretches for _, text in stretch.moments]
    text = text_of(pdf_of(lambda sheet: hazard_log(campaign, sheet)))
    assert len(derbis) > 3
    assert len(lines) > len(derbis) + 6
    assert [text.count(line) for line in lines] == [1] * len(lines)
    assert text.count("save on the better of Physique and Health") == 1
    assert [block for block in derbis if f"Shield under {block.hazard.energy:,}" not in text] == []


def test_a_derbis_that_beats_the_shield_keeps_its_table_and_is_not_laughed_off():
    campaign = rolled(stars=1)
    unshielded = changed(campaign, ships=(changed(campaign.ships[0], vishnu=Crystal.untuned(0)),))
    text = text_of(pdf_of(lambda sheet: hazard_log(unshielded, sheet)))
    assert text.count("her shield is 0, and fails") == text.count("DERBIS") > 3
    assert "Holds" not in text
