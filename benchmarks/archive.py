"""Archiving a long campaign."""

from collections.abc import Iterator
from pathlib import Path

from timing import Bench, Case

TEN = "`archive`, 10 sessions"


def played(bench: Bench, sessions: int) -> Path:
    bench.sfprint("new", "Red Cluster", "--seed", 42, "--no-print", "--out", folder := bench.fresh("long"))
    bench.program("play_trips", folder, sessions)
    return folder


def with_photographs(bench: Bench) -> Path:
    """Fifty of 5 MB, each on a system’s page."""
    bench.sfprint("new", "Album", "--seed", 42, "--stars", 50, "--no-print", "--out", folder := bench.fresh("album"))
    bench.program("add_photographs", folder)
    return folder


def cases(bench: Bench) -> Iterator[Case]:
    short, long = played(bench, 10), played(bench, 100)
    yield Case(TEN, lambda: bench.sfprint("archive", short, "-o", f"{bench.fresh('book')}.pdf"), None, runs=3)
    title = "`archive`, 100 sessions, against 10"
    yield Case(title, lambda: bench.sfprint("archive", long, "-o", f"{bench.fresh('book')}.pdf"), 12, TEN, 1, 500)
    album, book = with_photographs(bench), f"{bench.fresh('album')}.pdf"
    title = "`archive`, fifty photographs of 5 MB"
    yield Case(title, lambda: bench.sfprint("archive", album, "-o", book, "--force"), None, runs=1, most_megabytes=700)
    title = "`restore --check` of that"
    yield Case(title, lambda: bench.sfprint("restore", book, "--check"), None, runs=1, most_megabytes=400)
