import random
import re
import shlex
from pathlib import Path

import pytest
import yaml

from sfprint.campaign.record.recording import Recorder
from sfprint.campaign.storage.loading import load_campaign
from sfprint.cli.main import main

DOCS = Path(__file__).parents[2] / "docs"


def ship_of(sfprint):
    return sfprint("play", "status", "--json").json["ships"][0]


def carry_on(sfprint, *command):
    """Run a journey to its end, skipping its hazards, and give those that it met."""
    result = sfprint("play", *command, "--json").json
    met = result["met"]
    while result["hazard"]:
        result = sfprint("play", "resolve", "--skip", "--json").json
        met += result["met"]
    return met


def pay_by_the_book(system, friendly):
    planets = [10_000 if p["habitable"] else 500 if p["heavy_metals"] else 100 for p in system["planets"]]
    contact = friendly and (10_000 if system["life"]["level"] == "interstellar" else 5_000)
    return 1_000 + sum(planets) + 100_000 * system["crystals"] + contact


def test_five_trips_pay_off_the_loan(sfprint, folder):
    world = yaml.safe_load((folder / "campaign.yaml").read_text())
    ship, systems = world["ships"][0], sorted(world["cluster"]["systems"], key=lambda system: system["crystals"])
    cash, owed = ship["cash"] - 50, ship["loan"]["owed"]
    sfprint("play", "buy", "slish-detector")
    for trip, route in enumerate([systems[0:2], systems[2:4], systems[4:6], systems[9:11], systems[-2:]], 1):
        sfprint("play", "start")
        for system in route:
            carry_on(sfprint, "travel", system["name"])
            carry_on(sfprint, "survey")
            if friendly := bool(system["life"]) and system["life"]["level"] != "non-intelligent":
                sfprint("play", "contact", "--dice", "6,5")
            cash += pay_by_the_book(system, friendly)
        carry_on(sfprint, "home")
        cash -= 10 * len(ship["crew"])
        assert (ship_of(sfprint)["cash"], ship_of(sfprint)["state"]["trips"]) == (cash, trip)
        paid = owed if trip == 5 else 1_000
        sfprint("play", "repay", paid)
        cash -= paid
        owed -= paid
        assert ("may be seized" in sfprint("play", "status").out) == (trip in (3, 4))
    status = sfprint("play", "status", "--json").json
    assert (status["ships"][0]["cash"], status["ships"][0]["loan"]["owed"]) == (cash, 0)
    assert (status["outcome"]["over"], status["outcome"]["headline"]) == (True, "Free and clear")


def test_the_manuals_evening_goes_as_it_is_written(sfprint, folder):
    evening = re.search(r"```console\n(.*?)```", (DOCS / "play.md").read_text(), re.DOTALL)[1]
    steps = [step.splitlines() for step in evening.split("$ sfprint ")[1:]]
    assert len(steps) > 8
    for command, *expected in steps:
        shown = re.sub(r"\nREAD ALOUD\n.*\nSCENE: .*", "…", sfprint(*shlex.split(command)).out, flags=re.S)
        assert shown.splitlines() == expected


def test_a_trip_typed_up_equals_the_same_trip_played(sfprint, folder):
    met = sfprint("play", "trip", "s13", "s14", "s24", "--json").json["met"]
    typed_up = load_campaign(folder)
    sfprint("play", "undo")
    steps = [step for system in ("s13", "s14", "s24") for step in (["travel", system], ["survey"])]
    assert [hazard for step in (*steps, ["home"]) for hazard in carry_on(sfprint, *step)] == met != []
    assert load_campaign(folder) == typed_up


def test_a_dry_run_lists_the_rolls_that_dice_then_supplies(sfprint, folder):
    rolls = sfprint("play", "save", "all", "health", "--dry-run", "--json").json["rolls"]
    assert not (folder / "sessions").exists()
    assert sfprint("play", "save", "all", "health", "--json").json["rolls"] == rolls
    given = sfprint("play", "save", "all", "health", "--dice", "1,2,3,3,4,5,...", "--json").json["rolls"]
    assert [roll["reason"] for roll in given] == [roll["reason"] for roll in rolls]
    assert [roll["total"] for roll in given[:2]] == [3, 15]


@pytest.mark.parametrize(
    ("command", "code", "reason"),
    [
        ("survey", 1, "not at any system"),
        ("home", 1, "already at home"),
        ("travel Bradawl --warp 4", 1, "rated at warp 3"),
        ("travel Bradwal", 1, "Did you mean Bradawl"),
        ("resolve", 1, "No hazard"),
        ("undo", 1, "nothing to undo"),
        ("fight", 1, "nobody to fight"),
        ("fight berserker", 1, "cannot leave Subspace"),
        ("fight slish --order nonsense", 2, "cannot read"),
        ("save Yusufu health --dice 3", 1, "more are needed for: Yusufu Saidi needs"),
        ("save Yusufu health --dice 3,7", 1, "cannot show"),
        ("save Yusufu health --dice 3,4,5", 1, "this takes 2"),
        ("save Yusufu health --dice x", 2, "cannot read"),
        ("set Yusufu wonds=3", 1, "Did you mean wounds"),
        ("set Yusufu wounds=1 psi=many", 1, "whole number"),
        ("set Yusufu id=other", 1, "no “id”"),
        ("set Yusufu wounds", 2, "FIELD=VALUE"),
        ("psi Pivot clairvoyance", 1, "has no psi"),
        ("dose Yusufu cleversniff", 1, "--free"),
        ("buy crown 1000 --price 0", 1, "listed price"),
        ("repay 0", 2, "whole number"),
    ],
)
def test_an_impossible_action_gives_its_reason_and_records_nothing(sfprint, folder, command, code, reason):
    assert reason in sfprint("play", *command.split(), code=code).err
    assert not (folder / "sessions").exists()


def test_with_several_ships_only_what_is_ambiguous_needs_one(sfprint):
    sfprint("new", "Race", "--seed", 7, "--scenario", "contest", "--no-print")
    ships = sfprint("show", "--json").json["ships"]
    assert "--ship" in sfprint("play", "travel", "s01", code=1).err
    for command in (["start"], ["note", "Go!"], ["undo"], ["save", ships[1]["crew"][0]["id"], "mentality"]):
        sfprint("play", *command)
    slip = f"{ships[1]['name']}: warp=0 weapons=0 shields=1,000"
    turn = sfprint("play", "fight", ships[1]["id"], "--ship", ships[0]["id"], "--order", slip).out
    assert f"{ships[1]['name']}: warp 0, weapons 0, shields 1,000" in turn


def test_a_start_that_is_undone_leaves_no_session_behind(sfprint, folder):
    sessions = [
        sfprint("play", *command.split(), "--json").json["session"]
        for command in ("note a", "start", "undo", "note b", "start")
    ]
    assert sessions == [1, 2, 2, 1, 2]


ACTIONS = """
    travel {system}; travel {system} --warp 1; survey; survey; home; wait 30; wait 40 --space normal; resume
    resolve; resolve; resolve; resolve; resolve --stand; resolve --skip --stay; trip {system} {system} --kills 1
    fight; fight; fight --flee; fight slish --number 1; fight robot; fight {ship} --to-the-end; travel {ship}
    contact --friendly; reveal {system}; share {ship}; psi {member} precognition; save all health --wounds 2
    dose {member} megavitaplexxx --free; dose {member} psicortone --free; hire; dismiss {member}; home --tow {ship}
    repay 500; repair; tune brahma; upgrade; buy slish-detector; buy shiva 2 --parallel; note hello; start
    set {member} wounds+=3; set {system} crystals=true; set {ship} lost=false space=home; set {system} life=none
"""


@pytest.mark.parametrize("scenario", ["contest", "attack"])
def test_whatever_is_played_replays_exactly_and_undoes_exactly(sfprint, tmp_path, monkeypatch, scenario):
    (tmp_path / "rules.yaml").write_text("hazard_roll: 10")
    sfprint(*f"new A --seed 3 --stars 6 --ships 2 --scenario {scenario} --rules rules.yaml --no-print".split())
    folder = tmp_path / "output" / "a"
    chance = random.Random(scenario)
    played = []
    add = Recorder.add

    def add_and_keep(record, game, *rest):
        played.append(game)
        return add(record, game, *rest)

    monkeypatch.setattr(Recorder, "add", add_and_keep)
    states = [load_campaign(folder)]
    for _ in range(45):
        today = states[-1]
        ours = chance.choice(today.ships)
        names = {"system": today.cluster.systems, "ship": today.ships, "member": ours.crew}
        action = chance.choice(re.split(r";|\n", ACTIONS.strip()))
        action = "resolve" if ours.state.hazard and chance.random() < 0.7 else action
        words = action.format(**{key: chance.choice(things).id for key, things in names.items()}).split()
        if main(["play", *words, "--ship", ours.id]) == 0:
            states.append(load_campaign(folder))
            assert words == ["start"] or states[-1] == played[-1].campaign
    assert len(states) > 12
    for state in reversed(states[-9:-1]):
        sfprint("play", "undo")
        assert load_campaign(folder) == state
