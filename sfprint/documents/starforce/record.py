"""The record of a game against the Orions, as a page."""

from collections.abc import Sequence

from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.documents.starforce.kits import ORIONS
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starforce.games import Played
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.narration import force_rows, told_game
from sfprint.wording import counted


def record_pages(now: Invasion, history: Sequence[Played], sheet: Sheet) -> Draft:
    kit_pages = KitPages(sheet, ORIONS, now.setup.seed, now.setup.map)
    frame = kit_pages.frame("Record", counted(now.turn, "turn"))
    return kit_pages.draft("record", "Record", frame=frame, turns=told_game(history), forces=force_rows(now))
