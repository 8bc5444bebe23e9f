import pytest

from sfprint.campaign.storage.loading import load_campaign

QUIET = """\
name: Quiet
house_rules: {hazard_roll: 13, wages: 0}
cluster:
  systems:
    - {name: Near, position: [1, 0, 0]}
    - {name: Far, position: [5, 0, 0], notes: A beacon.}
    - {name: Unseen, position: [0, 5, 0]}
ships:
  - {name: Wayfarer, cash: 100, crew: [{name: Ilsa}]}
"""


@pytest.fixture
def played(sfprint, tmp_path):
    """Near was surveyed and paid for; Far was surveyed by a ship that is still out there."""
    (tmp_path / "campaign.yaml").write_text(QUIET)
    for action in (["start"], ["trip", "Near"], ["travel", "Far"], ["survey"]):
        sfprint("play", *action)
    return tmp_path


def test_a_successor_has_the_chart_and_is_paid_only_for_what_is_news(sfprint, played):
    heir = sfprint("add", "ship", "Heir", "--inherit", "wayfarer", "--json").json
    systems = sfprint("show", "--as", "heir", "--json").json["cluster"]["systems"]
    assert {system["name"]: system["surveyed"] for system in systems} == {"Near": True, "Far": True, "Unseen": False}
    sfprint("play", "trip", "Unseen", "--ship", "heir")
    assert load_campaign(played).ships[1].cash == heir["cash"] + 2 * 1_000
    assert sfprint("check", "--json").json["warnings"] == []


def test_what_play_has_touched_is_not_rerolled_unasked(sfprint, played):
    assert "surveyed" in sfprint("reroll", "near", code=1).err
    assert "recorded play" in sfprint("reroll", "wayfarer", code=1).err
    sfprint("reroll", "unseen")


def test_an_added_character_does_not_take_the_id_of_one_hired_in_play(sfprint, played):
    sfprint("play", "home")
    sfprint("play", "hire")
    sfprint("add", "crew")
    assert len({member.id for member in load_campaign(played).ships[0].crew}) == 3


def test_check_names_an_edit_that_play_overrules_and_a_thing_that_it_misses(sfprint, played):
    text = (path := played / "campaign.yaml").read_text()
    path.write_text(text.replace("cash: 100", "cash: 555"))
    (warning,) = sfprint("check", "--json").json["warnings"]
    assert "play set wayfarer cash=555" in warning["cure"]
    path.write_text(text.partition("ships:")[0])
    assert "no longer in campaign.yaml" in sfprint("check", code=1).err


def test_a_ships_journal_holds_only_what_it_knows(sfprint, played):
    sfprint("play", "note", "Beware the beacon", "--secret")
    (whole,), (known,) = (
        sfprint("export", "--journal", *who, "--json").json["files"] for who in ([], ["--as", "wayfarer"])
    )
    assert "Beware the beacon" in (played / whole).read_text("utf-8")
    assert "Beware the beacon" not in (text := (played / known).read_text("utf-8"))
    assert "Near" in text
    sfprint("export", "--as", "wayfarer", code=2)
