"""Reads a spreadsheet's cells as Starfaring's figures, and tells which table a row of headings stands over."""

import re
from collections.abc import Mapping
from typing import Any

from sfprint.campaign.spreadsheets.rows import COLUMNS, TableName
from sfprint.errors import Cure, Place, UserError, UserErrors
from sfprint.files.models.fields import as_term
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.starfaring.ships import CRYSTALS
from sfprint.starfaring.species import ATTRIBUTES

Cells = dict[str, Any]

_SHORTHANDS = {"position": "position", "star": "stars"}  # headings that are read for systems, but never written
KNOWN = (*dict.fromkeys(column for columns in COLUMNS.values() for column in columns), *_SHORTHANDS)
ALIASES = {
    "system_name": "system", "star_name": "name", "character": "name", "ship_name": "ship", "coordinates": "position",
    "xyz": "position", "star_type": "stars", "spectral_type": "stars", "spectral_class": "stars", "life_level": "life",
    "star_crystals": "crystals", "note": "notes", "secrets": "secret", "gm_notes": "secret", "post": "occupation",
    "job": "occupation", "role": "occupation", "gender": "sex", "engine": "warp", "planet_type": "type",
}  # fmt: skip

_WHOLE = {"x", "y", "z", "planets", "orbit", "moons", "bions", "warp", "cash", "principal", "owed", "crew", "money"}
_WHOLE |= {*CRYSTALS, *ATTRIBUTES}
_DECIMAL = {"gravity", "charge", "efficiency"}
_FLAGS = {"crystals", "hidden", "habitable", "heavy_metals", "opponent"}
_TERMS = {"id", "life", "basis", "shape", "type", "largest_moon", "kind", "sex"}
_PROSE = {"name", "system", "ship", "notes", "secret", "description", "past", "quirk", "occupation"}
_BLANKS = {"-", "–", "—", "n/a", "na", "null"}
_WORDS = {"sex": {"m": "male", "f": "female", "n": "neuter"}, "kind": {"shell-person": "shell"}, "life": {"no": "none"}}


def sheet_of(table: SpreadsheetTable) -> TableName:
    """The one that has most of the headings; in a tie, the one that the table is named after."""
    headings = {"x" if column in _SHORTHANDS else column for column in table.columns}
    scores = {
        sheet: (len(headings.intersection(columns)), sheet in table.title.lower()) for sheet, columns in COLUMNS.items()
    }
    best = [sheet for sheet, score in scores.items() if score == max(scores.values())]
    if len(best) > 1:
        cure = Cure("choose-table", f"Say which: {' or '.join(best)}.", tables=best)
        raise UserError("These headings do not show what the rows are.", cure, table.place)
    return best[0]


def columns_of(table: SpreadsheetTable, sheet: TableName) -> dict[str, str]:
    """What each heading that is read stands for. A list of systems may head their names System, or Star."""
    columns = {column: column for column in table.columns if column in COLUMNS[sheet]}
    others = {"systems": ("system", "star"), "ships": ("ship",)}.get(sheet, ())
    if "name" not in columns and (names := next((other for other in others if other in table.columns), None)):
        columns[names] = "name"
    if sheet == "systems":
        shorthands = {key: meant for key, meant in _SHORTHANDS.items() if key in table.columns}
        return shorthands | columns
    return columns


def _value(row: SpreadsheetRow, column: str) -> Any:
    text = row.cells[column]
    if column in _WHOLE:
        return row.whole(column)
    if column in _DECIMAL:
        return row.number(column)
    if column in _FLAGS:
        return row.flag(column)
    if column in _TERMS:
        term = as_term(text)
        return _WORDS.get(column, {}).get(term, term)
    return text


def _coordinates(text: str, place: Place) -> Cells:
    if (position := position_from(text)) is None:
        raise UserError(f"“{text[:40]}” is not a position.", "Give three whole numbers, such as 3, 7, -4.", place)
    return dict(zip("xyz", position, strict=True))


def position_from(text: str) -> tuple[int, ...] | None:
    parts = re.split(r"[\s,;/]+", text.replace("−", "-").strip("[]() "))
    if len(parts) != 3 or not all(re.fullmatch(r"[-+]?\d{1,9}", part) for part in parts):
        return None
    return tuple(map(int, parts))


def cells_of(row: SpreadsheetRow, columns: Mapping[str, str]) -> Cells:
    """Without the blank ones. Every cell that cannot be read is reported."""
    cells: Cells = {}
    problems = []
    for heading, column in columns.items():
        if heading not in row.cells or (column not in _PROSE and row.cells[heading].lower() in _BLANKS):
            continue
        try:
            if column == "position":
                cells |= _coordinates(row.cells[heading], row.place)
            else:
                cells[column] = _value(row, heading)
        except UserError as error:
            problems.append(error)
    if problems:
        raise UserErrors(problems)
    return cells


def same(cell: Any, stored: Any) -> bool:
    """Whether a cell is just what was exported, as far as a spreadsheet keeps it."""
    if isinstance(cell, str) and isinstance(stored, str):
        return _as_kept(cell) == _as_kept(stored)
    if isinstance(cell, float) and stored is not None:
        return f"{cell:.15g}" == f"{stored:.15g}"
    return bool(cell == stored)


def _as_kept(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]", " ", re.sub(r"\r\n?", "\n", text)).strip()


def items_in(cell: str) -> list[str]:
    """A list in one cell is parted by semicolons, or failing those by commas."""
    return [part.strip() for part in cell.split(";" if ";" in cell else ",") if part.strip()]
