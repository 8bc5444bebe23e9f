import subprocess
import sys
from itertools import count

import pytest
import yaml

from sfprint.campaign.record.earlier_sessions import history_after
from sfprint.campaign.record.sessions import ids_in_play, stray_files
from sfprint.campaign.storage.loading import load_campaign, load_history
from sfprint.cli.cures import cure_of

SHIP = "harriets-revenge"
# Dies, as if the power were cut, just before its Nth step that could change a file.
MORTAL = """
import os, sys
from sfprint.cli.cures import cure_of
from sfprint.cli.main import main
left = int(sys.argv[1])
def watch(event, arguments):
    global left
    name = str(arguments[0]) if event in ("open", "os.rename", "os.remove") else ""
    if name.endswith(".part") and not (left := left - 1):
        os._exit(9)
sys.addaudithook(watch)
sys.exit(main(sys.argv[2:]))
"""


def replay_warnings(folder):
    return [*load_history(folder).warnings(), *stray_files(folder)]


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))


def line_of(path, text):
    return f"{path.name}, line {next(n for n, line in enumerate(path.read_text().splitlines(), 1) if text in line)}"


@pytest.fixture
def session(sfprint, folder):
    for command in ("start", "buy rifle", "set Yusufu wounds=2", "trip Bradawl"):
        sfprint("play", *command.split())
    return folder / "sessions" / "001.yaml"


def test_replay_gives_the_same_state_after_the_house_rules_change(folder, session):
    before = load_campaign(folder)
    rules = "house_rules: {wages: 99, healing: 0, turn: day, hazard_roll: 2, rewards: {star: 1}, prices: {rifle: 7}}"
    edit(folder / "campaign.yaml", "house_rules: {}", rules)
    after = load_campaign(folder)
    assert after.house_rules.wages == 99
    assert after.model_copy(update={"house_rules": before.house_rules}) == before


def test_play_wins_over_an_edit_until_the_suggested_set_is_run(sfprint, folder, session):
    cash = load_campaign(folder).ships[0].cash
    edit(folder / "campaign.yaml", "cash: 13000", "cash: 20000")
    (warning,) = replay_warnings(folder)
    assert load_campaign(folder).ships[0].cash == cash
    assert line_of(session, "old: 13000") in str(warning.place)
    assert "event 2 of session 1 (buy)" in sfprint("show").err
    sfprint(*cure_of(warning).partition("sfprint ")[2].split())
    assert (load_campaign(folder).ships[0].cash, replay_warnings(folder)) == (20_000, [])
    edit(folder / "campaign.yaml", "cash: 20000", "cash: 5")
    assert len(replay_warnings(folder)) == 1


def test_an_edit_that_play_never_touched_simply_holds(folder, session):
    edit(folder / "campaign.yaml", "name: Yusufu Saidi", "name: Joe")
    assert (load_campaign(folder).ships[0].crew[4].name, replay_warnings(folder)) == ("Joe", [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("type: buy", "type: bye", "not on its table"),
        ("field: state.trips, old: 0, new: 1", "field: state.trips, old: 0, new: lots", "whole number"),
        ("field: state.trips,", "field: state.tripz,", "Did you mean trips"),
        ("field: state.trips,", "field: cash.trips,", "no such part"),
        ("field: state.trips, old: 0, new: 1}", "field: state.trips, old: [0, new: 1}", "does not close"),
        ("field: state.trips, ", "olde: 3, ", "not a key"),
        ("format: 1", "format: 3", "Upgrade sfprint"),
    ],
)
def test_a_damaged_session_is_named_by_file_and_line(sfprint, session, old, new, cause):
    edit(session, old, new)
    error = sfprint("show", code=1).err
    assert line_of(session, new) in error
    assert cause in error


def test_a_file_cut_short_inside_an_event_is_noticed(sfprint, session):
    session.write_text(session.read_text().rpartition("    story:")[0])
    assert f"{line_of(session, 'type: trip')}: “story” is missing" in sfprint("play", "note", "x", code=1).err


def test_an_event_about_something_deleted_is_named_and_can_be_undone(sfprint, folder, session):
    assert {"s04", SHIP, f"{SHIP}-5"} <= ids_in_play(folder)
    edit(folder / "campaign.yaml", "id: s04\n", "id: s99\n")
    assert f"{line_of(session, 'type: trip')}: Event 4 (trip) is about “s04”" in sfprint("show", code=1).err
    sfprint("play", "undo")
    assert load_campaign(folder).ships[0].state.trips == 0


def test_missing_and_stray_sessions_are_not_passed_over(sfprint, folder, session):
    sfprint("play", "start")
    session.with_name("001 (copy).yaml").write_text(session.read_text())
    assert "001 (copy).yaml: This file is not read" in sfprint("play", "status").err
    session.unlink()
    assert "001.yaml: This session is missing" in sfprint("show", code=1).err


def test_the_cache_is_never_believed_over_the_files(sfprint, folder, session):
    for command in ("start", "note x"):
        sfprint("play", *command.split())
    cache, before = folder / ".sfprint" / "sessions.cache", load_campaign(folder)
    edit(cache, '"Rifle"]', '"Bazooka"]')
    assert load_campaign(folder) == before
    sfprint("play", "note", "y")
    edit(session, "new: [Rifle]", "new: [Sling]")
    assert load_campaign(folder).ships[0].equipment == ("Sling",)


def test_an_earlier_session_stands_as_it_did_even_if_undone_since(sfprint, folder, session):
    then = load_campaign(folder)
    for command in ("start", "undo", "start", "buy cannon"):
        sfprint("play", *command.split())
    assert history_after(folder, 1).campaign == then != load_campaign(folder)
    assert history_after(folder, 0).campaign.ships[0].cash == 13_000


def test_the_first_event_writes_in_missing_ids_and_keeps_comments(sfprint, tmp_path):
    path = tmp_path / "campaign.yaml"
    path.write_text("name: Mine\nships:\n  - name: Tub  # hers\n    crew:\n      - name: Ann\n      - {name: Bob}\n")
    sfprint("play", "set", "Bob", "wounds=2")
    edit(path, "    crew:\n", "    crew:\n      - name: Newcomer\n")
    assert [member.state.wounds for member in load_campaign(tmp_path).ships[0].crew] == [0, 0, 2]
    assert "# hers" in path.read_text()


@pytest.mark.parametrize(
    "text", ["No", "007", "a: b, {c} #d", "two\n\nparagraphs ", "\x1b[31m*é*", "- " + "word " * 60 + "x"]
)
def test_a_note_comes_back_as_it_was_written(sfprint, folder, text):
    for _ in range(2):
        sfprint("play", "note", "--", text)
    assert [event["story"][0]["text"] for event in sfprint("play", "log", "--json").json["events"]] == [
        text.strip()
    ] * 2


def index_of(world):
    """Each thing by its id, with the list that holds it."""
    lists = [world["cluster"]["systems"], world["ships"], world["opponents"], world["species"]]
    lists += [thing.get("planets") or thing.get("crew", []) for things in lists for thing in things]
    return {thing["id"]: (thing, things) for things in lists for thing in things}


def apply_as_documented(world, effect):
    index = index_of(world)
    if "made" in effect:
        (index[effect["aboard"]][0]["crew"] if "aboard" in effect else world["opponents"]).append(effect["made"])
        return
    thing, holder = index[effect["id"]]
    if effect.get("removed"):
        holder.remove(thing)
        return
    *steps, key = effect["field"].removesuffix(".+").split(".")
    for step in steps:
        thing = thing[step]
    thing[key] = thing[key] + effect["new"] if effect["field"].endswith(".+") else effect["new"]


def test_a_reader_written_from_the_manual_gets_the_same_state(sfprint, folder, session):
    for command in ("start", "hire 007", "dismiss Pivot", "tune shiva", "undo", "set s04-1 gravity=2", "fight robot"):
        sfprint("play", *command.split())
    stack, world, today = [], sfprint("show", "--session", 0, "--json").json, sfprint("show", "--json").json
    for path in sorted(session.parent.iterdir()):
        for event in yaml.safe_load(path.read_text())["events"]:
            stack = stack[:-1] if event["type"] == "undo" else [*stack, event]
    for effect in (effect for event in stack for effect in event.get("effects", [])):
        apply_as_documented(world, effect)
    for ship in (ship for state in (world, today) for ship in state["ships"] + state["opponents"]):
        ship["state"].pop("top_speed", None)
    assert world == today
    assert today["opponents"]


def test_a_command_killed_at_any_step_leaves_the_old_state_or_the_new(sfprint, folder, session):
    old, saved, found = load_campaign(folder), session.read_bytes(), []
    for step in count(1):
        session.write_bytes(saved)
        run = subprocess.run([sys.executable, "-c", MORTAL, str(step), "play", "trip", "Cedar"], capture_output=True)
        found.append(load_campaign(folder))
        if run.returncode != 9:
            break
    assert (run.returncode, found[0], found[-1].ships[0].state.trips) == (0, old, 2)
    assert all(state in (old, found[-1]) for state in found)


def test_eight_commands_at_once_all_land(folder):
    command = [sys.executable, "-m", "sfprint", "play", "buy", "rifle"]
    runs = [subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) for _ in range(8)]
    assert [run.wait() for run in runs] == [0] * 8
    ship = load_campaign(folder).ships[0]
    assert (ship.equipment, ship.cash, replay_warnings(folder)) == (("Rifle ×8",), 13_000 - 80, [])
