"""The dice of one event: those that the players threw, and the rest from a stream."""

from collections.abc import Callable
from functools import cache

from sfprint.dice.streams import Dice


class Throws:
    """`stream` is called only if a die is left to roll, so that no seed is chosen in vain."""

    def __init__(self, stream: Callable[[], Dice]) -> None:
        self._stream = cache(stream)
        self.faces: dict[str, int] = {}

    def die(self, name: str, sides: int, thrown: int | None) -> int:
        self.faces[name] = thrown or self._stream().at(name).die(sides)
        return self.faces[name]
