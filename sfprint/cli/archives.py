"""`sfprint archive` and `sfprint restore`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import FolderArgument, FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, flag, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_written, show_json, warn
from sfprint.errors import WrongCall
from sfprint.wording import counted

app = typer.Typer()
_KEEPSAKE = "A keepsake for this ship’s players, with no secrets. Repeat it for a party, or give all."
_BOOK = "The book, or a folder for it.  [default: here]"


@command(
    app,
    "archive -o red-cluster.pdf",
    "archive output/red-cluster --as wayfarer -o keepsake.pdf",
    "archive --as all",
    options="force paper theme",
)
def archive(
    folder: FolderArgument = None,
    output: Annotated[Path | None, option("FILE.pdf", _BOOK, "--output", "-o")] = None,
    elsewhere: FolderOption = None,
    ship: Annotated[list[str] | None, option("SHIP", _KEEPSAKE, "--as")] = None,
    as_json: JsonOption = False,
    **options: Any,
) -> None:
    """Write the campaign as a book that carries its own files, and so can be played again."""
    book = api.archive(api.open_campaign(folder or elsewhere), output, ship=ship, **options)
    say_written([book.written])
    if book.attached:
        file = quoted(book.written.file)
        say(f"It holds the GM’s secrets. To get the campaign back: sfprint restore {file} --out DIR")
    if as_json:
        show_json(book.json())


@command(app, "restore red-cluster.pdf --out games/red-cluster", "restore red-cluster.pdf --check")
def restore(
    file: Annotated[Path, argument("FILE.pdf", "An archive that sfprint wrote.")],
    out: Annotated[Path | None, option("DIR", "A new or empty folder for the campaign.")] = None,
    check: Annotated[bool, flag("--check", "Only verify the archive.")] = False,
    salvage: Annotated[bool, flag("--salvage", "Overlook damaged pages, if the files are whole.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Check an archive against its manifest, and give the campaign’s folder back."""
    if out is None and not check:
        raise WrongCall("It is not known where the campaign should go.", "Add --out DIR, or --check to only verify.")
    name, folder, files, warnings = restored = api.restore(file, None if check else out, salvage=salvage)
    warn(*warnings)
    if folder:
        say(f"Restored {name} ({counted(len(files), 'file')}). To print it: sfprint print {quoted(folder)}")
    else:
        say(f"{file} is sound: all {len(files)} files of {name} match their checksums.")
    if as_json:
        show_json(restored.json())
