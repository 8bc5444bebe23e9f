"""Dice expressions: sums of terms such as 3d6x10, 2d6+ (doubles add and roll again) and plain numbers."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from sfprint.errors import WrongCall

MOST_DICE = 1_000
_TERM = re.compile(
    r"""(?P<sign>[+-]?)
        (?: (?P<count>\d{0,9}) d (?P<sides>\d{1,9}|%) (?P<open>\+(?![\dd]))? | (?P<number>\d{1,9}) )
        (?: x (?P<times>\d{1,9}) )?""",
    re.VERBOSE | re.ASCII,
)
_CURE = "Write dice like 3d6, 2d6-3, 3d6x10, or 2d6+ where doubles add and roll again."


class Roll(NamedTuple):
    total: int
    faces: tuple[int, ...]


class Term(NamedTuple):
    dice: int
    sides: int
    open_ended: bool
    times: int

    def throw(self, die: Callable[[int], int]) -> list[int]:
        faces = [die(self.sides) for _ in range(self.dice)]
        while self.open_ended and len(set(faces[-self.dice :])) == 1:
            faces += [die(self.sides) for _ in range(self.dice)]
        return faces


class Expression(NamedTuple):
    terms: tuple[Term, ...]
    bonus: int
    open_ended: bool

    def roll(self, die: Callable[[int], int]) -> Roll:
        total, faces = self.bonus, []
        for term in self.terms:
            thrown = term.throw(die)
            total += sum(thrown) * term.times
            faces += thrown
        return Roll(total, tuple(faces))


@lru_cache(maxsize=256)
def parse_expression(text: str) -> Expression:
    tidy = text.lower().replace("*", "x").replace("×", "x").replace("−", "-").replace("–", "-")
    rest = re.sub(r"\s*([-+x])\s*", r"\1", tidy.strip())
    terms: list[Term] = []
    bonus, first = 0, True
    while rest or first:
        match = _TERM.match(rest)
        if not match or not (first or match["sign"]):
            raise WrongCall(f"“{text}” is not a dice expression.", _CURE)
        times = int(match["times"] or 1) * (-1 if match["sign"] == "-" else 1)
        if match["number"]:
            bonus += int(match["number"]) * times
        else:
            sides = int(match["sides"].replace("%", "100"))
            terms.append(Term(int(match["count"] or 1), sides, bool(match["open"]), times))
        rest = rest[match.end() :]
        first = False
    _refuse_impossible(text, terms)
    return Expression(tuple(terms), bonus, any(term.open_ended for term in terms))


def _refuse_impossible(text: str, terms: list[Term]) -> None:
    if sum(term.dice for term in terms) > MOST_DICE:
        raise WrongCall(f"“{text}” passes the limit of {MOST_DICE:,} dice.", "Roll fewer.")
    for term in terms:
        if term.dice < 1 or term.sides < 2:
            raise WrongCall(f"“{text}” needs at least one die of at least two sides.", _CURE)
        if term.open_ended and term.dice < 2:
            raise WrongCall(f"“{text}” would never stop: one die always matches itself.", _CURE)
