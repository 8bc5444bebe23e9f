"""The documents that come from recorded play and from the scenario."""

from collections.abc import Callable, Iterator
from functools import partial

from sfprint.campaign.folder import GM, PLAYERS
from sfprint.campaign.history import History
from sfprint.campaign.journal import journal_of
from sfprint.campaign.views import player_view, public_view
from sfprint.documents.fleet_sheets import fleet_sheets
from sfprint.documents.journal.pages import gm_journal, ship_journal
from sfprint.documents.order_slips import order_slips
from sfprint.documents.scenario_page import scenario_page
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starfaring.ships import Ship

PLAY_NAMES = ("journal", "scenario", "fleet", "order-slips")


def _ships_own(history: History, ship: Ship, sheet: Sheet) -> Draft:
    return ship_journal(player_view(history.campaign, ship), journal_of(history, ship.id), sheet)


def play_documents(history: History) -> Iterator[tuple[str, str, Callable[[Sheet], Draft]]]:
    """Each one's name, its path and its draft."""
    campaign = history.campaign
    yield "journal", f"{GM}/journal.pdf", lambda sheet: gm_journal(campaign, journal_of(history), sheet)
    for ship in campaign.ships:
        yield "journal", f"{PLAYERS}/{ship.id}/journal.pdf", partial(_ships_own, history, ship)
    yield "scenario", f"{GM}/scenario.pdf", partial(scenario_page, campaign)
    if any(not ship.passing for ship in campaign.opponents):
        yield "fleet", f"{GM}/fleet.pdf", partial(fleet_sheets, campaign)
    if campaign.scenario.type != "exploration":
        yield "order-slips", f"{PLAYERS}/order-slips.pdf", lambda sheet: order_slips(public_view(campaign), sheet)
