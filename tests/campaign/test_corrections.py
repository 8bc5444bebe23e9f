"""Taking back and rewording old events."""

import random
import shutil

import pytest
import yaml

from sfprint import api
from sfprint.campaign.record.earlier_sessions import history_after
from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.storage.loading import load_campaign, load_history
from tests.playing import MEDUSA, scout

VEGA = {"id": "vega", "name": "Vega", "position": [3, 0, 0], "life": {"level": "pre-atomic"}}
STARS = [MEDUSA, VEGA, {"id": "rigel", "name": "Rigel", "position": [0, 5, 0], "crystals": True}]


def write_world(folder):
    ships = [scout("Foobis", ("Ann", "Bob"), loan={"principal": 9_000, "owed": 9_000}), scout("Rival", ("Cy", "Di"))]
    world = {"name": "T", "house_rules": {"hazard_roll": 13}, "cluster": {"systems": STARS}, "ships": ships}
    folder.mkdir(exist_ok=True)
    (folder / "campaign.yaml").write_text(yaml.safe_dump(world))
    return api.open_campaign(folder)


@pytest.fixture
def play(sfprint, tmp_path):
    write_world(tmp_path)

    def run(*commands, code=0):
        return [sfprint("play", *command.split(), code=code) for command in commands][-1]

    return run


def foobis(folder):
    return load_campaign(folder).ships[0]


def story(folder, *ships):
    return " ".join(
        told.text for chapter in journal_of(load_history(folder), *ships).chapters for told in chapter.story
    )


def test_a_sum_is_corrected_by_the_difference_and_no_event_is_rewritten(play, tmp_path):
    play("set Foobis cash+=5000 --why Windfall", "start", "set Foobis cash+=100")
    first, second = (path.read_text() for path in sorted((tmp_path / "sessions").iterdir()))
    play("undo 1.1")
    assert foobis(tmp_path).cash == 10_100
    assert (tmp_path / "sessions/001.yaml").read_text() == first
    assert (tmp_path / "sessions/002.yaml").read_text().startswith(second.replace("format: 1", "format: 2"))
    assert "Windfall" not in story(tmp_path)
    (account,) = journal_of(load_history(tmp_path)).chapters[0].accounts
    assert (account.opening, account.closing) == (10_000, 10_100)
    assert "1.1 set foobis (undone)" in play("log --all").out
    assert "stands again" in play("undo").out
    assert (foobis(tmp_path).cash, "Windfall" in story(tmp_path)) == (15_100, True)


def test_a_list_is_corrected_by_its_members(play, tmp_path):
    play(
        "buy rifle 2 --ship Foobis", "reveal Vega --ship Foobis", "buy rifle --ship Foobis", "buy cannon --ship Foobis"
    )
    play("reveal Rigel --ship Foobis", "undo 1.1", "undo 1.2")
    assert (foobis(tmp_path).equipment, foobis(tmp_path).state.surveyed) == (("Rifle", "Cannon"), ("rigel",))


def test_events_that_rest_on_it_are_named_and_nothing_changes_without_force(play, tmp_path):
    play("set Foobis cash+=5000", "note Meanwhile", "repay 9000 --ship Foobis", "pay Rival 4000")
    before = (tmp_path / "sessions/001.yaml").read_text()
    error = play("undo 1.1", code=1).err
    assert ("1.4 (pay)" in error, "1.2" in error, "1.3" in error, "--force" in error) == (True, False, False, True)
    assert (tmp_path / "sessions/001.yaml").read_text() == before
    play("undo 1.1 --force")
    account = journal_of(load_history(tmp_path), "foobis").chapters[0].accounts[0]
    assert (foobis(tmp_path).cash, account.opening, account.items[-1]) == (0, 10_000, ("Written off", 3_000))


@pytest.mark.parametrize(
    ("mistake", "later"),
    [
        ("travel Vega --ship Foobis", "survey --ship Foobis"),
        ("reveal Vega --ship Foobis", "trip Medusa --ship Foobis"),
        ("hire Eve --kind human --ship Foobis", "set Eve wounds=1"),
        ("set Ann dead=true", "trip Medusa --ship Foobis"),
        ("trip Vega --ship Foobis", "trip Vega --ship Rival"),
        ("set Ann wounds=4", "set Ann wounds+=6"),
        ("set Vega crystals=true", "trip Vega --ship Rival"),
        ("set Ann occupation=Cook", "set Ann occupation=Gunner"),
        ("buy x2c --ship Foobis", "dose Ann x2c"),
    ],
)
def test_what_rests_on_what(play, tmp_path, mistake, later):
    play(mistake, later)
    assert "Event 1.2" in play("undo 1.1", code=1).err
    play("undo 1.1 --force", "status")
    assert not load_history(tmp_path).warnings()


def test_a_wound_that_has_healed_takes_nothing_from_a_later_one(play, tmp_path):
    play("set Ann wounds=3", "wait --days 9 --ship Foobis", "set Ann wounds=2", "undo 1.1")
    assert foobis(tmp_path).crew[0].state.wounds == 2


def test_people_come_back_from_a_mistaken_death_dismissal_or_transfer(play, tmp_path):
    play(
        "set Ann dead=true", "dismiss Bob", "transfer Cy --to Foobis", "note Later", "undo 1.1", "undo 1.2", "undo 1.3"
    )
    crews = [{member.name for member in ship.crew if member.alive} for ship in load_campaign(tmp_path).ships]
    assert crews == [{"Ann", "Bob"}, {"Cy", "Di"}]
    assert story(tmp_path) == "Later"


def test_a_scene_a_handout_and_a_cast_members_wound_can_be_taken_back(sfprint, folder):
    before = sfprint("show", "--json").json
    sfprint("play", "travel", "Telone")
    for command in (
        "scene --option 1 --who Yusufu",
        "give h1",
        f"set {before['cast'][0]['id']} wounds=2",
        "note Later",
    ):
        sfprint("play", *command.split())
    for event in ("1.4", "1.3", "1.2", "1.1"):
        sfprint("play", "undo", event)
    assert sfprint("show", "--json").json == before


def test_the_dice_to_come_are_moved_only_by_undoing_the_latest(play):
    def next_roll():
        return play("save Ann mentality --dry-run --json").json["rolls"]

    play("note One", "note Two")
    expected = next_roll()
    play("amend 1.2 Second", "undo 1.1")
    assert next_roll() == expected
    play("save Ann mentality", "undo 1.5")
    assert next_roll() == expected


@pytest.mark.parametrize(
    ("command", "words"),
    [("undo 9.9", "no event “9.9”"), ("undo 1.2", "already been undone"), ("undo 1.3", "itself an undoing")],
)
def test_only_a_standing_event_can_be_named(play, command, words):
    play("note One", "note Two", "undo")
    assert words in play(command, code=1).err


def test_a_note_a_title_and_a_date_are_reworded(play, tmp_path):
    play("start --title Frist --date Monday", "note Teh --secret", "start", "amend 1.1 --title First", "amend 1.2 The")
    chapter = journal_of(load_history(tmp_path)).chapters[0]
    assert (chapter.title, chapter.date, story(tmp_path), story(tmp_path, "foobis")) == ("First", "Monday", "The", "")
    assert "Session 1: First (Monday)" in play("log").out
    assert "no title" in play("amend 1.2 --title X", code=1).err
    play("undo")
    assert story(tmp_path) == "Teh"


def test_an_earlier_session_is_shown_with_what_has_been_mended_since(play, sfprint, tmp_path):
    play("start", "set Foobis cash+=5000 --why Windfall", "note Tpyo", "buy rifle --ship Foobis")
    play("start", "set Foobis cash+=100", "undo 1.2", "amend 1.3 Typo", "note Late --session 1", "note Today")
    play("amend 1.1 --title Landfall", "buy cannon --ship Foobis --session 1")
    (chapter,) = journal_of(history_after(tmp_path, 1), "foobis").chapters
    assert [told.text for told in chapter.story if told.kind == "note"] == ["Typo", "Late"]
    assert (chapter.title, chapter.accounts) == ("Landfall", [("Foobis", 10_000, [("Rifle", -10)])])
    assert sfprint("show", "Foobis", "--session", 1, "--json").json["cash"] == 9_990
    play("undo 2.3")
    assert sfprint("show", "Foobis", "--session", 1, "--json").json["cash"] == 14_990
    (tmp_path / "sessions/002.yaml").write_text("events: [")
    assert sfprint("show", "Foobis", "--session", 1, "--json").json["cash"] == 14_990


def test_a_forgotten_event_is_filed_under_its_own_evening(play, tmp_path):
    play("start", "start", "buy cannon --ship Foobis", "buy rifle --ship Foobis --session 1", "note Old")
    play("amend 2.4 --session 1")
    first, second = journal_of(load_history(tmp_path), "foobis").chapters
    assert (first.accounts[0].items, first.story[-1].text) == ([("Rifle", -10)], "Old")
    assert (second.accounts[0].opening, second.accounts[0].closing) == (9_990, foobis(tmp_path).cash)
    assert "no session 3" in play("note X --session 3", code=1).err


def random_action(dice):
    ship, other = dice.sample(["foobis", "rival"], 2)
    star, who = dice.choice(["medusa", "vega", "rigel"]), dice.choice(["ann", "bob", "cy", "di"])
    amount = dice.choice([50, 4_000, 9_000])
    return dice.choice(
        [
            lambda play: play.set(ship, [f"cash+={amount}"]),
            lambda play: play.set(who, [f"wounds+={amount % 7}"]),
            lambda play: play.set(who, ["dead=true"]),
            lambda play: play.set(star, ["crystals=true"]),
            lambda play: play.buy("rifle", ship=ship),
            lambda play: play.repay(amount, ship=ship),
            lambda play: play.pay(other, amount, ship=ship),
            lambda play: play.reveal(star, ship=ship),
            lambda play: play.share(other, ship=ship),
            lambda play: play.trip([star], ship=ship),
            lambda play: play.trip([star], ship=[ship, other]),
            lambda play: play.travel(star, ship=ship),
            lambda play: play.survey(ship=ship),
            lambda play: play.contact("vega", friendly=True, ship=ship),
            lambda play: play.home(ship=ship),
            lambda play: play.transfer(who, other),
            lambda play: play.dismiss(who),
        ]
    )


def money_and_knowledge(game):
    known = ("surveyed", "befriended", "peoples", "reported")
    return [
        {field: set(getattr(ship.state, field)) for field in known}
        | {"cash": ship.cash, "owed": ship.loan.owed, "crew": {member.id: member.money for member in ship.crew}}
        for ship in game.state().ships
    ]


def undoings_checked(seed, folder, length=7):
    """Plays a random game. Each event that can be taken back without force must leave a game that never had it."""
    folder.mkdir()
    dice, game, actions = random.Random(seed), write_world(folder / "whole"), []
    while len(actions) < length:
        try:
            (action := random_action(dice))(game.play)
            actions.append(action)
        except api.UserError:
            continue
    checked = 0
    for at in range(length - 1):
        mended = api.open_campaign(shutil.copytree(game.folder, folder / f"mended-{at}"))
        try:
            mended.play.undo(f"1.{at + 1}")
        except api.UserError as error:
            if " on event " not in error.cause:
                raise
            continue
        without = write_world(folder / f"without-{at}")
        for action in actions[:at] + actions[at + 1 :]:
            action(without.play)
        assert money_and_knowledge(mended) == money_and_knowledge(without), (seed, at)
        checked += 1
    return checked


def test_taking_back_an_event_on_which_nothing_rests_gives_the_game_without_it(tmp_path):
    assert sum(undoings_checked(seed, tmp_path / str(seed)) for seed in range(6)) >= 15
