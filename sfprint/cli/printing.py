"""`sfprint print`."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import FolderArgument, JsonOption, PaperOption, ThemeOption, WorkersOption, examples
from sfprint.cli.terminal import say, show_json, warn
from sfprint.wording import counted

if TYPE_CHECKING:
    from sfprint.documents.print_run import Step

app = typer.Typer()


def _with_progress_bar(steps: Iterable["Step"]) -> Iterator["Step"]:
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


def run_press(
    folder: Path, *, only: Iterable[str] = (), force: bool = False, workers: int | None = None
) -> list["Step"]:
    """Print what is out of date, saying so as it goes."""
    from sfprint.documents.print_run import print_campaign
    from sfprint.press.workers import default_workers

    steps: list[Step] = []
    warned: set[str] = set()
    with closing(print_campaign(folder, only=list(only), force=force, workers=workers or default_workers())) as run:
        for step in _with_progress_bar(run):
            steps.append(step)
            if step.outcome != "current":
                length = f" ({counted(step.pages, 'page')})" if step.pages else ""
                say(f"{step.outcome.title()} {folder / step.path}{length}")
            for complaint in step.complaints:
                if complaint not in warned:
                    warned.add(complaint)
                    warn(complaint)
    return steps


def remember(folder: Path, **choices: object) -> None:
    """Write into the campaign those of the print options that were given."""
    if all(choice is None for choice in choices.values()):
        return
    from sfprint.campaign.saving import editing
    from sfprint.cli.output import print_options

    with editing(folder) as file:
        file.save(file.world.model_copy(update={"print": print_options(file.world.print, **choices)}))


def _document_names(incomplete: str) -> list[str]:
    from sfprint.documents.catalogue import document_names

    return [name for name in document_names() if name.startswith(incomplete)]


@app.command(
    "print", epilog=examples("print", "print output/red-cluster --paper letter", "print --only crew-cards --force")
)
def print_command(
    folder: FolderArgument = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DOC",
            autocompletion=_document_names,
            help="Just this document, such as gazetteer. May be repeated.",
        ),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Print even what is up to date.")] = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print whatever is out of date. The campaign remembers its paper and theme."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.documents.freshness import nothing_to_print

    folder = find_campaign(folder)
    remember(folder, paper=paper, theme=theme)
    idle = not (force or only) and nothing_to_print(folder)
    steps = [] if idle else run_press(folder, only=only or (), force=force, workers=workers)
    changed = {
        outcome: sorted(step.path for step in steps if step.outcome == outcome) for outcome in ("printed", "removed")
    }
    if as_json:
        show_json(changed)
    if not any(changed.values()):
        say("Everything is up to date.")
