"""A thread's clues as lanes: a lead runs to a site, and a clue runs on to the stars that it allows.

The lanes' streams meet at the ending, so the map is also the proof that the clues leave one star.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import draw_gate, draw_star
from sfprint.drawing.lettering import centred, elided, measure
from sfprint.drawing.pens import INK, TINT, Colour, Pen, nib
from sfprint.drawing.shapes import Shape, arc, circle, horizontal, line, polygon, rounded
from sfprint.drawing.stacking import stacked
from sfprint.drawing.typesetting import words
from sfprint.starfaring.systems import System
from sfprint.wording import spelled

# Across a map 190 wide. On wider paper the ending moves right.
_HOME, _TRUNK, _LEAD, _SITE, _CLUE, _STREAM, _STREAM_END = 8.6, 18, 20, 69, 77, 121, 163
_ENDING_RADIUS = 13
_STARS_WIDE, _STAR_ROOM = 41, 4.6  # a row of a stream, and what a star takes besides its name
_LABEL, _MOST_STARS, _STAR_ROW = 37, 8, 3.4
_RETURN = 1.4  # room under a lane for the line that leads back to the start of another
_ABOVE = 5.2  # from the top of a lane to its line


class Arrow(NamedTuple):
    """A handout: its number, name and style, and what it says."""

    number: int
    name: str
    style: str
    says: str


class Lane(NamedTuple):
    """Its `lead` is found at `source`, or at home if that is `None`. `stars` are those that its `clue` allows."""

    source: System | None
    lead: Arrow | None
    site: System | None
    clue: Arrow | None
    stars: Sequence[System] = ()


def _says(arrow: Arrow | None) -> Figure:
    return words(arrow.says if arrow else "", _LABEL)


def _star_rows(lane: Lane, ending: System | None) -> list[list[tuple[System | None, str]]]:
    """The other stars that its clue allows, as many to a row as have room. The last entry may only count the rest."""
    others = [star for star in lane.stars if star is not ending]
    shown = others if len(others) <= _MOST_STARS else others[: _MOST_STARS - 1]
    entries: list[tuple[System | None, str]] = [(star, elided(star.name, _STARS_WIDE - _STAR_ROOM)) for star in shown]
    entries += [(None, f"+{more}")] if (more := len(others) - len(shown)) else []
    rows: list[list[tuple[System | None, str]]] = []
    for entry in entries:
        if not rows or sum(_entry_width(name) for _, name in [*rows[-1], entry]) > _STARS_WIDE + 0.01:
            rows.append([])
        rows[-1].append(entry)
    return rows


def _entry_width(name: str) -> float:
    return max(_STARS_WIDE / 2, measure(name) + _STAR_ROOM)


def _lane_height(lane: Lane, ending: System | None) -> float:
    words_end = _ABOVE + 1.4 + max(_says(lane.lead).height, _says(lane.clue).height, 3.6)
    return max(words_end, len(_star_rows(lane, ending)) * _STAR_ROW + 3.5)


def clue_map(
    lanes: Sequence[Lane], home: str, ending: System | None, ending_place: str, width: float, air: float
) -> Figure:
    """`ending_place` is written under the ending's name, and each lane has `air` to spare."""
    sources = [lane.source for lane in lanes if lane.source]
    heights = [_lane_height(lane, ending) + air + _RETURN * (lane.site in sources) for lane in lanes]
    spare = max(0, 2 * _ENDING_RADIUS + 1 - sum(heights))
    figure = Figure(width, sum(heights) + spare, "A map of the clues")
    tops = [spare / 2 + sum(heights[:at]) for at in range(len(lanes))]
    goal = complex(width - _ENDING_RADIUS - 0.5, figure.height / 2)
    from_home = [top + _ABOVE + air / 2 for lane, top in zip(lanes, tops, strict=True) if lane.source is None]
    start = complex(_HOME, sum(from_home) / len(from_home)) if from_home else None
    if start:
        draw_gate(figure.stamp(start, 1.7))
        name = elided(home, 30 if " " in home else 2 * _HOME, "display")
        figure.place(words(name, 2 * _HOME + 0.1, "display", 8, "centre", least=7), complex(0, start.imag + 4.8))
    exits: dict[str, tuple[float, float]] = {}  # for each site, how far down are its lane’s line and its way out
    for lane, top, height in zip(lanes, tops, heights, strict=True):
        y = top + _ABOVE + air / 2
        if lane.source is None and start and (lane.lead or not lane.site):
            way = Shape("MC", (start + 4, start + 9, complex(_LEAD - 7, y), complex(_LEAD, y)))
            figure.draw(1, Pen(0.5), way if lane.site else way.then(line(complex(_CLUE, y))))
        elif lane.source and lane.source.id in exits:
            level, way_out = exits[lane.source.id]
            turns = (complex(_SITE, way_out), complex(_TRUNK, way_out), complex(_TRUNK, y), complex(_LEAD, y))
            figure.draw(1, nib(0.5), line(complex(_SITE, level + 3.4), *turns))
        if lane.lead:
            _draw_arrow(figure, lane.lead, complex(_LEAD, y), _SITE - 4, "ink")
        if lane.site:
            draw_star(figure.stamp(complex(_SITE, y), 1.05), lane.site.primary.type)
            name = elided(lane.site.name, 30, "display")
            figure.write(complex(_SITE, y - 3.3), name, "display", 7, align="centre")
            exits[lane.site.id] = y, top + height - _RETURN
        if lane.clue:
            figure.draw(1, Pen(0.5, stroke="spot"), horizontal(y, _SITE + 4 if lane.site else _CLUE, _CLUE))
            _draw_arrow(figure, lane.clue, complex(_CLUE, y), _STREAM, "spot")
            _draw_stream(figure, lane, ending, top + 0.6, height - 1.6, goal)
    if ending:
        _draw_ending(figure, ending, ending_place, goal)
    return figure


def _draw_arrow(figure: Figure, arrow: Arrow, start: complex, end: float, colour: Colour) -> None:
    tip = complex(end, start.imag)
    figure.draw(1, Pen(0.5, stroke=colour), line(start, tip - 1.5))
    figure.draw(1, Pen(fill=colour), polygon(tip, tip - 2.6 - 1.1j, tip - 1.9, tip - 2.6 + 1.1j))
    figure.draw(2, INK, rounded(start.real, start.imag - 2.2, 4.8, 4.4, 0.6))
    figure.write(centred(start + 2.4, 7.5), str(arrow.number), "display", 7.5, align="centre", colour="paper")
    figure.write(
        start + 5.8 - 1j, arrow.name if measure(arrow.name, "bold") < _LABEL - 4 else spelled(arrow.style), "bold"
    )
    figure.place(_says(arrow), start + 5.8 + 0.8j)


def _draw_stream(figure: Figure, lane: Lane, ending: System | None, top: float, height: float, goal: complex) -> None:
    """It flows into the ending only if its clue allows that star."""
    radius, right = min(height / 2, 4), _STREAM_END + figure.width - 190
    foot = top + height
    outline = arc(complex(_STREAM + radius, foot - radius), radius, 90, 180).then(
        arc(complex(_STREAM + radius, top + radius), radius, 180, 270)
    )
    if ending in lane.stars:
        bend = min(1, abs(top + height / 2 - goal.imag) / 10)
        upper, lower = (
            goal + 7 * bend * side * (1 if top < goal.imag else -1) + (1 - bend) * side * -4j for side in (1, -1)
        )
        outline = outline.then(Shape("MQ", (complex(right - 6, top), complex(upper.real - 2, top), upper)))
        outline = outline.then(Shape("MQ", (lower, complex(lower.real - 2, foot), complex(right - 6, foot)))).closed()
    else:
        outline = rounded(_STREAM, top, right - _STREAM, height, radius)
    figure.draw(3, TINT._replace(width=0.2), outline)
    rows = _star_rows(lane, ending)
    for at, row in enumerate(rows):
        place = complex(_STREAM + 3.6, top + height / 2 + (at - (len(rows) - 1) / 2) * _STAR_ROW)
        for star, name in row:
            if star:
                draw_star(figure.stamp(place, 0.55), star.primary.type)
            figure.write(centred(place + 2.1), name, "text" if star else "bold")
            place += _entry_width(name)


def _draw_ending(figure: Figure, ending: System, place: str, centre: complex) -> None:
    figure.draw(10, Pen(0.7, "paper"), circle(centre, _ENDING_RADIUS))
    figure.draw(11, Pen(0.25, stroke="spot"), circle(centre, _ENDING_RADIUS - 1.1))
    name = words(elided(ending.name, 44, "display"), 21, "display", 9, "centre", least=7)
    label = stacked([name, words(place, 21, "mono", 7, "centre")])
    top = centre.imag - label.height / 2 + 2.6
    draw_star(figure.stamp(complex(centre.real, top - 3.6), 1.15), ending.primary.type)
    figure.place(label, complex(centre.real - 10.5, top))


def clock_face(ticks: int, of: int, size: float = 9) -> Figure:
    figure = Figure(size, size, f"A clock at {ticks} of {of}")
    centre, radius = complex(size, size) / 2, size / 2 - 0.3
    for at in range(of):
        slice_ = arc(centre, radius - 0.9, 360 * at / of - 90, 360 * (at + 1) / of - 90).then(line(centre)).closed()
        figure.draw(1, Pen(0.25, "spot" if at < ticks else "paper"), slice_)
    figure.draw(2, Pen(0.4), circle(centre, radius))
    return figure
