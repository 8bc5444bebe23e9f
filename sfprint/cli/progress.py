"""Follows a print run, and says how it goes."""

import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING

from sfprint.cli.terminal import say, warn
from sfprint.wording import counted, listed

if TYPE_CHECKING:
    from sfprint.documents.runs.print_run import PrintStep
    from sfprint.press.pdf.workers import Workers


def _with_progress_bar(steps: Iterable["PrintStep"]) -> Iterator["PrintStep"]:
    if not sys.stderr.isatty():
        yield from steps
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    # It has no thread of its own to refresh it, since the workers may be forked from this process.
    console = Console(stderr=True)
    with Progress(
        "Printing", BarColumn(), MofNCompleteColumn(), console=console, auto_refresh=False, transient=True
    ) as bar:
        task = bar.add_task("", total=None)
        bar.refresh()
        for step in steps:
            bar.update(task, total=step.of, advance=1, refresh=True)
            yield step


def run_press(folder: Path, workers: "Workers", *, only: Iterable[str] = (), force: bool = False) -> list["PrintStep"]:
    """Print what is out of date, saying so as it goes."""
    from sfprint.documents.runs.print_run import print_campaign

    return follow(folder, print_campaign(folder, workers, only=list(only), force=force))


def follow(folder: Path, printing: Generator["PrintStep", None, None]) -> list["PrintStep"]:
    steps: list[PrintStep] = []
    warned: set[object] = set()
    with closing(printing) as run:
        for step in _with_progress_bar(run):
            steps.append(step)
            if step.outcome != "current":
                length = f" ({counted(step.pages, 'page')})" if step.pages else ""
                say(f"{step.outcome.title()} {folder / step.path}{length}")
            if step.cards:
                say(f"  Changed cards: {listed(step.cards)}. To print just one, add: --who {quote(step.cards[0])}")
            for complaint in step.complaints:
                if complaint not in warned:
                    warned.add(complaint)
                    warn(complaint)
    return steps
