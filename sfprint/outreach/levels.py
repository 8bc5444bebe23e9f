"""What a total of Civilisation Points is worth: its level, and its Civilisation Level Range."""

from collections.abc import Callable
from itertools import count
from math import ceil, sqrt
from typing import NamedTuple

from sfprint.outreach.charts import Charts

NEGATIVE = -1
_RANGE_BASE = 250


def points_for_level(charts: Charts, level: int) -> int:
    """Past the table, each level takes twice the one before."""
    chart = charts["levels"]
    row = chart.row_for(level)
    return chart.cell(row).number << max(0, level - int(row.high))


def points_for_range(charts: Charts, reach: int) -> int:
    """As printed, and past the table by the variant's formula."""
    chart = charts["range"]
    row = chart.row_for(reach)
    return chart.cell(row).number if row.holds(reach) else ceil(_RANGE_BASE * 2 ** sqrt(reach))


def _highest(first: int, cost: Callable[[int], int], points: int) -> int:
    return next(step for step in count(first) if cost(step) > points) - 1


def level_at(charts: Charts, points: int) -> int:
    return _highest(0, lambda level: points_for_level(charts, level), points)


def range_at(charts: Charts, points: int) -> int:
    return _highest(1, lambda reach: points_for_range(charts, reach), points)


def counts_as(level: int) -> int:
    """In any division, a level under 1 is 1."""
    return max(1, level)


def level_name(level: int) -> str:
    return "negative" if level == NEGATIVE else str(level)


class Step(NamedTuple):
    """A total at which the level or the range goes up."""

    points: int
    level: int
    range: int


def steps_of_level(charts: Charts, level: int) -> list[Step]:
    start, end = points_for_level(charts, level), points_for_level(charts, level + 1)
    reaches = range(range_at(charts, start) + 1, range_at(charts, end - 1) + 1)
    totals = [start, *(points_for_range(charts, reach) for reach in reaches)]
    return [Step(points, level, range_at(charts, points)) for points in totals]
