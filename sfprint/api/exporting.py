"""Writes a campaign's things as spreadsheets, or its journal as Markdown."""

from collections.abc import Sequence
from pathlib import Path

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.api.output import Output
from sfprint.api.results import Written
from sfprint.campaign.lookup import find_ship
from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.spreadsheets.rows import COLUMNS, TableName, campaign_rows
from sfprint.campaign.storage.loading import load_history, load_world
from sfprint.documents.journal.markdown import journal_markdown
from sfprint.errors import WrongCall
from sfprint.files.spreadsheets.csv_files import csv_bytes
from sfprint.files.spreadsheets.workbooks import workbook_bytes
from sfprint.files.writing import path_within


def _own_folder(game: Campaign) -> Path:
    return path_within(game.folder, "export/systems.csv").parent


@checked_arguments
def export_tables(
    game: Campaign, file: str | Path | None = None, *, tables: Sequence[TableName] = (), force: bool = False
) -> list[Written]:
    """`file` is a workbook, a CSV file, or a folder for several. They hold the GM's secrets."""
    target = Path(file) if file else _own_folder(game)
    rows = campaign_rows(load_world(game.folder))
    wanted = [name for name in COLUMNS if name in tables or not tables]
    if target.is_dir() or not target.suffix:
        outputs = {name: Output(target / f"{name}.csv", [".csv"], force=force) for name in wanted}
        return [output.write(csv_bytes(rows[name], COLUMNS[name])) for name, output in outputs.items()]
    output = Output(target, (".csv", ".xlsx"), force=force)
    if output.suffix == ".xlsx":
        return [output.write(workbook_bytes({name: (COLUMNS[name], rows[name]) for name in wanted}))]
    if tables and wanted[1:]:
        raise WrongCall("A CSV file holds one table.", "Name a folder or an .xlsx file, or ask for one table.")
    name = max(wanted, key=lambda name: name in target.stem.lower())
    return [output.write(csv_bytes(rows[name], COLUMNS[name]))]


def export_journal(
    game: Campaign, file: str | Path | None = None, *, ship: str | None = None, force: bool = False
) -> list[Written]:
    """The GM's, or only what a `ship` knows."""
    history = load_history(game.folder)
    ship_id = None if ship is None else find_ship(history.campaign, ship).id
    name = f"journal-{ship_id}.md" if ship_id else "journal.md"
    output = Output(file or _own_folder(game) / name, (".md", ".markdown"), force=force)
    return [output.write(journal_markdown(journal_of(history, ship_id)))]
