"""What `chart.js` draws: its data, and the symbols that it expects in the page."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any, get_args

from markupsafe import Markup

from sfprint.campaign.views import PlayerView
from sfprint.documents.web.figures import painter
from sfprint.drawing.figure import Figure
from sfprint.drawing.glyphs import Mark, draw_gate, draw_mark, draw_star
from sfprint.starfaring.systems import GATE, Position, StarType
from sfprint.starfaring.world import Campaign

SCRIPT = Path(__file__).with_name("chart.js")
ChartData = dict[str, Any]
_THE_GATE = {"id": "gate", "name": "Star Gate", "type": "gate", "at": GATE}


def _trails(trail: Sequence[Position]) -> list[ChartData]:
    """A trip under way is what has been flown since the Gate."""
    start = max((at for at, point in enumerate(trail) if point == GATE), default=0)
    parts = {True: trail[: start + 1], False: trail[start:]}
    return [{"points": points, "old": old} for old, points in parts.items() if points[1:]]


def _chart(radius: int, stars: Iterable[ChartData], trails: Iterable[Sequence[Position]]) -> ChartData:
    flown = [part for trail in trails for part in _trails(trail)]
    return {"radius": radius, "stars": [_THE_GATE, *stars], "trails": flown}


def gm_chart(campaign: Campaign) -> ChartData:
    stars = (
        {"id": system.id, "name": system.name, "type": system.primary.type, "at": system.position}
        for system in campaign.cluster.systems
    )
    return _chart(campaign.cluster.radius, stars, (ship.state.trail for ship in campaign.ships))


def ship_chart(view: PlayerView) -> ChartData:
    """A star's id is its place among the view's systems, counted from 0."""
    stars = (
        {"id": str(at), "name": system.name, "type": system.stars[0].type, "at": system.position}
        for at, system in enumerate(view.cluster.systems)
    )
    return _chart(view.cluster.radius, stars, [view.ship.state.trail])


@cache
def symbols() -> Markup:
    """A `<symbol>` for each star, as in `star-red-giant` and `star-gate`, and for each mark, as in `mark-life`."""
    figures: dict[str, Figure] = {}
    draw_gate(figures.setdefault("star-gate", Figure(6, 6)).stamp(3 + 3j))
    for star in get_args(StarType):
        draw_star(figures.setdefault(f"star-{star}", Figure(6, 6)).stamp(3 + 3j), star)
    for mark in get_args(Mark):
        draw_mark(figures.setdefault(f"mark-{mark}", Figure(6, 6)).stamp(3 + 3j, 1.8), mark)
    symbol = Markup('<symbol id="{}" viewBox="0 0 6 6">{}</symbol>')
    return Markup().join(symbol.format(name, painter().paths(figure.strokes)) for name, figure in figures.items())
