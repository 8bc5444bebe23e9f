"""One web page for a ship's players, which holds all that it needs and only what that ship knows."""

import re
from functools import lru_cache
from pathlib import Path
from string import printable
from typing import NamedTuple

from markupsafe import Markup

from sfprint.campaign.record.journal import Journal
from sfprint.campaign.story_views import NewsView
from sfprint.campaign.views import PlayerView, SystemView
from sfprint.documents.atlas.subjects import for_a_ship
from sfprint.documents.journal.surveys import people_reports, survey_reports
from sfprint.documents.panels.columns import Paragraph
from sfprint.documents.panels.writing import PanelWriter
from sfprint.documents.parts.evasion import evasion
from sfprint.documents.parts.frames import players_frame
from sfprint.documents.parts.portraits import face_portrait, member_portrait
from sfprint.documents.parts.rule_facts import rule_facts
from sfprint.documents.story.props import prop_of
from sfprint.documents.web import turning_chart
from sfprint.documents.web.figures import inline_svg
from sfprint.documents.web.pictures import hull_svg, leaves_of
from sfprint.drawing.charts.sectors import cut
from sfprint.drawing.charts.views import Views
from sfprint.drawing.figure import Figure, Picture
from sfprint.drawing.listings import Listing
from sfprint.files.print_options import PrintOptions
from sfprint.files.typefaces import TYPEFACES
from sfprint.press.html.composing import Composer
from sfprint.press.html.embedded_fonts import embedded_fonts
from sfprint.press.html.pictures import load_picture, picture_path
from sfprint.press.ownership import sealed_text
from sfprint.starfaring.phrases import coordinates, gear
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance, parsecs_a_day, turns_between

SCRIPT = Path(__file__).with_name("companion.js")
_WIDTH, _TALLEST = 120, 400  # millimetres, of a drawing that fills a phone's width
_ROOM_FOR_DRAWINGS = 950_000  # bytes, so that the file can be sent by any chat
_MOST_CHARTED, _MOST_LEGS = 60, 1_200
_HUNDREDTHS = re.compile(r"(?<=\.\d)\d(?=[ A-Z])")
_COMMENT = re.compile(r"^ *//.*\n", re.MULTILINE)
_PATH = re.compile(r' d="[^"]*"')
_SMALLER_SCREEN = 0.5  # a phone needs only half of the dots that paper does


class Knowledge(NamedTuple):
    """All that a companion is made from."""

    view: PlayerView
    news: NewsView
    journal: Journal


class Leg(NamedTuple):
    name: str
    parsecs: float
    turns: int


class WebPage(NamedTuple):
    """It has no fonts yet, as they take time to cut down. `read` are the GM's pictures in it."""

    html: str
    read: frozenset[Path]

    def finished(self) -> bytes:
        letters = "".join(sorted(set(self.html + printable)))
        return sealed_text(self.html.replace("</head>", f"<style>{_fonts(letters)}</style></head>", 1)).encode()


class _Drawings:
    """Once their room is used up, things have only their words. The GM's own pictures take none of it."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._room = folder, _ROOM_FOR_DRAWINGS
        self.read = set[Path]()

    def _url(self, own: Picture) -> str:
        self.read.add(path := picture_path(self._folder, own.file))
        return load_picture(path, own.width * _SMALLER_SCREEN, own.height * _SMALLER_SCREEN).url

    def own_picture(self, name: str) -> str:
        return self._url(Picture(name, 0, 0, _WIDTH, _WIDTH))

    def svg(self, *figures: Figure) -> Markup:
        """All of them, or nothing. On a large drawing, a hundredth of a millimetre cannot be seen."""
        drawn = "".join(inline_svg(figure, self._url) for figure in figures)
        if all(figure.width >= _WIDTH for figure in figures):
            drawn = _PATH.sub(lambda path: _HUNDREDTHS.sub("", path[0]), drawn)
        if (size := len(re.sub(r'href="data:[^"]*"', "", drawn))) > self._room:
            return Markup()
        self._room -= size
        return Markup(drawn)


@lru_cache(maxsize=4)
def _fonts(letters: str) -> str:
    rules = (
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-style:{typeface.style};src:url({font.url})}}'
        for face, typeface in TYPEFACES.items()
        for font in embedded_fonts({face: letters})
    )
    return "".join(rules)


def _flat_chart(view: PlayerView) -> Figure | None:
    """For a viewer that runs no script. A cluster that will not fit a screen has only its list of stars."""
    if len(view.cluster.systems) > _MOST_CHARTED:
        return None
    chart = for_a_ship(view).chart
    sector, *others = sectors = cut(chart, 190)
    drawing = None if others else Views(chart, sectors).drawn("top", sector.region, 140, 150)
    return drawing.figure if drawing else None


def _legs(view: PlayerView, start: SystemView) -> list[Leg]:
    """To the Gate, and to the nearest stars."""
    others = [system for system in view.cluster.systems if system is not start]
    most = _MOST_LEGS // len(view.cluster.systems) if len(others) < _MOST_CHARTED else 3
    near = sorted(others, key=lambda system: distance(start.position, system.position))[:most]
    warp, turns_a_day = max(1, view.ship.top_speed()), view.house_rules.turns_a_day
    return [
        Leg(name, distance(start.position, end), turns_between(start.position, end, warp, turns_a_day))
        for name, end in [("Star Gate", GATE), *((system.name, system.position) for system in near)]
    ]


def _rules(view: PlayerView, composer: Composer) -> list[tuple[str, list[Paragraph | Listing]]]:
    """The players' reference, less its drawings."""
    writer = PanelWriter(lambda title, _: players_frame(composer.sheet, title, view.name))
    panels = writer.written(composer.sheet, "reference.jinja", homeworld=view.homeworld, **rule_facts(view.house_rules))
    return [
        (topic.title, [content for content in topic.content if isinstance(content, Paragraph | Listing)])
        for panel in panels
        for topic in panel.topics
    ]


def companion(known: Knowledge, folder: Path | None = None) -> WebPage:
    view, composer, drawings = known.view, Composer(PrintOptions(), folder, paint=False), _Drawings(folder)
    warp = max(1, view.ship.top_speed())
    html = composer.fill(
        "companion/page.html",
        **rule_facts(view.house_rules),
        view=view,
        news=known.news,
        chapters=known.journal.chapters,
        chart=turning_chart.ship_chart(view),
        pace={"warp": warp, "parsecsADay": parsecs_a_day(warp), "turnsADay": view.house_rules.turns_a_day},
        flat_chart=_flat_chart(view),
        stars=[(system, coordinates(system.position), _legs(view, system)) for system in view.cluster.systems],
        symbols=turning_chart.symbols(),
        script=Markup(_COMMENT.sub("", turning_chart.SCRIPT.read_text("utf-8") + SCRIPT.read_text("utf-8"))),
        hull=hull_svg(view.ship),
        evasion=evasion(view.ship, view.ship.crew, view.house_rules),
        surveys=survey_reports(view, composer.sheet._replace(half=True)),
        peoples=people_reports(view),
        props=[(prop_of(handout), leaves_of(handout, composer, _WIDTH, _TALLEST)) for handout in view.handouts],
        topics=_rules(view, composer),
        svg=drawings.svg,
        own_picture=drawings.own_picture,
        member_portrait=member_portrait,
        face_portrait=face_portrait,
        gear=gear,
    )
    return WebPage(html, frozenset(drawings.read))
