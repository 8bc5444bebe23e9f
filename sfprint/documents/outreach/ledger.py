"""A ledger's pages: a sheet for each player and the game's history."""

from collections.abc import Iterator
from typing import NamedTuple

from sfprint.documents.outreach.footnotes import Note
from sfprint.documents.outreach.parts import LevelTrack, level_track
from sfprint.documents.outreach.pencil import pencil_rows
from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import wrap
from sfprint.drawing.outreach.plot import Series, points_plot, swatch
from sfprint.outreach.charts import CORRECTION_SIGN, DOUBT_SIGN, DOUBTFUL
from sfprint.outreach.ledger.discoveries import describe_find
from sfprint.outreach.ledger.events import Change, Event
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.outreach.levels import level_at, level_name, points_for_level
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.wording import counted, listed, those_true

_ABOVE_ENTRIES = 110  # the millimetres that the head of a player's sheet takes


class HistoryLine(NamedTuple):
    """A line of the history. Where an event changes two totals, only the first says what happened."""

    turn: int
    what: str
    note: str
    change: Change | None
    sign: str


class PlayerStanding(NamedTuple):
    player: Civilisation
    level: str
    range: int
    swatch: Figure


class PlayersSheet(NamedTuple):
    """`rules` are those of the scenario that apply to this player."""

    frame: Frame
    player: Civilisation
    level: str
    range: int
    next_level: int
    next_range: int
    ladder: LevelTrack
    rules: str
    bonuses: str
    entries: list[HistoryLine]
    remarks: list[Note]
    pencil: Figure | None


def _entry(event: Event, change: Change | None) -> HistoryLine:
    sign = ""
    if event.remarks and not (change and change.unremarked):
        sign = DOUBT_SIGN if event.doubtful else CORRECTION_SIGN
    return HistoryLine(event.turn, event.title, event.note, change, sign)


def _history(game: Game) -> Iterator[HistoryLine]:
    for event in game.events:
        if event.changes:
            first, *others = event.changes
            yield _entry(event, first)
            yield from (_entry(event, change)._replace(what="", note="") for change in others)
        elif event.note:
            yield _entry(event, None)


def _remarks(events: list[Event]) -> list[Note]:
    remarks = dict.fromkeys(remark for event in events for remark in event.remarks)
    return [Note(DOUBT_SIGN if remark.startswith(DOUBTFUL) else CORRECTION_SIGN, remark) for remark in remarks]


def _frame(game: Game, sheet: Sheet, document: str, title: str = "") -> Frame:
    aside = f"TURN {game.turn}"
    if game.scenario.number:
        aside = f"SCENARIO {game.scenario.number} · {aside}"
    name = game.ledger.name
    return page_frame(sheet, document, eyebrow=f"OUTREACH · {name}", aside=aside, footer=name, title=title)


def _depth(entry: HistoryLine, sheet: Sheet) -> float:
    """About how much of the page it takes."""
    texts = (f"{entry.what}. {entry.note}", entry.change.working if entry.change else "")
    return 1.3 + 3.2 * sum(len(wrap(text, sheet.width - 52, "text", 7.5)) for text in texts)


def _own_rules(game: Game, player: Civilisation) -> str:
    rules = {
        "You gain points at half rate.": player.guardians,
        game.scenario.x_rule: player.x_chit,
        "The track below shows your points undoubled.": game.range_factor(player) > 1,
        "No points are awarded in this scenario.": not game.scenario.awards,
    }
    return " ".join(those_true(rules))


def _players_sheet(game: Game, player: Civilisation, number: int, sheet: Sheet) -> PlayersSheet:
    own = game.entries(player)
    entries = [_entry(event, change) for event, change in own]
    remarks = _remarks([event for event, change in own if not change.unremarked])
    bonuses = [f"{event.hex} ({event.find})" for event in player.bonuses.values()]
    rules = _own_rules(game, player)
    track = level_track(game.charts, sheet, player.points)
    prose = [rules, ", ".join(bonuses), *(note.text for note in remarks + track.drawn.notes)]
    taken = _ABOVE_ENTRIES + sum(_depth(entry, sheet) for entry in entries)
    taken += sum(1.5 + 3.2 * len(wrap(text, sheet.width - 45, "text", 7.5)) for text in prose if text)
    return PlayersSheet(
        frame=_frame(game, sheet, "Ledger", player.name),
        player=player,
        level=level_name(game.level(player)),
        range=game.range(player),
        next_level=game.next_level_at(player),
        next_range=game.next_range_at(player),
        ladder=track,
        rules=rules,
        bonuses=listed(bonuses),
        entries=entries,
        remarks=remarks,
        pencil=None if sheet.narrow else pencil_rows(f"player {number}", sheet, sheet.height - taken),
    )


def _plot(game: Game, sheet: Sheet) -> Figure:
    series = [Series(player.name, game.points_by_turn(player)) for player in game.players]
    peak = max(total for one in series for total in one.totals.values())
    levels = [points_for_level(game.charts, level) for level in range(1, max(1, level_at(game.charts, peak)) + 2)]
    return points_plot(series, game.turn, levels, sheet.width, 60 if sheet.narrow else 80)


def ledger_pages(game: Game, sheet: Sheet) -> Draft:
    undone = sum(event.type == "undo" for event in game.ledger.events)
    variables = {
        "sheets": [_players_sheet(game, player, number, sheet) for number, player in enumerate(game.players, 1)],
        "frame": _frame(game, sheet, "History"),
        "plot": _plot(game, sheet),
        "standings": [
            PlayerStanding(player, level_name(game.level(player)), game.range(player), swatch(index))
            for index, player in sorted(enumerate(game.players), key=lambda pair: -pair[1].points)
        ],
        "finds": [(find.hex, describe_find(find.letter), listed(game.paid_by(find))) for find in game.finds.values()],
        "entries": list(_history(game)),
        "player_width": 0.16 * sheet.width,
        "figure_width": 0.04 * sheet.width + 9,
        "remarks": _remarks(game.events),
        "undone": f"{counted(undone, 'entry', 'entries')} taken back, and left out" if undone else "",
    }
    return Draft("outreach/ledger.html", f"{game.ledger.name}: Civilisation Points", variables)
