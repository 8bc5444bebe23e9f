"""The star systems that a game is played among."""

import re
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator

from sfprint.errors import UserError, suggest
from sfprint.files.models.fields import Model, Name, Term
from sfprint.starforce.space import RIM, SOL, Grid, Hex, Lowered, Position

Rank = Literal["home", "secondary", "tertiary"]
MOST_SYSTEMS = 200
# A spreadsheet takes 0412 for a number, and may hand it back as 412, 412.0 or 2,326.
_HEX = re.compile(r"'?([0-9]{3,4}|[1-9][,. '’\u00a0\u202f][0-9]{3})(?:[.,]0{1,2})?")


def _as_hex(value: Any) -> Hex:
    if isinstance(value, Hex):
        return value
    if not (match := _HEX.fullmatch(str(value).strip())):
        cure = "Write two figures for the column and two for the row, as in 0412."
        raise ValueError(f"“{str(value)[:40]}” is not a hex.", cure)
    return Hex(*divmod(int(re.sub("[^0-9]", "", match[1])), 100))


class System(Model):
    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    name: Name
    hex: Annotated[Hex, PlainValidator(_as_hex), PlainSerializer(str, return_type=str)]
    height: Annotated[int, Field(ge=-99, le=99)]
    rank: Annotated[Rank, Term, Field(alias="class")]

    @property
    def position(self) -> Position:
        return Position(self.hex, self.height)


class StarMap(Model):
    """`source` is the name of the owner's star list. A stand-in has none."""

    stand_in: bool = False
    source: str = ""
    lowered: Annotated[Lowered, Term] = "even"
    systems: Annotated[tuple[System, ...], Field(min_length=1, max_length=MOST_SYSTEMS)]

    @property
    def grid(self) -> Grid:
        return Grid(self.lowered)

    def ranked(self, rank: Rank) -> list[System]:
        return [system for system in self.systems if system.rank == rank]

    def named(self, name: str) -> System:
        return next(system for system in self.systems if system.name == name)

    def home_named(self, name: str) -> System:
        """In any letter case."""
        homes = self.ranked("home")
        for home in homes:
            if home.name.casefold() == name.casefold():
                return home
        raise UserError(f"“{name[:40]}” is not a home system on this map.", suggest(name, [one.name for one in homes]))

    def system_at(self, position: Position) -> System | None:
        return next((system for system in self.systems if system.position == position), None)

    def distance(self, one: System, other: System) -> int:
        return self.grid.distance(one.position, other.position)

    def nearest(self, position: Position, among: list[System]) -> System:
        """In a tie, the first listed."""
        return min(among, key=lambda system: self.grid.distance(position, system.position))

    def in_known_space(self, position: Position) -> bool:
        """It reaches to the rim, or to the furthest system if that lies beyond."""
        out = self.grid.distance(SOL, position)
        return out <= RIM or any(out <= self.grid.distance(SOL, system.position) for system in self.systems)
