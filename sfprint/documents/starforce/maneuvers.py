"""Readiness Maneuvers: the rules, and each player's sheet and plotting pad."""

from typing import NamedTuple

from sfprint.documents.parts.frames import Frame
from sfprint.documents.starforce.desk import Desk
from sfprint.drawing.figure import Figure
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, emblem, printed
from sfprint.drawing.tables import BOX, Band, Column, Row, Table, ticks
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


def maneuvers_rules(desk: Desk, game: Maneuvers) -> Draft:
    sheet = desk.sheet
    picture_height = 44 if sheet.narrow else sheet.height - 144 - 6.4 * game.players
    return desk.draft(
        "maneuvers-rules",
        "Rules",
        frame=desk.frame("Rules", counted(game.players, "player"), title="READINESS MANEUVERS"),
        game=game,
        picture=panorama(game.map, gate_overlay(game), sheet.width, picture_height),
        sides=[(side, emblem(side.letter, 6.2), f"{side.room:.1f}") for side in game.sides],
        fair=round(FAIR * 100),
    )


def player_sheets(desk: Desk, game: Maneuvers) -> Draft:
    return desk.draft(
        "players", "Players’ sheets", game=game, players=[_player(desk, game, side) for side in game.sides]
    )


def _player(desk: Desk, game: Maneuvers, side: Side) -> PlayersSheet:
    pitch = 6 if desk.sheet.narrow else (desk.sheet.height - 68) / 23
    units = [Column("UNIT", 10, "figure"), Column("STARTS AT", 17), Column("NOTES"), ticks("LOST", 10)]
    starforces = [[unit, "", "", BOX] for unit in STARFORCE_LABELS]
    bans = [Column("NEUTRAL SYSTEM"), ticks("BANNED", 14), ticks("HUNTED", 14)]
    return PlayersSheet(
        side=side,
        frame=desk.frame("Player’s sheet", f"Side {side.letter} of {game.players}", title=side.name.upper()),
        emblem=emblem(side.letter, 17),
        gates=desk.table(_gates(game, side, pitch, desk.sheet.narrow)),
        starforces=desk.table(Table(units, starforces, 8.5 if desk.sheet.narrow else pitch), 0.5),
        distances=desk.table(_between_gates(game, side), 0.5),
        bans=desk.table(Table(bans, [["", BOX, BOX]] * 5, max(6, (12 * pitch - 53.8) / 5)), 0.5),
    )


def _gates(game: Maneuvers, side: Side, pitch: float, narrow: bool) -> Table:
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
    return Table(columns, rows, pitch)


def _between_gates(game: Maneuvers, side: Side) -> Table:
    gates = game.gates_of(side)
    ids = list(side.labelled_gates)
    rows = [
        [name, *("·" if gate is other else str(game.map.distance(gate, other)) for other in gates)]
        for name, gate in zip(ids, gates, strict=True)
    ]
    return Table([Column("", face="figure"), *(Column(name, 0, "mono", "centre") for name in ids)], rows, 5)


def plotting_pads(desk: Desk, game: Maneuvers) -> Draft:
    return desk.draft("pads", "Plotting pads", game=game, pads=[_pad(desk, side) for side in game.sides])


def _pad(desk: Desk, side: Side) -> Pad:
    """Four turns to a page, or one to a narrow page."""
    sheet = desk.sheet
    height = sheet.height - 10 if sheet.narrow else (sheet.height - 8) / 2
    units = [*STARFORCE_LABELS, "", ""]
    moves = [Column("UNIT", 9, "figure"), Column("FROM"), Column("TO"), Column("LITES", 10), Column("VIA")]
    loads = [Column("GATE", 10, "bold"), *(Column(label, align="centre") for label in side.labelled_gates)]
    return Pad(
        side=side,
        frame=desk.frame("Plotting pad", "Print one for every few turns", title=f"{side.name.upper()} PLOTS"),
        moves=Table(moves, [[unit] for unit in units], (height - 26) / len(units)).figure(desk.width(0.5)),
        loads=Table(loads, [["Units"]], 6).figure(desk.width(0.5)),
    )
