"""Matches a spreadsheet's rows to a campaign's things, by id or else by name, and adds the rest."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple

from sfprint.campaign.editing.revisions import Revision, refuse_past
from sfprint.campaign.lookup import as_typed, find_loosely, name_of, parts_of
from sfprint.campaign.spreadsheets.cells import Cells, Problems, TooManyProblems, cells_of, columns_of, same, sheet_of
from sfprint.campaign.spreadsheets.row_readers import READERS
from sfprint.campaign.spreadsheets.rows import COLUMNS, TableName
from sfprint.campaign.spreadsheets.star_lists import StarList
from sfprint.campaign.spreadsheets.star_positions import Lengths
from sfprint.errors import Cure, Place, UserError, UserErrors
from sfprint.files.models.validation import in_line_order
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.limits import MOST_SHIPS
from sfprint.starfaring.characters import Character
from sfprint.starfaring.ships import Opponent, Ship
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.world import AnyThing
from sfprint.wording import any_of, counted, shortened

_MOST_NAMED_SINGLY = 3  # of the columns that are not read


class ImportedChange(NamedTuple):
    """`cells` gives the old and the new of each column that changed."""

    action: Literal["add", "update"]
    sheet: TableName
    id: str
    name: str
    cells: dict[str, tuple[Any, Any]]


class ImportRefused(UserErrors):
    """The bad rows. The `warnings`, such as of a column that was not read, may explain them."""

    def __init__(self, problems: Sequence[UserError], warnings: Sequence[UserError] = ()) -> None:
        super().__init__(problems)
        self.warnings = warnings


class Import:
    """Reads tables into a revision. `ship` is where new characters go if their rows do not say."""

    def __init__(self, revision: Revision, ship: Ship | None = None, lengths: Lengths | None = None) -> None:
        self.revision, self.ship, self._lengths = revision, ship, lengths or Lengths()
        self.notes: list[str] = []  # of what was rounded, joined or guessed
        self.changes: dict[str, ImportedChange] = {}
        self.warnings: list[UserError] = []
        self.rows = 0
        self._problems = Problems()
        self._places: dict[str, Place] = {}  # of the row that each id came from
        self._crewed: set[str] = set()  # the ships whose crews are listed, and so need none rolled
        self._named: defaultdict[str, dict[str, None]] = defaultdict(dict)
        for thing in revision.world.things():
            self._index(thing)

    def _index(self, thing: AnyThing) -> None:
        self._named[as_typed(name_of(thing))][thing.id] = None

    def _thing(self, thing_id: str) -> Any:
        revision = self.revision
        if (owner := revision.owners.get(thing_id)) is None:
            return revision.systems.get(thing_id) or revision.ships.get(thing_id) or revision.species.get(thing_id)
        if (holder := self._thing(owner)) is None:
            return None
        return next((part for part in parts_of(holder) if part.id == thing_id), None)

    def _called(self, name: str, kind: type) -> list[Any]:
        return [thing for thing in map(self._thing, self._named.get(as_typed(name), ())) if isinstance(thing, kind)]

    def _owner(self, sheet: TableName, cells: Cells) -> Any:
        """What the row says that its thing belongs to."""
        noun = READERS[sheet].owner
        if (name := cells.get(noun)) is None:
            return None
        kind, owners = (System, self.revision.systems) if sheet == "planets" else (Ship, self.revision.ships)
        return find_loosely(self._called(name, kind) or owners.values(), name, noun)

    def _match(self, sheet: TableName, cells: Cells) -> Any:
        reader = READERS[sheet]
        given = cells.get("id", "")
        thing = self._thing(given)
        if isinstance(thing, reader.kind):
            return thing
        if thing is not None or given in self.revision.in_play:
            cause = f"The id “{given}” belongs to {name_of(thing) if thing else 'something made in play'}."
            raise UserError(cause, f"Give this {reader.noun} another, or leave the cell blank.")
        owner = self._owner(sheet, cells)
        if sheet == "planets":
            orbit = cells.get("orbit", 0)
            found = list(owner.planets[orbit - 1 : orbit]) if owner and orbit > 0 else []
        else:
            found = self._called(cells.get("name", ""), reader.kind)
            found = [thing for thing in found if owner is None or self.revision.owners[thing.id] == owner.id] or found
        found = [thing for thing in found if not (given and thing.id in self._places)]
        if len(found) > 1:
            cure = f"Give its id in a column headed id: {any_of(thing.id for thing in found)}."
            raise UserError(f"More than one {reader.noun} is called “{cells['name']}”.", cure)
        return found[0] if found else None

    def _default_owner(self, sheet: TableName) -> Any:
        if sheet == "planets":
            raise UserError("This planet is new, and its row names no system.", "Add a column headed system.")
        ships = [ship for ship in self.revision.ships.values() if not isinstance(ship, Opponent)]
        if self.ship is None and len(ships) != 1:
            cure = (
                Cure("ship-column", "Add a column headed ship, or choose the ship.")
                if ships
                else Cure("add-ship", "Add one.")
            )
            raise UserError(f"This character needs a ship, and the campaign has {len(ships) or 'none'}.", cure)
        return self.revision.ships[(self.ship or ships[0]).id]

    def _add(self, sheet: TableName, cells: Cells) -> Any:
        reader = READERS[sheet]
        owner = (self._owner(sheet, cells) or self._default_owner(sheet)) if reader.owner else None
        if sheet == "ships" and self._crewed & {as_typed(cells.get(column, "")) for column in ("name", "id")}:
            cells = cells | {"crew": 0}
        thing = reader.new(self.revision, cells, owner)
        self._index(thing)
        self.changes[thing.id] = ImportedChange("add", sheet, thing.id, name_of(thing), {})
        return thing

    def _holder(self, thing: AnyThing) -> Any:
        return self._thing(self.revision.owners.get(thing.id, ""))

    def _row_of(self, sheet: TableName, thing: AnyThing) -> Cells:
        """As it would be exported."""
        holder = self._holder(thing)
        return READERS[sheet].row(thing, holder) if holder else READERS[sheet].row(thing)

    def _update(self, sheet: TableName, thing: Any, cells: Cells, place: Place) -> None:
        holder = self._holder(thing)
        old = self._row_of(sheet, thing)
        just_rolled = holder and holder.id in self.changes and self.changes[holder.id].action == "add"
        found_by_name = cells.get("id") != thing.id and as_typed(cells.get("name", "")) == as_typed(name_of(thing))
        changed = {
            column: cell
            for column, cell in cells.items()
            if column != "id" and not (column == "name" and found_by_name)
            if just_rolled or not same(cell, old[column])
        }
        self._refuse_move(sheet, thing, holder, changed)
        new = READERS[sheet].amend(self.revision, thing, changed) if changed else thing
        if "planets" in changed and changed["planets"] < old["planets"]:
            cause = f"{thing.name} keeps its {old['planets']} planets, since an import removes nothing."
            self.warnings.append(UserError(cause, "Delete the ones that you do not want from campaign.yaml.", place))
        if new == thing:
            return
        if thing.locked or (isinstance(thing, Planet) and holder.locked):
            cause = f"{name_of(thing if thing.locked else holder)} is locked, so this row was skipped."
            self.warnings.append(UserError(cause, "To change it, remove its locked: true.", place))
            return
        self.revision.put(new)
        self._index(new)
        if not just_rolled:
            row = self._row_of(sheet, new)
            differences = {column: (old[column], row[column]) for column in old if old[column] != row[column]}
            self.changes[thing.id] = ImportedChange("update", sheet, thing.id, name_of(new), differences)

    def _refuse_move(self, sheet: TableName, thing: Planet | Character, holder: Any, changed: Cells) -> None:
        """The row may still call its owner by the name that another sheet has just changed."""
        noun = READERS[sheet].owner
        if noun not in changed or holder.id in self._named.get(as_typed(changed[noun]), ()):
            return
        if (owner := self._owner(sheet, changed)).id != holder.id:
            cause = f"{name_of(thing)} belongs to {holder.name}, and an import cannot move it to {owner.name}."
            raise UserError(cause, f"Move it in campaign.yaml, or correct the {noun}.")

    def _read_row(self, sheet: TableName, row: SpreadsheetRow, cells: Cells) -> None:
        if (thing := self._match(sheet, cells)) is None:
            thing = self._add(sheet, cells)
        elif thing.id in self._places:
            cause = f"{name_of(thing)} also has an earlier row, at {self._places[thing.id].line_in_words}."
            raise UserError(cause, "Keep one of the two, or tell them apart by name or id.")
        else:
            self._update(sheet, thing, cells, row.place)
        self._places[thing.id] = row.place

    def _reserve(self, sheet: TableName, rows: Sequence[tuple[SpreadsheetRow, Cells]]) -> None:
        """So that nothing rolled for one row takes what a later row gives."""
        for _, cells in rows:
            self.revision.taken.names.add(cells.get("name", "").casefold())
            self.revision.taken.ids.add(cells.get("id", ""))
            if sheet == "systems" and all(axis in cells for axis in "xyz"):
                self.revision.reserved.add((cells["x"], cells["y"], cells["z"]))

    def _warn_of_unread(self, table: SpreadsheetTable, sheet: TableName, read: Collection[str]) -> None:
        """A catalogue has dozens of columns, which get one warning between them."""
        unread = [heading for column, heading in table.columns.items() if column not in read]
        if unread[_MOST_NAMED_SINGLY:]:
            cause = f"{counted(len(unread), 'column')} were not read: {shortened(', '.join(unread), 200)}."
            how = Cure("name-column", "To bring one in, say which column it stands for.")
            self.warnings.append(UserError(cause, how, table.place))
            return
        lacking = [column for column in COLUMNS[sheet] if column not in read]
        for heading in unread:
            cure = f"The columns for {sheet} are {', '.join(COLUMNS[sheet])}."
            if near := get_close_matches(heading.lower(), lacking, n=1):
                cure = f"Did you mean {near[0]}?"
            self.warnings.append(UserError(f"The column “{heading}” was not read.", cure, table.place))

    def _rows_of(self, table: SpreadsheetTable, sheet: TableName) -> list[tuple[SpreadsheetRow, Cells]]:
        if sheet == "systems":
            stars = StarList(table, self.revision, self._lengths, self._problems)
            self._warn_of_unread(table, sheet, stars.columns)
            rows = stars.read()
            self.notes += stars.remarks.notes
            self.warnings += stars.remarks.warnings
            return rows
        columns = columns_of(table, sheet)
        self._warn_of_unread(table, sheet, columns)
        rows = []
        for row in table.rows:
            with self._problems.at(row.place):
                if cells := cells_of(row, columns):
                    rows.append((row, cells))
        return rows

    def _read_table(self, table: SpreadsheetTable, sheet: TableName) -> None:
        self.warnings += table.warnings
        self.rows += len(table.rows)
        self._reserve(sheet, rows := self._rows_of(table, sheet))
        for row, cells in rows:
            with self._problems.at(row.place):
                self._read_row(sheet, row, cells)

    def _refuse_shared_positions(self) -> None:
        """Only once every row is read, so that two systems may swap places."""
        moved = {
            key for key, change in self.changes.items() if change.action == "add" or change.cells.keys() & set("xyz")
        }
        for key, error in self.revision.collisions(moved):
            self._problems.found.append(error.at(self._places[key]))

    def read(
        self, tables: Sequence[SpreadsheetTable], sheet: TableName | None = None, usual: TableName | None = None
    ) -> None:
        """Raises every bad row's problem together."""
        sheets = [(sheet or sheet_of(table, usual), table) for table in tables]
        crew = (row for kind, table in sheets if kind == "crew" for row in table.rows)
        self._crewed = {as_typed(row.cells["ship"]) for row in crew if "ship" in row.cells}
        with suppress(TooManyProblems):
            for kind, table in sorted(sheets, key=lambda pair: list(COLUMNS).index(pair[0])):
                with self._problems.at(table.place):
                    refuse_past(len(table.rows) if kind == "ships" else 0, 2 * MOST_SHIPS, kind)
                    self._read_table(table, kind)
            self._refuse_shared_positions()
        if self._problems.found:
            raise ImportRefused(in_line_order(self._problems.found), self.warnings)
