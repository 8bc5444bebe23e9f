"""`sfprint print`."""

import sys
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import (
    AccessibleOption,
    CardsOption,
    FillableOption,
    FlipOption,
    FolderArgument,
    FolderOption,
    JsonOption,
    OffsetOption,
    PaperOption,
    ThemeOption,
    WorkersOption,
    examples,
    offset_of,
)
from sfprint.cli.terminal import say, show_json, warn
from sfprint.errors import WrongCall
from sfprint.wording import counted, listed

if TYPE_CHECKING:
    from sfprint.documents.runs.print_run import Step
    from sfprint.press.workers import Workers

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


def run_press(folder: Path, workers: "Workers", *, only: Iterable[str] = (), force: bool = False) -> list["Step"]:
    """Print what is out of date, saying so as it goes."""
    from sfprint.documents.runs.print_run import print_campaign

    return _follow(folder, print_campaign(folder, workers, only=list(only), force=force))


def _follow(folder: Path, printing: Generator["Step", None, None]) -> list["Step"]:
    steps: list[Step] = []
    warned: set[str] = set()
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
    "print",
    epilog=examples(
        "print",
        "print output/red-cluster --paper letter",
        "print --only crew-cards --cards fold",
        "print --flip short --offset 1.5,-0.5",
        "print --theme ink-saver --booklet --bundle",
        "print --watch",
        "print --who Ilsa --who Tomas",
        "print --session 2",
    ),
)
def print_command(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="DOC",
            autocompletion=_document_names,
            help="Just this document, such as gazetteer. May be repeated.",
        ),
    ] = None,
    who: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Just this crew member’s card. May be repeated.")
    ] = None,
    session: Annotated[
        int | None, typer.Option(metavar="N", help="Things as they stood after this session, in a folder of their own.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Print even what is up to date.")] = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    cards: CardsOption = None,
    flip: FlipOption = None,
    offset: OffsetOption = None,
    fillable: FillableOption = None,
    accessible: AccessibleOption = None,
    booklet: Annotated[
        bool | None,
        typer.Option(
            "--booklet/--no-booklet", help="Also write the gazetteer, journals and reference to fold and staple."
        ),
    ] = None,
    bundle: Annotated[
        bool | None, typer.Option("--bundle/--no-bundle", help="Also write one file for the GM, and one for each ship.")
    ] = None,
    watch: Annotated[
        bool, typer.Option("--watch", help="Stay running, and print again whenever the campaign is saved.")
    ] = False,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print whatever is out of date. The campaign remembers how you like it printed."""
    from sfprint.campaign.folder import find_campaign

    shift, folder = offset_of(offset), find_campaign(folder or elsewhere)
    if only:
        from sfprint.documents.runs.print_run import document_name

        only = list(map(document_name, only))
    if watch and (who or session is not None):
        raise WrongCall("--watch keeps today’s files up to date.", "Use --who or --session without it.")
    extras = {"fillable": fillable, "accessible": accessible, "booklet": booklet, "bundle": bundle}
    remember(folder, paper=paper, theme=theme, cards=cards, flip=flip, offset=shift, **extras)
    if who or session is not None:
        from sfprint.documents.runs.reprints import reprint

        run = reprint(folder, who=who or (), session=session, only=only or (), workers=workers)
        printed = sorted(step.path for step in _follow(folder, run))
        if as_json:
            show_json({"printed": printed, "removed": []})
    elif watch:
        from sfprint.cli.watching import keep_printing

        # One worker keeps WeasyPrint warm in this process, and only the first round is forced.
        forced = iter([force])
        keep_printing(folder, lambda: _print_once(folder, only or [], next(forced, False), workers or 1, as_json))
    else:
        _print_once(folder, only or [], force, workers, as_json)


def _print_once(folder: Path, only: list[str], force: bool, workers: int | None, as_json: bool) -> None:
    from sfprint.documents.runs.freshness import nothing_to_print

    steps: list[Step] = []
    if force or only or not nothing_to_print(folder):
        from sfprint.press.workers import hired

        with hired(workers) as staff:
            steps = run_press(folder, staff, only=only, force=force)
    changed = {
        outcome: sorted(step.path for step in steps if step.outcome == outcome) for outcome in ("printed", "removed")
    }
    if as_json:
        cards = [name for step in steps for name in step.cards]
        show_json({**changed, "cards": cards} if cards else changed)
    if any(path.endswith("-booklet.pdf") for path in changed["printed"]):
        say("Print booklets on both sides, turning on the short edge. Then fold the stack and staple the fold.")
    if not any(changed.values()):
        say("Everything is up to date.")
