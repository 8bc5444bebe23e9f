"""Writes what `-o FILE` asks for, by the file's suffix."""

import json
from collections.abc import Callable, Collection
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sfprint.cli.terminal import say, warn
from sfprint.errors import UserError, WrongCall
from sfprint.files.writing import write_safely, writing_to
from sfprint.wording import counted, listed

if TYPE_CHECKING:
    import typer

    from sfprint.files.print_options import PrintOptions
    from sfprint.press.jobs import Draft, Job
    from sfprint.press.layout.sheets import Sheet
    from sfprint.press.pdf.workers import Workers

PAGES = (".pdf", ".html", ".png")
DATA = (".yaml", ".yml", ".json", ".csv")


def suffix_of(file: Path, allowed: Collection[str]) -> str:
    if (suffix := file.suffix.lower()) not in allowed:
        raise WrongCall(
            "This command cannot write that kind of file.",
            f"End its name with {listed(list(allowed), 'or')}.",
            str(file),
        )
    return suffix


def print_options(stored: "PrintOptions | None" = None, **given: Any) -> "PrintOptions":
    """The choices on the command line, over those that were remembered."""
    from sfprint.files.print_options import PrintOptions

    return (stored or PrintOptions()).model_copy(
        update={key: value for key, value in given.items() if value is not None}
    )


def remember(folder: Path, **choices: object) -> None:
    """Write into the campaign those of the print options that were given."""
    if all(choice is None for choice in choices.values()):
        return
    from sfprint.campaign.storage.saving import editing

    with editing(folder) as file:
        file.save(file.world.model_copy(update={"print": print_options(file.world.print, **choices)}))


def write_output(file: Path, content: bytes | str, *, force: bool = False, remark: str = "") -> None:
    """It replaces pages that sfprint made, but nothing that a user may have written or edited."""
    from sfprint.press.ownership import made_here

    content = content.encode() if isinstance(content, str) else content
    with writing_to(file):
        in_the_way = not force and file.is_file() and file.stat().st_size and not made_here(file)
        if in_the_way and file.read_bytes() != content:
            cure = "Choose another name, or add --force to replace it."
            raise UserError("This file already exists, and may hold your own work.", cure, str(file))
    write_safely(file, content)
    say(f"Wrote {file}{f' ({remark})' if remark else ''}")


def head_start(context: "typer.Context", file: Path | None) -> "Workers | None":
    """Call this first, and pass the result to `write_pages`: WeasyPrint then loads on another core meanwhile."""
    if file is None or file.suffix.lower() not in (".pdf", ".png"):
        return None
    from sfprint.press.pdf.workers import worker_pool

    return context.with_resource(worker_pool(jobs=1))


def write_pages(
    file: Path,
    draft: Callable[["Sheet"], "Draft"],
    options: "PrintOptions",
    *,
    folder: Path | None = None,
    force: bool = False,
    dpi: int = 150,
    workers: "Workers | None" = None,
) -> list[Path]:
    from sfprint.press.html.composing import Composer

    suffix_of(file, PAGES)
    composer = Composer(options, folder)
    return write_job(file, composer.compose(draft(composer.sheet)), force=force, dpi=dpi, workers=workers)


def write_job(file: Path, job: "Job", *, force: bool, dpi: int, workers: "Workers | None" = None) -> list[Path]:
    """A PDF, a web page, or a PNG for each page: the first under the name given, the rest numbered after it."""
    from sfprint.press.pdf.exports import pictures, web_page
    from sfprint.press.pdf.workers import Workers

    suffix = suffix_of(file, PAGES)
    if suffix == ".html":
        write_output(file, web_page(job), force=force)
        return [file]
    ((_, printed),) = (workers or Workers()).render_all([(file, job)])
    for complaint in printed.complaints:
        warn(complaint)
    if suffix == ".pdf":
        write_output(file, printed.pdf, force=force, remark=counted(printed.pages, "page"))
        return [file]
    files = [file, *(file.with_stem(f"{file.stem}-{page}") for page in range(2, printed.pages + 1))]
    for name, picture in zip(files, pictures(printed.pdf, dpi), strict=True):
        write_output(name, picture, force=force)
    return files


def write_data(file: Path, data: Any, rows: Callable[[], list[dict[str, Any]]], *, force: bool = False) -> None:
    from sfprint.files.spreadsheets.csv_files import csv_bytes
    from sfprint.files.yaml.writing import to_yaml

    suffix = suffix_of(file, DATA)
    if suffix == ".csv":
        write_output(file, csv_bytes(rows()), force=force)
    elif suffix == ".json":
        write_output(file, json.dumps(data, ensure_ascii=False, indent=2) + "\n", force=force)
    else:
        write_output(file, to_yaml(data), force=force)
