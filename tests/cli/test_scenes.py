"""Seed 42 gives Telone a save on Health, for +2 and 1,000 mc. or else 1d6 Health. Or four turns are lost."""

import shutil
from pathlib import Path

import pytest

from sfprint import api
from tests import test_docs
from tests.pages import text_of

CASH = 13_000
FAILS, MAKES = "1,2", "5,4"  # Kajal needs 5


def edit(folder, old, new):
    text = (folder / "campaign.yaml").read_text("utf-8")
    assert text.count(old) == 1
    (folder / "campaign.yaml").write_text(text.replace(old, new), "utf-8")


def ship(sfprint):
    return sfprint("show", "--json").json["ships"][0]


def wounds(sfprint):
    return {each["name"].split()[0]: hurt for each in ship(sfprint)["crew"] if (hurt := each["state"]["wounds"])}


@pytest.fixture
def arrived(sfprint, folder):
    edit(folder, "name: Telone\n", "name: Telone\n      secret: The jars are for jam.\n")
    return sfprint("play", "travel", "Telone")


def test_arriving_shows_the_lines_the_secret_and_the_scene_and_records_none_of_them(sfprint, folder, arrived):
    shown = sfprint("play", "scene")
    for words in (
        "wine-dark immensity",
        "jars are for jam",
        "labelled but still empty",
        "Success: +1,000 mc.; contact +2",
    ):
        assert words in arrived.out
        assert words in shown.out
        assert words not in (folder / "sessions/001.yaml").read_text("utf-8")
    assert len(sfprint("play", "log", "--json").json["events"]) == 1
    assert "READ ALOUD" not in sfprint("play", "survey").out
    options = sfprint("play", "scene", "--json").json["scene"]["options"]
    assert (options[0]["success"]["money"], options[1]["result"]["turns"]) == (1_000, "4")


def test_success_pays_and_its_bonus_turns_a_six_into_contact(sfprint, folder, arrived):
    assert "format: 1" in (folder / "sessions/001.yaml").read_text("utf-8")
    assert "Contact +2" in sfprint("play", "scene", "--option", 1, "--who", "Kajal", "--dice", MAKES).out
    assert "format: 2" in (folder / "sessions/001.yaml").read_text("utf-8")
    assert "already played" in sfprint("play", "scene", "--option", 2, code=1).err
    sfprint("play", "survey")
    assert ship(sfprint)["cash"] == CASH + 1_000
    assert "turned away" in sfprint("play", "contact", "--dice", "2,3", "--dry-run").out
    assert "friendly" in sfprint("play", "contact", "--dice", "2,4", "--dry-run").out
    assert "turned away" in sfprint("play", "contact", "--dice", "2,4", "--bonus", -1, "--dry-run").out
    assert "friendly" in sfprint("play", "contact", "--dice", "2,3", "--bonus", 1).out


def test_failure_wounds_whoever_rolled_and_undo_lets_it_be_played_again(sfprint, arrived):
    sfprint("play", "scene", "--option", 1, "--who", "Kajal", "--dice", f"{FAILS},4")
    assert (wounds(sfprint), ship(sfprint)["cash"]) == ({"Kajal": 4}, CASH)
    sfprint("play", "undo")
    state = sfprint("play", "scene", "--option", 2, "--json").json["state"]
    assert (wounds(sfprint), state["normal_turn"]) == ({}, 4)


def test_the_players_read_what_happened_and_nothing_that_did_not(sfprint, folder, arrived):
    sfprint("play", "scene", "--option", 1, "--who", "Kajal", "--dice", f"{FAILS},4")
    sfprint("print", "--only", "journal")
    journal = text_of(folder / "players/harriets-revenge/journal.pdf")
    assert "Kajal Saha came out lighter by an appendix" in journal
    assert "Health −4" in journal
    theirs = journal + sfprint("show", "--as", "revenge", "--json").out
    assert [words for words in ("lollipop", "behind glass", "for jam", "medical discovery") if words in theirs] == []


def test_an_edited_stake_is_shown_and_the_old_figures_are_not_applied(sfprint, folder):
    edit(folder, "medical discovery worth", "medical discovery and a hat, worth")
    assert "stake has been edited" in sfprint("play", "travel", "Telone").out
    said = sfprint("play", "scene", "--option", 1, "--who", "Kajal", "--dice", MAKES)
    assert "and a hat" in said.err
    assert ship(sfprint)["cash"] == CASH
    sfprint("play", "undo")
    effects = ("--on-success", "money=1,200 gear=Tall hat", "--on-failure", "wounds=1d6", "damage.vishnu=1")
    assert "chose to lend them a volunteer" in sfprint("play", "scene", "--option", 1, "--dice", "6,5", *effects).out
    now = ship(sfprint)
    assert (now["cash"], now["equipment"][-1], now["state"]["damage"]["vishnu"]) == (CASH + 1_200, "Tall hat", 1)


def test_a_scene_stored_by_the_first_release_plays_with_its_own_figures(sfprint, tmp_path):
    folder = shutil.copytree(Path(__file__).parent.parent / "promises/format-1", tmp_path / "kept")
    world = (folder / "campaign.yaml").read_bytes()
    game = api.open_campaign(folder)
    game.play.resolve(skip=True, stay=True)
    game.play.trip(["Rectitude"], stay_out=True)
    before = game.state().ships[0].cash
    assert game.play.arrival().script.scene.title == "Slow Surf"
    game.play.scene(1, success=True)
    assert game.state().ships[0].cash == before + 600
    assert (folder / "campaign.yaml").read_bytes() == world


def test_a_trip_from_paper_takes_its_scenes(sfprint, folder):
    rows = ("--scene", "Telone: 1 failure Kajal Saha wounds=5", "--scene", "cedar: 2")
    sfprint("play", "trip", "Telone", "Cedar", "Telone", *rows, "--stay-out", "--warp", 3)
    now = ship(sfprint)
    assert now["cash"] == CASH + 800  # for the flowerpot, sold whole
    assert [played["title"] for played in now["state"]["scenes"]] == ["Just a Few Tests", "A Piece of Land"]
    assert "Health −5" in sfprint("play", "log").out


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (["scene", "--option", "3"], "1, Lend them a volunteer; 2, Talk through glass"),
        (["scene", "--who", "Kajal"], "--option"),
        (["scene", "--option", "2", "--success"], "no roll"),
        (["scene", "--option", "1", "mony=5"], "Did you mean money"),
        (["scene", "--option", "1", "--success", "--on-failure", "wounds=lots"], "lots"),
        (["scene", "--option", "1", "--who", "Pivot"], "no Health"),
        (["trip", "Cedar", "--scene", "Cedar"], "SYSTEM: OPTION"),
        (["trip", "Cedar", "--scene", "Borone: 1"], "not on this trip"),
        (["trip", "Cedar", "--scene", "Cedar: 1", "--scene", "Cedar: 2"], "twice"),
        (["save", "Kajal", "health", "--wounds", "some"], "1d6"),
    ],
)
def test_a_slip_is_explained_and_records_nothing(sfprint, folder, arrived, call, words):
    before = (folder / "sessions/001.yaml").read_bytes()
    assert (
        words
        in sfprint("play", *call, code=1 if words in ("no Health", "not on this trip", "twice", "lots") else 2).err
    )
    assert (folder / "sessions/001.yaml").read_bytes() == before


def test_amounts_take_dice(sfprint, arrived):
    sfprint("play", "set", "Kajal", "wounds+=2d6", "--dice", "1,3")
    sfprint("play", "set", "Revenge", "cash-=1d6x100", "--dice", "5")
    sfprint("play", "save", "Yusufu", "health", "--wounds", "1d3", "--dice", "1,2,2")
    assert (
        sfprint("play", "wait", "1d6", "--space", "normal", "--dice", "3", "--json").json["state"]["normal_turn"] == 3
    )
    assert (wounds(sfprint), ship(sfprint)["cash"]) == ({"Kajal": 4, "Yusufu": 2}, CASH - 500)


def test_a_rulings_reason_reaches_the_journal_and_accounts_unless_the_ruling_is_secret(sfprint, folder):
    sfprint("play", "set", "Kajal", "dead=true", "--why", "Kajal held the airlock door.")
    sfprint("play", "set", "Revenge", "cash-=40", "--why", "Flowers")
    sfprint("play", "set", "Yusufu", "secret=Spy", "--why", "He was turned on Vega.")
    sfprint("print", "--only", "journal")
    theirs, gms = (text_of(folder / whose / "journal.pdf") for whose in ("players/harriets-revenge", "gm"))
    assert "Kajal held the airlock door." in theirs
    assert "Flowers 40" in theirs
    assert ("turned on Vega" in theirs, "turned on Vega" in gms) == (False, True)


def test_the_manuals_example_runs(sfprint, folder, monkeypatch):
    test_docs.follow(test_docs.ROOT / "docs/scenes.md", sfprint, monkeypatch)
    assert ship(sfprint)["cash"] == CASH + 1_000


def test_a_comma_that_parts_no_thousands_is_refused(sfprint, folder):
    sfprint("play", "trip", "s01", "--stay-out")
    assert "1,5" in sfprint("play", "scene", "--option", 1, "money=1,5", code=2).err
