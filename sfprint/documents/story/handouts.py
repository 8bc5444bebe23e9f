"""Props and faces to cut out: all of them for the GM, and for a ship those that it has been given or has met."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from sfprint.campaign.story_views import CastView, cast_view, handout_view
from sfprint.campaign.views import PlayerView
from sfprint.documents.parts.frames import Frame, gm_frame, players_frame
from sfprint.documents.story.props import DRAW, Prop, prop_of
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.story.models import HOME
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign

_TO_A_PIECE = 50


def _draft(
    title: str, frame: Frame, props: Sequence[Prop], cast: Sequence[CastView], talk: Sequence[tuple[int, list[Prop]]]
) -> Draft:
    shares = zip_longest(
        batches(props, _TO_A_PIECE), batches(cast, _TO_A_PIECE), batches(talk, _TO_A_PIECE), fillvalue=()
    )
    pieces = [dict(zip(("props", "cast", "talk"), share, strict=True)) for share in shares]
    return Draft("handouts.html", title, {"frame": frame, "draw": DRAW}, pieces)


def gm_handouts(campaign: Campaign, sheet: Sheet) -> Draft:
    """The rumours of a trip share a scrap, unless one has a picture or is for one player."""
    names = Names(campaign)
    props: list[Prop] = []
    talk: dict[int, list[Prop]] = defaultdict(list)
    for handout in campaign.handouts:
        common = (
            handout.style == "rumour" and handout.found == HOME and not (handout.to or handout.image or handout.shows)
        )
        (talk[handout.trip or 1] if common else props).append(prop_of(handout_view(campaign, handout, names)))
    cast = [cast_view(campaign, member, names) for member in campaign.cast]
    frame = gm_frame(sheet, "Handouts", campaign.name, campaign.recipe.seed)
    return _draft(f"{campaign.name}: handouts", frame, props, cast, sorted(talk.items()))


def ship_handouts(view: PlayerView, sheet: Sheet) -> Draft:
    frame = players_frame(sheet, "Handouts", view.name)
    return _draft(f"{view.ship.name}: handouts", frame, [*map(prop_of, view.handouts)], view.cast, ())
