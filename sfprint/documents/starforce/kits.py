"""Which documents make up each kit, by file name and in the order that they are wanted at the table."""

from collections.abc import Callable
from functools import partial

from sfprint.documents.starforce.counters import maneuvers_counters, orions_counters
from sfprint.documents.starforce.desk import Desk
from sfprint.documents.starforce.ledger import truce_card, yearly_sheets
from sfprint.documents.starforce.maneuvers import gate_overlay, maneuvers_rules, player_sheets, plotting_pads
from sfprint.documents.starforce.maps import board_pages, map_pages
from sfprint.documents.starforce.orions import course_overlay, defence_sheets, look_up_page, orions_rules
from sfprint.documents.starforce.referee import referee_sheet
from sfprint.drawing.starforce.symbols import Overlay
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starforce.maneuvers import Maneuvers
from sfprint.starforce.maps import StarMap
from sfprint.starforce.orions import Orions, Secrets
from sfprint.starforce.setups import LedgerSetup, MapSetup

Kit = dict[str, Callable[[], Draft]]
ORIONS = "The Arrival of the Orions"


def _maps(desk: Desk, star_map: StarMap, overlay: Overlay) -> Kit:
    return {
        "map.pdf": partial(map_pages, desk, star_map, overlay),
        "board.pdf": partial(board_pages, desk, star_map, overlay),
    }


def map_kit(setup: MapSetup, sheet: Sheet) -> Kit:
    return _maps(Desk(sheet, "", setup.seed, setup.map), setup.map, Overlay())


def maneuvers_kit(game: Maneuvers, sheet: Sheet) -> Kit:
    desk = Desk(sheet, "Readiness Maneuvers", game.seed, game.map)
    return {
        "rules.pdf": partial(maneuvers_rules, desk, game),
        **_maps(desk, game.map, gate_overlay(game)),
        "players.pdf": partial(player_sheets, desk, game),
        "plotting-pads.pdf": partial(plotting_pads, desk, game),
        "referee.pdf": partial(referee_sheet, desk, game),
        "counters.pdf": partial(maneuvers_counters, desk, game),
    }


def orions_kit(game: Orions, secrets: Secrets, sheet: Sheet) -> Kit:
    desk = Desk(sheet, ORIONS, game.seed, game.map)
    return {
        "rules.pdf": partial(orions_rules, desk, game),
        **_maps(desk, game.map, course_overlay(game)),
        "defence.pdf": partial(defence_sheets, desk, game),
        "counters.pdf": partial(orions_counters, desk, game),
        "look-up.pdf": partial(look_up_page, desk, game, secrets),
    }


def ledger_kit(game: LedgerSetup, sheet: Sheet) -> Kit:
    desk = Desk(sheet, "Scenario 100", game.seed, game.map)
    kit: Kit = {"reference.pdf": partial(truce_card, desk), "ledger.pdf": partial(yearly_sheets, desk, game)}
    if game.map:
        kit["map.pdf"] = partial(map_pages, desk, game.map, Overlay())
    return kit
