"""A campaign as the GM sees it, or as one ship does."""

from typing import NamedTuple

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign, SessionNumber
from sfprint.api.results import Json, Summary, Warnings
from sfprint.api.summaries import campaign_summary, view_summary
from sfprint.campaign.json_output import campaign_json, view_json
from sfprint.campaign.lookup import find_ship
from sfprint.campaign.storage.loading import load_history
from sfprint.campaign.views import PlayerView, player_view
from sfprint.starfaring import world

World = world.Campaign


class GmState(NamedTuple):
    world: World
    warnings: Warnings

    def json(self) -> Json:
        return campaign_json(self.world)

    def summary(self) -> Summary:
        return campaign_summary(self.world)


class ShipKnowledge(NamedTuple):
    """It holds no secret."""

    view: PlayerView

    def json(self) -> Json:
        return view_json(self.view)

    def summary(self) -> Summary:
        return view_summary(self.view)


@checked_arguments
def show(game: Campaign, *, session: SessionNumber | None = None) -> GmState:
    history = load_history(game.folder, session)
    return GmState(history.campaign, history.warnings())


def show_as(game: Campaign, ship: str, *, session: int | None = None) -> ShipKnowledge:
    today = game.state(session)
    return ShipKnowledge(player_view(today, find_ship(today, ship)))
