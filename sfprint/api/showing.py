"""A campaign as the GM sees it, or as one ship does."""

from pathlib import Path
from typing import NamedTuple

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign, SessionNumber, list_campaigns, open_campaign
from sfprint.api.results import Json, Summary, UserError, Warnings
from sfprint.api.summaries import campaign_summary, known_thing_summary, thing_in_full, view_summary
from sfprint.campaign.json_output import campaign_json, played_thing_json, view_json, with_survey_merged
from sfprint.campaign.lookup import find_anything, find_loosely, find_ship
from sfprint.campaign.record.earlier_sessions import history_after
from sfprint.campaign.story_views import CastView
from sfprint.campaign.views import CrewView, PeopleView, PlayerView, ShipView, SystemView, player_view
from sfprint.files.models.plain_data import plain
from sfprint.starfaring import world
from sfprint.starfaring.story.models import StoryThing
from sfprint.starfaring.world import AnyThing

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


class ShownThing(NamedTuple):
    thing: AnyThing | StoryThing
    world: World

    def json(self) -> Json:
        return played_thing_json(self.thing)

    def summary(self) -> Summary:
        return thing_in_full(self.thing, self.world)


class KnownThing(NamedTuple):
    """One thing as a ship knows it."""

    id: str
    name: str
    view: SystemView | ShipView | CrewView | PeopleView | CastView

    def json(self) -> Json:
        data: Json = plain(self.view, without_unused=True)
        return with_survey_merged(data) if isinstance(self.view, SystemView) else data

    def summary(self) -> Summary:
        return known_thing_summary(self.view)


@checked_arguments
def show(game: Campaign, *, session: SessionNumber | None = None) -> GmState:
    history = history_after(game.folder, session)
    return GmState(history.campaign, history.warnings())


def show_as(game: Campaign, ship: str, *, session: int | None = None) -> ShipKnowledge:
    today = game.state(session)
    return ShipKnowledge(player_view(today, find_ship(today, ship)))


@checked_arguments
def show_thing(
    game: Campaign, thing: str, *, ship: str | None = None, session: int | None = None
) -> ShownThing | KnownThing:
    """One thing, by its id or its name. With a `ship`, only what that ship knows of it."""
    today = game.state(session)
    if ship is None:
        return ShownThing(find_anything(today, thing), today)
    view = player_view(today, find_ship(today, ship))
    parts: tuple[SystemView | ShipView | CrewView | PeopleView | CastView, ...]
    parts = *view.cluster.systems, view.ship, *view.ship.crew, *view.peoples, *view.cast
    known = [KnownThing(getattr(part, "id", part.name), part.name, part) for part in parts]
    return find_loosely(known, thing, f"thing that {view.ship.name} knows of")


def is_thing_name(word: str, folder: str | Path | None = None) -> bool:
    """In the campaign that `folder` opens. It does not if a campaign's folder is so called, or if it is a path."""

    def opens(place: str | Path | None) -> bool:
        try:
            return bool(open_campaign(place))
        except UserError:
            return False

    if opens(word) or len(Path(word).parts) > 1:
        return False
    return bool(folder or list_campaigns()) or opens(None)
