"""The book's playing-card method: a deck of forty, aces to tens, in which a ten reads as 0."""

from typing import Any

from sfprint.dice.streams import Dice
from sfprint.starfaring import book
from sfprint.starfaring.systems import Position

REACHABLE_POINTS = 19**3 - 1  # from −9 to 9 on each axis, less the Gate
_DECK = [value % 10 for value in range(1, 11)] * 4


def deal(dice: Dice, cards: int) -> list[int]:
    """From a deck freshly shuffled."""
    deck = list(_DECK)
    return [deck.pop(dice.below(len(deck))) for _ in range(cards)]


def read(table: book.TableName, cards: list[int]) -> Any:
    """From left to right, as the decimals of a fraction."""
    return book.table(table).look_up(int("".join(map(str, cards))))


def deal_position(dice: Dice) -> Position:
    """A card for each coordinate, and a coin for its sign."""
    x, y, z = (card * dice.pick((1, -1)) for card in deal(dice, 3))
    return x, y, z
