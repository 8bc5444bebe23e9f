"""The solo book, with its folded copy, and a ship's companion."""

from collections.abc import Iterator
from functools import partial

from timing import Bench, Case


def cases(bench: Bench) -> Iterator[Case]:
    folder = bench.fresh("solo")
    bench.sfprint("new", "Alone", "--seed", 42, "--solo", "--out", folder, "--no-print")
    printing = partial(bench.sfprint, "print", folder, "--force", "--only")
    yield Case("the solo book of 30 systems, and its booklet", partial(printing, "book"), 8)
    yield Case("one ship’s companion", partial(printing, "companion", "--companion"), None)
