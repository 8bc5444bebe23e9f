"""A ledger's pages: a sheet for each player and the game's history, or one sheet for a pencil."""

from collections.abc import Mapping
from typing import NamedTuple

from sfprint.documents.outreach.charts import VARIANT, VARIANT_CREDIT, drawn_ladder, ladder_notes, lines_of
from sfprint.documents.outreach.footnotes import footnotes
from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import wrap
from sfprint.drawing.listings import Form, form_figure
from sfprint.drawing.outreach.plot import Series, points_plot, swatch
from sfprint.outreach.charts import CORRECTION_SIGN, DOUBT_SIGN, DOUBTFUL, Charts
from sfprint.outreach.ledger.discoveries import describe_find
from sfprint.outreach.ledger.events import Change, Event
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.outreach.levels import level_at, level_name, points_for_level
from sfprint.outreach.scenarios import GUARDIANS_POINTS, POINTS_PER_VALUE, STARTING_POINTS
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.wording import counted, listed

_COLUMNS = {"TURN": 11, "WHAT HAPPENED": 60, "WORKING": 52, "+ / −": 18, "TOTAL": 22, "LEVEL": 13, "RANGE": 14}
_NARROW_COLUMNS = {"TURN": 10, "WHAT HAPPENED": 47, "+ / −": 15, "TOTAL": 17, "LEVEL": 11, "RANGE": 12}
_HEAD, _ROW = 4.2, 7
# The millimetres of a page that are not left for pencil rows.
_ABOVE_ENTRIES, _ABOVE_BLANK_ROWS, _ABOVE_NARROW_ROWS = 110, 142, 46


class Entry(NamedTuple):
    """A line of the history. Where an event changes two totals, only the first says what happened."""

    turn: int
    what: str
    note: str
    change: Change | None
    sign: str


class Standing(NamedTuple):
    player: Civilisation
    level: str
    range: int
    swatch: Figure


def _sign(event: Event, change: Change | None) -> str:
    if change and change.unremarked:
        return ""
    return DOUBT_SIGN if event.doubtful else CORRECTION_SIGN if event.remarks else ""


def _history(game: Game) -> list[Entry]:
    return [
        Entry(
            event.turn, "" if at else event.what or event.type, "" if at else event.note, change, _sign(event, change)
        )
        for event in game.events
        if event.changes or event.note
        for at, change in enumerate(event.changes or [None])
    ]


def _remarks(events: list[Event]) -> list[tuple[str, str]]:
    remarks = dict.fromkeys(remark for event in events for remark in event.remarks)
    return [(DOUBT_SIGN if remark.startswith(DOUBTFUL) else CORRECTION_SIGN, remark) for remark in remarks]


def _frame(game: Game, sheet: Sheet, document: str, title: str = "") -> Frame:
    aside = f"SCENARIO {game.scenario.number} · " * bool(game.scenario.number) + f"TURN {game.turn}"
    name = game.ledger.name
    return page_frame(sheet, document, eyebrow=f"OUTREACH · {name}", aside=aside, footer=name, title=title)


def _ruled(name: str, shares: Mapping[str, float], sheet: Sheet, rows: int = 1) -> Figure:
    """`shares` gives each column's heading and its share of the width."""
    return form_figure(Form(name, list(shares), list(shares.values()), [[""] * len(shares)] * rows, _ROW), sheet.width)


def _pencil_rows(name: str, sheet: Sheet, room: float) -> Figure | None:
    """As many as fit in the room that is left."""
    rows, columns = int((room - _HEAD) / _ROW), _NARROW_COLUMNS if sheet.narrow else _COLUMNS
    return _ruled(name, columns, sheet, rows) if rows > 1 else None


def _depth(entry: Entry, sheet: Sheet) -> float:
    """About how much of the page it takes."""
    texts = (f"{entry.what}. {entry.note}", entry.change.working if entry.change else "")
    return 1.3 + 3.2 * sum(len(wrap(text, sheet.width - 52, "text", 7.5)) for text in texts)


def _players_sheet(game: Game, player: Civilisation, sheet: Sheet) -> dict[str, object]:
    own = game.entries(player)
    entries = [
        Entry(event.turn, event.what or event.type, event.note, change, _sign(event, change)) for event, change in own
    ]
    remarks = _remarks([event for event, change in own if not change.unremarked])
    bonuses = [f"{event.hex} ({event.find})" for event in player.bonuses.values()]
    rules = {
        "You gain points at half rate.": player.guardians,
        game.scenario.x_rule: player.x_chit,
        "The track below shows your points undoubled.": game.range_factor(player) > 1,
        "No points are awarded in this scenario.": not game.scenario.awards,
    }
    applying = " ".join(rule for rule, applies in rules.items() if applies)
    prose = [applying, ", ".join(bonuses), *(text for _, text in remarks + ladder_notes(game.charts))]
    taken = _ABOVE_ENTRIES + sum(_depth(entry, sheet) for entry in entries)
    taken += sum(1.5 + 3.2 * len(wrap(text, sheet.width - 45, "text", 7.5)) for text in prose if text)
    return {
        "frame": _frame(game, sheet, "Ledger", player.name),
        "player": player,
        "level": level_name(game.level(player)),
        "range": game.range(player),
        "next_level": game.next_level_at(player),
        "next_range": game.next_range_at(player),
        "ladder": drawn_ladder(game.charts, sheet, player.points),
        "rules": applying,
        "bonuses": listed(bonuses),
        "entries": entries,
        "remarks": remarks,
        "pencil": _pencil_rows(
            f"player {game.players.index(player) + 1}", sheet, 0 if sheet.narrow else sheet.height - taken
        ),
    }


def _plot(game: Game, sheet: Sheet) -> Figure:
    series = [Series(player.name, game.points_by_turn(player)) for player in game.players]
    peak = max(total for one in series for total in one.totals.values())
    levels = [points_for_level(game.charts, level) for level in range(1, max(1, level_at(game.charts, peak)) + 2)]
    return points_plot(series, game.turn, levels, sheet.width, 60 if sheet.narrow else 80)


def ledger_pages(game: Game, sheet: Sheet) -> Draft:
    undone = sum(event.type == "undo" for event in game.ledger.events)
    variables = {
        "sheets": [_players_sheet(game, player, sheet) for player in game.players],
        "frame": _frame(game, sheet, "History"),
        "plot": _plot(game, sheet),
        "standings": [
            Standing(player, level_name(game.level(player)), game.range(player), swatch(index))
            for index, player in sorted(enumerate(game.players), key=lambda pair: -pair[1].points)
        ],
        "finds": [(find.hex, describe_find(find.letter), listed(game.paid_by(find))) for find in game.finds.values()],
        "entries": _history(game),
        "remarks": _remarks(game.events),
        "undone": f"{counted(undone, 'entry', 'entries')} taken back, and left out" if undone else "",
    }
    return Draft("outreach/ledger.html", f"{game.ledger.name}: Civilisation Points", variables)


def blank_sheet(charts: Charts, sheet: Sheet) -> Draft:
    lists = ("forces", "wisdom", "combat")
    notes = footnotes(*(charts[name] for name in lists))
    taken = _ABOVE_NARROW_ROWS if sheet.narrow else _ABOVE_BLANK_ROWS + 3.5 * len(notes + ladder_notes(charts))
    variables = {
        "frame": page_frame(sheet, "Ledger", eyebrow=VARIANT, aside="", footer=VARIANT_CREDIT),
        "names": _ruled("name", {"CIVILISATION": 5, "GAME": 4, "SCENARIO": 2}, sheet),
        "ladder_track": drawn_ladder(charts, sheet),
        "lines": {name: lines_of(charts[name]) for name in lists},
        "notes": notes,
        "per_value": POINTS_PER_VALUE,
        "start": STARTING_POINTS,
        "guardians": GUARDIANS_POINTS,
        "hexes": _ruled("bonus", {f"HEX {n}": 1 for n in range(1, 9 if sheet.narrow else 13)}, sheet),
        "pencil": _pencil_rows("entry", sheet, sheet.height - taken),
    }
    return Draft("outreach/blank.html", "Outreach: Civilisation Points ledger", variables)
