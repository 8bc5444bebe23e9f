"""Faces, ships, planets, hazards and props, each by itself, for a web page."""

from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from sfprint.campaign.story_views import Face, HandoutView
from sfprint.campaign.views import ShipView
from sfprint.dice.streams import Dice
from sfprint.documents.parts.hulls import hull_of
from sfprint.documents.story.props import prop_of
from sfprint.documents.web.figures import inline_svg
from sfprint.drawing.figure import Figure, Picture
from sfprint.drawing.hazard_pictures import draw_hazard
from sfprint.drawing.hulls import Hull, hull_class, hull_silhouette
from sfprint.drawing.hulls.drawing import BEAM
from sfprint.drawing.hulls.families import hull_drawing
from sfprint.drawing.planet_pictures import RADII, PlanetLike, draw_belt, draw_planet
from sfprint.drawing.portraits import PortraitSubject, draw_portrait
from sfprint.errors import UserError
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.html.pictures import load_picture, picture_path

_FACE = 26, 29.9  # millimetres
_PROP_WIDTH, _TALLEST_PROP = 190, 270


@lru_cache(maxsize=50)
def _scaled(path: Path, stamp: int, width: float, height: float) -> str:
    return load_picture(path, width, height).url


def own_picture_url(folder: Path | None, own: Picture) -> str:
    """A picture that is missing or damaged is left blank. Printing says what is wrong with it."""
    try:
        path = picture_path(folder, own.file)
        return _scaled(path, path.stat().st_mtime_ns, own.width, own.height)
    except (UserError, OSError):
        return "data:,"


def svg_of(figure: Figure, folder: Path | None) -> Markup:
    return inline_svg(figure, lambda own: own_picture_url(folder, own))


@lru_cache(maxsize=300)
def _drawn_face(subject: PortraitSubject) -> Markup:
    figure = Figure(*_FACE)
    draw_portrait(figure.stamp(figure.width / 2, figure.width / 100), subject)
    return inline_svg(figure)


def face_svg(face: Face, occupation: str, folder: Path | None) -> Markup:
    if not face.portrait:
        return _drawn_face(PortraitSubject(face.look, face.kind, face.sex, occupation, face.shape, face.species_look))
    figure = Figure(*_FACE)
    figure.pictures.append(Picture(face.portrait, 0, 0, *_FACE, portrait=True))
    return svg_of(figure, folder)


@lru_cache(maxsize=50)
def _hull(hull: Hull, silhouette: bool) -> Markup:
    if silhouette:
        return inline_svg(hull_silhouette(hull, 54, 16))
    figure = Figure(130, 52, f"A cut-away plan of a {hull_class(hull)} class ship")
    drawing = hull_drawing(hull, BEAM * figure.width / figure.height)
    stamp = drawing.centred(figure, figure.width - 2, figure.height - 2)
    for stroke in drawing.strokes:
        stamp.draw(*stroke)
    return inline_svg(figure)


def hull_svg(ship: ShipView, *, silhouette: bool = False) -> Markup:
    return _hull(hull_of(ship), silhouette)


def planet_svg(planet: PlanetLike) -> Markup:
    figure, centre, dice = Figure(16, 12.8), 8 + 6.4j, Dice(planet.look).at("planet")
    if planet.type == "asteroid-belt":
        draw_belt(figure, centre, 5.5, 5.5, dice)
    else:
        draw_planet(figure, centre, RADII[planet.type], planet, dice)
    return inline_svg(figure)


def hazard_svg(hazard_type: str, look: int) -> Markup:
    figure = Figure(22, 22)
    draw_hazard(figure.stamp(11 + 11j), hazard_type, look)
    return inline_svg(figure)


def leaves_of(handout: HandoutView, composer: Composer, width: float, tallest: float) -> list[Figure]:
    """As the campaign's templates draw it."""
    leaves: list[Figure] = []

    def take(drawn: list[Figure]) -> str:
        leaves.extend(drawn)
        return ""

    composer.call("props.html", "drawn", prop_of(handout), width, tallest, caller=take)
    return leaves


def prop_svgs(handout: HandoutView, folder: Path) -> list[Markup]:
    composer = Composer(PrintOptions(), folder)  # never kept, as it remembers pictures and serves only one thread
    return [svg_of(leaf, folder) for leaf in leaves_of(handout, composer, _PROP_WIDTH, _TALLEST_PROP)]
