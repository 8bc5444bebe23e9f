"""Pages of short topics in balanced columns: the screen, the reference and the blank forms."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, count
from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import SMALLEST, measure, wrap
from sfprint.drawing.listings import Form, Listing, form_figure, listing_figures
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet

_NARROWEST, _GUTTER = 74, 5
_HEADING, _ABOVE_HEADING, _BELOW = 6.5, 3, 1.2  # as style.css and styles/panels.css have them
_LEAD_PER_POINT = 0.44
_MOST_WORDS = 90


class Paragraph(NamedTuple):
    """`lead_in` is a few bold words."""

    text: str
    lead_in: str = ""


Content = Paragraph | Listing | Form | Callable[[float], Figure]


class Topic(NamedTuple):
    """A drawing among its `content` is a function of the column's width."""

    title: str
    content: Sequence[Content]


class Panel(NamedTuple):
    """One page, if its topics fit. Those `across` come first, over all the columns."""

    title: str
    frame: Frame
    topics: list[Topic]
    most_columns: int
    across: list[Topic]


class Block(NamedTuple):
    """The first of a topic carries its `title` and `number`."""

    height: float
    paragraph: Paragraph | None = None
    drawing: Figure | None = None
    listing: Listing | None = None
    title: str = ""
    number: int = 0


Column = list[Block]


class Spread(NamedTuple):
    """It `fits` if it takes one page, without splitting a short topic."""

    panel: Panel
    width: float
    above: Column
    pages: list[list[Column]]
    fits: bool


class Setting(NamedTuple):
    """A panel's type. Its `size` is in points, and its `lead` in millimetres."""

    size: float
    lead: float


def _in_parts(paragraph: Paragraph) -> Iterator[Paragraph]:
    """A GM's own text may be too long for one column."""
    words = paragraph.text.split(" ")
    for start in range(0, len(words), _MOST_WORDS):
        yield Paragraph(" ".join(words[start : start + _MOST_WORDS]), "" if start else paragraph.lead_in)


def _blocks(content: Content, width: float, tallest: float, size: float) -> Iterator[Block]:
    if isinstance(content, Paragraph):
        for part in _in_parts(content):
            lines = wrap(part.text, width, "text", size, measure(part.lead_in, "bold", size))
            above = measure(part.lead_in, "bold", size) // width
            yield Block((len(lines) + above) * size * _LEAD_PER_POINT + _BELOW, part)
    elif isinstance(content, Listing):
        for rows, figure in listing_figures(content, width, tallest, max(SMALLEST, size - 1)):
            yield Block(figure.height + _BELOW, drawing=figure, listing=rows)
    else:
        figure = form_figure(content, width) if isinstance(content, Form) else content(width)
        yield Block(figure.height + _BELOW, drawing=figure)


def _filled(units: Sequence[Column], height: float) -> list[Column]:
    columns: list[Column] = []
    used = height
    for unit in units:
        if (used := used + (depth := sum(block.height for block in unit))) > height:
            columns.append([])
            used = depth - _ABOVE_HEADING * bool(unit[0].title)
        columns[-1] += unit
    return columns


def _evened(units: Sequence[Column], columns: int, height: float) -> tuple[float, list[Column]]:
    """The shortest columns that hold the units, and how full they are. Past 1, they do not fit."""
    tallest = max(sum(block.height for block in unit) for unit in units) - _ABOVE_HEADING
    tries = ((share / 50, _filled(units, height * share / 50)) for share in range(15, 51))
    fitting = (each for each in tries if len(each[1]) <= columns and each[0] * height >= tallest)
    return next(fitting, (2, _filled(units, height)))


def _pages(topics: Sequence[Column], across: int, height: float) -> list[list[Column]]:
    """Topics stay whole, unless that would take a further page or leave the columns very uneven."""
    loose = [[block] for topic in topics for block in topic]
    wanted = -(-len(_filled(loose, height)) // across) * across
    whole, kept = _evened(topics, wanted, height)
    split, cut = _evened(loose, wanted, height)
    columns = kept if whole <= min(1, split + 0.2) else cut
    columns += [[] for _ in range(-len(columns) % across)]
    return [columns[start : start + across] for start in range(0, len(columns), across)]


def _set(topics: Sequence[Topic], width: float, sheet: Sheet, size: float, numbers: Iterator[int]) -> list[Column]:
    columns = []
    for topic in topics:
        first, *rest = (block for part in topic.content for block in _blocks(part, width, sheet.height - 12, size))
        height = first.height + _HEADING + _ABOVE_HEADING
        columns.append([first._replace(height=height, title=topic.title, number=next(numbers)), *rest])
    return columns


def _spread(panel: Panel, sheet: Sheet, size: float, numbers: Iterator[int]) -> Spread:
    across = max(1, min(panel.most_columns, int((sheet.width + _GUTTER) // (_NARROWEST + _GUTTER))))
    width = (sheet.width - _GUTTER * (across - 1)) / across
    above = list(chain(*_set(panel.across, sheet.width, sheet, size, numbers)))
    topics = _set(panel.topics, width, sheet, size, numbers)
    pages = _pages(topics, across, height := sheet.height - 1 - sum(block.height for block in above))
    too_long = any(sum(block.height for block in topic) > height for topic in topics)
    fits = len(pages) == 1 and (too_long or len(_filled(topics, height)) <= across)
    # A single column needs no help from us to run on from page to page.
    return Spread(panel, width, above, pages if across > 1 else [[list(chain(*topics))]], fits)


def _fullest(panel: Panel, sheet: Sheet, sizes: Sequence[float], first_number: int) -> tuple[Spread, Setting]:
    for size in sizes:
        if (spread := _spread(panel, sheet, size, count(first_number))).fits:
            break
    return spread, Setting(size, size * _LEAD_PER_POINT)


def panels_draft(title: str, panels: Sequence[Panel], sheet: Sheet, sizes: Sequence[float] = (7.5,)) -> Draft:
    """Each panel is in the largest of `sizes`, which run downwards, at which it fits on its page; or else the last."""
    sizes = (SMALLEST,) if sheet.zoom > 1 else sizes[-1:] if sheet.narrow else sizes
    firsts = accumulate((len(panel.across) + len(panel.topics) for panel in panels[:-1]), initial=1)
    fullest = [_fullest(panel, sheet, sizes, first) for panel, first in zip(panels, firsts, strict=True)]
    spreads, settings = zip(*fullest, strict=True)
    size, lead = min(settings)
    variables = {"sheet": sheet, "spreads": list(spreads), "settings": list(settings), "size": size, "lead": lead}
    return Draft("panels.html", title, variables)
