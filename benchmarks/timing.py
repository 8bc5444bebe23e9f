"""Times whole processes against the floor: a process in which WeasyPrint writes one paragraph.

A module here gives `cases(bench)`, which yields a `Case` for each row of the table. `run.py` finds them all.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

PROGRAMS = Path(__file__).resolve().parent / "programs"
FLOOR = "import weasyprint; weasyprint.HTML(string='<p>x').write_pdf()"


class Sample(NamedTuple):
    """`megabytes` is the peak of the largest single process."""

    seconds: float
    megabytes: float = 0


class Case(NamedTuple):
    """`target` is in floors, unless `against` names an earlier case to be a multiple of."""

    title: str
    measure: Callable[[], Sample]
    target: float | None
    against: str = ""
    runs: int = 5
    most_megabytes: float | None = None


@dataclass
class Bench:
    """Runs the `sfprint` that lies beside `python`, in a scratch folder."""

    python: Path
    scratch: Path

    def time(self, *command: str | Path) -> Sample:
        start = time.perf_counter()
        with (self.scratch / "said.txt").open("w+") as said:
            process = subprocess.Popen(command, cwd=self.scratch, stdout=subprocess.DEVNULL, stderr=said)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            seconds = time.perf_counter() - start
            if process.returncode:
                said.seek(0)
                raise RuntimeError(f"{command} failed: {said.read()}")
        return Sample(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))

    def sfprint(self, *arguments: object) -> Sample:
        return self.time(self.python.with_name("sfprint"), *map(str, arguments))

    def program(self, name: str, *arguments: object) -> str:
        """Runs one of `programs/`, untimed, and returns what it prints."""
        command = [self.python, PROGRAMS / f"{name}.py", *map(str, arguments)]
        done = subprocess.run(command, cwd=self.scratch, capture_output=True, text=True, check=False)
        if done.returncode:
            raise RuntimeError(f"{name} failed: {done.stderr}")
        return done.stdout

    def floor(self) -> Sample:
        return self.time(self.python, "-c", FLOOR)

    def fresh(self, name: str) -> Path:
        """A path in the scratch folder that nothing has used yet."""
        return self.scratch / f"{name}-{time.monotonic_ns()}"
