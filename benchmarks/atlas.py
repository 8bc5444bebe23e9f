"""The star atlas: how its cost grows with the cluster, and how much of it goes on placing labels."""

import subprocess
from collections.abc import Iterator
from functools import partial

from timing import Bench, Case, Sample

# Draws one GM's atlas, and prints the seconds spent placing the labels of all four views.
PLACEMENT = """
import sys, time
from pathlib import Path
from sfprint.campaign.loading import load_campaign
from sfprint.documents.atlas.star_chart import gm_star_chart
from sfprint.drawing.charts import canvas
from sfprint.press.sheets import Sheet

place_labels, spent = canvas.place_labels, []

def timed(*arguments):
    start = time.perf_counter()
    try:
        return place_labels(*arguments)
    finally:
        spent.append(time.perf_counter() - start)

canvas.place_labels = timed
gm_star_chart(load_campaign(Path(sys.argv[1])), Sheet())
print(sum(spent))
"""


def cases(bench: Bench) -> Iterator[Case]:
    folders = {stars: bench.fresh("atlas") for stars in (30, 300)}
    for stars, folder in folders.items():
        bench.sfprint("new", "Atlas", "--seed", 42, "--stars", stars, "--out", folder, "--no-print")

    def atlases(stars: int) -> Sample:
        return bench.sfprint("print", folders[stars], "--only", "star-chart", "--force", "--workers", 1)

    def placement() -> Sample:
        return Sample(float(subprocess.check_output([bench.python, "-c", PLACEMENT, folders[30]], cwd=bench.scratch)))

    small = "two atlases of 30 systems, on one core"
    yield Case(small, partial(atlases, 30), None)
    yield Case("two atlases of 300 systems, against 30", partial(atlases, 300), 12, against=small, runs=3)
    yield Case("label placement alone, four views of 30", placement, 0.1)
