"""Readiness Maneuvers: the rules, and each player's sheet and plotting pad."""

from typing import Any

from sfprint.documents.starforce.desk import Desk
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, emblem, printed
from sfprint.drawing.tables import BOX, Band, Column, Row, Table, ticks
from sfprint.press.jobs import Draft
from sfprint.starforce.maneuvers import FAIR, GATES, STARFORCES, Maneuvers, Side
from sfprint.wording import counted


def gate_overlay(game: Maneuvers) -> Overlay:
    return Overlay({name: f"{side.letter}{n}" for side in game.sides for n, name in enumerate(side.gates, 1)})


def maneuvers_rules(desk: Desk, game: Maneuvers) -> Draft:
    sheet = desk.sheet
    return desk.draft(
        "maneuvers-rules",
        "Rules",
        frame=desk.frame("Rules", counted(game.players, "player"), title="READINESS MANEUVERS"),
        game=game,
        picture=panorama(
            game.map, gate_overlay(game), sheet.width, 44 if sheet.narrow else sheet.height - 144 - 6.4 * game.players
        ),
        sides=[(side, emblem(side.letter, 6.2), f"{side.room:.1f}") for side in game.sides],
        fair=round(FAIR * 100),
    )


def player_sheets(desk: Desk, game: Maneuvers) -> Draft:
    return desk.draft(
        "players", "Players’ sheets", game=game, players=[_player(desk, game, side) for side in game.sides]
    )


def _player(desk: Desk, game: Maneuvers, side: Side) -> dict[str, Any]:
    pitch = 6 if desk.sheet.narrow else (desk.sheet.height - 68) / 23
    units = [Column("UNIT", 10, "figure"), Column("STARTS AT", 17), Column("NOTES"), ticks("LOST", 10)]
    starforces = [[f"S{n}", "", "", BOX] for n in range(1, STARFORCES + 1)]
    bans = [Column("NEUTRAL SYSTEM"), ticks("BANNED", 14), ticks("HUNTED", 14)]
    return {
        "side": side,
        "frame": desk.frame("Player’s sheet", f"Side {side.letter} of {game.players}", title=side.name.upper()),
        "emblem": emblem(side.letter, 17),
        "gates": desk.table(_gates(game, side, pitch, desk.sheet.narrow)),
        "starforces": desk.table(Table(units, starforces, 8.5 if desk.sheet.narrow else pitch), 0.5),
        "distances": desk.table(_between_gates(game, side), 0.5),
        "bans": desk.table(Table(bans, [["", BOX, BOX]] * 5, max(6, (12 * pitch - 53.8) / 5)), 0.5),
    }


def _gates(game: Maneuvers, side: Side, pitch: float, narrow: bool) -> Table:
    ids = gate_overlay(game).gates
    rivals = [gate for other in game.sides if other is not side for gate in game.gates_of(other)]
    rows: list[Row] = []
    for gate in game.gates_of(side):
        rival = game.map.nearest(gate.position, rivals)
        threat = (
            f"{ids[rival.name]}{'' if narrow else ' ' + rival.name}, {counted(game.map.distance(gate, rival), 'Lite')}"
        )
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
    gates, ids = game.gates_of(side), [f"{side.letter}{n}" for n in range(1, GATES + 1)]
    rows = [
        [name, *("·" if gate is other else str(game.map.distance(gate, other)) for other in gates)]
        for name, gate in zip(ids, gates, strict=True)
    ]
    return Table([Column("", face="figure"), *(Column(name, 0, "mono", "centre") for name in ids)], rows, 5)


def plotting_pads(desk: Desk, game: Maneuvers) -> Draft:
    """Four turns to a page, or one to a narrow page."""
    sheet = desk.sheet
    height = sheet.height - 10 if sheet.narrow else (sheet.height - 8) / 2
    pads = []
    for side in game.sides:
        units = [*(f"S{n}" for n in range(1, STARFORCES + 1)), "", ""]
        columns = [Column("UNIT", 9, "figure"), Column("FROM"), Column("TO"), Column("LITES", 10), Column("VIA")]
        loads = [
            Column("GATE", 10, "bold"),
            *(Column(f"{side.letter}{n}", align="centre") for n in range(1, GATES + 1)),
        ]
        pads.append(
            {
                "side": side,
                "frame": desk.frame(
                    "Plotting pad", "Print one for every few turns", title=f"{side.name.upper()} PLOTS"
                ),
                "moves": desk.table(Table(columns, [[unit] for unit in units], (height - 26) / len(units)), 0.5)[0],
                "loads": desk.table(Table(loads, [["Units"]], 6), 0.5)[0],
            }
        )
    return desk.draft("pads", "Plotting pads", game=game, pads=pads)
