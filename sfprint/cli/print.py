"""`sfprint print`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import CARDS, FolderArgument, FolderOption, JsonOption, OutputOption, WorkersOption, command
from sfprint.cli.parameters import flag, number, option
from sfprint.cli.progress import progress_of
from sfprint.cli.terminal import say, say_error, say_written, show_json
from sfprint.errors import UserError, WrongCall
from sfprint.wording import listed

app = typer.Typer()
_ONLY = "Just this document, such as gazetteer. May be repeated."
_BOOKLET = "Also write the gazetteer, story, journals and reference to fold and staple."
_BUNDLE = "Also write one file for the GM, and one for each ship."
_SOLO = "Also write solo/book.pdf, a gamebook to play with no GM."
_COMPANION = "Also write each ship a companion.html, to send to its players’ phones."
_CHANGED = "With -o, gather the pages that differ from the last such file, or from the first printing."


def _document_names(incomplete: str) -> list[str]:
    return [name for name in api.document_names() if name.startswith(incomplete)]


def _print_once(game: "api.Campaign", as_json: bool, **request: Any) -> None:
    with progress_of(game) as progress:
        run = game.print(progress=progress, **request)
    if as_json:
        show_json(run.json())
    if any(path.endswith("-booklet.pdf") for path in run.printed):
        say("Print booklets on both sides, turning on the short edge. Then fold the stack and staple the fold.")
    if not (run.printed or run.removed):
        say("Everything is up to date.")


def _print_changed(game: "api.Campaign", as_json: bool, file: Path, only: list[str], **request: Any) -> None:
    with progress_of(game) as progress:
        run = game.print(progress=progress, only=only, **request)
    chosen = [step.path for step in run.steps if step.outcome != "removed" and step.path.endswith(".pdf")]
    pages = api.gather_pages(game, file, paths=chosen if only else (), force=request["force"])
    if as_json:
        show_json(run.json() | pages.json())
    for path, numbers in pages.pages.items():
        say(f"  {path}: {'pages' if numbers[1:] else 'page'} {listed(list(map(str, numbers)))}")
    if pages.written:
        say_written([pages.written])
    else:
        say(f"No page has changed, so {file} was not written.")


def _keep_printing(game: "api.Campaign", as_json: bool, only: list[str], workers: int, first: dict[str, Any]) -> None:
    """Until Ctrl-C. A save that cannot be read is reported, and the PDFs stay as they were."""
    try:
        for _ in api.watch_saves(game):
            try:
                _print_once(game, as_json, only=only, workers=workers, **first)
                first = {}
            except WrongCall:
                raise
            except UserError as error:
                say_error(error)
            say(f"Watching {game.folder} for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        say("Stopped watching.")


@command(
    app,
    "print",
    "print output/red-cluster --paper letter",
    "print --only crew-cards --cards fold",
    "print --flip short --offset 1.5,-0.5",
    "print --theme ink-saver --booklet --bundle",
    "print --changed -o changes.pdf",
    "print --solo",
    "print --companion",
    "print --watch",
    "print --who Ilsa --who Tomas",
    "print --session 2",
    options=f"paper theme {CARDS} fillable accessible",
)
def print_(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    only: Annotated[list[str] | None, option("DOC", _ONLY, autocompletion=_document_names)] = None,
    who: Annotated[list[str] | None, option("NAME", "Just this crew member’s card. May be repeated.")] = None,
    session: Annotated[int | None, number("Things as they stood after this session, in a folder of their own.")] = None,
    force: Annotated[bool, flag("--force", "Print even what is up to date.")] = False,
    booklet: Annotated[bool | None, flag("--booklet/--no-booklet", _BOOKLET)] = None,
    bundle: Annotated[bool | None, flag("--bundle/--no-bundle", _BUNDLE)] = None,
    solo: Annotated[bool | None, flag("--solo/--no-solo", _SOLO)] = None,
    companion: Annotated[bool | None, flag("--companion/--no-companion", _COMPANION)] = None,
    watch: Annotated[bool, flag("--watch", "Stay running, and print again whenever the campaign is saved.")] = False,
    changed: Annotated[bool, flag("--changed", _CHANGED)] = False,
    output: OutputOption = None,
    workers: WorkersOption = None,
    as_json: JsonOption = False,
    **choices: Any,
) -> None:
    """Print whatever is out of date. The campaign remembers how you like it printed."""
    if folder and api.is_document_name(str(folder)):  # `print gazetteer` means `print --only gazetteer`
        only, folder = [*(only or ()), folder.name], None
    game = api.open_campaign(folder or elsewhere)
    choices |= {"booklet": booklet, "bundle": bundle, "solo": solo, "companion": companion, "force": force}
    if changed != bool(output):
        raise WrongCall("--changed and -o go together.", "Type: sfprint print --changed -o changes.pdf")
    if output and (watch or who or session is not None):
        raise WrongCall("--changed compares today’s files.", "Use --watch, --who or --session without it.")
    if output:
        _print_changed(game, as_json, output, only or [], workers=workers, **choices)
    elif not watch:
        _print_once(game, as_json, only=only or (), who=who or (), session=session, workers=workers, **choices)
    elif who or session is not None:
        raise WrongCall("--watch keeps today’s files up to date.", "Use --who or --session without it.")
    else:
        _keep_printing(game, as_json, only or [], workers or 1, choices)  # one worker keeps WeasyPrint warm
