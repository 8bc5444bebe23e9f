"""Hands over one rolled thing as the user wants it: a table, JSON, a file of data, or pages."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from sfprint.cli.output import DATA, write_data, write_output, write_pages
from sfprint.cli.terminal import show_json

if TYPE_CHECKING:
    from sfprint.files.print_options import PrintOptions
    from sfprint.press.jobs import Draft
    from sfprint.press.layout.sheets import Sheet
    from sfprint.press.pdf.workers import Workers


class Wish(NamedTuple):
    as_json: bool
    file: Path | None
    force: bool
    options: "PrintOptions"
    dpi: int
    workers: "Workers | None"

    def grant(
        self,
        *,
        data: Callable[[], Any],
        table: Callable[[], None],
        rows: Callable[[], list[dict[str, Any]]],
        draft: Callable[["Sheet"], "Draft"],
        svg: Callable[[], str] | None = None,
    ) -> None:
        """Each form of the thing is a function, so that only the one that is wanted gets made."""
        if self.file and self.file.suffix.lower() in DATA:
            write_data(self.file, data(), rows, force=self.force)
        elif self.file and self.file.suffix.lower() == ".svg" and svg:
            write_output(self.file, svg(), force=self.force)
        elif self.file:
            write_pages(self.file, draft, self.options, force=self.force, dpi=self.dpi, workers=self.workers)
        if self.as_json:
            show_json(data())
        elif not self.file:
            table()
