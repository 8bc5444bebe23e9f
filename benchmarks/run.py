"""Prints the table of benchmarks, measured on a wheel installed in a clean environment.

Words on the command line pick the modules to run. With --here it measures this environment instead.
"""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from timing import Bench, median_of

HERE = Path(__file__).resolve().parent


def install_wheel(scratch: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", scratch / "venv"], check=True)
    python = scratch / "venv" / "bin" / "python"
    pinned = ["--quiet", "--disable-pip-version-check", "--constraint", HERE.parent / "requirements.lock"]
    subprocess.run([python, "-m", "pip", "install", *pinned, HERE.parent], check=True)
    return python


def report(bench: Bench, modules: list[str]) -> None:
    floor = median_of(bench.floor, 7)
    print(f"One floor is {floor.seconds:.2f} s and {floor.megabytes:.0f} MB.\n")
    print("| whole process | seconds | measured | at most | peak MB | holds |\n|---|--:|--:|--:|--:|---|")
    seconds = {"": floor.seconds}
    for module in modules:
        for case in import_module(module).cases(bench):
            sample = median_of(case.measure, case.runs)
            seconds[case.title] = sample.seconds
            ratio, unit = sample.seconds / seconds[case.against], "times" if case.against else "floors"
            holds = ratio <= (case.target or ratio) and sample.megabytes <= (case.most_megabytes or sample.megabytes)
            memory = f"{sample.megabytes:.0f}" if sample.megabytes else ""
            cells = (case.title, f"{sample.seconds:.2f}", f"{ratio:.2f} {unit}", f"{case.target or ''}", memory)
            print("|", " | ".join(cells), "| yes |" if holds else "| **no** |", flush=True)


def main() -> None:
    every = sorted(file.stem for file in HERE.glob("*.py") if file.stem not in ("run", "timing"))
    with tempfile.TemporaryDirectory() as scratch:
        python = Path(sys.executable) if "--here" in sys.argv else install_wheel(Path(scratch))
        report(Bench(python, Path(scratch)), [name for name in every if name in sys.argv] or every)


if __name__ == "__main__":
    main()
