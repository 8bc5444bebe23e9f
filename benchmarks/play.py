"""A `play` command, in a new campaign and in one with 100 sessions of 50 events."""

import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from timing import Bench, Case, Sample


def _on_a_copy(bench: Bench, campaign: Path, *command: str) -> Sample:
    return bench.sfprint("play", *command, "-C", shutil.copytree(campaign, bench.fresh("play")))


def cases(bench: Bench) -> Iterator[Case]:
    new, long = bench.fresh("new"), bench.fresh("long")
    for folder in (new, long):
        bench.sfprint("new", "Bench", "--seed", 42, "--no-print", "--out", folder)
    bench.program("record_sessions", long, 100)
    bench.sfprint("play", "note", "This fills the cache, as playing those sessions would have.", "-C", long)
    for command in (["travel", "s07"], ["status"], ["fight", "slish", "--to-the-end"]):
        yield Case(f"`play {' '.join(command)}`", partial(_on_a_copy, bench, new, *command), 0.7)
    yield Case("`play fight slish --odds`", partial(_on_a_copy, bench, new, "fight", "slish", "--odds"), 1.5)
    yield Case(
        "`play travel s07`, after 100 sessions of 50 events", partial(_on_a_copy, bench, long, "travel", "s07"), 1.5
    )
