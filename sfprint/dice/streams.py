"""Random streams that depend on nothing but a seed and a path."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import count
from struct import Struct
from typing import TypeVar
from unicodedata import normalize

from sfprint.dice.expressions import Roll, parse_expression

T = TypeVar("T")
_EIGHT_WORDS = Struct("<8Q")


def _words(seed: str, path: str) -> Iterator[int]:
    key = f"{len(seed)}:{seed}{path}#".encode(errors="surrogatepass")
    for block in count():
        yield from _EIGHT_WORDS.unpack(blake2b(b"%b%d" % (key, block)).digest())


class Dice:
    """An endless stream of draws: BLAKE2b of the seed, the path and a counter, cut into 64-bit words."""

    def __init__(self, seed: str | int, path: str = "") -> None:
        # An accent typed on one system may arrive decomposed on another; both are the same seed.
        self.seed = normalize("NFC", str(seed))
        self.path = path
        self._words = _words(self.seed, path)

    def at(self, *steps: str | int) -> "Dice":
        """A fresh stream further down the path, unmoved by whatever this one has drawn."""
        path = self.path
        for step in steps:
            path = f"{path}/{step}"
        return Dice(self.seed, path)

    def below(self, limit: int) -> int:
        return next(self._words) * limit >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from low to high, both included."""
        return low + self.below(high - low + 1)

    def uniform(self, low: float = 0, high: float = 1) -> float:
        return low + (high - low) * self.below(2**53) / 2**53

    def chance(self, times: int, out_of: int) -> bool:
        return self.below(out_of) < times

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def shuffled(self, things: Sequence[T]) -> list[T]:
        left = list(things)
        return [left.pop(self.below(len(left))) for _ in things]

    def die(self, sides: int = 6) -> int:
        return 1 + self.below(sides)

    def throw(self, expression: str) -> Roll:
        """Roll dice such as '3d6x10' or '2d6+', keeping their faces."""
        return parse_expression(expression).roll(self.die)

    def roll(self, expression: str) -> int:
        """The total alone, which is much the commonest need, by the same draws as `throw`."""
        terms, total, open_ended = parse_expression(expression)
        if open_ended:
            return self.throw(expression).total
        for dice, sides, _, times in terms:
            for _die in range(dice):
                total += (1 + self.below(sides)) * times
        return total
