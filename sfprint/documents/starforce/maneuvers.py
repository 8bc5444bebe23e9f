"""Readiness Maneuvers: the rules, and each player's sheet and plotting pad."""

from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.figure import Figure
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, emblem, printed
from sfprint.drawing.tables import BOX, Band, Column, Row, RuledTable, ticks
from sfprint.press.jobs import Draft
from sfprint.starforce.maneuvers import FAIR, STARFORCE_LABELS, Maneuvers, Side
from sfprint.wording import counted


class PlayersSheet(NamedTuple):
    side: Side
    frame: Frame
    emblem: Figure
    gates: list[Figure]
    starforces: list[Figure]
    distances: list[Figure]
    bans: list[Figure]


class Pad(NamedTuple):
    """`moves` and `loads` are one turn's tables."""

    side: Side
    frame: Frame
    moves: Figure
    loads: Figure


def gate_overlay(game: Maneuvers) -> Overlay:
    return Overlay({name: label for side in game.sides for label, name in side.labelled_gates.items()})


def maneuvers_rules(kit_pages: KitPages, game: Maneuvers) -> Draft:
    sheet = kit_pages.sheet
    picture_height = 44 if sheet.narrow else sheet.height - 144 - 6.4 * game.players
    return kit_pages.draft(
        "maneuvers-rules",
        "Rules",
        frame=kit_pages.frame("Rules", counted(game.players, "player"), title="READINESS MANEUVERS"),
        game=game,
        picture=panorama(game.map, gate_overlay(game), sheet.width, picture_height),
        sides=[(side, emblem(side.letter, 6.2), f"{side.room:.1f}") for side in game.sides],
        fair=round(FAIR * 100),
    )


def player_sheets(kit_pages: KitPages, game: Maneuvers) -> Draft:
    return kit_pages.draft(
        "players", "Players’ sheets", game=game, players=[_player(kit_pages, game, side) for side in game.sides]
    )


def _player(kit_pages: KitPages, game: Maneuvers, side: Side) -> PlayersSheet:
    pitch = 6 if kit_pages.sheet.narrow else (kit_pages.sheet.height - 68) / 23
    units = [Column("UNIT", 10, "figure"), Column("STARTS AT", 17), Column("NOTES"), ticks("LOST", 10)]
    starforces = [[unit, "", "", BOX] for unit in STARFORCE_LABELS]
    bans = [Column("NEUTRAL SYSTEM"), ticks("BANNED", 14), ticks("HUNTED", 14)]
    return PlayersSheet(
        side=side,
        frame=kit_pages.frame("Player’s sheet", f"Side {side.letter} of {game.players}", title=side.name.upper()),
        emblem=emblem(side.letter, 17),
        gates=kit_pages.table(_gates(game, side, pitch, kit_pages.sheet.narrow)),
        starforces=kit_pages.table(RuledTable(units, starforces, 8.5 if kit_pages.sheet.narrow else pitch), 0.5),
        distances=kit_pages.table(_between_gates(game, side), 0.5),
        bans=kit_pages.table(RuledTable(bans, [["", BOX, BOX]] * 5, max(6, (12 * pitch - 53.8) / 5)), 0.5),
    )


def _gates(game: Maneuvers, side: Side, pitch: float, narrow: bool) -> RuledTable:
    ids = gate_overlay(game).gates
    rivals = [gate for other in game.sides if other is not side for gate in game.gates_of(other)]
    rows: list[Row] = []
    for gate in game.gates_of(side):
        rival = game.map.nearest(gate.position, rivals)
        name = ids[rival.name] if narrow else f"{ids[rival.name]} {rival.name}"
        threat = f"{name}, {counted(game.map.distance(gate, rival), 'Lite')}"
        rows.append([ids[gate.name], gate.name, printed(gate.position), threat, BOX, BOX, BOX])
    rows += [Band("FROM A CAPITULATION"), *[["", "", "", "", BOX, BOX, BOX]] * 3]
    states = ("DIS-\nRUPTED", "NEUTRA-\nLISED", "LOST") if narrow else ("DISRUPTED", "NEUTRALISED", "LOST FOR GOOD")
    widths = (13, 14, 10) if narrow else (18, 21, 23)
    columns = [
        Column("GATE", 9.5, "figure"),
        Column("SYSTEM", face="bold"),
        Column("POSITION", 15, "mono"),
        Column("NEAREST\nRIVAL", 17.5) if narrow else Column("NEAREST RIVAL GATE"),
        *map(ticks, states, widths),
    ]
    return RuledTable(columns, rows, pitch)


def _between_gates(game: Maneuvers, side: Side) -> RuledTable:
    gates = game.gates_of(side)
    ids = list(side.labelled_gates)
    rows = [
        [name, *("·" if gate is other else str(game.map.distance(gate, other)) for other in gates)]
        for name, gate in zip(ids, gates, strict=True)
    ]
    return RuledTable([Column("", face="figure"), *(Column(name, 0, "mono", "centre") for name in ids)], rows, 5)


def plotting_pads(kit_pages: KitPages, game: Maneuvers) -> Draft:
    return kit_pages.draft("pads", "Plotting pads", game=game, pads=[_pad(kit_pages, side) for side in game.sides])


def _pad(kit_pages: KitPages, side: Side) -> Pad:
    """Four turns to a page, or one to a narrow page."""
    sheet = kit_pages.sheet
    height = sheet.height - 10 if sheet.narrow else (sheet.height - 8) / 2
    units = [*STARFORCE_LABELS, "", ""]
    moves = [Column("UNIT", 9, "figure"), Column("FROM"), Column("TO"), Column("LITES", 10), Column("VIA")]
    loads = [Column("GATE", 10, "bold"), *(Column(label, align="centre") for label in side.labelled_gates)]
    return Pad(
        side=side,
        frame=kit_pages.frame("Plotting pad", "Print one for every few turns", title=f"{side.name.upper()} PLOTS"),
        moves=RuledTable(moves, [[unit] for unit in units], (height - 26) / len(units)).figure(kit_pages.width(0.5)),
        loads=RuledTable(loads, [["Units"]], 6).figure(kit_pages.width(0.5)),
    )
