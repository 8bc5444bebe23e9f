"""The referee's sheet for Readiness Maneuvers: victory, capitulation, loans, and the neutral systems' bans."""

from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.starforce.symbols import printed
from sfprint.drawing.tables import BOX, Band, Column, Row, RuledTable, ticks
from sfprint.press.jobs import Draft
from sfprint.starforce.maneuvers import GATES, STARFORCES, Maneuvers
from sfprint.wording import counted

_TURNS = 20
_SPARE_NEUTRALS = 8


def referee_sheet(kit_pages: KitPages, game: Maneuvers) -> Draft:
    narrow = kit_pages.sheet.narrow
    aside = counted(game.players, "player")
    turns = [Column(str(turn), align="centre") for turn in range(1, _TURNS + 1)]
    shares = [
        Column("TURN", 10),
        Column("SIDE\nOUT", 10),
        Column("GOES\nTO", 10),
        Column("GATES"),
        Column("STARFORCES"),
    ]
    loans = [Column("TURN", 10), Column("NEUTRAL SYSTEM"), Column("LENT\nBY", 10), Column("TO", 10)]
    lines = 5 if narrow else int((kit_pages.sheet.height - 84 - 11 * game.players) / 6.5)
    return kit_pages.draft(
        "referee",
        "Referee’s sheet",
        frame=kit_pages.frame("Referee", aside),
        neutrals_frame=kit_pages.frame("Referee", aside, title="NEUTRAL SYSTEMS"),
        turns=kit_pages.table(RuledTable(turns, [[]], 5)),
        gates=kit_pages.table(_original_gates(game)),
        holdings=kit_pages.table(_holdings(game, narrow)),
        shares=kit_pages.table(RuledTable(shares, [[]] * lines, 6.5), 0.5),
        loans=kit_pages.table(RuledTable(loans, [[]] * lines, 6.5), 0.5),
        neutrals=kit_pages.halves(_neutrals(kit_pages, game), less=16),
    )


def _original_gates(game: Maneuvers) -> RuledTable:
    columns = [
        Column("SIDE", 17, "bold"),
        *(ticks(f"GATE\n{n}") for n in range(1, GATES + 1)),
        Column("LEFT AT\nTHE END", 15),
        Column("PLACE", 12),
    ]
    return RuledTable(columns, [[side.name, *[BOX] * GATES] for side in game.sides])


def _holdings(game: Maneuvers, narrow: bool) -> RuledTable:
    columns = [
        Column("SIDE", 17, "bold"),
        ticks(f"STARFORCES HELD\n{STARFORCES} AT MOST"),
        Column("GATES\nTAKEN OVER", 20),
        Column(f"ALL GATES\n{GATES} AT MOST", 18),
        Column("OUT ON\nTURN", 13),
    ]
    return RuledTable(columns, [[side.name, ("" if narrow else " ").join(BOX * STARFORCES)] for side in game.sides])


def _neutrals(kit_pages: KitPages, game: Maneuvers) -> RuledTable:
    boxes = [*[BOX * 2] * game.players, BOX]
    columns = [
        Column("SYSTEM", face="bold"),
        Column("POSITION", 15, "mono"),
        *(ticks(side.letter, 8.2) for side in game.sides),
        ticks("SHUT", 9.5),
    ]
    rows: list[Row] = [[system.name, printed(system.position), *boxes] for system in game.neutrals]
    rows += [Band("GATES NEUTRALISED FOR GOOD"), *[["", "", *boxes]] * _SPARE_NEUTRALS]
    return RuledTable(columns, rows, max(5.4, min(8, 2 * (kit_pages.room - 34) / len(rows))))
