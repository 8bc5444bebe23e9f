"""Archiving a long campaign."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from timing import Bench, Case

TEN = "`archive`, 10 sessions"
# Each session is a trip to two systems, a note and the accounts. The debt is cleared so that she is never seized.
PLAY = """
import sys
from sfprint.cli.main import main
folder, sessions = sys.argv[1], int(sys.argv[2])
calls = [["set", "harriets-revenge", "cash=100000"], ["repay", "57600"]]
for number in range(sessions):
    calls += [["start", "--title", f"Evening {number + 1}"]] if number else []
    calls += [["trip", f"s{number % 30 + 1:02}", f"s{(number + 7) % 30 + 1:02}"], ["note", "A quiet run. " * 20]]
sys.exit(any(main(["play", *call, "-C", folder]) for call in calls))
"""


def played(bench: Bench, sessions: int) -> Path:
    bench.sfprint("new", "Red Cluster", "--seed", 42, "--no-print", "--out", folder := bench.fresh("long"))
    subprocess.run(
        [bench.python, "-c", PLAY, folder, str(sessions)], cwd=bench.scratch, check=True, capture_output=True
    )
    return folder


def cases(bench: Bench) -> Iterator[Case]:
    short, long = played(bench, 10), played(bench, 100)
    yield Case(TEN, lambda: bench.sfprint("archive", short, "-o", f"{bench.fresh('book')}.pdf"), None, runs=3)
    title = "`archive`, 100 sessions, against 10"
    yield Case(title, lambda: bench.sfprint("archive", long, "-o", f"{bench.fresh('book')}.pdf"), 12, TEN, 1, 500)
