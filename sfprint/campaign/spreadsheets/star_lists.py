"""Turns a list of stars, such as an astronomer's catalogue or another game's sector, into rows of systems."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from math import hypot

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import as_typed
from sfprint.campaign.spreadsheets.cells import BLANKS, DESIGNATIONS, Cells, Problems, cells_of, columns_of
from sfprint.campaign.spreadsheets.listed_stars import ListedStar, Remarks, stem_and_letter, with_examples
from sfprint.campaign.spreadsheets.star_companions import with_companions_joined
from sfprint.campaign.spreadsheets.star_grid import move_apart, round_positions, widen_cluster
from sfprint.campaign.spreadsheets.star_positions import NOWHERE, Lengths, Positions
from sfprint.errors import Cure, UserError
from sfprint.files.names import LONGEST_NAME
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.limits import LARGEST_RADIUS, MOST_SYSTEMS
from sfprint.starfaring.spectral_types import stars_from
from sfprint.wording import counted

_BAYER = re.compile(r"\d*\s*([A-Z][a-z]{1,2})\s*(\d?)\s*([A-Z][A-Za-z]{2})")
_UNCLASSED = {*BLANKS, "?", "…", "...", "unknown"}


def _name_of(row: SpreadsheetRow, columns: Sequence[str]) -> str:
    """From the first of the columns that has one. Most real stars have only a number in some catalogue."""
    for column in columns:
        if text := " ".join(row.cells.get(column, "").split()):
            if column == "bf" and (bayer := _BAYER.fullmatch(text)):  # 18Eps Eri
                return f"{bayer[1]}{bayer[2]} {bayer[3]}"
            return f"{DESIGNATIONS[column]} {text}".strip() if column in DESIGNATIONS and text[0].isdigit() else text
    return ""


def _is_a_star(text: str) -> bool:
    try:
        return bool(stars_from(text))
    except UserError:
        return False


def _column_of_stars(table: SpreadsheetTable, of_names: Sequence[str]) -> str:
    """A heading such as Type may mean anything, so its cells must bear it out."""
    columns = [column for column in table.columns if column not in of_names]
    if sure := [column for column in ("stars", "spectrum", "star") if column in columns]:
        return sure[0]
    for column in (column for column in ("class", "type") if column in columns):
        texts = [row.cells[column] for row in table.rows if column in row.cells][:100]
        if sum(map(_is_a_star, texts)) > len(texts) / 2:
            return column
    return ""


def _tell_apart(listed: list[ListedStar], remarks: Remarks) -> None:
    """A name that comes again gets a number."""
    taken = {as_typed(system.name) for system in listed}
    numbers: dict[str, Iterator[int]] = {}
    renamed = []
    for system in (system for system in listed if system.name):
        if (typed := as_typed(system.name)) not in numbers:
            numbers[typed] = count(2)
            continue
        suffix = " ({})" if system.name[-1].isdigit() else " {}"
        names = (system.name[: LONGEST_NAME - 8] + suffix.format(number) for number in numbers[typed])
        system.name = next(name for name in names if as_typed(name) not in taken)
        renamed.append(f"{system.row.place.line_in_words} is {system.name}")
    if renamed:
        remarks.notes.append(with_examples(f"Told apart {counted(len(renamed), 'name')} used twice", renamed))


def _note_blanks(new: list[ListedStar], remarks: Remarks) -> None:
    """Only where other rows give them, since the gap may then be an oversight."""
    blanks = {
        "position": [system for system in new if not system.exact],
        "stars": [system for system in new if not system.stars],
    }
    for what, blank in blanks.items():
        if 0 < len(blank) < len(new):
            lines = [system.row.place.line_in_words for system in blank]
            remarks.notes.append(with_examples(f"Rolled the missing {what} of {counted(len(blank), 'system')}", lines))


class StarList:
    """`columns` are the keys of those that are read."""

    def __init__(self, table: SpreadsheetTable, revision: Revision, lengths: Lengths, problems: Problems) -> None:
        self._table, self._revision, self._lengths, self._problems = table, revision, lengths, problems
        self.remarks = Remarks()
        self._plain = columns_of(table, "systems")
        ids = [row.cells["id"] for row in table.rows if "id" in row.cells]
        # In a table that sfprint exported, a clash of names or places can only be a slip.
        self._exported = "id" in table.columns and not any(map(str.isdigit, ids))
        self._names = [column for column, meant in self._plain.items() if meant == "name"]
        if not self._exported and (designations := [column for column in DESIGNATIONS if column in table.columns]):
            self._names += designations
            self._plain.pop("id", None)  # a catalogue's own numbering
        self._stars = _column_of_stars(table, self._names)
        self._known = {as_typed(system.name): system for system in revision.systems.values()}
        placed = {
            row.line: known.position for row in table.rows if (known := self._known.get(as_typed(self._stem(row))))
        }
        self._positions = Positions(table, lengths, placed, revision.dice.at("direction"))
        self.columns = {*self._plain, *self._names, *self._positions.columns, self._stars}
        self.columns |= {"stars"} if self._stars else set()
        self._plain = {key: meant for key, meant in self._plain.items() if meant not in ("name", "stars", *"xyz")}

    def _stem(self, row: SpreadsheetRow) -> str:
        name = _name_of(row, self._names)
        return name if as_typed(name) in self._known else stem_and_letter(name)[0]

    def read(self) -> list[tuple[SpreadsheetRow, Cells]]:
        revision, remarks = self._revision, self.remarks
        listed = self._within_reach(list(self._listed()))
        remarks.notes += self._positions.notes
        self._read_cells(listed)
        if self._exported:
            round_positions(listed, remarks)
        else:
            listed = with_companions_joined(listed, self._lengths.scale, revision, remarks)
            _tell_apart(listed, remarks)
            round_positions(listed, remarks)
            placed = [system for system in listed if system.exact]
            move_apart(placed, revision, remarks)
            widen_cluster(placed, revision, remarks)
            _note_blanks([system for system in listed if as_typed(system.name) not in self._known], remarks)
        for system in listed:
            given = {"name": system.name, "stars": "; ".join(star.title for star in system.stars)}
            system.cells |= {column: cell for column, cell in given.items() if cell}
        return [(system.row, system.cells) for system in listed if system.cells]

    def _listed(self) -> Iterator[ListedStar]:
        """A companion's row may leave out the position, and all of the name but its letter."""
        above = None
        for row in self._table.rows:
            with self._problems.at(row.place):
                stem, letter = stem_and_letter(name := _name_of(row, self._names))
                point = self._positions.of(row, stem)
                if above and letter and above.exact and not self._exported:
                    stem_above = stem_and_letter(above.name)[0]
                    if stem in ("", stem_above) and stem_above and point in (NOWHERE, above.point):
                        name, point = f"{stem_above} {letter}", above.point
                yield (above := ListedStar(row, name, point))

    def _within_reach(self, listed: list[ListedStar]) -> list[ListedStar]:
        if (within := self._lengths.within) is not None:
            near = [star for star in listed if star.exact and hypot(*star.exact) <= within]
            if left_out := len(listed) - len(near):
                note = f"Left out {counted(left_out, 'row')} not known to lie within {within:g} parsecs."
                self.remarks.notes.append(note)
            listed = near
        cure = Cure("nearer-stars", "Keep only the nearer stars, or shrink the scale.")
        if far := [star for star in listed if any(abs(part or 0) >= LARGEST_RADIUS + 0.5 for part in star.point)]:
            others = f", and so do {counted(len(far) - 1, 'other row')}" if far[2:] else ""
            cause = f"This row lies past the limit of {LARGEST_RADIUS} parsecs{others}."
            raise UserError(cause, cure, far[0].row.place)
        if len(listed) > MOST_SYSTEMS:
            cure = Cure("fewer-stars", "Keep only the nearer stars, or shorten the list.")
            cause = f"These {len(listed):,} rows would pass the limit of {MOST_SYSTEMS:,} systems."
            raise UserError(cause, cure, self._table.place)
        return listed

    def _read_cells(self, listed: list[ListedStar]) -> None:
        guessed = []
        for star in listed:
            with self._problems.at(star.row.place):
                star.cells = cells_of(star.row, self._plain)
            if (text := star.row.cells.get(self._stars, "-")).lower() not in _UNCLASSED:
                with self._problems.at(star.row.place._replace(field="stars")):
                    star.stars, as_in_the_book = stars_from(text)
                    if not as_in_the_book:
                        guessed.append(f"{text} is {' and '.join(each.title for each in star.stars)}")
        if guessed:
            note = with_examples(f"Took the book’s nearest star for {counted(len(guessed), 'row')}", guessed)
            self.remarks.notes.append(note)
