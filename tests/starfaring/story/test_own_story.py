"""A story that a GM types into campaign.yaml."""

import pytest

from sfprint.campaign.storage.loading import load_world
from sfprint.campaign.storage.saving import editing
from sfprint.campaign.story_views import handout_view, news_view
from sfprint.campaign.views import player_view
from sfprint.starfaring.story.clues import candidates
from sfprint.starfaring.story.models import Facts
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.things import changed

WORLD = """\
format: 1
name: Test
homeworld: {name: Damaris}
cluster:
  systems:
    - {id: s01, name: Hope, position: [3, 4, 0], stars: [g, m]}
    - {id: s02, name: Kemp *Turn*, position: [0, -3, 4], stars: [red giant]}
    - {id: s03, name: Meg, position: [1, 1, 1]}
ships:
  - id: packet
    name: Packet
    crew: [{id: lin, name: Lin Manaia}]
"""
STORY = """\
    state: {handouts: [h1, h2], acquaintances: [perpetua-adeyemi]}
secret: GATE-SECRET
cast:
  - {name: Perpetua Adeyemi, notes: "Last seen at {s01}.", secret: CAST-SECRET, wants: CAST-WANT}
handouts:
  - name: Wire
    text: "{perpetua-adeyemi.first} left {home} for {s02}, or {clue}. X is ||BURNT-WORD||. {nothing}"
    facts: {suns: 2, distance: {from: gate, parsecs: 5.0}}
  - {name: Letter, text: PRIVATE-WORD, to: lin}
  - {name: Later, text: UNGIVEN-WORD}
  - {name: Talk, text: They say so., style: Rumour, facts: {star: red giant, z: [4, 1]}, misleading: true}
threads:
  - {name: Clause Nine, truth: TRUTH-WORD, sites: [s01], clock: [One, Two], ending: {choices: [Leave her]}}
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "campaign.yaml").write_text(WORLD.replace("Damaris}", "Damaris, secret: HOME-SECRET}") + STORY)
    return load_world(tmp_path)


def test_little_need_be_typed(own):
    assert [thing.id for thing in own.story_things()] == ["clause-nine", "perpetua-adeyemi", "h1", "h2", "h3", "h4"]
    assert [(tick.trip, tick.text) for tick in own.threads[0].clock] == [(2, "One"), (3, "Two")]
    assert own.threads[0].sites[0].system == "s01"


def test_a_prop_has_present_names_and_the_words_of_its_facts(own):
    assert handout_view(own, own.handouts[0], Names(own)).text == (
        r"Perpetua left Damaris for Kemp \*Turn\*, or a system with two suns, 5.0 parsecs from the Gate. "
        "X is ||||. {nothing}"
    )
    (rumour,) = news_view(own, own.ships[0]).rumours
    assert rumour.text == "They say so.\n\n**A red giant between Z\xa0+1 and +4.**"


def test_players_get_only_what_they_were_given(own):
    view = player_view(own, own.ships[0])
    assert [handout.name for handout in view.handouts] == ["Wire"]
    assert [(member.name, member.notes) for member in view.cast] == [("Perpetua Adeyemi", "Last seen at Hope.")]
    assert not any(word in repr(view) for word in ("-SECRET", "-WORD", "-WANT"))


@pytest.mark.parametrize(
    ("facts", "names"),
    [
        ({"distance": {"parsecs": 5.0}}, ["s01", "s02"]),
        ({"distance": {"from": "s03", "parsecs": [3.7, 3.7]}}, ["s01"]),
        ({"distance": {"from": "gone", "parsecs": [0, 99]}}, []),
        ({"star": "g", "suns": 1}, ["s03"]),
        ({"y": [-100, -1]}, ["s02"]),
    ],
)
def test_a_clue_allows_the_stars_of_which_all_its_facts_hold(own, facts, names):
    assert [system.id for system in candidates(Facts.model_validate(facts), own.cluster.systems)] == names


def test_the_format_rises_only_when_a_newer_key_is_written(own, tmp_path):
    file = tmp_path / "campaign.yaml"
    file.write_text(WORLD)
    with editing(tmp_path) as campaign:
        campaign.save(changed(campaign.world, name="Renamed"))
        assert "format: 1" in file.read_text()
        campaign.save(changed(campaign.world, handouts=own.handouts))
    assert "format: 2" in file.read_text()
    assert load_world(tmp_path).handouts == own.handouts
