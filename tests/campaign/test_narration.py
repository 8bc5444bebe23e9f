"""Who a sentence is about, the order of the sentences, and what a trip is summed up as."""

import re

import pytest
import yaml

from sfprint import api
from sfprint.campaign.record.journal import Chapter, Journal, journal_of
from sfprint.campaign.record.narration import Passage
from sfprint.campaign.record.recaps import prequel_of
from sfprint.campaign.record.voyages import last_voyage
from sfprint.campaign.storage.loading import load_history
from sfprint.documents.journal.markdown import journal_markdown
from sfprint.documents.journal.pages import gm_journal
from tests.pages import pdf_of, text_of
from tests.playing import MEDUSA, person, scout


@pytest.fixture
def play(tmp_path):
    crew = ("Ann", person("Ann Lee", id="lee"), person("Bo, Jr", id="bo"), "Cy", "Di")
    ships = [scout("Foobis", crew), scout("Rival", ("Eve",), state={"trips": 1})]
    world = {"name": "T", "house_rules": {"hazard_roll": 13}, "cluster": {"systems": [MEDUSA]}, "ships": ships}
    (tmp_path / "campaign.yaml").write_text(yaml.safe_dump(world | {"cast": [{"name": "Gault"}]}))
    return api.open_campaign(tmp_path).play


def chapter_of(play):
    (chapter,) = journal_of(load_history(play.folder), "foobis", "rival").chapters
    return chapter


def voyage_of(play):
    history = load_history(play.folder)
    return last_voyage(history, history.campaign.ships[0])


def test_a_name_inside_a_longer_one_is_not_that_person(play):
    play.set("lee", ["wounds=1"], why="Ann Lee slipped.")
    play.set("lee", ["dead=true"])
    chapter = chapter_of(play)
    assert {told.who for told in chapter.story} == {("lee",)}
    assert [told.text for told in chapter.of_kind("death")] == ["Ann Lee, Crew, died."]


def test_a_sequel_names_the_dead_whatever_their_death_was_reworded_to(play):
    play.set("bo", ["dead=true"])
    play.amend("1.1", "He went out, and was some time.", line=2)
    (episode,) = prequel_of(load_history(play.folder), ()).episodes
    assert episode.text == "Bo, Jr did not come back."


def test_ships_in_company_cast_off_and_dock_side_by_side(play):
    play.trip(["Medusa"], ship=["Foobis", "Rival"])
    play.set("Eve", ["wounds=1"])
    story = chapter_of(play).story
    told = " ".join(passage.text for passage in story)
    marks = ["Foobis left", "Rival cast off", "set course", "Eve was hurt", "Foobis came home", "Rival through", "paid"]
    assert sorted(marks, key=told.index) == marks
    assert [passage.text for passage in story if passage.ship != "Foobis and Rival"] == ["Eve was hurt."]


def test_those_who_made_one_save_are_told_together(play):
    play.save("all", "health", ship="Foobis", dice=[6, 5, 1, 2, 6, 5, 1, 2, 6, 5])
    assert [told.who for told in chapter_of(play).story] == [("ann", "bo", "di"), ("lee", "cy")]


def test_a_large_party_on_foot_is_counted_and_each_is_credited(play):
    play.skirmish(["Gault"], rounds=1, ship="Foobis")
    fight = chapter_of(play).story[0]
    assert fight.text.startswith("A party of five fought Gault on foot")
    assert fight.who == ("ann", "lee", "bo", "cy", "di")


def test_a_fight_on_foot_is_no_battle_and_an_old_death_is_no_news(play):
    play.trip(["Medusa"], kills=1, ship="Foobis")
    play.set("Cy", ["dead=true"])
    first = voyage_of(play)
    assert (first.fought, first.won, first.dead, first.surveyed) == (True, True, ("Cy",), ("Medusa",))
    play.travel("Medusa", ship="Foobis")
    play.skirmish(["Gault"], who=["Di"], rounds=1, dice=[6, 5], roll_rest=True)
    play.set("Cy", ["occupation=Ghost"])
    play.home(ship="Foobis")
    second = voyage_of(play)
    assert (second.fought, second.won, "Cy" in second.dead) == (False, False, False)


@pytest.mark.parametrize(("text", "written"), [("12. Go", r"12\. Go"), ("- Go", r"\- Go"), ("1.5 days", "1.5 days")])
def test_markdown_escapes_a_figure_only_where_it_would_start_a_list(text, written):
    chapter = Chapter(1, "", "", [], [], [], [Passage("log", text, figures=("+5 mc.",))])
    assert journal_markdown(Journal("T", "", [chapter])).endswith(f"\n{written} *(+5 mc.)*\n")


def test_handouts_given_together_are_one_sentence(sfprint, folder):
    (line,) = sfprint("play", "give", "h1", "h8", "--json").json["story"]
    assert re.fullmatch("“[^”]+” and “[^”]+” were added to the ship’s papers.", line["text"])


def test_an_undated_aside_does_not_have_the_day_printed_again(play):
    play.buy("rifle", ship="Foobis")
    play.set("Medusa", ["crystals=true"])
    play.buy("cannon", ship="Foobis")
    history = load_history(play.folder)
    page = text_of(pdf_of(lambda sheet: gm_journal(history.campaign, journal_of(history), sheet)))
    assert (page.count("DAY 1"), "[GM: Star Crystals" in page) == (1, True)
