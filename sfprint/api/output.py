"""Writes a file that a user has asked for, in the form that its suffix names."""

import json
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Annotated, Any, Unpack

from sfprint.api.arguments import Between, checked_arguments, given_values
from sfprint.api.campaigns import PrintChoices
from sfprint.api.results import Json, Written
from sfprint.campaign.storage.saving import editing
from sfprint.errors import Cure, UserError, WrongCall
from sfprint.files.models.validation import amended
from sfprint.files.print_options import PrintOptions
from sfprint.files.spreadsheets.csv_files import csv_bytes
from sfprint.files.writing import write_safely, writing_to
from sfprint.files.yaml.writing import to_yaml
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Draft, Job
from sfprint.press.layout.sheets import Sheet
from sfprint.press.ownership import made_here
from sfprint.press.pdf.exports import pictures, web_page
from sfprint.press.pdf.workers import Workers
from sfprint.starfaring.things import changed
from sfprint.wording import listed

PAGES = (".pdf", ".html", ".png")
DATA = (".yaml", ".yml", ".json", ".csv")


class OutputOptions(PrintChoices, total=False):
    """`force` replaces a file that may hold somebody's work, and `dpi` is for a PNG."""

    force: bool
    dpi: int
    workers: Workers | None


def print_options(choices: Mapping[str, object], stored: PrintOptions | None = None) -> PrintOptions:
    return amended(stored or PrintOptions(), given_values(**choices))


def remember_choices(folder: Path, choices: Mapping[str, object]) -> None:
    if given_values(**choices):
        with editing(folder) as file:
            file.save(changed(file.world, print=print_options(choices, file.world.print)))


class Output:
    @checked_arguments
    def __init__(
        self,
        file: str | Path,
        suffixes: Collection[str] = PAGES,
        *,
        force: bool = False,
        dpi: Annotated[int, Between(20, 600)] = 150,
        workers: Workers | None = None,
        **choices: Unpack[PrintChoices],
    ) -> None:
        self.file = Path(file)
        self.suffix = self.file.suffix.lower()
        self.force, self.dpi, self.workers = force, dpi, workers or Workers()
        self.choices = given_values(**choices)
        if self.suffix not in suffixes:
            cure = f"End its name with {listed(list(suffixes), 'or')}."
            raise WrongCall("This cannot be written as that kind of file.", cure, self.file)

    def composer(self, stored: PrintOptions | None = None, folder: Path | None = None, **fixed: object) -> Composer:
        """`stored` are a game's own choices, and `folder` holds its templates and pictures."""
        return Composer(print_options(self.choices | fixed, stored), folder, paint=self.suffix != ".html")

    def write(self, content: bytes | str, file: Path | None = None) -> Written:
        """It replaces pages that sfprint made, but nothing that a user may have written or edited."""
        file = file or self.file
        content = content.encode() if isinstance(content, str) else content
        with writing_to(file):
            in_the_way = not self.force and file.is_file() and file.stat().st_size and not made_here(file)
            if in_the_way and file.read_bytes() != content:
                cure = Cure("replace-file", "Choose another name, or allow it to be replaced.")
                raise UserError("This file already exists, and may hold your own work.", cure, file)
        write_safely(file, content)
        return Written(file)

    def write_pages(
        self, draft: Callable[[Sheet], Draft], stored: PrintOptions | None = None, folder: Path | None = None
    ) -> list[Written]:
        composer = self.composer(stored, folder)
        return self.write_job(composer.compose(draft(composer.sheet)))

    def write_job(self, job: Job) -> list[Written]:
        """A PDF, a web page, or a PNG for each page: the first under the name given, the rest numbered after it."""
        if self.suffix == ".html":
            return [self.write(web_page(job))]
        printed = self.workers.render(job)
        if self.suffix == ".pdf":
            return [self.write(printed.pdf)._replace(pages=printed.pages, warnings=printed.warnings)]
        files = [self.file, *(self.file.with_stem(f"{self.file.stem}-{page}") for page in range(2, printed.pages + 1))]
        first, *rest = map(self.write, pictures(printed.pdf, self.dpi), files)
        return [first._replace(warnings=printed.warnings), *rest]

    def write_data(self, data: Callable[[], Json], rows: Callable[[], list[dict[str, Any]]]) -> list[Written]:
        if self.suffix == ".csv":
            return [self.write(csv_bytes(rows()))]
        if self.suffix == ".json":
            return [self.write(json.dumps(data(), ensure_ascii=False, indent=2) + "\n")]
        return [self.write(to_yaml(data()))]
