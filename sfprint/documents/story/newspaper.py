"""The homeworld's paper, as a ship finds it before its next trip."""

import re
from typing import NamedTuple

from sfprint.campaign.record.voyages import Voyage
from sfprint.campaign.story_views import NewsView
from sfprint.campaign.views import PlayerView, ShipView
from sfprint.documents.parts.portraits import Pictured
from sfprint.documents.story.props import DRAW, prop_of
from sfprint.documents.story.reporting import RUN, Lead, StockTexts, lead_story, texts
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


def _nameplate(view: PlayerView, stock: StockTexts) -> Nameplate:
    description, look = view.homeworld.description, stock.dice.at("look").below(2**31)
    custom, climate = stock.local("customs", description), stock.local("climates", description)
    heading, words = stock.share("corners")[0]
    return Nameplate(
        title=custom[0] if custom else stock.plain(stock.dice.at("title").pick(texts()["titles"])),
        motto=stock.share("mottoes")[0],
        edition=stock.share("editions")[0],
        weather=climate if climate and stock.issue % RUN == 1 else stock.share("weather")[0],
        corner=(heading, words),
        look=look,
    )


def _photograph(view: PlayerView, lead: Lead, stock: StockTexts) -> Photograph:
    master = master_of(view.ship.crew)
    faces: list[Pictured] = [master] if master and lead.kind not in ("death", "lost") else []
    if lead.kind in ("treaty", "aliens") and lead.call and lead.call.people:
        faces.append(lead.call.people)
    suns = len(lead.call.system.stars) if lead.call else 1
    look = stock.dice.at("picture", stock.issue).below(2**31)
    return Photograph(look, suns, "wreck" if lead.kind == "lost" else "ship", faces)


def _notice(ship: ShipView, stock: StockTexts) -> Notice:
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
    opening, closing = map(stock.plain, stock.share("notices", standing)[0])
    return Notice(opening, closing, ship.loan.owed, state.repaid, due, trip, left)


def _adverts(view: PlayerView, news: NewsView, stock: StockTexts) -> list[str]:
    """Those that belong to the story come first, since the last may have no room."""
    custom = stock.local("customs", view.homeworld.description)
    local = [custom[1]] if custom and stock.issue % RUN == 2 else []
    usual = stock.share("adverts")
    told = (_OPENING.sub(lambda words: words[0].upper(), item.advert) for item in news.bulletins if item.advert)
    return [*usual[:1], *told, *local, *usual[1:]]


def _displays(view: PlayerView, stock: StockTexts) -> list[Display]:
    wares = stock.share("displays")
    return [Display(ware, book.store()[ware].title, view.house_rules.price(ware), *words) for ware, *words in wares]


def newspaper(view: PlayerView, news: NewsView, voyage: Voyage | None, sheet: Sheet) -> Draft:
    stock = StockTexts(view, news.trip)
    lead, nameplate = lead_story(view, voyage, stock), _nameplate(view, stock)
    variables = {
        "draw": DRAW,
        "home": view.homeworld,
        "trip": news.trip,
        "nameplate": nameplate,
        "lead": lead,
        "photograph": _photograph(view, lead, stock),
        "bulletins": [item for item in news.bulletins if item.news],
        "rumours": [prop_of(rumour) for rumour in news.rumours],
        "columnist": stock.share("columnists")[0],
        "notice": _notice(view.ship, stock),
        "fillers": [(headline, stock.markdown(text)) for headline, text in stock.share("fillers")],
        "adverts": _adverts(view, news, stock),
        "displays": _displays(view, stock),
        "company": [member for member in view.ship.crew if member.alive and voyage is None],
    }
    return Draft("news.html", f"{nameplate.title}, before trip {news.trip} of {view.ship.name}", variables)
