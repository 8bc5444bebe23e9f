"""Rolling and printing a Starfaring campaign."""

import signal
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path

from timing import Bench, Case, Sample

DEFAULT = "`new`, the default campaign"


def change_a_note(folder: Path) -> None:
    file = folder / "campaign.yaml"
    lines = [line for line in file.read_text("utf-8").splitlines(keepends=True) if "notes: Seen at" not in line]
    at = next(number for number, line in enumerate(lines) if line.startswith("        quirk:"))
    lines.insert(at, f"        notes: Seen at {time.monotonic_ns()}.\n")
    file.write_text("".join(lines), "utf-8")


def from_save_to_pdf(bench: Bench, folder: Path) -> Sample:
    """The middle one of seven saves in one `--watch`."""
    command = [bench.python.with_name("sfprint"), "print", folder, "--watch"]
    waits = []
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as watcher:
        for _ in range(7):
            next(line for line in watcher.stderr if line.startswith("Watching"))
            time.sleep(2)
            change_a_note(folder)
            saved = time.perf_counter()
            next(line for line in watcher.stderr if "crew-cards.pdf" in line)
            waits.append(time.perf_counter() - saved)
        watcher.send_signal(signal.SIGTERM)
    return Sample(sorted(waits)[3])


def cases(bench: Bench) -> Iterator[Case]:
    def new(*options: object) -> Sample:
        return bench.sfprint("new", "Red Cluster", "--seed", 42, "--out", bench.fresh("new"), *options)

    def after_a_note() -> Sample:
        change_a_note(folder)
        return bench.sfprint("print", folder)

    bench.sfprint("new", "Red Cluster", "--seed", 42, "--out", folder := bench.fresh("kept"))
    yield Case(DEFAULT, new, 7, most_megabytes=250)
    yield Case("`new --threads 0`", lambda: new("--threads", 0), 5.5)
    yield Case(
        "one ship sheet to PDF", lambda: bench.sfprint("ship", "--seed", 42, "-o", f"{bench.fresh('ship')}.pdf"), 1.6
    )
    yield Case("`print` after one character’s note changed", after_a_note, 2.2)
    yield Case("the same under `--watch`, from save to PDF", lambda: from_save_to_pdf(bench, folder), 1, runs=1)
    bench.sfprint("print", folder)
    yield Case("`print` with nothing changed", lambda: bench.sfprint("print", folder), 0.3)
    yield Case("`--help`", lambda: bench.sfprint("--help"), 0.2)
    yield Case("`roll`", lambda: bench.sfprint("roll", "3d6"), 0.2)
    yield Case("`new --stars 300`, against the default", lambda: new("--stars", 300), 6, DEFAULT, 1, 400)
    huge = ("cluster", "--seed", 42, "--stars", 10_000, "--radius", 60, "--json")
    yield Case("`cluster --stars 10000 --radius 60 --json`", lambda: bench.sfprint(*huge), 4, runs=3)
