"""The Arrival of the Orions. Only `look_up_page` is given the hidden chits, so no other page can betray one."""

from itertools import zip_longest

from sfprint.documents.starforce.kit_pages import KitPages
from sfprint.drawing.starforce.chit_tables import look_up_figure
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, printed
from sfprint.drawing.tables import BOX, Column, RuledTable, ticks
from sfprint.press.jobs import Draft
from sfprint.starforce.chits import CHITS
from sfprint.starforce.maps import System
from sfprint.starforce.orions import SHIPS, STRENGTH, Arrival, Orions, Secrets, attack_points, look_up_table
from sfprint.starforce.space import Position

_TURNS = 30


def course_overlay(game: Orions) -> Overlay:
    return Overlay(courses={arrival.force: game.course_of(arrival) for arrival in game.forces})


def orions_rules(kit_pages: KitPages, game: Orions) -> Draft:
    sheet = kit_pages.sheet
    return kit_pages.draft(
        "orions-rules",
        "Rules",
        frame=kit_pages.frame("Rules", "Solitaire · the year 2836", title="THE ORIONS"),
        game=game,
        picture=panorama(game.map, course_overlay(game), sheet.width, 38 if sheet.narrow else sheet.height - 170),
    )


def defence_sheets(kit_pages: KitPages, game: Orions) -> Draft:
    narrow = kit_pages.sheet.narrow
    aside = f"Entry from the {game.side} side"
    turn_pitch = 6 if narrow else (kit_pages.sheet.height - 72) / _TURNS
    return kit_pages.draft(
        "defence",
        "Defence",
        frames={name: kit_pages.frame(name, aside) for name in ("Deployment", "Courses", "Turn track")},
        game=game,
        deployment=kit_pages.halves(_deployment(kit_pages, game), less=8),
        forces=kit_pages.table(_forces(game)),
        courses=kit_pages.table(_courses(game, 4.6 if narrow else 6.2)),
        track=kit_pages.table(_turn_track(turn_pitch)),
        allocation=kit_pages.table(_allocation()),
    )


def _turn_track(pitch: float) -> RuledTable:
    columns = [
        Column("TURN", 10, "figure", "centre"),
        Column("FUSE", 10),
        Column("FORMED", 14),
        Column("PUT\nBACK", 10),
        Column("DRAWN\nAGAIN", 13),
        Column("SHIFT", 11),
        Column("WHAT HAPPENED"),
    ]
    return RuledTable(columns, [[str(turn)] for turn in range(1, _TURNS + 1)], pitch)


def _deployment(kit_pages: KitPages, game: Orions) -> RuledTable:
    star_map = game.map
    narrow = kit_pages.sheet.narrow

    def row(system: System) -> list[str]:
        others = [other for other in star_map.systems if other is not system and SHIPS[other.rank]]
        ships = ""
        if others and system.rank != "home":
            nearest = star_map.nearest(system.position, others)
            ships = f"{nearest.name}, {star_map.distance(system, nearest)}"
        return [system.name, printed(system.position), BOX * SHIPS[system.rank] or "★", ships]

    columns = [
        Column("SYSTEM", face="bold"),
        Column("POSITION", 15, "mono"),
        ticks("SHIPS", 15),
        Column("NEAREST SHIP"),
    ]
    ranked = [*star_map.ranked("home"), *star_map.ranked("secondary"), *star_map.ranked("tertiary")]
    return RuledTable(columns, list(map(row, ranked)), 4.6 if narrow else (kit_pages.room - 22) / 37, boxed=False)


def _on_the_way(game: Orions, arrival: Arrival) -> dict[Position, str]:
    """The systems short of its goal where a force may stop, and so meet the defender's ships."""
    systems = filter(None, map(game.map.system_at, game.course_of(arrival)[1:-1]))
    return {system.position: system.name for system in systems}


def _forces(game: Orions) -> RuledTable:
    columns = [
        Column("FORCE", 12, "figure", "centre"),
        Column("ENTERS AT", 17, "mono"),
        Column("MAKES FOR", 0, "bold"),
        Column("BY WAY OF *"),
        Column("LITES", 10, "mono", "right"),
        Column("LOOK\nUP", 11, "figure", "centre"),
        Column("SIZE", 14),
    ]

    def row(one: Arrival) -> list[str]:
        passed = ", ".join(_on_the_way(game, one).values()) or "open space"
        return [one.force, printed(one.entry), one.home, passed, str(len(game.course_of(one)) - 1), str(one.key)]

    return RuledTable(columns, list(map(row, game.forces)), 6)


def _courses(game: Orions, pitch: float) -> RuledTable:
    def steps(one: Arrival) -> list[str]:
        systems = _on_the_way(game, one)
        return [f"{BOX} {printed(place)}{' *' if place in systems else ''}" for place in game.course_of(one)]

    columns = [Column("LITES", 10, "figure", "centre")]
    columns += [Column(f"FORCE {one.force}", face="mono") for one in game.forces]
    rows = zip_longest(*map(steps, game.forces), fillvalue="")
    return RuledTable(columns, [[str(n), *row] for n, row in enumerate(rows)], pitch)


def _allocation() -> RuledTable:
    columns = [Column("SIZE", 9, "figure", "centre"), Column("POINTS", 12.5, "mono", "centre")]
    columns += [Column(f"CHIT\n{chit}", 0, "mono", "centre") for chit in CHITS]
    rows = [[size, size * STRENGTH, *(attack_points(size, chit) for chit in CHITS)] for size in CHITS[1:]]
    return RuledTable(columns, [list(map(str, row)) for row in rows], 4)


def look_up_page(kit_pages: KitPages, game: Orions, secrets: Secrets) -> Draft:
    table = look_up_figure(look_up_table(game, secrets), kit_pages.sheet.width, kit_pages.sheet.height - 13)
    return kit_pages.draft("look-up", "Look-up table", frame=kit_pages.frame("Look-up", badge="WHEN TOLD"), table=table)
