"""Checking and changing a campaign, and refusing files that are past the limits."""

import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from timing import Bench, Case, Sample

_BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
_CAP = "ulimit -v 1000000"  # kilobytes


def _refusal(bench: Bench, text: str) -> Callable[[], Sample]:
    (folder := bench.fresh("refused")).mkdir()
    (folder / "campaign.yaml").write_text(text, "utf-8")

    def measure() -> Sample:
        command = ["sh", "-c", f'{_CAP}; exec "$0" check "$1"', bench.python.with_name("sfprint"), folder]
        start = time.perf_counter()
        said = subprocess.run(command, capture_output=True, text=True, check=False).stderr
        if "limit of" not in said:
            raise RuntimeError(f"It was not refused for passing a limit: {said}")
        return Sample(time.perf_counter() - start)

    return measure


def _too_many_systems(folder: Path) -> str:
    """Rolled ones, in full, which take far longer to read than bare names."""
    head, _, rest = (folder / "campaign.yaml").read_text("utf-8").partition("  systems:\n")
    return f"{head}  systems:\n" + rest.partition("\n# ")[0] * 34


def cases(bench: Bench) -> Iterator[Case]:
    folder = bench.fresh("edited")
    bench.sfprint("new", "Big", "--seed", 1, "--stars", 300, "--radius", 20, "--no-print", "--out", folder)
    bench.sfprint("export", "-C", folder, "-o", book := folder / "all.xlsx")

    def on_a_copy(*arguments: object) -> Sample:
        return bench.sfprint(*arguments, "-C", shutil.copytree(folder, bench.fresh("copy")))

    yield Case("`check`, 300 systems", lambda: bench.sfprint("check", folder), 1)
    yield Case("`reroll`, 300 systems", lambda: on_a_copy("reroll", "s150"), 2)
    yield Case("`import` of a workbook, 300 systems", lambda: on_a_copy("import", book), 2)
    refused = {
        "aliases that expand enormously": _BOMB,
        "100,000 levels of nesting": "name: " + "[" * 100_000,
        "51 MB": "#" * 51_000_000,
        "48 MB of tiny values": "name: [" + "1, " * 16_000_000 + "]",
        "10,200 rolled systems": _too_many_systems(folder),
    }
    for title, text in refused.items():
        yield Case(f"refusing {title}", _refusal(bench, text), 2, runs=3)
