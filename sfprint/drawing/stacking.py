"""Figures set above, beside and over one another, and shared out among pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, product
from typing import Literal, NamedTuple, TypeAlias

from sfprint.drawing.figure import Align, Figure, aligned
from sfprint.drawing.pens import FAINT, PAPER, Colour, Pen
from sfprint.drawing.shapes import horizontal, rectangle, rounded, vertical

# A number is a gap of so many millimetres, and `None` is left out.
Rows: TypeAlias = Iterable["Figure | float | Rows | None"]
Row: TypeAlias = Figure | float
_DROPS = {"top": 0, "middle": 0.5, "bottom": 1}
RULES = 60  # the layer of lines that must show over any picture


class Placed(NamedTuple):
    figure: Figure
    left: float
    top: float


def flattened(rows: Rows) -> list[Row]:
    """Without empty figures. Gaps that meet become the largest of them, and none is left at either end."""
    kept: list[Row] = []
    gap = 0.0
    for row in _each(rows):
        if not isinstance(row, Figure):
            gap = max(gap, row)
        elif row.height:
            kept += [gap, row] if kept and gap else [row]
            gap = 0
    return kept


def _each(rows: Rows) -> Iterator[Row]:
    for row in rows:
        if isinstance(row, Figure | int | float):
            yield row
        elif row is not None:
            yield from _each(row)


def _height(row: Row) -> float:
    return row.height if isinstance(row, Figure) else row


def depth(rows: Rows) -> float:
    return sum(map(_height, flattened(rows)))


def downward(rows: Rows, width: float, align: Align = "centre") -> list[Placed]:
    flat = flattened(rows)
    tops = accumulate(map(_height, flat), initial=0.0)
    figures = ((row, top) for row, top in zip(flat, tops, strict=False) if isinstance(row, Figure))
    return [Placed(figure, aligned(width - figure.width, align), top) for figure, top in figures]


def assembled(pieces: Sequence[Placed], width: float, height: float) -> Figure:
    whole = Figure(width, height, ". ".join(dict.fromkeys(piece.figure.alt for piece in pieces if piece.figure.alt)))
    for figure, left, top in pieces:
        whole.place(figure, complex(left, top))
    return whole


def stacked(rows: Rows, width: float = 0, align: Align = "centre", height: float = 0) -> Figure:
    """One under another. Given a greater `height`, the gaps grow to fill it."""
    flat = flattened(rows)
    width = width or max((row.width for row in flat if isinstance(row, Figure)), default=0)
    gaps = sum(row for row in flat if not isinstance(row, Figure))
    if gaps and (spare := height - depth(flat)) > 0:
        flat = [row if isinstance(row, Figure) else row * (1 + spare / gaps) for row in flat]
    return assembled(downward(flat, width, align), width, max(height, depth(flat)))


def beside(
    figures: Iterable[Figure | None],
    width: float = 0,
    level: Literal["top", "middle", "bottom"] = "middle",
    gap: float = 3,
    ruled: bool = False,
) -> Figure:
    """From left to right: spread over `width` if there is one, or else `gap` apart."""
    row = [figure for figure in figures if figure is not None]
    filled = sum(figure.width for figure in row)
    if width and len(row) > 1:
        gap = (width - filled) / (len(row) - 1)
    height = max((figure.height for figure in row), default=0)
    lefts = list(accumulate((figure.width + gap for figure in row), initial=0.0))
    pieces = [Placed(one, left, (height - one.height) * _DROPS[level]) for one, left in zip(row, lefts, strict=False)]
    whole = assembled(pieces, max(0, lefts[-1] - gap), height)
    for left in lefts[1:-1] if ruled else ():
        whole.draw(RULES, FAINT, vertical(left - gap / 2, 0, height))
    return whole


def overlaid(under: Figure, over: Figure, left: float, top: float) -> Figure:
    return assembled([Placed(under, 0, 0), Placed(over, left, top)], under.width, under.height)


def space(width: float, height: float = 0) -> Figure:
    return Figure(width, height)


def rule(width: float, weight: float = 0.25, dashed: bool = False, colour: Colour = "ink") -> Figure:
    figure = Figure(width, weight)
    figure.draw(RULES, Pen(weight, stroke=colour, dash="1.2 .7" if dashed else ""), horizontal(weight / 2, 0, width))
    return figure


def boxed(inside: Figure, margin: float = 2, weight: float = 0.25, radius: float = 0, filled: bool = False) -> Figure:
    figure = assembled([Placed(inside, margin, margin)], inside.width + 2 * margin, inside.height + 2 * margin)
    frame = (weight / 2, weight / 2, figure.width - weight, figure.height - weight)
    outline = rounded(*frame, radius) if radius else rectangle(*frame)
    figure.draw(RULES, Pen(weight), outline)
    if filled:
        figure.draw(0, PAPER, outline)
    return figure


def paginated(rows: Rows, room: float) -> list[list[Row]]:
    """As many rows to a page as have room. There is always a first page."""
    pages: list[list[Row]] = [[]]
    left = room
    for row in flattened(rows):
        if isinstance(row, Figure) and row.height > left + 1e-6 and pages[-1]:
            pages.append([])
            left = room
        pages[-1].append(row)
        left -= _height(row)
    return pages


def split(rows: Rows, room: float) -> tuple[list[Row], list[Row]]:
    """The first rows, as far as they have room, and the rest."""
    first = paginated(rows, room)[0]
    return first, flattened(rows)[len(first) :]


def fitting(things: Iterable[Rows], room: float) -> tuple[list[Rows], list[Rows]]:
    """Those that can be taken, in their order, without passing `room`; and the rest."""
    taken: list[Rows] = []
    left: list[Rows] = []
    for rows in things:
        (taken if depth([taken, rows]) <= room else left).append(rows)
    return taken, left


def columns(rows: Rows, count: int, width: float) -> Figure:
    """Shared as evenly as may be among so many ruled columns, which together are so wide."""
    flat = flattened(rows)
    room = depth(flat) / count * 0.8
    while len(shares := paginated(flat, room)) > count:
        room += 0.5
    each = max((row.width for row in flat if isinstance(row, Figure)), default=0)
    stacks = [stacked(share, each) for share in shares + [[]] * (count - len(shares))]
    return beside(stacks, width, "top", ruled=True)


def flowed(rows: Rows, count: int, width: float, height: float, above: Rows = ()) -> list[Figure]:
    """Pages of so many columns. What is `above` runs across the first."""
    pages: list[Figure] = []
    left, head = flattened(rows), stacked(above, width)
    while left:
        taken = [row for share in paginated(left, height - head.height - 2)[:count] for row in share]
        pages.append(stacked([head, 2, columns(taken, count, width)], width))
        left, head = flattened(left[len(taken) :]), space(width)
    return pages


def packed(props: Iterable[Sequence[Figure]], width: float, height: float, gap: float = 3) -> list[list[Placed]]:
    """Pages that waste little paper: a prop takes the first place where it has room, and its later leaves follow."""
    pages: list[list[Placed]] = []
    for leaves in props:
        at = 0
        for leaf in leaves:
            while at < len(pages) and not _first_place(leaf, pages[at], width, height, gap):
                at += 1
            if at == len(pages):
                pages.append([])
            pages[at].append(_first_place(leaf, pages[at], width, height, gap) or Placed(leaf, 0, 0))
    return pages


def _first_place(figure: Figure, page: list[Placed], width: float, height: float, gap: float) -> Placed | None:
    """The highest that is clear of everything on the page, and then the farthest left."""
    boxes = [(left, top, left + other.width + gap, top + other.height + gap) for other, left, top in page]
    for top, left in product(sorted({0.0, *(box[3] for box in boxes)}), sorted({0.0, *(box[2] for box in boxes)})):
        right, foot = left + figure.width, top + figure.height
        overlaps = any(left < box[2] and box[0] < right and top < box[3] and box[1] < foot for box in boxes)
        if right <= width + 1e-6 and foot <= height + 1e-6 and not overlaps:
            return Placed(figure, left, top)
    return None
