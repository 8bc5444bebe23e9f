"""The GM's pages on a story, and what of it reaches the players."""

import re
import shutil

import pytest

from sfprint.campaign.storage.loading import load_world
from sfprint.cli.main import main
from sfprint.documents.fleet_sheets import fleet_sheets
from sfprint.documents.story.threads import story
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.story.laying import with_story
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.things import changed
from tests.pages import bookmarks, page_texts, pdf_of, rolled, text_of

# Whatever is for the GM alone ends in -GM.
CAMPAIGN = """\
format: 2
name: Test
notes: OPEN-NOTE
secret: CAMPAIGN-GM
homeworld: {name: Damaris, notes: HOME-NOTE, secret: HOME-GM}
cluster:
  systems:
    - {id: s01, name: Hope, position: [3, 4, 0], stars: [g, m]}
    - {id: s02, name: Kemp Turn, position: [1, 3, 4], stars: [red giant]}
    - {id: s03, name: Meg, position: [1, -1, 1]}
    - {id: s04, name: Boreas, position: [-2, 2, -1], stars: [red giant]}
ships:
  - id: packet
    name: Packet
    crew: [{id: lin, name: Lin Manaia}]
    state: {handouts: [wire, private, stone], acquaintances: [perpetua]}
cast:
  - {id: perpetua, name: Perpetua Adeyemi, at: s02, thread: nine, occupation: POST-GM, wants: WANT-GM, says: SAYS-GM,
     secret: CAST-GM, notes: CAST-NOTE, health: 12}
  - {name: Stranger-GM}
handouts:
  - {id: wire, name: Wire, style: telegram, text: "{perpetua} passed {s03} for {clue}. ||BURNT-GM||", thread: nine,
     facts: {suns: 2}, points_to: s01, secret: ANSWER-GM}
  - {id: private, name: Letter-GM, style: letter, text: PRIVATE-GM, to: lin}
  - {id: stone, name: Stone, style: inscription, text: CARVED-GM, found: s01, thread: nine, facts: {star: red giant},
     points_to: s02}
  - {name: Log-GM, style: log, text: UNGIVEN-GM, found: s03, thread: nine, facts: {x: 1}, points_to: s02}
  - {name: Lead-GM, found: s01, thread: nine, facts: {y: -1}, points_to: s03}
  - {name: A sure thing, style: rumour, text: "Try {clue}.", facts: {z: -1}, misleading: true, secret: RUMOUR-GM}
  - {name: Next-GM, style: rumour, trip: 2, text: LATER-GM}
threads:
  - id: nine
    name: Nine-GM
    truth: TRUTH-GM at {s02}
    tie: lin
    sites: [{system: s01, text: SITE-GM, task: TASK-GM}, s03, gone]
    clock: [{text: TICK-GM, news: NEWS-GM}]
    ending: {system: s02, text: ALOUD-GM, choices: [{name: Choice-GM, pays: PAYS-GM, costs: COSTS-GM}]}
  - {name: Bare-GM, truth: BARE-GM}
"""
HIDDEN = {word.upper() for word in re.findall(r"\w+-GM", CAMPAIGN)}


@pytest.fixture(scope="module")
def told(tmp_path_factory):
    folder = tmp_path_factory.mktemp("story")
    (folder / "campaign.yaml").write_text(CAMPAIGN)
    assert main(["print", str(folder), "--bundle", "--workers", "1"]) == 0
    return folder


def hidden_in(*pdfs):
    return {word for pdf in pdfs for word in re.findall(r"[A-Z]+-GM", text_of(pdf).upper())}


def test_the_gm_has_every_secret_and_the_players_none(told):
    assert hidden_in(*(told / "gm").glob("*.pdf")) == HIDDEN - {"NEWS-GM"}
    theirs = list((told / "players").rglob("*.pdf"))
    assert {"news", "handouts", "bundle"} <= {file.stem for file in theirs}
    assert hidden_in(*theirs) == set()
    assert not any("-GM" in title.upper() for file in theirs for title in bookmarks(file))


def test_a_ship_has_what_it_was_given_and_whom_it_has_met(told):
    for name in ("handouts", "bundle"):
        text = text_of(told / "players" / "packet" / f"{name}.pdf")
        assert all(words in text for words in ("PASSED MEG", "Stone", "Perpetua Adeyemi CAST-NOTE"))
    assert re.search("HOME-NOTE.*OPEN-NOTE", text_of(told / "players" / "briefing.pdf"))


def test_a_thread_has_one_page_and_every_clue_an_answer(told):
    first, second, *rest = page_texts(told / "gm" / "story.pdf")
    assert all(words in first for words in ("TRUTH-GM at Kemp Turn", "gone is not in the cluster", "COSTS COSTS-GM"))
    assert "BARE-GM" in second
    answers = " ".join([second, *rest])
    for answer in (
        "A system with two suns: Hope (s01). Lost from it: “BURNT-GM”. Given to Packet. ANSWER-GM",
        "A red giant: Kemp Turn and Boreas; it means Kemp Turn (s02).",
        "FALSE A star at Z −1: Boreas (s04). RUMOUR-GM",
    ):
        assert answer in answers


def test_each_stream_of_the_map_holds_the_other_stars_that_its_clue_allows(told):
    (page, _) = story(load_world(told), Sheet()).variables["threads"]
    (figure,) = page.maps
    sites = {each.lines[0]: each.baseline for each in figure.captions if each.face == "display" and 60 < each.x < 75}
    streams = {each.lines[0]: each.baseline for each in figure.captions if 121 < each.x < 160}
    assert list(sites) == ["Hope", "Meg"]
    assert list(streams) == ["Boreas", "Meg"]
    assert sites["Hope"] < streams["Boreas"] < sites["Meg"] < streams["Meg"]


def test_the_gazetteer_marks_the_sites(told):
    text = text_of(told / "gm" / "gazetteer.pdf")
    assert "A site of Nine-GM. Hand over 3 (Stone), 5 (Lead-GM)." in text
    assert "The ending of Nine-GM. Meet Perpetua Adeyemi." in text
    assert "Hope ◆" in text and "Boreas ◆" not in text


def test_the_cast_have_cards_with_their_saving_rolls(told):
    front, back = page_texts(told / "gm" / "cast-cards.pdf")
    assert all(words in front for words in ("Perpetua Adeyemi", "8+", "Met at Kemp Turn", "Stranger-GM"))
    assert "SECRET CAST-GM" in back


def test_the_archive_has_the_story_and_the_keepsake_what_was_given(told, sfprint, tmp_path):
    sfprint("archive", told, "-o", tmp_path / "all.pdf")
    sfprint("archive", told, "--as", "packet", "-o", tmp_path / "ours.pdf")
    assert {"TRUTH-GM", "UNGIVEN-GM"} <= hidden_in(tmp_path / "all.pdf")
    assert "PASSED MEG" in text_of(tmp_path / "ours.pdf")
    assert hidden_in(tmp_path / "ours.pdf") == set()


def test_a_new_name_reprints_the_props(told, sfprint, tmp_path):
    folder = shutil.copytree(told, tmp_path / "copy")
    (folder / "campaign.yaml").write_text(CAMPAIGN.replace("Meg", "Quiet").replace("Perpetua Adeyemi", "Dot"))
    sfprint("print", folder, "--only", "handouts")
    for file in ("gm", "players/packet"):
        assert "DOTPASSEDQUIET" in text_of(folder / file / "handouts.pdf").replace(" ", "")


def test_an_opponents_crew_shows_its_faces_and_notes():
    campaign = rolled("7", stars=3, scenario="attack", enemy="human")
    ship = campaign.opponents[0]
    noted = changed(ship.crew[-1], notes="Wears *two* hats.")
    campaign = changed(campaign, opponents=(changed(ship, crew=(*ship.crew[:-1], noted)),))
    (attacker,) = fleet_sheets(campaign, Sheet()).pieces[0]["fleet"]
    assert attacker.faces[0][1].alt == f"Portrait of {noted.name}"
    assert f"{noted.name.upper()} Wears two hats." in text_of(pdf_of(lambda sheet: fleet_sheets(campaign, sheet)))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_of_six_rolled_threads_has_just_one_page(paper):
    campaign = with_story(rolled("7", stars=90))
    pages = page_texts(pdf_of(lambda sheet: story(campaign, sheet), paper=paper))
    assert len(campaign.threads) == 6
    for thread, page in zip(campaign.threads, pages, strict=False):
        assert all(
            words in page
            for words in ("CLUE MAP", "THE ENDING", f"3. {Names(campaign).fill(thread.ending.choices[2].name)}")
        )
