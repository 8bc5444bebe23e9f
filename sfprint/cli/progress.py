"""Says how a print run goes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

from sfprint import api
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, warn
from sfprint.wording import counted, listed


def head_start(file: Path | None) -> AbstractContextManager["api.Workers | None"]:
    """Open it first, and WeasyPrint loads on another core while the pages are made."""
    return api.worker_pool(jobs=1) if file and file.suffix.lower() in (".pdf", ".png") else nullcontext()


@contextmanager
def _bar() -> Iterator[Callable[[int], None]]:
    """Gives a function that takes the total, and moves the bar on by one."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress

    # It has no thread of its own to refresh it, since the workers may be forked from this process.
    columns = "Printing", BarColumn(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), auto_refresh=False, transient=True) as bar:
        task = bar.add_task("", total=None)
        yield lambda total: bar.update(task, total=total, advance=1, refresh=True)


@contextmanager
def progress_of(game: "api.Campaign", *, solo: bool = False) -> Iterator[Callable[["api.PrintStep"], None]]:
    """A `solo` player is told nothing of the GM's files."""
    warned: set[object] = set()

    def follow(step: "api.PrintStep") -> None:
        advance(step.of)
        if solo and step.for_the_gm:
            return
        if step.outcome != "current":
            length = f" ({counted(step.pages, 'page')})" if step.pages else ""
            say(f"{step.outcome.title()} {game.folder / step.path}{length}")
        if step.cards:
            say(f"  Changed cards: {listed(step.cards)}. To print just one, add: --who {quoted(step.cards[0])}")
        warn(*(warning for warning in dict.fromkeys(step.warnings) if warning not in warned))
        warned.update(step.warnings)

    with _bar() as advance:
        yield follow
