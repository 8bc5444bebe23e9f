"""The record of a game against the Orions, as a page."""

from collections.abc import Sequence

from sfprint.documents.starforce.desk import Desk
from sfprint.documents.starforce.kits import ORIONS
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starforce.games import Played
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.narration import force_rows, told_game
from sfprint.wording import counted


def record_pages(now: Invasion, history: Sequence[Played], sheet: Sheet) -> Draft:
    desk = Desk(sheet, ORIONS, now.setup.seed, now.setup.map)
    frame = desk.frame("Record", counted(now.turn, "turn"))
    return desk.draft("record", "Record", frame=frame, turns=told_game(history), forces=force_rows(now))
