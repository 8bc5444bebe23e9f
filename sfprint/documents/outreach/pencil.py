"""The ledger kept in pencil: a sheet of its own, and rows to go on with under a printed one."""

from collections.abc import Mapping

from sfprint.documents.outreach.footnotes import footnotes
from sfprint.documents.outreach.parts import level_track, lines_of, variant_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.listings import Form, form_figure
from sfprint.outreach.charts import Charts
from sfprint.outreach.scenarios import GUARDIANS_POINTS, POINTS_PER_VALUE, STARTING_POINTS
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet

_COLUMNS = {"TURN": 11, "WHAT HAPPENED": 60, "WORKING": 52, "+ / −": 18, "TOTAL": 22, "LEVEL": 13, "RANGE": 14}
_NARROW_COLUMNS = {"TURN": 10, "WHAT HAPPENED": 47, "+ / −": 15, "TOTAL": 17, "LEVEL": 11, "RANGE": 12}
_HEAD, _ROW = 4.2, 7
_ABOVE_ROWS, _ABOVE_NARROW_ROWS = 142, 46  # the millimetres that the rest of the page takes


def _ruled(name: str, shares: Mapping[str, float], sheet: Sheet, rows: int = 1) -> Figure:
    """`shares` gives each column's heading and its share of the width."""
    return form_figure(Form(name, list(shares), list(shares.values()), [[]] * rows, _ROW), sheet.width)


def pencil_rows(name: str, sheet: Sheet, room: float) -> Figure | None:
    """As many as fit in the room that is left."""
    rows = int((room - _HEAD) / _ROW)
    if rows < 2:
        return None
    return _ruled(name, _NARROW_COLUMNS if sheet.narrow else _COLUMNS, sheet, rows)


def blank_sheet(charts: Charts, sheet: Sheet) -> Draft:
    lists = ("forces", "wisdom", "combat")
    notes = footnotes(*(charts[name] for name in lists))
    track = level_track(charts, sheet)
    taken = _ABOVE_NARROW_ROWS if sheet.narrow else _ABOVE_ROWS + 3.5 * len(notes + track.drawn.notes)
    variables = {
        "frame": variant_frame(sheet, "Ledger"),
        "names": _ruled("name", {"CIVILISATION": 5, "GAME": 4, "SCENARIO": 2}, sheet),
        "ladder_track": track,
        "lines": {name: lines_of(charts[name]) for name in lists},
        "notes": notes,
        "per_value": POINTS_PER_VALUE,
        "start": STARTING_POINTS,
        "guardians": GUARDIANS_POINTS,
        "hexes": _ruled("bonus", {f"HEX {n}": 1 for n in range(1, 9 if sheet.narrow else 13)}, sheet),
        "pencil": pencil_rows("entry", sheet, sheet.height - taken),
    }
    return Draft("outreach/blank.html", "Outreach: Civilisation Points ledger", variables)
