"""Tables that turn a roll into a result."""

from collections import Counter
from collections.abc import Mapping
from itertools import accumulate, product
from typing import Any, Generic, NamedTuple, TypeVar

from sfprint.dice.expressions import parse_expression
from sfprint.dice.streams import Dice

T = TypeVar("T")


class RollRange(NamedTuple, Generic[T]):
    low: int
    high: int
    result: T


class RollTable(NamedTuple, Generic[T]):
    dice: str
    rows: tuple[RollRange[T], ...]

    @classmethod
    def read(cls, data: Mapping[str, Any]) -> "RollTable[Any]":
        """From `{dice: 2d6, rows: [[2, 4, result], ...]}`."""
        return cls(data["dice"], tuple(RollRange(*row) for row in data["rows"]))

    @classmethod
    def weighted(cls, odds: Mapping[T, int]) -> "RollTable[T]":
        ends = accumulate(odds.values())
        rows = (RollRange(end - odds[result] + 1, end, result) for result, end in zip(odds, ends, strict=True))
        return cls(f"1d{max(2, sum(odds.values()))}", tuple(row for row in rows if row.low <= row.high))

    def look_up(self, number: int) -> T:
        """A number past the last row reads as the last row."""
        for low, high, result in self.rows:
            if low <= number <= high:
                return result
        return self.rows[-1].result

    def roll(self, dice: Dice) -> T:
        return self.look_up(dice.roll(self.dice))

    @property
    def odds(self) -> dict[T, int]:
        """How many of the equally likely throws give each result."""
        expression = parse_expression(self.dice)
        sides = (range(1, term.sides + 1) for term in expression.terms for _ in range(term.dice))
        return dict(Counter(self.look_up(sum(faces) + expression.bonus) for faces in product(*sides)))
