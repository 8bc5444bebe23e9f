"""Distance, speed and the power that they take."""

from fractions import Fraction
from math import ceil, isqrt, sqrt
from typing import Literal

from sfprint.starfaring import book
from sfprint.starfaring.systems import Position

Space = Literal["normal", "subspace"]

SPACES: tuple[Space, ...] = ("normal", "subspace")
STANDARDS = 1_000  # what one point of a crystal's rating handles
JUMP_POWER = 1_000  # to enter Subspace, and again to leave it
FASTEST_IN_NORMAL_SPACE = 5
DEORS_A_DAY = 10


def squared_distance(here: Position, there: Position) -> int:
    return (here[0] - there[0]) ** 2 + (here[1] - there[1]) ** 2 + (here[2] - there[2]) ** 2


def distance(here: Position, there: Position) -> float:
    """In parsecs. Show it to one decimal."""
    return sqrt(squared_distance(here, there))


def parsecs_a_day(warp: int) -> int:
    return 1 << warp >> 1


def drive_power(warp: int, space: Space) -> int:
    """Standards a turn."""
    if space == "subspace":
        return parsecs_a_day(warp) * STANDARDS
    return int([0, *book.figures("ships")["normal_power"]][warp])


def top_speed(engine: int, brahma: int, space: Space) -> int:
    """The lower of the engine's rating and the warp that the Brahma crystal can feed."""
    rated = engine if space == "subspace" else min(engine, FASTEST_IN_NORMAL_SPACE)
    return max(warp for warp in range(rated + 1) if drive_power(warp, space) <= brahma * STANDARDS)


def turns_for(parsecs: float, warp: int, turns_a_day: int = DEORS_A_DAY) -> int:
    """Whole turns in Subspace, for a distance as it is printed: to a tenth of a parsec."""
    return ceil(Fraction(round(parsecs * 10) * turns_a_day, 10 * parsecs_a_day(warp)))


def turns_between(here: Position, there: Position, warp: int, turns_a_day: int = DEORS_A_DAY) -> int:
    """The same figure that a GM gets from the printed distance, so that paper and program agree."""
    return turns_for(distance(here, there), warp, turns_a_day)


def points_within(radius: int) -> int:
    """How many whole-number points a cluster has room for, the Gate's aside."""
    span = range(-radius, radius + 1)
    return sum(2 * isqrt(left) + 1 for x in span for y in span if (left := radius**2 - x**2 - y**2) >= 0) - 1


def day_of(clock: int) -> int:
    """The clock counts deors, and starts on day 1."""
    return clock // DEORS_A_DAY + 1
