"""Turns a list of stars, such as an astronomer's catalogue or another game's sector, into rows of systems."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, product
from math import ceil, dist, floor, hypot

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.lookup import as_typed
from sfprint.campaign.spreadsheets.cells import BLANKS, DESIGNATIONS, Cells, Problems, cells_of, columns_of
from sfprint.campaign.spreadsheets.star_positions import (
    FARTHEST_MOVE,
    NOWHERE,
    Lengths,
    Point,
    Positions,
    nearest_free,
    rounded,
)
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError
from sfprint.files.names import LONGEST_NAME
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.limits import LARGEST_RADIUS, MOST_SYSTEMS
from sfprint.starfaring.rolling.systems import roll_star
from sfprint.starfaring.spectral_types import stars_from
from sfprint.starfaring.systems import CLOUDS, GATE, Star
from sfprint.wording import counted

_COMPANIONS_WITHIN = 0.1  # parsecs. Proxima lies 0.06 from Alpha Centauri.
_NAMESAKES_WITHIN = 1  # since a catalogue may give the stars of one system different distances
_COMPONENT = re.compile(r"(.*?)(?:^|[\s_]+|(?<=\d))([A-F][ab]?)")
_BAYER = re.compile(r"\d*\s*([A-Z][a-z]{1,2})\s*(\d?)\s*([A-Z][A-Za-z]{2})")
_UNCLASSED = {*BLANKS, "?", "…", "...", "unknown"}
_PROSE = ("description", "notes", "secret")
_BRIGHTEST_FIRST = ("supergiant", "giant", *"obafgkm")
_EXAMPLES = 3


def _name_of(row: SpreadsheetRow, columns: Sequence[str]) -> str:
    """From the first of the columns that has one. Most real stars have only a number in some catalogue."""
    for column in columns:
        if text := " ".join(row.cells.get(column, "").split()):
            if column == "bf" and (bayer := _BAYER.fullmatch(text)):  # 18Eps Eri
                return f"{bayer[1]}{bayer[2]} {bayer[3]}"
            return f"{DESIGNATIONS[column]} {text}".strip() if column in DESIGNATIONS and text[0].isdigit() else text
    return ""


def _stem_and_letter(name: str) -> tuple[str, str]:
    """Sirius B is the star B of Sirius."""
    found = _COMPONENT.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


@dataclass
class _Listed:
    """One row, and then the system that it heads."""

    row: SpreadsheetRow
    name: str
    point: Point
    cells: Cells = field(default_factory=dict)
    stars: list[Star] = field(default_factory=list)

    @property
    def exact(self) -> tuple[float, ...]:
        """Empty unless the row gives all of its position."""
        return () if None in self.point else tuple(part or 0 for part in self.point)

    @property
    def rank(self) -> tuple[str, int]:
        """Among companions, the lowest is the primary."""
        kind = self.stars[0].type.rpartition("-")[2] if self.stars else ""
        brightness = _BRIGHTEST_FIRST.index(kind) if kind in _BRIGHTEST_FIRST else len(_BRIGHTEST_FIRST)
        return _stem_and_letter(self.name)[1] or "A", brightness


def _with_examples(words: str, examples: Sequence[str]) -> str:
    shown = list(dict.fromkeys(examples))
    return f"{words}: {'; '.join(shown[:_EXAMPLES])}{' and more' if shown[_EXAMPLES:] else ''}."


class StarList:
    """`notes` say what was rounded, joined or guessed, and `columns` are the keys of those that are read."""

    def __init__(self, table: SpreadsheetTable, revision: Revision, lengths: Lengths, problems: Problems) -> None:
        self._table, self._revision, self._lengths, self._problems = table, revision, lengths, problems
        self.notes: list[str] = []
        self.warnings: list[UserError] = []
        self._plain = columns_of(table, "systems")
        ids = [row.cells["id"] for row in table.rows if "id" in row.cells]
        # In a table that sfprint exported, a clash of names or places can only be a slip.
        self._exported = "id" in table.columns and not any(map(str.isdigit, ids))
        self._names = [column for column, meant in self._plain.items() if meant == "name"]
        if not self._exported and (designations := [column for column in DESIGNATIONS if column in table.columns]):
            self._names += designations
            self._plain.pop("id", None)  # a catalogue's own numbering
        self._stars = self._column_of_stars()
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
        return name if as_typed(name) in self._known else _stem_and_letter(name)[0]

    def _column_of_stars(self) -> str:
        """A heading such as Type may mean anything, so its cells must bear it out."""
        columns = [column for column in self._table.columns if column not in self._names]
        if sure := [column for column in ("stars", "spectrum", "star") if column in columns]:
            return sure[0]
        for column in (column for column in ("class", "type") if column in columns):
            texts = [row.cells[column] for row in self._table.rows if column in row.cells][:100]
            if sum(map(_is_a_star, texts)) > len(texts) / 2:
                return column
        return ""

    def read(self) -> list[tuple[SpreadsheetRow, Cells]]:
        listed = self._within_reach(list(self._listed()))
        self.notes += self._positions.notes
        self._read_cells(listed)
        if not self._exported:
            listed = self._joined(listed)
            self._tell_apart(listed)
        self._place(listed)
        self._note_blanks(listed)
        for system in listed:
            given = {"name": system.name, "stars": "; ".join(star.title for star in system.stars)}
            system.cells |= {column: cell for column, cell in given.items() if cell}
        return [(system.row, system.cells) for system in listed if system.cells]

    def _note_blanks(self, listed: list[_Listed]) -> None:
        """Only where other rows give them, since the gap may then be an oversight."""
        new = [system for system in listed if as_typed(system.name) not in self._known and not self._exported]
        for what, given in (
            ("position", [system.exact for system in new]),
            ("stars", [system.stars for system in new]),
        ):
            if any(given) and (blank := [system for system, has in zip(new, given, strict=True) if not has]):
                lines = [system.row.place.line_in_words for system in blank]
                self.notes.append(
                    _with_examples(f"Rolled the missing {what} of {counted(len(blank), 'system')}", lines)
                )

    def _listed(self) -> Iterator[_Listed]:
        """A companion's row may leave out the position, and all of the name but its letter."""
        above = None
        for row in self._table.rows:
            with self._problems.at(row.place):
                stem, letter = _stem_and_letter(name := _name_of(row, self._names))
                point = self._positions.of(row, stem)
                if above and letter and above.exact and not self._exported:
                    stem_above = _stem_and_letter(above.name)[0]
                    if stem in ("", stem_above) and stem_above and point in (NOWHERE, above.point):
                        name, point = f"{stem_above} {letter}", above.point
                yield (above := _Listed(row, name, point))

    def _within_reach(self, listed: list[_Listed]) -> list[_Listed]:
        if (within := self._lengths.within) is not None:
            near = [star for star in listed if star.exact and hypot(*star.exact) <= within]
            if left_out := len(listed) - len(near):
                self.notes.append(f"Left out {counted(left_out, 'row')} not known to lie within {within:g} parsecs.")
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

    def _read_cells(self, listed: list[_Listed]) -> None:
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
            self.notes.append(
                _with_examples(f"Took the book’s nearest star for {counted(len(guessed), 'row')}", guessed)
            )

    def _groups(self, listed: list[_Listed]) -> Iterator[list[_Listed]]:
        """Whole numbers are too coarse to show that two stars are close, so there only names can join them."""
        scale = self._lengths.scale
        finely = any(abs(part / scale - round(part / scale)) > 1e-9 for star in listed for part in star.exact)
        near = _COMPANIONS_WITHIN * min(1, scale) if finely else 0
        by_cube: defaultdict[tuple[int, ...], list[list[_Listed]]] = defaultdict(list)
        for star in listed:
            cube = tuple(map(floor, star.exact))
            around = product(*((part, part - 1, part + 1) for part in cube)) if cube else ()
            groups = (group for other in around for group in by_cube.get(other, ()))
            if group := next((each for each in groups if _are_companions(star, each[0], near, min(1, scale))), None):
                group.append(star)
            else:
                by_cube[cube].append(group := [star])
                yield group

    def _joined(self, listed: list[_Listed]) -> list[_Listed]:
        systems, joined = [], []
        for group in list(self._groups(listed)):
            distinct = list({repr((star.name, star.stars, star.row.cells)): star for star in group}.values())
            primary, *companions = sorted(distinct, key=lambda star: star.rank)
            if repeats := len(group) - len(distinct):
                cause = (
                    f"{primary.name or 'This system'} has {counted(repeats + 1, 'row')} alike, which were read as one."
                )
                self.warnings.append(
                    UserError(cause, "If they are companions, call them A and B.", group[-1].row.place)
                )
            if companions:
                self._join(primary, companions)
                joined += [f"{primary.name or 'one'} has {len(primary.stars)} stars"] * len(companions)
            systems.append(primary)
        if joined:
            self.notes.append(_with_examples(f"Joined {counted(len(joined), 'row')} as companions", joined))
        return systems

    def _join(self, primary: _Listed, companions: list[_Listed]) -> None:
        stars = (primary, *companions)
        name = next((star.name for star in stars if star.name), "")
        primary.name = _stem_and_letter(name)[0] or name
        dice = self._revision.dice.at("companions", primary.name)
        primary.stars = [each for at, star in enumerate(stars) for each in star.stars or [self._rolled(dice.at(at))]]
        texts = {
            column: dict.fromkeys(star.cells[column] for star in stars if column in star.cells) for column in _PROSE
        }
        primary.cells = {column: cell for star in reversed(stars) for column, cell in star.cells.items()}
        primary.cells |= {column: "\n\n".join(parts) for column, parts in texts.items() if parts}

    def _rolled(self, dice: Dice) -> Star:
        """For a blank cell. A cloud is never a companion."""
        star = roll_star(dice, self._revision.rules, "dice")
        return Star(type="m") if star.type in CLOUDS else star

    def _tell_apart(self, listed: list[_Listed]) -> None:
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
            self.notes.append(_with_examples(f"Told apart {counted(len(renamed), 'name')} used twice", renamed))

    def _place(self, listed: list[_Listed]) -> None:
        for system in listed:
            system.cells |= {
                axis: rounded(part) for axis, part in zip("xyz", system.point, strict=True) if part is not None
            }
        if inexact := sum(any(part and abs(part - rounded(part)) > 1e-9 for part in system.point) for system in listed):
            self.notes.append(f"Rounded {counted(inexact, 'position')} to whole parsecs.")
        if not self._exported:
            self._move_apart([system for system in listed if system.exact])

    def _move_apart(self, listed: list[_Listed]) -> None:
        """A point goes to the system that is truly nearest to it. The cluster grows to hold them all."""
        moving = {as_typed(system.name) for system in listed} | {system.cells.get("id") for system in listed}
        staying = (
            system
            for system in self._revision.systems.values()
            if moving.isdisjoint((as_typed(system.name), system.id))
        )
        taken = {GATE: "the Star Gate"} | {system.position: system.name for system in staying}
        crowded = []
        for system in sorted(listed, key=lambda system: dist(system.exact, list(map(rounded, system.exact)))):
            x, y, z = map(rounded, system.exact)
            if (x, y, z) in taken:
                crowded.append((system, taken[x, y, z]))
            taken.setdefault((x, y, z), system.name or "another")
        moves = []
        for system, holder in crowded:
            if (free := nearest_free(system.exact, taken)) is None:
                cause = f"There is no free point within {FARTHEST_MOVE} parsecs of this system."
                raise UserError(cause, Cure("spread-stars", "Enlarge the scale."), system.row.place)
            taken[free] = system.name
            system.cells |= zip("xyz", free, strict=True)
            moves.append(f"{system.name or 'one'} is at {', '.join(map(str, free))}, beside {holder}")
        if moves:
            cause = _with_examples(f"Moved {counted(len(moves), 'system')} off a point that was taken", moves)
            self.warnings.append(
                UserError(cause, "To put one elsewhere, change its position.", crowded[0][0].row.place)
            )
        reach = ceil(max((hypot(*(system.cells[axis] for axis in "xyz")) for system in listed), default=0))
        if (radius := min(reach, LARGEST_RADIUS)) > self._revision.radius:
            self._revision.radius = radius
            self.notes.append(f"The cluster’s radius is now {radius}, to hold them.")


def _is_a_star(text: str) -> bool:
    try:
        return bool(stars_from(text))
    except UserError:
        return False


def _are_companions(one: _Listed, other: _Listed, near: float, scale: float) -> bool:
    apart = dist(one.exact, other.exact)
    stems = {as_typed(_stem_and_letter(star.name)[0]) for star in (one, other)}
    return apart < near or (len(stems) == 1 and stems != {""} and apart < _NAMESAKES_WITHIN * scale - 1e-9)
