"""Naming, adding in full, showing and removing one thing."""

import pytest

from tests.pages import text_of

FULL = ("--mentality", 110, "--psi", 0, "--physique", 9, "--health", 13)


def test_a_character_given_in_full_gets_nothing_rolled_on_top(sfprint, folder, tmp_path):
    (tmp_path / "crew.csv").write_text("Name,Player,Mentality,Psi,Physique,Health\nTomas,Kim,110,0,9,13\n")
    sfprint("import", "crew.csv")
    sfprint("add", "crew", "Ilsa", "--player", "Sam", "--equipment", "Rifle", *FULL)
    for name, player in (("Tomas", "Kim"), ("Ilsa", "Sam")):
        member = sfprint("show", name, "--json").json
        assert [member[key] for key in ("player", "health", "quirk", "psi_use", "psi_recovery")] == [
            player,
            13,
            "",
            0,
            0,
        ]
    assert sfprint("add", "crew", "Half", "--health", 13, "--json").json["quirk"]
    sfprint("print", "--who", "Ilsa")
    assert "PLAYER Sam" in text_of(folder / "players/harriets-revenge/chosen-cards.pdf")


def test_a_campaign_may_start_with_no_ships(sfprint):
    sfprint("new", "Bare", "--seed", 42, "--stars", 3, "--ships", 0, "--no-print")
    assert sfprint("show", "--json").json["ships"] == []
    sfprint("print", "--only", "briefing")
    assert "add ship" in sfprint("play", "buy", "rifle", code=1).err


def test_one_word_of_a_name_will_do_and_a_campaigns_folder_wins(sfprint, folder):
    sfprint("add", "system", "Gault’s Cup", "--secret", "Hush")
    sfprint("add", "system", "Red Cluster")
    assert "Secret: Hush" in sfprint("show", "gault").out
    assert "Hush" not in sfprint("show", "Gault", "--as", "Harriet", "--json").out
    assert "Gault’s Cup" in sfprint("route", "gate", "Gault").out
    assert "cluster" in sfprint("show", "Red Cluster", "--json").json
    assert "No system" in sfprint("show", "Nowhere", code=1).err


def test_remove_takes_a_thing_with_what_belongs_to_it(sfprint, folder):
    before = sfprint("show", "--json").json
    thread = before["threads"][0]["id"]
    sfprint("remove", "Telone", "--dry-run")
    assert sfprint("show", "--json").json == before
    assert "shaalamesh" in sfprint("remove", "Telone", "--json").json["removed"]
    for thing in ("Yusufu", "s04-1", thread):
        sfprint("remove", thing)
    after = sfprint("show", "--json").json
    assert (len(after["cluster"]["systems"]), len(after["ships"][0]["crew"])) == (29, 6)
    assert [each for each in after["cast"] + after["handouts"] if each.get("thread") == thread] == []
    assert sfprint("check", "--json").json["ok"]


@pytest.mark.parametrize(
    ("thing", "cure"), [("Telone", "must stay"), ("Kajal", "play dismiss"), ("Quill", "play dismiss")]
)
def test_what_has_been_in_play_is_not_removed(sfprint, folder, thing, cure):
    for command in ("trip Telone", "hire Quill"):
        sfprint("play", *command.split())
    assert cure in sfprint("remove", thing, code=1).err
