"""Scenario 100's truce politics: what it costs to ask for a truce, or to turn one down."""

from functools import cache
from typing import Any, Literal, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.dice.tables import RollTable
from sfprint.files.packaged import packaged_yaml
from sfprint.starforce.chits import CHITS

Call = Literal["request", "reject"]
Result = Literal["revolt", "honour-system", "honour-all", "honour-half", "must-accept", "no-effect"]


class Revolt(NamedTuple):
    percent: int
    no_war: bool = False

    def leaves(self, income: int) -> int:
        """Income is cut to the percentage, not by it, and fractions of an MLC are dropped."""
        return income * self.percent // 100


class TruceOutcome(NamedTuple):
    """`income` is next year's, after any revolt and before tribute."""

    call: Call
    chits: tuple[int, ...]
    result: Result
    normal_income: int
    revolt: Revolt | None = None

    @property
    def income(self) -> int:
        return self.revolt.leaves(self.normal_income) if self.revolt else self.normal_income

    @property
    def most_tribute(self) -> int:
        return {"honour-all": self.income, "honour-half": self.income // 2}.get(self.result, 0)


@cache
def _tables() -> dict[str, RollTable[Any]]:
    return {name: RollTable.read(table) for name, table in packaged_yaml("starforce/tables/truce.yaml").items()}


def result_of(call: Call, chit: int) -> Result:
    result: Result = _tables()[call].look_up(chit)
    return result


def revolt_of(chit: int) -> Revolt:
    return Revolt(**_tables()["revolt"].look_up(chit))


def draw_chit(seed: str, table: str) -> int:
    return Dice(seed).at("starforce", "truce", table).pick(CHITS)


def resolve(call: Call, income: int, chit: int, revolt_chit: int | None = None) -> TruceOutcome:
    """The second chit is needed after a revolt, and only then."""
    if revolt_chit is None:
        return TruceOutcome(call, (chit,), result_of(call, chit), income)
    return TruceOutcome(call, (chit, revolt_chit), result_of(call, chit), income, revolt_of(revolt_chit))
