"""A question put to a table: all is settled but the die."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import NamedTuple

from sfprint.outreach.bands import Band
from sfprint.outreach.charts import BLANK, Cell, Chart

FACES = range(1, 7)


class Modifier(NamedTuple):
    reason: str
    value: int


class Outcome(NamedTuple):
    """What a cell means, in words and as `facts` for programs. `cells` are any others that it rests on."""

    meaning: str
    facts: Mapping[str, object]
    cells: tuple[Cell, ...] = ()


class Answer(NamedTuple):
    die: int
    roll: int
    row: Band
    result: str
    outcome: Outcome
    cells: tuple[Cell, ...]


class Chance(NamedTuple):
    """The throws that come to the same thing."""

    answers: tuple[Answer, ...]

    @property
    def fraction(self) -> Fraction:
        return Fraction(len(self.answers), len(FACES))

    @property
    def cells(self) -> list[Cell]:
        return [cell for answer in self.answers for cell in answer.cells]


class Question(NamedTuple):
    """`basis` says how the column was found. With no column, every throw reads as a blank."""

    chart: Chart
    column: Band | None
    basis: str
    judge: Callable[[Cell], Outcome]
    modifiers: tuple[Modifier, ...] = ()
    facts: Mapping[str, object] = {}

    @property
    def modifier(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def answer(self, die: int) -> Answer:
        roll = die + self.modifier
        row = self.chart.row_for(roll)
        cell = self.chart.cell(row, self.column) if self.column else Cell(BLANK, "")
        outcome = self.judge(cell)
        return Answer(die, roll, row, cell.text, outcome, (cell, *outcome.cells))

    def odds(self) -> list[Chance]:
        alike: dict[str, list[Answer]] = {}
        for answer in map(self.answer, FACES):
            alike.setdefault(answer.outcome.meaning, []).append(answer)
        return [Chance(tuple(answers)) for answers in alike.values()]
