"""Props to cut out: all of them for the GM, and for a ship those that it has been given."""

from collections.abc import Sequence

from sfprint.campaign.story_views import HandoutView, handout_view
from sfprint.campaign.views import PlayerView
from sfprint.documents.parts.frames import Frame, gm_frame, players_frame
from sfprint.documents.story.props import DRAW, prop_of
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign

_TO_A_PIECE = 80


def _draft(title: str, handouts: Sequence[HandoutView], frame: Frame) -> Draft:
    props = [prop_of(handout) for handout in handouts]
    pieces = [{"props": batch} for batch in batches(props, _TO_A_PIECE)]
    return Draft("handouts.html", title, {"frame": frame, "draw": DRAW}, pieces)


def gm_handouts(campaign: Campaign, sheet: Sheet) -> Draft:
    names = Names(campaign)
    handouts = [handout_view(campaign, handout, names) for handout in campaign.handouts]
    frame = gm_frame(sheet, "Handouts", campaign.name, campaign.recipe.seed)
    return _draft(f"{campaign.name}: handouts", handouts, frame)


def ship_handouts(view: PlayerView, sheet: Sheet) -> Draft:
    return _draft(f"{view.ship.name}: handouts", view.handouts, players_frame(sheet, "Handouts", view.name))
