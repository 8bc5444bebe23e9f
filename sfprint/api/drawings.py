"""Pictures for a web page, as SVG that is safe to put in it. `folder` is where the GM's own pictures are."""

from collections.abc import Mapping
from pathlib import Path

from markupsafe import Markup

from sfprint.api.rolling import HiringHall
from sfprint.campaign.editing.fields import Value, with_values
from sfprint.campaign.story_views import Face, HandoutView, face_of, handout_view
from sfprint.campaign.views import CrewView, PeopleView, PlayerView, ShipView, ship_view
from sfprint.documents.story.details import DETAILS as DETAILS
from sfprint.documents.web import pictures, turning_chart
from sfprint.documents.web.pictures import hazard_svg as hazard_svg
from sfprint.documents.web.pictures import planet_svg as planet_svg
from sfprint.documents.web.pictures import svg_of as svg_of
from sfprint.documents.web.turning_chart import symbols as symbols
from sfprint.drawing.figure import Picture
from sfprint.files.packaged import FONTS as FONTS
from sfprint.starfaring.characters import Character
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.story.models import CastMember, Handout
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign

CHART_SCRIPT = turning_chart.SCRIPT
Sitter = Character | Species | CrewView | PeopleView | Face


def chart_data(world: Campaign | PlayerView) -> turning_chart.ChartData:
    """For `CHART_SCRIPT`, whose first lines describe it."""
    return turning_chart.ship_chart(world) if isinstance(world, PlayerView) else turning_chart.gm_chart(world)


def _face(who: Sitter, world: Campaign | HiringHall | None) -> Face:
    if isinstance(who, Face):
        return who
    if isinstance(who, Character | Species):
        if not isinstance(world, Campaign):
            world = Campaign(name="No setting", species=world.species if world else ())
        return face_of(world, who)
    if isinstance(who, PeopleView):
        return Face(look=who.look, kind="alien", shape=who.shape, species_look=who.look, portrait=who.portrait)
    shape, kin = (who.species.shape, who.species.look) if who.species else ("humanoid", who.look)
    own = who.portrait or who.image
    return Face(look=who.look, kind=who.kind, sex=who.sex, shape=shape, species_look=kin, portrait=own)


def portrait_svg(who: Sitter, world: Campaign | HiringHall | None = None, folder: Path | None = None) -> Markup:
    """The `world` knows an alien's species."""
    in_uniform = isinstance(who, Character | CrewView) and not isinstance(who, CastMember)
    return pictures.face_svg(_face(who, world), getattr(who, "occupation", "") if in_uniform else "", folder)


def ship_svg(ship: Ship | ShipView, *, silhouette: bool = False) -> Markup:
    return pictures.hull_svg(ship if isinstance(ship, ShipView) else ship_view(ship, ()), silhouette=silhouette)


def picture_url(name: str, folder: Path) -> str:
    """A thing's `image`, as a `data:` URL."""
    return pictures.own_picture_url(folder, Picture(name, 0, 0, 60, 40))


def prop_svgs(
    handout: Handout | HandoutView,
    world: Campaign | PlayerView,
    folder: Path,
    values: Mapping[str, Value | None] | None = None,
) -> list[Markup]:
    """One for each leaf. With `values`, as it would be once they were set."""
    if isinstance(handout, Handout):
        assert isinstance(world, Campaign)
        handout = handout_view(world, with_values(handout, values or {}), Names(world))
    return pictures.prop_svgs(handout, folder)
