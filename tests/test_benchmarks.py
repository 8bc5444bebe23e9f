"""The benchmarks' programs reach inside sfprint, so a change there can break them. Nothing is timed here."""

import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.programs.play_campaigns import Leads, Unrecorded
from sfprint import api

PROGRAMS = Path(__file__).parent.parent / "benchmarks" / "programs"


def run(name, *arguments):
    return subprocess.check_output([sys.executable, PROGRAMS / f"{name}.py", *map(str, arguments)], text=True)


@pytest.mark.parametrize(("name", "trips"), [("record_sessions", 20), ("play_trips", 2)])
def test_two_sessions_are_played(sfprint, folder, name, trips):
    run(name, folder, 2)
    assert sfprint("show", "--json").json["ships"][0]["state"]["trips"] == trips


def test_label_placement_is_reached(folder):
    assert float(run("time_placement", folder)) > 0


@pytest.mark.parametrize("seed", ["3", "8"])
def test_a_campaign_played_in_memory_ends_as_the_recorded_one_does(tmp_path, seed):
    game = api.new_campaign("Trial", tmp_path / "trial", seed=seed, stars=6)
    recorded, unrecorded = (Leads(play, game.world, invests=True) for play in (game.play, Unrecorded(game.world)))
    assert recorded.played() == unrecorded.played()
    assert game.state().ships[0].model_dump() == unrecorded.ours.ship.model_dump()
    assert recorded.tally["trips"] > 1 and not recorded.tally["unended"]
