"""The documents of a campaign. A new one is a module, a template and a line here."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from sfprint.campaign.folder import GM, PLAYERS
from sfprint.campaign.history import History
from sfprint.campaign.views import PlayerView, PublicView, player_view, public_view
from sfprint.documents.atlas.star_chart import gm_star_chart, ship_star_chart
from sfprint.documents.briefing import briefing
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.hazard_log import hazard_log
from sfprint.documents.panels.reference import reference
from sfprint.documents.panels.screen import screen
from sfprint.documents.play_documents import PLAY_NAMES, play_documents
from sfprint.documents.runs.bundles import Bundle
from sfprint.documents.ship_sheet import ship_sheets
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
}
FOR_EACH_SHIP: dict[str, Callable[[PlayerView, Sheet], Draft]] = {
    "star-chart": ship_star_chart,
    "crew-cards": lambda view, sheet: crew_cards(view.ship.crew, view.ship.name, view.house_rules, sheet),
    "ship-sheet": lambda view, sheet: ship_sheets([view.ship], view.name, view.homeworld.name, view.house_rules, sheet),
}
FOR_ALL_PLAYERS: dict[str, Callable[[PublicView, Sheet], Draft]] = {
    "reference": reference,
    "briefing": briefing,
}
BOOKLETS = ("gazetteer", "journal", "reference")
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
)


class Document(NamedTuple):
    """`path` is inside the campaign's folder."""

    name: str
    path: str
    draft: Callable[[Sheet], Draft]
    booklet: bool = False


def document_names() -> list[str]:
    return [*{**FOR_THE_GM, **FOR_EACH_SHIP, **FOR_ALL_PLAYERS}, *PLAY_NAMES]


def optional_names() -> list[str]:
    return [BUNDLE, *(f"{name}-booklet" for name in BOOKLETS)]


def _for_ship(campaign: Campaign, ship: Ship) -> Iterator[Document]:
    view = cache(partial(player_view, campaign, ship))

    def draft(name: str, sheet: Sheet) -> Draft:
        return FOR_EACH_SHIP[name](view(), sheet)

    return (Document(name, f"{PLAYERS}/{ship.id}/{name}.pdf", partial(draft, name)) for name in FOR_EACH_SHIP)


def documents_of(campaign: Campaign, history: History | None = None) -> list[Document]:
    """With no history, the journals are empty."""
    public = public_view(campaign)
    return [
        *(Document(name, f"{GM}/{name}.pdf", partial(make, campaign)) for name, make in FOR_THE_GM.items()),
        *(document for ship in campaign.ships for document in _for_ship(campaign, ship)),
        *(Document(name, f"{PLAYERS}/{name}.pdf", partial(make, public)) for name, make in FOR_ALL_PLAYERS.items()),
        *(Document(*document) for document in play_documents(history or History(campaign))),
    ]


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
