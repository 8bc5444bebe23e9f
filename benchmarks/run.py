"""Prints the table of benchmarks, measured on a wheel installed in a clean environment.

Words on the command line pick the modules to run. With --here it measures this environment instead.
"""

import subprocess
import sys
import tempfile
from importlib import import_module
from multiprocessing import Process
from pathlib import Path
from statistics import median

from timing import Bench, Case, Sample

HERE = Path(__file__).resolve().parent


def install_wheel(scratch: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", scratch / "venv"], check=True)
    python = scratch / "venv" / "bin" / "python"
    pinned = ["--quiet", "--disable-pip-version-check", "--constraint", HERE.parent / "requirements.lock"]
    subprocess.run([python, "-m", "pip", "install", *pinned, HERE.parent], check=True)
    return python


def measured(case: Case, bench: Bench) -> tuple[Sample, float]:
    """Its median, and that in floors. Floors are timed between its runs, since a shared machine's pace drifts."""
    floors, samples = [bench.floor().seconds], []
    for _ in range(case.runs):
        samples.append(case.measure())
        floors.append(bench.floor().seconds)
    seconds = median(sample.seconds for sample in samples)
    return Sample(seconds, max(sample.megabytes for sample in samples)), seconds / median(floors)


def report(bench: Bench, modules: list[str]) -> None:
    floors = [bench.floor() for _ in range(5)]
    print(f"One floor is {median(floor.seconds for floor in floors):.2f} s and {floors[0].megabytes:.0f} MB.\n")
    print("| whole process | seconds | measured | at most | peak MB | holds |\n|---|--:|--:|--:|--:|---|", flush=True)
    for module in modules:
        # A child's peak memory starts from its parent's, so each module gets a lean process of its own.
        (apart := Process(target=rows, args=(bench, module))).start()
        apart.join()
        if apart.exitcode:
            sys.exit(apart.exitcode)


def rows(bench: Bench, module: str) -> None:
    in_floors = {"": 1.0}
    for case in import_module(module).cases(bench):
        sample, in_floors[case.title] = measured(case, bench)
        ratio, unit = in_floors[case.title] / in_floors[case.against], "times" if case.against else "floors"
        holds = ratio <= (case.target or ratio) and sample.megabytes <= (case.most_megabytes or sample.megabytes)
        memory = f"{sample.megabytes:.0f}" if sample.megabytes else ""
        cells = (case.title, f"{sample.seconds:.2f}", f"{ratio:.2f} {unit}", f"{case.target or ''}", memory)
        verdict = "**no**" if not holds else "yes" if case.target else ""
        print("|", " | ".join((*cells, verdict)), "|", flush=True)


def main() -> None:
    every = sorted(file.stem for file in HERE.glob("*.py") if file.stem not in ("run", "timing"))
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(sys.executable) if "--here" in sys.argv else install_wheel(Path(scratch))
        report(Bench(python, Path(scratch)), [name for name in every if name in sys.argv] or every)


if __name__ == "__main__":
    main()
