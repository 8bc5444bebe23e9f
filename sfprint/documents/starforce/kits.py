"""Which documents make up each kit, by file name and in the order that they are wanted at the table."""

from collections.abc import Callable
from functools import partial

from sfprint.documents.starforce.counters import maneuvers_counters, orions_counters
from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.documents.starforce.ledger import truce_card, yearly_sheets
from sfprint.documents.starforce.maneuvers import gate_overlay, maneuvers_rules, player_sheets, plotting_pads
from sfprint.documents.starforce.maps import board_pages, map_pages
from sfprint.documents.starforce.orions import course_overlay, defence_sheets, look_up_page, orions_rules
from sfprint.documents.starforce.referee import referee_sheet
from sfprint.drawing.starforce.symbols import Overlay
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starforce.maneuvers import Maneuvers
from sfprint.starforce.maps import StarMap
from sfprint.starforce.orions import Orions, Secrets
from sfprint.starforce.setups import LedgerSetup, MapSetup

Kit = dict[str, Callable[[], Draft]]
ORIONS = "The Arrival of the Orions"


def _maps(kit_pages: KitPages, star_map: StarMap, overlay: Overlay) -> Kit:
    return {
        "map.pdf": partial(map_pages, kit_pages, star_map, overlay),
        "board.pdf": partial(board_pages, kit_pages, star_map, overlay),
    }


def map_kit(setup: MapSetup, sheet: Sheet) -> Kit:
    return _maps(KitPages(sheet, "", setup.seed, setup.map), setup.map, Overlay())


def maneuvers_kit(game: Maneuvers, sheet: Sheet) -> Kit:
    kit_pages = KitPages(sheet, "Readiness Maneuvers", game.seed, game.map)
    return {
        "rules.pdf": partial(maneuvers_rules, kit_pages, game),
        **_maps(kit_pages, game.map, gate_overlay(game)),
        "players.pdf": partial(player_sheets, kit_pages, game),
        "plotting-pads.pdf": partial(plotting_pads, kit_pages, game),
        "referee.pdf": partial(referee_sheet, kit_pages, game),
        "counters.pdf": partial(maneuvers_counters, kit_pages, game),
    }


def orions_kit(game: Orions, secrets: Secrets, sheet: Sheet) -> Kit:
    kit_pages = KitPages(sheet, ORIONS, game.seed, game.map)
    return {
        "rules.pdf": partial(orions_rules, kit_pages, game),
        **_maps(kit_pages, game.map, course_overlay(game)),
        "defence.pdf": partial(defence_sheets, kit_pages, game),
        "counters.pdf": partial(orions_counters, kit_pages, game),
        "look-up.pdf": partial(look_up_page, kit_pages, game, secrets),
    }


def ledger_kit(game: LedgerSetup, sheet: Sheet) -> Kit:
    kit_pages = KitPages(sheet, "Scenario 100", game.seed, game.map)
    kit: Kit = {"reference.pdf": partial(truce_card, kit_pages), "ledger.pdf": partial(yearly_sheets, kit_pages, game)}
    if game.map:
        kit["map.pdf"] = partial(map_pages, kit_pages, game.map, Overlay())
    return kit
