"""Each of Outreach's tables, drawn to show its shape as well as its figures."""

from sfprint.drawing.boxes import draw_die
from sfprint.drawing.figure import Figure
from sfprint.drawing.outreach.grids import HEAD, Grid
from sfprint.drawing.pens import Colour, Pen, nib
from sfprint.drawing.shapes import dots, hexagon, horizontal, line
from sfprint.outreach.charts import Chart

_ATTACKER, _DEFENDER = Pen(1.1), Pen(1.1, stroke="spot")
_OPTION_TINTS: dict[str, Colour] = {"B": "tint", "C": "shade"}


def _dot_blanks(grid: Grid) -> None:
    grid.figure.draw(50, nib(0.7, stroke="rule"), dots(centre for centre, cell in grid.everywhere() if cell.blank))


def _by_roll(chart: Chart, width: float, pitch: float) -> Grid:
    """With the die down the side, and the chart's own columns along the top."""
    grid = Grid(chart, width, 8, pitch)
    grid.head_rolls()
    grid.head_columns()
    return grid


def winning_dice(chart: Chart, width: float, title: str, pitch: float) -> Figure:
    """For a table of yes and no: each line shows only the dice that succeed."""
    grid = Grid(chart, width, 19, pitch, turned=True, tail=13)
    size = min(pitch - 1, 4.4)
    grid.head_rows(title)
    grid.head(grid.centre(0, 0).real - size / 2, "SUCCEEDS ON", "left")
    grid.head(width, "CHANCE", "right")
    for column, face in enumerate(grid.columns):
        for row, cell in enumerate(grid.cells(column)):
            if not cell.blank:
                centre = grid.centre(row, column)
                grid.fill(centre)
                nudge = 0.9 if cell.sign else 0
                draw_die(grid.figure, centre - nudge - size * (0.5 + 0.5j), int(face.low), size)
    _dot_blanks(grid)
    wins = [sum(not cell.blank for cell in chart.down(column)) for column in chart.columns]
    chances = [{0: "never", len(chart.rows): "always"}.get(count, f"{count} in {len(chart.rows)}") for count in wins]
    grid.write_down(width, chances, "text", 7.5, "right")
    return grid.finished()


def option_table(chart: Chart, width: float, pitch: float) -> Figure:
    grid = Grid(chart, width, 17, pitch, turned=True)
    grid.head(0, "LAST TIME", "left")
    options = ["No option" if row.key == "None" else f"Option {row.key}" for row in grid.rows]
    grid.write_down(0, options, "text", 7.5, "left")
    for face, (x, cells) in zip(grid.columns, grid.each_column(), strict=True):
        draw_die(grid.figure, complex(x - 1.9, HEAD - 4.4), int(face.low), 3.8)
        grid.write_down(x, [cell.text for cell in cells], "display", 10)
    for centre, cell in grid.everywhere():
        if cell.text in _OPTION_TINTS:
            grid.fill(centre, _OPTION_TINTS[cell.text])
    return grid.finished()


def scatter_table(chart: Chart, width: float, pitch: float) -> Figure:
    """The distance stands in a hex, with the loss beside it."""
    grid = _by_roll(chart, width, pitch)
    reach = min(grid.step / 2 - 3.3, 3.9)
    for x, cells in grid.each_column():
        grid.write_down(x - reach, ["" if cell.blank else str(cell.pair[0]) for cell in cells], size=7.5)
        shares = ["" if cell.blank else f"{cell.pair[1]}%" for cell in cells]
        grid.write_down(x + reach + 1.5, shares, "mono", 8 if grid.step > 15 else 7, "right")
    outline = hexagon(min(pitch / 2, 2.7))
    for centre, cell in grid.everywhere():
        if not cell.blank:
            grid.fill(centre)
            grid.figure.draw(50, Pen(0.25, "paper"), outline.moved(centre - reach))
    _dot_blanks(grid)
    return grid.finished()


def conflict_table(chart: Chart, width: float, pitch: float) -> Figure:
    """Each side's loss has a bar beneath it, growing outwards from the middle of the cell."""
    grid = _by_roll(chart, width, pitch)
    size, gap = (8.5, 1.3) if grid.step > 20 else (7, 0.7)
    for x, cells in grid.each_column():
        grid.write_down(x - gap, [str(cell.pair[0]) for cell in cells], "figure", size, "right", lift=0.75)
        grid.write_down(x + gap, [str(cell.pair[1]) for cell in cells], "figure", size, "left", lift=0.75)
    full = grid.step / 2 - 0.9
    for centre, cell in grid.everywhere():
        attacker, defender = (full * percent / 100 for percent in cell.pair)
        x, y = centre.real, centre.imag + pitch / 2 - 1.75
        grid.figure.draw(50, Pen(0.15), line(centre - (pitch / 2 - 0.8) * 1j, complex(x, y + 1.1)))
        for pen, length in ((_ATTACKER, -attacker), (_DEFENDER, defender)):
            if length:
                grid.figure.draw(45, pen, horizontal(y + 0.55, x, x + length))
        if defender > attacker:
            grid.fill(centre)
    return grid.finished()


def losses_table(chart: Chart, width: float, pitch: float) -> Figure:
    grid = Grid(chart, width, 13, pitch)
    grid.head_rows("FLEETS")
    grid.head_columns()
    for column, (x, cells) in enumerate(grid.each_column()):
        grid.write_down(x + 1.7, [cell.text for cell in cells], "mono", 8, "right")
        for row in range(1, len(grid.rows), 2):
            grid.fill(grid.centre(row, column))
    return grid.finished()


def fate_table(chart: Chart, width: float, pitch: float) -> Figure:
    """Results that need Wisdom chits are shaded."""
    grid = _by_roll(chart, width, pitch)
    for x, cells in grid.each_column():
        letters = ["" if cell.blank else cell.text for cell in cells]
        grid.write_down(x, letters, "figure", 10 if grid.step > 12 else 8)
    for centre, cell in grid.everywhere():
        if cell.text[1:]:
            grid.fill(centre)
    _dot_blanks(grid)
    return grid.finished()


def transfer_table(chart: Chart, width: float, pitch: float) -> Figure:
    """Each cell gives what one pip of the d10 is worth, and the range that follows."""
    grid = Grid(chart, width, 12, pitch)
    grid.head_rows("GIVER")
    for band, (x, cells) in zip(grid.columns, grid.each_column(), strict=True):
        grid.head(x, f"RECEIVER {band.label}")
        grid.write_down(x, ["" if cell.blank else f"d10 × {cell.pair[0]}" for cell in cells], lift=1.5)
        ranges = ["" if cell.blank else "{:,}–{:,}".format(*cell.pair) for cell in cells]
        grid.write_down(x, ranges, "mono", 7, colour="pale", lift=-1.6)
    _dot_blanks(grid)
    return grid.finished()
