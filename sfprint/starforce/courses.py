"""The straightest course between two positions, a Lite at a time."""

from sfprint.starforce.space import LAST_LINE, Grid, Hex, Position, lites

LONGEST_SHIFT = 5
_Left = tuple[int, int]  # the hexes and the height still to be covered


def course(grid: Grid, start: Position, end: Position) -> list[Position]:
    """Both ends are in it. Going n places along it is never a shift of more than n Lites, up to the longest."""
    hexes, rise = _hex_line(grid, start.hex, end.hex), end.height - start.height
    steps: list[_Left] = [(len(hexes) - 1, abs(rise))]
    while steps[-1] != (0, 0):
        steps.append(_next_step(steps))
    return [Position(hexes[-1 - across], end.height - (up if rise > 0 else -up)) for across, up in steps]


def _next_step(steps: list[_Left]) -> _Left:
    (all_across, all_up), (across, up) = steps[0], steps[-1]

    def allowed(step: _Left) -> bool:
        earlier = enumerate(reversed(steps[-LONGEST_SHIFT:]), 1)
        return min(step) >= 0 and all(lites(was[0] - step[0], was[1] - step[1]) <= back for back, was in earlier)

    def fault(step: _Left) -> tuple[int, int]:
        """Best is to have gained one Lite for each step, and after that to be near the straight line."""
        behind = lites(*step) - (lites(all_across, all_up) - len(steps))
        return abs(behind), abs(step[0] * all_up - step[1] * all_across)

    choices = [(across - 1, up), (across, up - 1), (across - 1, up - 1)]
    return min(filter(allowed, choices), key=fault)


def _hex_line(grid: Grid, start: Hex, end: Hex) -> list[Hex]:
    def offset(at: Hex) -> tuple[int, int]:
        return at.column - start.column, grid.half_rows(at) - grid.half_rows(start)

    def fault(at: Hex) -> tuple[int, int]:
        (x, y), (end_x, end_y) = offset(at), offset(end)
        return grid.hexes_between(at, end), abs(x * end_y - y * end_x)

    line = [start]
    while line[-1] != end:
        line.append(min((at for at in grid.neighbours(line[-1]) if 0 <= min(at) <= max(at) <= LAST_LINE), key=fault))
    return line
