"""Turns a percentage loss into StarFleets."""

from typing import NamedTuple

from sfprint.errors import WrongCall
from sfprint.outreach.charts import Cell, Charts
from sfprint.wording import listed

NONE, ALL = 0, 100


class Losses(NamedTuple):
    lost: int
    working: str
    cells: tuple[Cell, ...] = ()


def losses(charts: Charts, fleets: int, percent: int) -> Losses:
    """Past the table's last row, each full block and the rest are read on their own."""
    chart = charts["losses"]
    column = chart.column_for(percent)
    if column is None and percent not in (NONE, ALL):
        choices = listed([str(NONE), *(band.key for band in chart.columns), str(ALL)], "or")
        raise WrongCall(f"The Losses table has no column for {percent}%.", f"Give {choices}.")
    if column is None or not fleets:
        return Losses(fleets * percent // ALL, f"{percent}% of {fleets:,} needs no table")
    block = int(chart.rows[-1].high)
    blocks, rest = divmod(fleets, block)
    lost = 0
    steps = []
    cells = []
    for times, size in ((blocks, block), (1, rest)):
        if times and size:
            row = chart.row_for(size)
            cell = chart.cell(row, column)
            cells.append(cell)
            lost += times * min(size, cell.number)
            repeats = f", for each of {times:,} blocks of {block}" if times > 1 else ""
            cap = f", held to the {size} present" if cell.number > size else ""
            steps.append(f"row {row.label} gives {cell.number}{repeats}{cap}")
    return Losses(lost, "; ".join(steps), tuple(cells))
