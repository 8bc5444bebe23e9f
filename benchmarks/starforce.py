"""Each StarForce kit at its largest, printed into an empty folder."""

from collections.abc import Iterator
from functools import partial

from timing import Bench, Case, Sample

KITS = ("map", "maneuvers --players 5", "orions", "ledger --players 5 --years 12")


def cases(bench: Bench) -> Iterator[Case]:
    def print_kit(kit: str) -> Sample:
        return bench.sfprint("starforce", *kit.split(), "--seed", 42, "--out", bench.fresh("kit"))

    for kit in KITS:
        yield Case(f"`starforce {kit}`", partial(print_kit, kit), 5)
