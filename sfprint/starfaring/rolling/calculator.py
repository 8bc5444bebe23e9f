"""The book's pocket-calculator method, on a display of eight digits that cuts and never rounds."""

from decimal import ROUND_DOWN, Context, Decimal
from functools import cache
from itertools import product
from typing import get_args

from sfprint.starfaring.systems import Position, StarType

_DISPLAY = Context(prec=8, rounding=ROUND_DOWN)
_EXACT = Context(prec=40)


def _root(number: Decimal) -> Decimal:
    return _DISPLAY.plus(_EXACT.sqrt(number))


def position_from(three_dice: int) -> Position:
    """Square the dice, read as one number; then three times press the per cent key and the root key."""
    square = shown = Decimal(three_dice**2)
    coordinates = []
    for _ in range(3):
        shown = _root(_DISPLAY.divide(_EXACT.multiply(square, shown), 100))
        size = int(_EXACT.multiply(shown, 10)) % 10
        coordinates.append(size if shown.as_tuple().digits[0] % 2 else -size)
    x, y, z = coordinates
    return x, y, z


@cache
def reachable_points() -> int:
    return len({position_from(100 * a + 10 * b + c) for a, b, c in product(range(1, 7), repeat=3)})


def life_number(position: Position, primary: StarType, stars: int) -> int:
    """The two decimals that are looked up on the table of life."""
    entered = int("".join(str(abs(coordinate)) for coordinate in position))
    root = _root(Decimal(entered * (get_args(StarType).index(primary) + 1)))
    return int(_EXACT.multiply(_DISPLAY.divide(root, stars), 100)) % 100
