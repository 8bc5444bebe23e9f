"""The benchmarks' programs reach inside sfprint, so a change there can break them. Nothing is timed here."""

import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = Path(__file__).parent.parent / "benchmarks" / "programs"


def run(name, *arguments):
    return subprocess.check_output([sys.executable, PROGRAMS / f"{name}.py", *map(str, arguments)], text=True)


@pytest.mark.parametrize(("name", "trips"), [("record_sessions", 20), ("play_trips", 2)])
def test_two_sessions_are_played(sfprint, folder, name, trips):
    run(name, folder, 2)
    assert sfprint("show", "--json").json["ships"][0]["state"]["trips"] == trips


def test_label_placement_is_reached(folder):
    assert float(run("time_placement", folder)) > 0
