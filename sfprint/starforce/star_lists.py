"""Reads the owner's list of systems from a spreadsheet."""

import re
from pathlib import Path

from pydantic import ValidationError

from sfprint.errors import UserError, UserErrors
from sfprint.files.models.validation import faults_of
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import read_table
from sfprint.starforce.maps import MOST_SYSTEMS, StarMap, System
from sfprint.starforce.space import Lowered

COLUMNS = ("name", "hex", "height", "class")
_ALIASES = {
    **dict.fromkeys(("system", "star", "system_name", "star_name"), "name"),
    **dict.fromkeys(("hex_number", "hex_no"), "hex"),
    **dict.fromkeys(("z", "zulu", "level"), "height"),
    **dict.fromkeys(("type", "rank"), "class"),
}
_INITIALS = {"h": "home", "s": "secondary", "t": "tertiary"}
_MOST_PROBLEMS = 20


def read_star_list(path: Path, lowered: Lowered = "even") -> StarMap:
    """The systems come back in the order of their names, so sorting the spreadsheet changes no deal."""
    table = read_table(path, COLUMNS, _ALIASES, required=COLUMNS)
    if not table.rows:
        raise UserError("No system is listed under the headings.", "Add rows such as: Sol,2020,0,home", table.place)
    if len(table.rows) > MOST_SYSTEMS:
        cause = f"The list has {len(table.rows):,} systems, past the limit of {MOST_SYSTEMS}."
        raise UserError(cause, "Remove some: the published map has 74.", str(path))
    systems: list[System] = []
    problems: list[UserError] = []
    lines: dict[str, int] = {}
    for row in table.rows:
        try:
            system = _system(row)
        except UserError as problem:
            problems.append(problem)
            continue
        systems.append(system)
        first = lines.setdefault(system.name.casefold(), row.line)
        if first != row.line:
            cause = f"“{system.name}” is listed twice, here and at line {first}."
            problems.append(UserError(cause, "Rename or delete one of the two.", row.place))
    if problems:
        raise UserErrors(problems[:_MOST_PROBLEMS])
    return StarMap(source=path.name, lowered=lowered, systems=tuple(sorted(systems, key=_in_order)))


def _system(row: SpreadsheetRow) -> System:
    if blank := [column for column in COLUMNS if column not in row.cells]:
        cure = "Fill it in: every system needs a name, a hex, a height (0 if level) and a class."
        raise UserError(f"The cell under “{blank[0]}” is blank.", cure, row.place)
    rank = row.cells["class"]
    fields = {
        "name": row.cells["name"],
        "hex": row.cells["hex"],
        "height": row.whole("height"),
        "class": _INITIALS.get(rank.lower(), rank),
    }
    try:
        return System.model_validate(fields)
    except ValidationError as error:
        fault = faults_of(System, error)[0]
        raise UserError(fault.cause, fault.cure, row.place) from None


def _in_order(system: System) -> list[str]:
    """Wolf 9 comes before Wolf 359."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"([0-9]+)", system.name.casefold())]


def star_rows(star_map: StarMap) -> list[dict[str, object]]:
    return [system.model_dump(mode="json") for system in star_map.systems]
