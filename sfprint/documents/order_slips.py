"""Slips on which players write their orders in secret."""

from typing import NamedTuple

from sfprint.campaign.views import PublicView
from sfprint.documents.parts.frames import players_frame
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, JUMP_POWER, drive_power

_HEIGHTS = {"secret": 68, "combat": 53}  # the least that each kind of slip needs
_LINES, _LINE = {"secret": 7, "combat": 4}, 5.2
_INSTRUCTIONS = 6


class Slips(NamedTuple):
    """A page of one kind. `height` is a slip's, and `line` that of a line to write on."""

    kind: str
    rows: int
    height: float
    line: float


def order_slips(view: PublicView, sheet: Sheet) -> Draft:
    """A contest has both kinds, since rivals may come to blows."""
    room = sheet.height - _INSTRUCTIONS * (2 if sheet.narrow else 1)
    pages = []
    for kind in ("secret", "combat") if view.scenario == "contest" else ("combat",):
        rows = max(1, int(room / _HEIGHTS[kind]))
        line = _LINE + (room / rows - _HEIGHTS[kind]) / _LINES[kind]
        pages.append(Slips(kind, rows, room / rows - 1, line))
    warps = range(FASTEST_IN_NORMAL_SPACE + 1)
    variables = {
        "frame": players_frame(sheet, "Order slips", view.name, aside="CUT ON THE DASHES"),
        "pages": pages,
        "across": 1 if sheet.narrow else 2,
        "drives": [(warp, drive_power(warp, "normal"), drive_power(warp, "subspace")) for warp in warps],
        "jump": JUMP_POWER,
        "subspace": view.scenario == "contest",
    }
    return Draft("order-slips.html", f"{view.name}: order slips", variables)
