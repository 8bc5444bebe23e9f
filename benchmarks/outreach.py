"""Outreach: the chart sheet, and a resolver."""

from collections.abc import Iterator

from timing import Bench, Case


def cases(bench: Bench) -> Iterator[Case]:
    def run(command: str, target: float) -> Case:
        return Case(f"`outreach {command}`", lambda: bench.sfprint("outreach", *command.split()), target)

    (bench.scratch / "mine.yaml").write_text("conflict: {-2: {66-99: 80/15}}\n")
    yield run("charts -o outreach.pdf", 3)
    yield run("charts --variant -o outreach.pdf", 3)
    yield run("conflict --attacker 12 --defender 7 --seed 42", 0.4)
    yield run("conflict --attacker 8 --defender 9 --odds --corrections mine.yaml", 0.4)
