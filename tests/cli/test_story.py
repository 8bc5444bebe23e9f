"""The story through the command line: laying it, adding to it, playing it and spoiling it."""

import re
from pathlib import Path

import pytest
import yaml

from sfprint.campaign.storage.loading import load_campaign, load_world
from sfprint.campaign.storage.saving import editing
from sfprint.starfaring.outcomes import Gains, Outcome
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.things import changed


def edit(folder, change):
    with editing(folder) as file:
        file.save(change(file.world))


def with_system(world, system_id, **fields):
    """Without it, if no fields are given."""
    systems = (
        changed(s, **fields) if s.id == system_id else s for s in world.cluster.systems if fields or s.id != system_id
    )
    return changed(world, cluster=changed(world.cluster, systems=tuple(systems)))


def warnings_of(sfprint):
    found = sfprint("check", "--json").json
    assert found["ok"]
    return found["warnings"]


@pytest.fixture
def thread(folder):
    return load_world(folder).threads[0]


def test_no_threads_means_no_story_and_the_old_format(sfprint, tmp_path):
    sfprint("new", "Bare", "--seed", 42, "--threads", 0, "--no-print")
    stored = yaml.safe_load((tmp_path / "output/bare/campaign.yaml").read_bytes())
    assert stored["format"] == 1
    assert not {"threads", "cast", "handouts"} & stored.keys()


def test_where_no_thread_fits_it_says_so(sfprint, tmp_path):
    assert "No thread will fit" in sfprint("new", "Tiny", "--stars", 3, "--seed", 1, "--no-print").err
    before = (tmp_path / "output/tiny/campaign.yaml").read_bytes()
    assert "No thread will fit" in sfprint("add", "thread", code=1).err
    assert (tmp_path / "output/tiny/campaign.yaml").read_bytes() == before


def test_an_old_campaign_gains_a_thread_among_the_stars_not_yet_surveyed(sfprint, tmp_path):
    sfprint("new", "Old", "--seed", 42, "--threads", 0, "--no-print")
    folder, surveyed = tmp_path / "output/old", [f"s{number:02}" for number in range(1, 13)]
    sfprint("play", "trip", *surveyed)
    before = load_world(folder)
    sfprint("add", "thread")
    after = load_world(folder)
    assert changed(after, format=1, threads=(), cast=(), handouts=()) == before
    assert after.format == 2
    assert not {handout.points_to for handout in after.handouts} & set(surveyed)
    assert min(handout.trip for handout in after.handouts if handout.trip) == 2
    assert warnings_of(sfprint) == []


def test_the_story_alters_nothing_that_is_added_later(sfprint, tmp_path):
    worlds = []
    for threads in (2, 0):
        folder = tmp_path / f"with-{threads}"
        sfprint("new", "Same", "--seed", 42, "--threads", threads, "--no-print", "--out", folder)
        if threads:
            sfprint("add", "cast", "Wayfarer", "-C", folder)
        for call in ("add ship Wayfarer", "add system", "add crew --ship wayfarer", "reroll s03"):
            sfprint(*call.split(), "-C", folder)
        sfprint("play", "set", "wayfarer", "cash=5", "-C", folder)
        worlds.append(changed(load_campaign(folder), format=2, threads=(), cast=(), handouts=()))
    assert worlds[0] == worlds[1]


def test_a_handout_that_points_to_a_star_gets_a_clue_that_leaves_only_it(sfprint, folder):
    target = load_world(folder).cluster.systems[4]
    added = sfprint(
        "add", "handout", "Mayday", "--text", "We are at {clue}.", "--points-to", target.name, "--json"
    ).json
    assert added["points_to"] == target.id
    assert added["facts"]
    assert warnings_of(sfprint) == []


def test_a_survey_says_what_to_hand_over_and_give_records_it(sfprint, folder, thread):
    world, site = load_world(folder), thread.sites[0].system
    there = [handout for handout in world.handouts if handout.found == site]
    ship = world.ships[0].id
    assert "Hand over h1" in sfprint("play", "status").out
    told = sfprint("play", "trip", site).out
    assert all(f"Hand over {handout.id}" in told for handout in there)
    assert "Before trip 2" in told
    assert sfprint("show", "--as", ship, "--json").json["handouts"] == []
    assert there[0].name in sfprint("play", "give", there[0].id).out
    assert [held["name"] for held in sfprint("show", "--as", ship, "--json").json["handouts"]] == [there[0].name]
    assert "already has" in sfprint("play", "give", there[0].id, code=1).err
    sfprint("play", "undo")
    assert load_campaign(folder).ships[0].state.handouts == ()


def test_a_private_letter_stays_out_of_the_ships_files(sfprint, folder):
    world = load_world(folder)
    letter = next(handout for handout in world.handouts if handout.to)
    sfprint("play", "give", letter.id)
    assert load_campaign(folder).ships[0].state.handouts == (letter.id,)
    assert letter.name not in sfprint("show", "--as", world.ships[0].id, "--json").out
    sfprint("export", "--journal", "--as", world.ships[0].id, "-o", "journal.md")
    assert letter.name not in (folder.parent.parent / "journal.md").read_text("utf-8")


@pytest.mark.parametrize(("dice", "made"), [("6,6,6,6,6,5", True), ("1,2,...", False)])
def test_a_sites_handouts_come_whether_or_not_the_save_is_made(sfprint, folder, thread, dice, made):
    site = thread.sites[0]
    assert "has not surveyed" in sfprint("play", "thread", thread.id, "--site", site.system, code=1).err
    sfprint("play", "trip", site.system)
    before = load_campaign(folder).ships[0]
    who = next(member for member in before.crew if (member.saving_roll(site.save) or 0) > 3)
    sfprint("play", "thread", thread.id, "--site", site.system, "--who", who.id, "--dice", dice)
    after = load_campaign(folder)
    assert after.ships[0].cash - before.cash == (site.success if made else site.failure).money
    assert set(after.ships[0].state.handouts) == {one.id for one in after.handouts if one.found == site.system}
    assert "has been tried" in sfprint("play", "thread", thread.id, "--site", site.system, code=1).err


def test_a_supernova_withholds_no_clue(sfprint, folder, thread):
    site = thread.sites[0].system
    sfprint("play", "set", site, "exploded=true")
    clue = next(handout for handout in load_world(folder).handouts if handout.found == site)
    assert f"Hand over {clue.id}" in sfprint("play", "trip", site).out


def test_an_ending_pays_costs_and_stops_the_clock(sfprint, folder, thread):
    member = load_world(folder).cast[0]
    outcome = {"money": 700, "debt": -300, "grace": 1, "dies": [member.id]}
    choices = [{"name": "Stay", "text": "UNPLAYED"}, {"name": "Go", "text": "They went.", "outcome": outcome}]
    ending = type(thread.ending).model_validate(
        {"system": thread.ending.system, "choices": choices, "outcome": {"gains": {"shiva": 2}}}
    )
    edit(folder, lambda world: changed(world, threads=(changed(thread, ending=ending), *world.threads[1:])))
    before = load_campaign(folder).ships[0]
    assert "2, Go" in sfprint("play", "thread", thread.id, "--ending", 3, code=1).err
    played = sfprint("play", "thread", thread.id, "--ending", 2)
    assert "They went." in played.out
    assert "UNPLAYED" not in played.out
    assert "has not been to" in played.err
    today = load_campaign(folder)
    ship = today.ships[0]
    assert (ship.cash - before.cash, ship.loan.owed - before.loan.owed, ship.state.all_due_after) == (700, -300, 6)
    assert ship.shiva.total - before.shiva.total == 2
    assert (today.threads[0].ended.choice, today.cast[0].alive) == (2, False)
    assert thread.name not in sfprint("play", "trip", "s01").out
    assert "ended on trip" in sfprint("play", "thread", thread.id, "--ending", 1, code=1).err


def test_the_journal_has_its_own_words_for_a_site_and_a_choice(sfprint, folder, thread):
    site, choice = thread.sites[0], thread.ending.choices[0]
    names = Names(load_world(folder))
    sfprint("play", "trip", site.system)
    sfprint("play", "thread", thread.id, "--site", site.system)
    sfprint("play", "thread", thread.id, "--ending", 1)
    sfprint("export", "--journal", "-o", "journal.md")
    journal = (folder.parent.parent / "journal.md").read_text("utf-8")
    assert all(names.plain(words) in journal for words in (site.journal, choice.journal, thread.ending.spoils))
    assert names.plain(choice.text) not in journal


@pytest.mark.parametrize(("last_tick", "gained"), [(9, 2), (0, 0)])
def test_a_crew_that_comes_too_late_gets_no_spoils(sfprint, folder, thread, last_tick, gained):
    ending = changed(thread.ending, outcome=Outcome(gains=Gains(shiva=2)))
    clock = (changed(thread.clock[-1], trip=1 + last_tick),)
    edit(folder, lambda world: changed(world, threads=(changed(thread, ending=ending, clock=clock),)))
    sfprint("play", "trip", "s01")
    before = load_campaign(folder).ships[0].shiva.total
    sfprint("play", "thread", thread.id, "--ending", 0)
    assert load_campaign(folder).ships[0].shiva.total - before == gained


def test_the_cast_roll_saves_are_wounded_and_are_known_by_name_and_notes(sfprint, folder):
    sfprint("add", "cast", "Osip Tull", "--notes", "A pilot.", "--secret", "HIDDEN", "--wants", "HIDDEN")
    sfprint("play", "save", "Osip", "health", "--wounds", 2, "--bonus", -50)
    sfprint("play", "set", "Osip", "wounds+=1")
    assert load_campaign(folder).cast[-1].state.wounds == 3
    assert yaml.safe_load((folder / "sessions/001.yaml").read_bytes())["format"] == 2
    ship = load_world(folder).ships[0].id
    assert "Osip" not in sfprint("show", "--as", ship, "--json").out
    sfprint("play", "reveal", "Osip")
    view = sfprint("show", "--as", ship, "--json")
    assert [(one["name"], one["notes"]) for one in view.json["cast"]] == [("Osip Tull", "A pilot.")]
    assert "HIDDEN" not in view.out
    edit(folder, lambda world: changed(world, cast=world.cast[:-1]))
    assert warnings_of(sfprint) == []


def test_a_new_name_reaches_the_story(sfprint, folder, thread):
    edit(folder, lambda world: with_system(world, thread.ending.system, name="Quiet Meg"))
    assert "Quiet Meg" in sfprint("play", "thread", thread.id, "--json").json["truth"]
    assert warnings_of(sfprint) == []


def test_a_moved_star_gets_a_warning_whose_cure_works(sfprint, folder, thread):
    site, end = thread.sites[0].system, thread.ending.system
    edit(folder, lambda world: with_system(world, site, position=(1, -1, 1), stars=world.cluster.systems[0].stars * 3))
    edit(folder, lambda world: with_system(world, end, position=(-2, 1, -3)))
    warnings = warnings_of(sfprint)
    assert {warning["field"].split(".")[0] for warning in warnings} == {"threads", "handouts"}
    stored = yaml.safe_load((folder / "campaign.yaml").read_bytes())
    handouts = {handout["id"]: handout for handout in stored["handouts"]}
    for warning in warnings:
        for cure in warning["cure"].split("; "):
            key = re.search(r"\bh\d+", f"{cure} {warning['cause']}")[0]
            handouts[key]["facts"] = yaml.safe_load(cure.partition("facts: ")[2])
    (folder / "campaign.yaml").write_text(yaml.safe_dump(stored), "utf-8")
    assert warnings_of(sfprint) == []


def test_a_removed_star_or_person_is_a_warning_and_never_an_error(sfprint, folder, thread):
    edit(folder, lambda world: changed(with_system(world, thread.sites[0].system), cast=world.cast[1:]))
    causes = " ".join(warning["cause"] for warning in warnings_of(sfprint))
    assert f"“{thread.sites[0].system}”, which is no system’s id" in causes
    assert "since nothing has that id" in causes
    assert thread.name in sfprint("play", "thread", thread.id).out
    assert thread.name in sfprint("show").out


def test_the_manuals_own_story_loads_and_plays(sfprint, tmp_path):
    (example,) = re.findall(
        r"```yaml\n(.*?)```", (Path(__file__).parents[2] / "docs/story.md").read_text("utf-8"), re.S
    )
    sfprint("new", "Own", "--seed", 42, "--threads", 0, "--no-print")
    with (tmp_path / "output/own/campaign.yaml").open("a", encoding="utf-8") as file:
        file.write(example)
    assert warnings_of(sfprint) == []
    assert "-5,000 mc." in sfprint("play", "thread", "moon", "--ending", 1).out


def test_the_story_still_names_a_tie_who_has_been_dismissed(sfprint, folder, thread):
    tie = next(member for member in load_world(folder).ships[0].crew if member.id == thread.tie)
    sfprint("add", "handout", "Farewell", "--text", f"Dear {{{tie.id}}}.")
    sfprint("play", "dismiss", tie.id)
    assert load_campaign(folder).handouts[-1].text == f"Dear {tie.name}."
    assert warnings_of(sfprint) == []


def test_the_hints_of_the_story_work_as_typed_where_there_are_two_ships(sfprint):
    sfprint("new", "Pair", "--seed", "frost", "--stars", 12, "--ships", 2, "--no-print")
    campaign = sfprint("show", "--json").json
    site = campaign["threads"][0]["sites"][0]["system"]
    said = sfprint("play", "trip", site, "--stay-out", "--ship", campaign["ships"][1]["id"]).err
    hints = [line.partition("sfprint ")[2].split() for line in said.splitlines() if "sfprint play" in line]
    assert [hint[1] for hint in hints] == ["scene", "thread", "give"]
    sfprint(*hints[2], "--dry-run")
    sfprint(*hints[1])
