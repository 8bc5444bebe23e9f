"""Where a star list puts its stars: by coordinates, by a hex, or by their place in Earth's sky."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from math import cos, dist, radians, sin, sqrt
from typing import Literal, NamedTuple

from sfprint.campaign.spreadsheets.cells import BLANKS
from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.spreadsheets.rows import SpreadsheetRow, readings
from sfprint.files.spreadsheets.tables import SpreadsheetTable
from sfprint.starfaring.systems import Position

Unit = Literal["pc", "ly"]
Point = tuple[float | None, ...]  # x, y and z in parsecs. Any that a row leaves out is None.

NOWHERE: Point = (None, None, None)
LIGHT_YEARS = 3.261_564  # to a parsec
_IN_LIGHT_YEARS = re.compile(r"(?i)(?<![a-z])(l\.?y\.?r?s?|light[\W_]?years?)(?![a-z])|(?-i:(?<=[a-z])L[yY]\b)")
_AFTER_A_LENGTH = re.compile(r"(?i)\s*(±.*|(pc|parsecs?|ly|light[ -]?years?)$)")
_SEXAGESIMAL = re.compile(
    r"([-+]?)\s*(\d{1,3})[hd°:\s]+(\d\d?(?:\.\d+)?)(?:[m\N{PRIME}'’:\s]+(\d\d?(?:\.\d*)?))?[ms\N{PRIME}″'\"’”]*"
)
_HEX = re.compile(r"(\d\d?)[ .,-]?(\d\d)")


class Lengths(NamedTuple):
    """How a list's lengths become parsecs. With no `unit` its headings say, and failing that they are parsecs.

    Only the systems `within` so many parsecs of the Gate, once they are scaled, are kept.
    """

    unit: Unit | None = None
    scale: float = 1
    within: float | None = None


def _filled(row: SpreadsheetRow, column: str) -> bool:
    return row.cells.get(column, "-").lower() not in BLANKS


def _plain_number(text: str, decimal: str | None) -> float | None:
    """No coordinate or angle runs to thousands, so 1.264 and 1,264 both have three decimals."""
    with suppress(ValueError):
        if decimal != "," and text.replace(".", "").lstrip("-").isdecimal():  # far quicker, for a whole catalogue
            return float(text)
    found = readings(text)
    return float(found[decimal] if decimal in found else min(found.values(), key=abs)) if found else None


def _number(row: SpreadsheetRow, column: str) -> float:
    if (number := _plain_number(_AFTER_A_LENGTH.sub("", row.cells[column]).rstrip("°"), row.decimal)) is None:
        raise row.error(column, "is not a number", "Write it in figures, such as 1.5.")
    return number


def _hex(row: SpreadsheetRow) -> tuple[int, int]:
    if not (found := _HEX.fullmatch(row.cells["hex"])):
        raise row.error("hex", "is not a hex’s number", "Give its column and its row, such as 0304.")
    return int(found[1]), int(found[2])


def _random_direction(dice: Dice) -> tuple[float, float]:
    """A longitude, and the sine of a latitude, which spreads directions evenly over the sky."""
    return radians(dice.below(360)), dice.between(-1_000, 1_000) / 1_000


class Positions:
    """Reads one table's positions. `notes` say what had to be assumed. `placed` has the campaign's, by row."""

    def __init__(self, table: SpreadsheetTable, lengths: Lengths, placed: Mapping[int, Position], dice: Dice) -> None:
        self._table, self._lengths, self._placed, self._dice = table, lengths, placed, dice
        self._notes: dict[str, None] = {}
        given = {column for row in table.rows for column in row.cells}
        self._read: Callable[[SpreadsheetRow, str], Point] = self._by_coordinates
        self.columns: tuple[str, ...] = (*"xyz", "position")
        if "hex" in given and given.isdisjoint(("x", "y", "position")):
            self._read, self.columns = self._by_hex, ("hex", "z")
            self._gate_hex = self._hex_of_the_gate()
        elif given.isdisjoint(self.columns) and given & {"distance", "parallax"}:
            self._read, self.columns = self._by_sky, ("ra", "dec", "distance", "parallax")
            self._ra_in_hours = self._in_larger_unit("ra", 24, "deg|°")
            self._parallax_in_arcseconds = self._in_larger_unit("parallax", 1, "mas")

    @property
    def notes(self) -> list[str]:
        return list(self._notes)

    def of(self, row: SpreadsheetRow, name: str) -> Point:
        return tuple(None if part is None else part * self._lengths.scale for part in self._read(row, name))

    def _parsecs(self, length: float, row: SpreadsheetRow, column: str) -> float:
        unit = self._lengths.unit
        if unit == "pc" or not (unit or _IN_LIGHT_YEARS.search(f"{row.headings[column]} {row.cells[column]}")):
            return length
        self._notes["Light years were turned into parsecs."] = None
        return length / LIGHT_YEARS

    def _by_coordinates(self, row: SpreadsheetRow, name: str) -> Point:
        if not _filled(row, "position") or any(_filled(row, axis) for axis in "xyz"):
            return tuple(self._parsecs(_number(row, axis), row, axis) if _filled(row, axis) else None for axis in "xyz")
        text = row.cells["position"].strip("[]() ")
        parts = re.split(r",?[\s;/]+", text)  # which leaves decimal commas whole
        numbers = [_plain_number(part, None) for part in (parts if len(parts) == 3 else re.split(r"[\s,;/]+", text))]
        if len(numbers) != 3 or None in numbers:
            raise row.error("position", "is not a position", "Give three numbers, such as 3, 7, -4.")
        return tuple(self._parsecs(number or 0, row, "position") for number in numbers)

    def _hex_of_the_gate(self) -> tuple[int, int]:
        """Where most of the campaign's systems show it to be, or else the empty hex that is nearest the middle."""
        hexes = {}
        for row in self._table.rows:
            with suppress(UserError, KeyError):
                hexes[row.line] = _hex(row)
        scale = self._lengths.scale
        shown = Counter(
            (round(hexes[line][0] - x / scale), round(hexes[line][1] + y / scale))
            for line, (x, y, _) in self._placed.items()
            if line in hexes
        )
        if shown and (commonest := shown.most_common(1)[0])[1] > max(min(1, len(hexes) / 2), shown.total() / 2):
            return commonest[0]
        middle = [(min(along) + max(along)) / 2 for along in zip(*hexes.values(), strict=True)] or [0, 0]
        empty = set(product(range(101), repeat=2)) - set(hexes.values())
        across, down = min(sorted(empty), key=lambda free: dist(free, middle))
        return across, down

    def _by_hex(self, row: SpreadsheetRow, name: str) -> Point:
        if not _filled(row, "hex"):
            return NOWHERE
        (across, down), (gate_across, gate_down) = _hex(row), self._gate_hex
        self._notes[f"Hexes became a grid, with the Star Gate at hex {gate_across:02}{gate_down:02}."] = None
        return across - gate_across, gate_down - down, _number(row, "z") if _filled(row, "z") else 0

    def _in_larger_unit(self, column: str, most: float, unless: str) -> bool:
        """Whether a column is in the larger of the two units that catalogues use, going by its figures."""
        numbers = (_plain_number(row.cells.get(column, ""), row.decimal) or 0 for row in self._table.rows)
        return not re.search(unless, self._table.columns.get(column, ""), re.I) and max(numbers) <= most

    def _degrees(self, row: SpreadsheetRow, column: str) -> float:
        text = row.cells[column].replace("−", "-").replace("–", "-")
        if found := _SEXAGESIMAL.fullmatch(text):
            angle = float(found[2]) + float(found[3]) / 60 + float(found[4] or 0) / 3_600
            angle *= (-1 if found[1] == "-" else 1) * (15 if column == "ra" and "°" not in text else 1)
        elif column == "ra" and self._ra_in_hours and "°" not in text:
            self._notes["Right ascensions were read as hours, since none is over 24."] = None
            angle = 15 * _number(row, column)
        else:
            angle = _number(row, column)
        if abs(angle) > (360 if column == "ra" else 90):
            raise row.error(column, "is too large an angle", "Correct it.")
        return angle

    def _distance(self, row: SpreadsheetRow) -> float | None:
        if _filled(row, "distance"):
            bare = replace(row, cells={"distance": _AFTER_A_LENGTH.sub("", row.cells["distance"])})
            return self._parsecs(bare.number("distance") or 0, row, "distance")
        if _filled(row, "parallax") and (parallax := _number(row, "parallax")) > 0:
            return (1 if self._parallax_in_arcseconds else 1_000) / parallax
        return None

    def _by_sky(self, row: SpreadsheetRow, name: str) -> Point:
        """As astronomers have it: x points to the equinox, and z to the north celestial pole."""
        if (distance := self._distance(row)) is None:
            return NOWHERE
        if _filled(row, "ra") and _filled(row, "dec"):
            around, up = radians(self._degrees(row, "ra")), sin(radians(self._degrees(row, "dec")))
        elif row.line in self._placed:
            return tuple(part / self._lengths.scale for part in self._placed[row.line])
        else:
            if distance:
                self._notes["Stars that have a distance and no direction were given a random one."] = None
            around, up = _random_direction(self._dice.at(name or row.line))
        level = sqrt(1 - up**2)
        return distance * level * cos(around), distance * level * sin(around), distance * up
