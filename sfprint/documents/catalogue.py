"""The documents of a campaign. A new one is a module, a template and a line here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from sfprint.campaign.folder import GM, PLAYERS
from sfprint.campaign.history import History
from sfprint.campaign.journal import journal_of
from sfprint.campaign.views import PlayerView, PublicView, player_view, public_view
from sfprint.documents.atlas.star_chart import gm_star_chart, ship_star_chart
from sfprint.documents.briefing import briefing
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.fleet_sheets import fleet_sheets
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.hazard_log import hazard_log
from sfprint.documents.journal.pages import gm_journal, ship_journal
from sfprint.documents.order_slips import order_slips
from sfprint.documents.panels.reference import reference
from sfprint.documents.panels.screen import screen
from sfprint.documents.runs.bundles import Bundle
from sfprint.documents.scenario_page import scenario_page
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.files.printing import PrintOptions
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign

# The slowest come first, so that the workers finish together.
FOR_THE_GM: dict[str, Callable[[Campaign, Sheet], Draft]] = {
    "gazetteer": gazetteer,
    "star-chart": gm_star_chart,
    "hazard-log": hazard_log,
    "screen": screen,
    "scenario": scenario_page,
    "fleet": fleet_sheets,
}
FOR_EACH_SHIP: dict[str, Callable[[PlayerView, Sheet], Draft]] = {
    "star-chart": ship_star_chart,
    "crew-cards": lambda view, sheet: crew_cards(view.ship.crew, view.ship.name, view.house_rules, sheet),
    "ship-sheet": lambda view, sheet: ship_sheets([view.ship], view.name, view.homeworld.name, view.house_rules, sheet),
}
FOR_ALL_PLAYERS: dict[str, Callable[[PublicView, Sheet], Draft]] = {
    "reference": reference,
    "briefing": briefing,
    "order-slips": order_slips,
}
ONLY_IF: dict[str, Callable[[Campaign], bool]] = {
    "fleet": lambda campaign: any(not ship.passing for ship in campaign.opponents),
    "order-slips": lambda campaign: campaign.scenario.type != "exploration",
}
JOURNAL = "journal"  # the GM and each ship have one, which alone needs the history of play
BOOKLETS = ("gazetteer", JOURNAL, "reference")
BUNDLE = "bundle"
# The order of a bundle. Any others follow these.
_READING_ORDER = (
    "briefing",
    "scenario",
    "gazetteer",
    "ship-sheet",
    "crew-cards",
    "star-chart",
    "hazard-log",
    "reference",
    "screen",
    JOURNAL,
)


class Document(NamedTuple):
    """`path` is inside the campaign's folder. With no `options` of its own, it has the campaign's."""

    name: str
    path: str
    draft: Callable[[Sheet], Draft]
    booklet: bool = False
    options: PrintOptions | None = None


def document_names() -> list[str]:
    return [*{**FOR_THE_GM, **FOR_EACH_SHIP, **FOR_ALL_PLAYERS}, JOURNAL]


def optional_names() -> list[str]:
    return [BUNDLE, *(f"{name}-booklet" for name in BOOKLETS)]


def _for_the_gm(history: History) -> Iterator[Document]:
    campaign = history.campaign
    for name, make in FOR_THE_GM.items():
        yield Document(name, f"{GM}/{name}.pdf", partial(make, campaign))
    yield Document(JOURNAL, f"{GM}/{JOURNAL}.pdf", lambda sheet: gm_journal(campaign, journal_of(history), sheet))


def _for_ship(history: History, ship: Ship) -> Iterator[Document]:
    view = cache(partial(player_view, history.campaign, ship))

    def draft(name: str, sheet: Sheet) -> Draft:
        if name == JOURNAL:
            return ship_journal(view(), journal_of(history, ship.id), sheet)
        return FOR_EACH_SHIP[name](view(), sheet)

    for name in (*FOR_EACH_SHIP, JOURNAL):
        yield Document(name, f"{PLAYERS}/{ship.id}/{name}.pdf", partial(draft, name))


def documents_of(campaign: Campaign, history: History | None = None) -> list[Document]:
    """With no history, the journals are empty."""
    history = history or History(campaign)
    public = public_view(campaign)
    documents = [
        *_for_the_gm(history),
        *(document for ship in campaign.ships for document in _for_ship(history, ship)),
        *(Document(name, f"{PLAYERS}/{name}.pdf", partial(make, public)) for name, make in FOR_ALL_PLAYERS.items()),
    ]
    return [each for each in documents if each.name not in ONLY_IF or ONLY_IF[each.name](campaign)]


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
        found.sort(key=lambda document: (*_READING_ORDER, document.name).index(document.name))
        return [document.path for document in found]

    homes = {f"{PLAYERS}/{ship.id}": ship.name for ship in campaign.ships}
    return [
        Bundle(f"{GM}/{BUNDLE}.pdf", "", paths(GM)),
        *(Bundle(f"{home}/{BUNDLE}.pdf", name, paths(PLAYERS, home)) for home, name in homes.items()),
    ]
