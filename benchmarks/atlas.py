"""The star atlas: how its cost grows with the cluster, and how much of it goes on placing labels."""

from collections.abc import Iterator
from functools import partial

from timing import Bench, Case, Sample


def cases(bench: Bench) -> Iterator[Case]:
    folders = {stars: bench.fresh("atlas") for stars in (30, 300)}
    for stars, folder in folders.items():
        bench.sfprint("new", "Atlas", "--seed", 42, "--stars", stars, "--out", folder, "--no-print")

    def atlases(stars: int) -> Sample:
        return bench.sfprint("print", folders[stars], "--only", "star-chart", "--force", "--workers", 1)

    def placement() -> Sample:
        return Sample(float(bench.program("time_placement", folders[30])))

    small = "two atlases of 30 systems, on one core"
    yield Case(small, partial(atlases, 30), None)
    yield Case("two atlases of 300 systems, against 30", partial(atlases, 300), 12, against=small, runs=3)
    yield Case("label placement alone, four views of 30", placement, 0.1)
