"""Props and faces to cut out: all of them for the GM, and for a ship those that it has been given or has met."""

from collections.abc import Sequence
from itertools import zip_longest

from sfprint.campaign.story_views import CastView, HandoutView, cast_view, handout_view
from sfprint.campaign.views import PlayerView
from sfprint.documents.parts.frames import Frame, gm_frame, players_frame
from sfprint.documents.story.props import DRAW, prop_of
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign

_TO_A_PIECE = 80


def _draft(title: str, handouts: Sequence[HandoutView], cast: Sequence[CastView], frame: Frame) -> Draft:
    props = [prop_of(handout) for handout in handouts]
    shares = zip_longest(batches(props, _TO_A_PIECE), batches(cast, _TO_A_PIECE), fillvalue=())
    pieces = [{"props": some, "cast": people} for some, people in shares]
    return Draft("handouts.html", title, {"frame": frame, "draw": DRAW}, pieces)


def gm_handouts(campaign: Campaign, sheet: Sheet) -> Draft:
    names = Names(campaign)
    handouts = [handout_view(campaign, handout, names) for handout in campaign.handouts]
    frame = gm_frame(sheet, "Handouts", campaign.name, campaign.recipe.seed)
    return _draft(
        f"{campaign.name}: handouts", handouts, [cast_view(campaign, member, names) for member in campaign.cast], frame
    )


def ship_handouts(view: PlayerView, sheet: Sheet) -> Draft:
    return _draft(f"{view.ship.name}: handouts", view.handouts, view.cast, players_frame(sheet, "Handouts", view.name))
