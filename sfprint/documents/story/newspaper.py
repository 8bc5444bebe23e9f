"""The homeworld's paper, as a ship finds it before its next trip."""

import re
from typing import NamedTuple

from sfprint.campaign.record.voyages import Voyage
from sfprint.campaign.story_views import NewsView
from sfprint.campaign.views import PlayerView, ShipView
from sfprint.documents.parts.portraits import Pictured
from sfprint.documents.story.props import DRAW, prop_of
from sfprint.documents.story.reporting import RUN, Copy, Lead, lead_story, texts
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring import book
from sfprint.starfaring.characters import master_of

_OPENING = re.compile(r"^\*\*.+?\*\*")  # an advertisement's bold words, which are set in capitals


class Nameplate(NamedTuple):
    """The top of the page. `corner` is the heading and the words of the box opposite the weather."""

    title: str
    motto: str
    edition: str
    weather: str
    corner: tuple[str, str]
    look: int


class Photograph(NamedTuple):
    """What the engraving shows."""

    look: int
    suns: int
    subject: str
    faces: list[Pictured]


class Notice(NamedTuple):
    """From the lender: `due` must be paid by the end of `trip`, which is `trips_left` away."""

    opening: str
    closing: str
    owed: int
    repaid: int
    due: int
    trip: int
    trips_left: int


class Display(NamedTuple):
    """A large advertisement, for a ware in the store."""

    ware: str
    title: str
    price: int
    testimonial: str
    terms: str


def _nameplate(view: PlayerView, copy: Copy) -> Nameplate:
    description, look = view.homeworld.description, copy.dice.at("look").below(2**31)
    custom, climate = copy.local("customs", description), copy.local("climates", description)
    heading, words = copy.share("corners")[0]
    return Nameplate(
        title=custom[0] if custom else copy.plain(copy.dice.at("title").pick(texts()["titles"])),
        motto=copy.share("mottoes")[0],
        edition=copy.share("editions")[0],
        weather=climate if climate and copy.issue % RUN == 1 else copy.share("weather")[0],
        corner=(heading, words),
        look=look,
    )


def _photograph(view: PlayerView, lead: Lead, copy: Copy) -> Photograph:
    master = master_of(view.ship.crew)
    faces: list[Pictured] = [master] if master and lead.kind not in ("death", "lost") else []
    if lead.kind in ("treaty", "aliens") and lead.call and lead.call.people:
        faces.append(lead.call.people)
    suns = len(lead.call.system.stars) if lead.call else 1
    look = copy.dice.at("picture", copy.issue).below(2**31)
    return Photograph(look, suns, "wreck" if lead.kind == "lost" else "ship", faces)


def _notice(ship: ShipView, copy: Copy) -> Notice:
    state = ship.state
    half = ship.half_due > 0 and state.trips < state.all_due_after
    due, trip = (ship.half_due, state.half_due_after) if half else (ship.loan.owed, state.all_due_after)
    left = trip - state.trips
    if not ship.loan.owed and not state.seized:
        standing = "clear"
    elif state.lost or state.seized:
        standing = "gone"
    else:
        standing = "early" if left > 1 else "pressing" if left == 1 else "overdue"
    opening, closing = map(copy.plain, copy.share("notices", standing)[0])
    return Notice(opening, closing, ship.loan.owed, state.repaid, due, trip, left)


def _adverts(view: PlayerView, news: NewsView, copy: Copy) -> list[str]:
    """Those that belong to the story come first, since the last may have no room."""
    custom = copy.local("customs", view.homeworld.description)
    local = [custom[1]] if custom and copy.issue % RUN == 2 else []
    stock = copy.share("adverts")
    told = (_OPENING.sub(lambda words: words[0].upper(), item.advert) for item in news.bulletins if item.advert)
    return [*stock[:1], *told, *local, *stock[1:]]


def _displays(view: PlayerView, copy: Copy) -> list[Display]:
    wares = copy.share("displays")
    return [Display(ware, book.store()[ware].title, view.house_rules.price(ware), *words) for ware, *words in wares]


def newspaper(view: PlayerView, news: NewsView, voyage: Voyage | None, sheet: Sheet) -> Draft:
    copy = Copy(view, news.trip)
    lead, nameplate = lead_story(view, voyage, copy), _nameplate(view, copy)
    variables = {
        "draw": DRAW,
        "home": view.homeworld,
        "trip": news.trip,
        "nameplate": nameplate,
        "lead": lead,
        "photograph": _photograph(view, lead, copy),
        "bulletins": [item for item in news.bulletins if item.news],
        "rumours": [prop_of(rumour) for rumour in news.rumours],
        "columnist": copy.share("columnists")[0],
        "notice": _notice(view.ship, copy),
        "fillers": [(headline, copy.markdown(text)) for headline, text in copy.share("fillers")],
        "adverts": _adverts(view, news, copy),
        "displays": _displays(view, copy),
        "company": [member for member in view.ship.crew if member.alive and voyage is None],
    }
    return Draft("news.html", f"{nameplate.title}, before trip {news.trip} of {view.ship.name}", variables)
