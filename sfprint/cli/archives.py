"""`sfprint archive` and `sfprint restore`."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from sfprint.cli.options import (
    FolderArgument,
    FolderOption,
    JsonOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
)
from sfprint.cli.output import print_options, suffix_of, write_output
from sfprint.cli.terminal import say, show_json, warn
from sfprint.errors import WrongCall
from sfprint.wording import counted

app = typer.Typer()


def _book_file(given: Path, campaign: str, ship_id: str | None, folder: Path) -> Path:
    from sfprint.campaign.folder import PLAYERS
    from sfprint.files.names import slug

    if ship_id is None and given.resolve().is_relative_to((folder / PLAYERS).resolve()):
        cure = "Write it somewhere else, or add --as SHIP for a keepsake."
        raise WrongCall("The archive holds your secrets, and this folder is for the players.", cure, str(given))
    if not given.is_dir():
        return given
    kind = f"{ship_id}-keepsake" if ship_id else "archive"
    return given / f"{slug(campaign, 'campaign')}-{kind}.pdf"


@app.command(epilog=examples("archive -o red-cluster.pdf", "archive output/red-cluster --as wayfarer -o keepsake.pdf"))
def archive(
    folder: FolderArgument = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE.pdf", help="The book, or a folder for it.  [default: here]"),
    ] = None,
    elsewhere: FolderOption = None,
    ship: Annotated[
        str | None, typer.Option("--as", metavar="SHIP", help="A keepsake for this ship’s players, with no secrets.")
    ] = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write the campaign as a book that carries its own files, and so can be played again."""
    if output and not output.is_dir():
        suffix_of(output, (".pdf",))
    from sfprint.campaign.archive.packing import packed
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.storage.loading import load_history
    from sfprint.documents.book.chapters import gm_book, keepsake
    from sfprint.files.locks import locked
    from sfprint.press.html.composing import Composer

    folder = find_campaign(folder or elsewhere)
    with locked(folder):
        history = load_history(folder)
        files = packed(folder, history.campaign) if ship is None else {}
    aboard = None if ship is None else find_ship(history.campaign, ship)
    output = _book_file(output or Path(), history.campaign.name, aboard.id if aboard else None, folder)
    composer = Composer(print_options(history.campaign.print, paper=paper, theme=theme), folder)
    book = keepsake(history, aboard, composer) if aboard else gm_book(history, files, composer)
    warn(*history.warnings(), *book.complaints)
    write_output(output, book.pdf, force=force, remark=counted(book.pages, "page"))
    if files:
        say(f"It holds the GM’s secrets. To get the campaign back: sfprint restore {quote(str(output))} --out DIR")
    if as_json:
        show_json({"file": str(output), "pages": book.pages, "attached": sorted(files)})


@app.command(epilog=examples("restore red-cluster.pdf --out games/red-cluster", "restore red-cluster.pdf --check"))
def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE.pdf", help="An archive that sfprint wrote.")],
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="A new or empty folder for the campaign.")] = None,
    check: Annotated[bool, typer.Option("--check", help="Only verify the archive.")] = False,
    salvage: Annotated[bool, typer.Option("--salvage", help="Overlook damaged pages, if the files are whole.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Check an archive against its manifest, and give the campaign’s folder back."""
    if out is None and not check:
        raise WrongCall("It is not known where the campaign should go.", "Add --out DIR, or --check to only verify.")
    from sfprint.campaign.archive.restoring import refuse_occupied, unpack, write_folder

    if target := None if check else out:
        refuse_occupied(target)
    manifest, files = unpack(file, salvage=salvage)
    if target:
        write_folder(files, target)
        say(
            f"Restored {manifest.name} ({counted(len(files), 'file')}). To print it: sfprint print {quote(str(target))}"
        )
    else:
        say(f"{file} is sound: all {len(files)} files of {manifest.name} match their checksums.")
    if as_json:
        show_json({"name": manifest.name, "folder": str(target) if target else None, "files": sorted(files)})
