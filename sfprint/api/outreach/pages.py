"""Outreach's files to print or to fill in."""

from functools import partial
from pathlib import Path
from typing import Unpack

from sfprint.api.output import Output, OutputOptions, print_options
from sfprint.api.outreach.ledgers import Ledger
from sfprint.api.outreach.tables import Tables
from sfprint.api.results import Written
from sfprint.documents.outreach.charts import chart_sheet
from sfprint.documents.outreach.ledger import ledger_pages
from sfprint.documents.outreach.pencil import blank_sheet
from sfprint.files.saved_games import OUTPUT
from sfprint.outreach.ledger.storage import remember


def write_charts(
    tables: Tables, file: str | Path, *, variant: bool = False, **options: Unpack[OutputOptions]
) -> list[Written]:
    return Output(file, **options).write_pages(partial(chart_sheet, tables.charts, variant=variant))


def write_corrections_form(file: str | Path, *, force: bool = False) -> Written:
    return Output(file, (".yaml", ".yml", ".txt"), force=force).write(Tables().corrections_form())


def write_blank_ledger(
    tables: Tables, file: str | Path | None = None, **options: Unpack[OutputOptions]
) -> list[Written]:
    return Output(file or OUTPUT / "outreach-ledger.pdf", **options).write_pages(partial(blank_sheet, tables.charts))


def write_ledger(ledger: Ledger, file: str | Path | None = None, **options: Unpack[OutputOptions]) -> list[Written]:
    """By default beside the ledger, which remembers the paper and the theme."""
    game = ledger.standings().game
    output = Output(file or ledger.file.with_suffix(".pdf"), **options)
    first, *rest = output.write_pages(partial(ledger_pages, game), game.ledger.print, ledger.file.parent)
    if (chosen := print_options(output.choices, game.ledger.print)) != game.ledger.print:
        remember(ledger.file, chosen)
    return [first._replace(warnings=[*game.warnings, *first.warnings]), *rest]
