"""Reads a spreadsheet's cells as Starfaring's figures, and tells which table a row of headings stands over."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from sfprint.campaign.spreadsheets.rows import COLUMNS, TableName
from sfprint.errors import Cure, Place, UserError, UserErrors, WrongCall, suggest
from sfprint.files.models.fields import as_term
from sfprint.files.models.validation import MOST_FAULTS
from sfprint.files.spreadsheets.headings import Headings
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.starfaring.ships import CRYSTALS
from sfprint.starfaring.species import ATTRIBUTES

Cells = dict[str, Any]

_SHORTHANDS = ("position", "star")  # headings that are read for systems, but never written
KNOWN = (*dict.fromkeys(column for columns in COLUMNS.values() for column in columns), *_SHORTHANDS)
ALIASES = {
    "system_name": "system", "star_name": "name", "character": "name", "ship_name": "ship", "coordinates": "position",
    "xyz": "position", "star_type": "stars", "spectral_type": "stars", "spectral_class": "stars", "life_level": "life",
    "star_crystals": "crystals", "note": "notes", "secrets": "secret", "gm_notes": "secret", "post": "occupation",
    "played_by": "player", "player_name": "player",
    "job": "occupation", "role": "occupation", "gender": "sex", "engine": "warp", "planet_type": "type",
}  # fmt: skip

# Where a catalogue may name a star, best first, with what goes before a bare number there.
DESIGNATIONS = {
    "proper": "",
    "designation": "",
    "bf": "",
    "gl": "Gliese",
    "hip": "HIP",
    "hd": "HD",
    "source_id": "Gaia",
}
_OF_THE_SKY = ("hex", "ra", "dec", "parallax", "spectrum", "proper")
_UNITS = ("", "pc", "parsecs", "ly", "lightyears", "deg", "degrees", "hours", "mas", "arcsec", "j2000")
# The headings of catalogues and of other games, by the column that each stands for.
_CATALOGUES = {
    "proper": "proper proper_name common_name world world_name star_system hostname cns_name object main_id",
    "designation": "designation", "bf": "bf bayer_flamsteed", "gl": "gl gj gliese gj_name", "hip": "hip hip_name",
    "hd": "hd hd_name", "source_id": "source_id", "hex": "hex hex_number hex_no", "class": "class",
    "spectrum": "spectrum spect spectral spt sptype spec_type stellar stellar_class stellar_type stellar_data "
    "star_class spectral_classification stellar_classification st_spectype st_spttype",
    "x": "x x0 xg", "y": "y y0 yg", "z": "z z0 zg",
    "ra": "ra right_ascension", "dec": "dec de declination",
    "distance": "distance dist st_dist sy_dist light_years ly parsecs", "parallax": "parallax plx plx_value",
}  # fmt: skip
_SPARES = {
    f"{theirs}{unit}": ours for ours, usual in _CATALOGUES.items() for theirs in usual.split() for unit in _UNITS
}

_WHOLE = {"planets", "orbit", "moons", "bions", "warp", "cash", "principal", "owed", "crew", "money"}
_WHOLE |= {*CRYSTALS, *ATTRIBUTES}
_DECIMAL = {"gravity", "charge", "efficiency"}
_FLAGS = {"crystals", "hidden", "habitable", "heavy_metals", "opponent"}
_TERMS = {"id", "life", "basis", "shape", "type", "largest_moon", "kind", "sex"}
_PROSE = {"name", "system", "ship", "notes", "secret", "description", "past", "quirk", "occupation", "player"}
BLANKS = {"-", "–", "—", "n/a", "na", "null"}
_WORDS = {"sex": {"m": "male", "f": "female", "n": "neuter"}, "kind": {"shell-person": "shell"}, "life": {"no": "none"}}


class TooManyProblems(Exception):
    """There is no use in reading on."""


class Problems:
    """Gathers the bad rows of an import, so that one edit can mend them all."""

    def __init__(self) -> None:
        self.found: list[UserError] = []

    @contextmanager
    def at(self, place: Place) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            self.found += [problem if problem.file else problem.at(place) for problem in error.problems]
            if len(self.found) >= MOST_FAULTS:
                raise TooManyProblems from None


def headings_with(chosen: Mapping[str, str]) -> Headings:
    """`chosen` says what some of a file's own headings stand for. One that stands for nothing is skipped."""
    usual = Headings(KNOWN, ALIASES, _SPARES)
    meant = {theirs: usual.of([ours])[0] for theirs, ours in chosen.items()}
    for theirs, ours in meant.items():
        if ours and ours not in usual.wanted:
            cure = suggest(chosen[theirs], sorted(usual.wanted))
            raise WrongCall(f"There is no column called “{chosen[theirs]}”.", cure, Place(field="columns"))
    return Headings(KNOWN, ALIASES, _SPARES, meant)


def sheet_of(table: SpreadsheetTable, usual: TableName | None = None) -> TableName:
    """The one that has most of the headings; in a tie, the one that the table is named after, or else the `usual`."""
    headings = {"x" if column in _SHORTHANDS else column for column in table.columns}
    if headings.intersection(_OF_THE_SKY):
        usual, headings = "systems", {"name" if column in ("system", "type") else column for column in headings}
    elif "distance" in headings:
        usual = "systems"
    scores = {
        sheet: (len(headings.intersection(columns)), sheet in table.title.lower(), sheet == usual)
        for sheet, columns in COLUMNS.items()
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
        if heading not in row.cells or (column not in _PROSE and row.cells[heading].lower() in BLANKS):
            continue
        try:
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
    """A list in one cell is parted by semicolons or lines, or failing those by commas."""
    parts = re.split(r"[;\n]" if re.search(r"[;\n]", cell) else ",", cell)
    return [item for part in parts if (item := re.sub(r"^\s*[-*•]\s+", "", part).strip().rstrip(","))]
