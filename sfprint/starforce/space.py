"""Places on the map, and how far apart they are. One hex or one step of height is one Lite."""

import re
from dataclasses import dataclass
from math import isqrt
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import PlainSerializer, PlainValidator

Lowered = Literal["even", "odd"]
LAST_LINE = 99  # a hex's number has two figures for its column and two for its row
_WRITTEN = re.compile(r"([0-9]{1,2})([0-9]{2}) */ *([-+]?[0-9]{1,2})")
_DASHES = str.maketrans("−–", "--")


class Hex(NamedTuple):
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.column:02}{self.row:02}"


@dataclass(frozen=True)
class Position:
    hex: Hex
    height: int

    @classmethod
    def parse(cls, text: Any) -> "Position":
        if isinstance(text, Position):
            return text
        if not (match := _WRITTEN.fullmatch(str(text).strip().translate(_DASHES))):
            raise ValueError(f"“{str(text)[:40]}” is not a position.", "Write a hex and a height, as in 2326/+17.")
        return cls(Hex(int(match[1]), int(match[2])), int(match[3]))

    def __str__(self) -> str:
        return f"{self.hex}/{self.height:+d}" if self.height else f"{self.hex}/0"


WrittenPosition = Annotated[Position, PlainValidator(Position.parse), PlainSerializer(str, return_type=str)]
SOL = Position(Hex(20, 20), 0)
RIM = 20


def lites(hexes: int, height: int) -> int:
    """The long side of the triangle, to the nearest Lite. No root of a whole number ends in exactly a half."""
    return (isqrt(4 * (hexes * hexes + height * height)) + 1) // 2


class Grid(NamedTuple):
    """Hexes stand in columns, and every other column sits half a hex lower."""

    lowered: Lowered = "even"

    def half_rows(self, at: Hex) -> int:
        """How far down the map a hex lies, in half hexes."""
        return 2 * at.row + (at.column % 2 == (self.lowered == "odd"))

    def hexes_between(self, one: Hex, other: Hex) -> int:
        (column, row), (other_column, other_row) = one, other
        lower = column % 2 - other_column % 2
        across = abs(column - other_column)
        down = abs(2 * (row - other_row) + (lower if self.lowered == "odd" else -lower))
        return (across + down) // 2 if down > across else across

    def distance(self, one: Position, other: Position) -> int:
        """The true distance."""
        return lites(self.hexes_between(one.hex, other.hex), one.height - other.height)

    def neighbours(self, at: Hex) -> list[Hex]:
        """Clockwise from the one above. Those past the map's edge are included."""
        upper = at.row - 1 + self.half_rows(at) % 2
        left, right = at.column - 1, at.column + 1
        around = (at.column, at.row - 1), (right, upper), (right, upper + 1), (at.column, at.row + 1)
        return [Hex(*place) for place in (*around, (left, upper + 1), (left, upper))]
