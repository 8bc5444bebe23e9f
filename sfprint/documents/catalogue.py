"""The documents of a campaign. A new one is a module, a template and a line here."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple, TypeVar

from sfprint.campaign.folder import GM, PLAYERS, SOLO, SOLO_BOOK
from sfprint.campaign.record.history import History
from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.record.trip_accounts import TripAccount, trip_accounts
from sfprint.campaign.record.voyages import last_voyage
from sfprint.campaign.story_views import known_cast, news_view, shared_handouts
from sfprint.campaign.views import PlayerView, PublicView, player_view, public_view
from sfprint.documents.atlas.star_chart import gm_star_chart, ship_star_chart
from sfprint.documents.briefing import briefing
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.fleet_sheets import fleet_sheets
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.hazard_log import hazard_log
from sfprint.documents.journal.pages import gm_journal, ship_journal
from sfprint.documents.order_slips import order_slips
from sfprint.documents.panels.drafts import handbook, reference, screen
from sfprint.documents.previously import previously
from sfprint.documents.runs.bundles import Bundle
from sfprint.documents.scenario_page import scenario_page
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.documents.solo.pages import solo_book
from sfprint.documents.story.cast_cards import cast_cards
from sfprint.documents.story.handouts import gm_handouts, ship_handouts
from sfprint.documents.story.newspaper import newspaper
from sfprint.documents.story.threads import story
from sfprint.documents.web.companion import Knowledge
from sfprint.files.print_options import PrintOptions
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign

M = TypeVar("M")
Make = Callable[[M, Sheet], Draft]
HANDOUTS, NEWS = "handouts", "news"


def _crew_cards(view: PlayerView, sheet: Sheet) -> Draft:
    return crew_cards(view.ship.crew, view.ship.name, view.house_rules, sheet)


def _ship_sheet(view: PlayerView, accounts: Mapping[int, TripAccount], sheet: Sheet) -> Draft:
    return ship_sheets([view.ship], view.name, view.homeworld.name, view.house_rules, sheet, {view.ship.id: accounts})


# The slowest come first, so that the workers finish together.
FOR_THE_GM: dict[str, Make[Campaign]] = {
    "gazetteer": gazetteer,
    "star-chart": gm_star_chart,
    "story": story,
    HANDOUTS: gm_handouts,
    "hazard-log": hazard_log,
    "cast-cards": cast_cards,
    "screen": screen,
    "handbook": handbook,
    "scenario": scenario_page,
    "fleet": fleet_sheets,
}
FOR_EACH_SHIP: dict[str, Make[PlayerView]] = {
    "star-chart": ship_star_chart,
    "crew-cards": _crew_cards,
}
FOR_ALL_PLAYERS: dict[str, Make[PublicView]] = {
    "reference": reference,
    "briefing": briefing,
    "order-slips": order_slips,
    "previously": previously,
}
# Documents that not every campaign has.
_ONLY_IF: dict[str, Callable[[Campaign], bool]] = {
    "fleet": lambda campaign: any(not ship.passing for ship in campaign.opponents),
    "story": lambda campaign: any(campaign.story_things()),
    HANDOUTS: lambda campaign: bool(campaign.handouts or campaign.cast),
    "cast-cards": lambda campaign: bool(campaign.cast),
    "order-slips": lambda campaign: campaign.scenario.type != "exploration",
    "previously": lambda campaign: bool(campaign.previously),
}
JOURNAL, SHIP_SHEET = "journal", "ship-sheet"  # which need the history of play
BOOKLETS = ("gazetteer", "story", JOURNAL, "reference")
BUNDLE = "bundle"
BOOK, COMPANION = "book", "companion"
FOLDED_BOOK = f"{SOLO}/{BOOK}-booklet.pdf"
ON_REQUEST = {BOOK: "solo", COMPANION: "companion"}  # each with the print option that asks for it
# The order of a bundle. Any others follow these.
_READING_ORDER = (
    "previously",
    "briefing",
    NEWS,
    "scenario",
    "story",
    "gazetteer",
    SHIP_SHEET,
    "crew-cards",
    "star-chart",
    "hazard-log",
    "reference",
    "screen",
    "handbook",
    "cast-cards",
    HANDOUTS,
    JOURNAL,
)


class Document(NamedTuple):
    """`path` is inside the campaign's folder. With no `options` of its own, it has the campaign's."""

    name: str
    path: str
    draft: Callable[[Sheet], Draft]
    booklet: bool = False
    options: PrintOptions | None = None
    recipe: str = ""


def document_names() -> list[str]:
    return [*{**FOR_THE_GM, **FOR_EACH_SHIP, **FOR_ALL_PLAYERS}, SHIP_SHEET, NEWS, JOURNAL]


def reading_place(name: str) -> int:
    return (*_READING_ORDER, name).index(name)


def optional_names() -> list[str]:
    return [BUNDLE, *(f"{name}-booklet" for name in (*BOOKLETS, BOOK))]


def _in_folder(folder: str, kinds: dict[str, Make[M]], subject: Callable[[], M], campaign: Campaign) -> list[Document]:
    """The `subject` of a view takes time to make, so it is not asked for until a draft is."""

    def draft(make: Make[M], sheet: Sheet) -> Draft:
        return make(subject(), sheet)

    wanted = (name for name in kinds if name not in _ONLY_IF or _ONLY_IF[name](campaign))
    return [Document(name, f"{folder}/{name}.pdf", partial(draft, kinds[name])) for name in wanted]


def _for_the_gm(history: History) -> list[Document]:
    campaign = history.campaign
    journal = Document(JOURNAL, f"{GM}/{JOURNAL}.pdf", lambda sheet: gm_journal(campaign, journal_of(history), sheet))
    return [*_in_folder(GM, FOR_THE_GM, lambda: campaign, campaign), journal]


def _story_for_ship(history: History, ship: Ship, view: Callable[[], PlayerView]) -> list[Document]:
    campaign = history.campaign
    drafts: dict[str, Callable[[Sheet], Draft]] = {}
    if campaign.threads or any(handout.style == "rumour" for handout in campaign.handouts):
        drafts[NEWS] = lambda sheet: newspaper(view(), news_view(campaign, ship), last_voyage(history, ship), sheet)
    if shared_handouts(campaign, ship) or known_cast(campaign, ship):
        drafts[HANDOUTS] = lambda sheet: ship_handouts(view(), sheet)
    return [Document(name, f"{PLAYERS}/{ship.id}/{name}.pdf", draft) for name, draft in drafts.items()]


def _for_ship(history: History, ship: Ship) -> list[Document]:
    folder = f"{PLAYERS}/{ship.id}"
    view = cache(partial(player_view, history.campaign, ship))

    def sheet_of_ship(sheet: Sheet) -> Draft:
        return _ship_sheet(view(), trip_accounts(history, ship), sheet)

    def log(sheet: Sheet) -> Draft:
        return ship_journal(view(), journal_of(history, ship.id), sheet)

    return [
        *_in_folder(folder, FOR_EACH_SHIP, view, history.campaign),
        Document(SHIP_SHEET, f"{folder}/{SHIP_SHEET}.pdf", sheet_of_ship),
        *_story_for_ship(history, ship, view),
        Document(JOURNAL, f"{folder}/{JOURNAL}.pdf", log),
    ]


def documents_of(campaign: Campaign, history: History | None = None) -> list[Document]:
    """With no history, the journals are empty."""
    history = history or History(campaign)
    return [
        *_for_the_gm(history),
        *(document for ship in campaign.ships for document in _for_ship(history, ship)),
        *_in_folder(PLAYERS, FOR_ALL_PLAYERS, cache(partial(public_view, campaign)), campaign),
    ]


def solo_documents(history: History) -> list[Document]:
    """The book is of the world before play, so that its numbers stay as they were printed."""
    wanted = history.campaign.print.solo and history.world.ships
    return [Document(BOOK, SOLO_BOOK, partial(solo_book, history.world))] if wanted else []


def companions_of(history: History) -> dict[str, Callable[[], Knowledge]]:
    """By their paths."""
    campaign = history.campaign

    def known(ship: Ship) -> Knowledge:
        return Knowledge(player_view(campaign, ship), news_view(campaign, ship), journal_of(history, ship.id))

    ships = campaign.ships if campaign.print.companion else ()
    return {f"{PLAYERS}/{ship.id}/{COMPANION}.html": partial(known, ship) for ship in ships}


def booklets_of(documents: Sequence[Document]) -> list[Document]:
    return [
        document._replace(path=document.path.removesuffix(".pdf") + "-booklet.pdf", booklet=True)
        for document in documents
        if document.name in BOOKLETS
    ]


def bundles_of(campaign: Campaign, documents: Sequence[Document]) -> list[Bundle]:
    by_folder: dict[str, list[Document]] = defaultdict(list)
    for document in documents:
        by_folder[document.path.rpartition("/")[0]].append(document)

    def paths(*folders: str) -> list[str]:
        found = [document for folder in folders for document in by_folder[folder]]
        found.sort(key=lambda document: reading_place(document.name))
        return [document.path for document in found]

    homes = {f"{PLAYERS}/{ship.id}": ship.name for ship in campaign.ships}
    return [
        Bundle(f"{GM}/{BUNDLE}.pdf", "", paths(GM)),
        *(Bundle(f"{home}/{BUNDLE}.pdf", name, paths(PLAYERS, home)) for home, name in homes.items()),
    ]
