"""Lines to read aloud in a hazard log: for a hazard that does no harm, and for the quiet turns between."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring.characters import Character
from sfprint.starfaring.hazards import Hazard
from sfprint.starfaring.travel import Space

_TURNS_APART = 15
_STRANGERS = ("Somebody", "somebody else")


class Moment(NamedTuple):
    turn: int
    text: str


@cache
def _lists() -> Any:
    return packaged_yaml("starfaring/words/asides.yaml", typed=False)


class Asides:
    """One ship's. A line follows its turn, so a log that is printed again keeps it. None is given twice."""

    def __init__(self, dice: Dice, crew: Sequence[Character]) -> None:
        self._dice = dice
        self._names = [member.name for member in crew if member.alive and member.breathes]
        self._lines = {kind: dice.at(kind).shuffled(lines) for kind, lines in _lists().items()}
        self._used: set[str] = set()

    def line(self, kind: str, place: int) -> str:
        lines = self._lines[kind]
        start = place % len(lines)
        line: str = next((line for line in lines[start:] + lines[:start] if line not in self._used), "")
        self._used.add(line)
        one, another, *_ = *self._dice.at(kind, place).shuffled(self._names), *_STRANGERS[len(self._names) :]
        return line.format(one=one if self._names or line.startswith("{one}") else one.lower(), another=another)

    def for_hazard(self, hazard: Hazard) -> str:
        return self.line(hazard.type, hazard.turn // 10) if hazard.type in self._lines else ""

    def moments(self, space: Space, turns: range, most: int) -> list[Moment]:
        due = [turn for turn in turns if turn % _TURNS_APART == _TURNS_APART // 2][: max(0, most)]
        return [Moment(turn, text) for turn in due if (text := self.line(space, turn // _TURNS_APART))]
