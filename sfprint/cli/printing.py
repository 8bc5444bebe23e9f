"""`sfprint print`."""

from pathlib import Path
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
from sfprint.cli.output import remember
from sfprint.cli.progress import follow, run_press
from sfprint.cli.terminal import say, show_json
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.documents.runs.print_run import PrintStep

app = typer.Typer()


def _document_names(incomplete: str) -> list[str]:
    from sfprint.documents.catalogue import document_names

    return [name for name in document_names() if name.startswith(incomplete)]


def _names_a_document(typed: Path) -> bool:
    """`print gazetteer` means `print --only gazetteer`, unless a folder or a campaign is so called."""
    from sfprint.campaign.folder import CAMPAIGNS

    if len(typed.parts) != 1 or typed.is_dir() or CAMPAIGNS.folder_for(typed.name).is_dir():
        return False
    from sfprint.documents.catalogue import document_names

    return typed.name.lower().removesuffix(".pdf") in document_names()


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

    shift = offset_of(offset)
    if folder and _names_a_document(folder):
        only = [*(only or ()), folder.name]
        folder = None
    folder = find_campaign(folder or elsewhere)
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
        printed = sorted(step.path for step in follow(folder, run))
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

    steps: list[PrintStep] = []
    if force or only or not nothing_to_print(folder):
        from sfprint.press.pdf.workers import worker_pool

        with worker_pool(workers) as pool:
            steps = run_press(folder, pool, only=only, force=force)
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
