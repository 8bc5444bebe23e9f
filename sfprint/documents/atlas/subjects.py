"""What goes on a chart: everything for the GM, and for a ship only what its view holds."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sfprint.campaign.views import PlayerView, SystemView
from sfprint.documents.parts.frames import Frame, gm_frame, players_frame
from sfprint.documents.parts.surveys import marks_of
from sfprint.drawing.charts.plots import Chart, Plot, View
from sfprint.drawing.charts.warp_strip import Pace
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

VIEW_TITLES: dict[View, str] = {"top": "Top view", "oblique": "Oblique view", "side": "Side view", "routes": "Routes"}
VIEW_NOTES: dict[View, str] = {
    "top": "the figure under a name is its height; the rings ignore height",
    "oblique": "solid stalks rise from the floor, dashed ones hang below it",
    "side": "the same stars from the foot of the top view; up is now height",
    "routes": "not to scale; the figures are true parsecs, and a ship may fly straight to any star",
}


class Subject(NamedTuple):
    """A chart, and whose it is. `framed` is given the sheet, the document's name and `aside`."""

    title: str
    chart: Chart
    pace: Pace
    framed: Callable[..., Frame]

    def frame(self, sheet: Sheet, document: str) -> Frame:
        # Players who know how many systems were rolled should not be invited to subtract.
        count = "" if self.chart.tick_boxes else f"{counted(len(self.chart.systems), 'system')} · "
        aside = f"{count}radius {counted(self.chart.radius, 'parsec')}"
        return self.framed(sheet, document, aside=aside.upper())


def for_the_gm(campaign: Campaign) -> Subject:
    rules = campaign.house_rules
    plots = tuple(
        Plot(s.name, s.position, s.primary.type, len(s.stars), s.id[:12], marks_of(s, hidden=rules.hides(s)))
        for s in campaign.cluster.systems
    )
    framed = partial(gm_frame, campaign=campaign.name, seed=campaign.recipe.seed)
    return Subject(campaign.name, Chart(plots, campaign.cluster.radius), Pace(rules.turns_a_day), framed)


def for_a_ship(view: PlayerView) -> Subject:
    ship = view.ship
    chart = Chart(tuple(map(_as_known, view.cluster.systems)), view.cluster.radius, ship.state.trail, tick_boxes=True)
    framed = partial(players_frame, campaign=view.name, subject=ship.name)
    return Subject(ship.name, chart, Pace(view.house_rules.turns_a_day, ship.top_speed()), framed)


def _as_known(system: SystemView) -> Plot:
    plot = Plot(system.name, system.position, system.stars[0].type, len(system.stars))
    if system.survey:
        return plot._replace(marks=marks_of(system.survey), surveyed=True)
    return plot._replace(marks=("remnant",)) if system.exploded else plot
