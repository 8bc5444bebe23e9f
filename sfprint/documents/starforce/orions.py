"""The Arrival of the Orions. Only `look_up_page` is given the hidden chits, so no other page can betray one."""

from itertools import zip_longest

from sfprint.documents.starforce.desk import Desk
from sfprint.drawing.starforce.chit_tables import look_up_figure
from sfprint.drawing.starforce.forms import BOX, Column, Form, ticks
from sfprint.drawing.starforce.panorama import panorama
from sfprint.drawing.starforce.symbols import Overlay, printed
from sfprint.press.jobs import Draft
from sfprint.starforce.chits import CHITS
from sfprint.starforce.maps import System
from sfprint.starforce.orions import SHIPS, STRENGTH, Orions, Secrets, attack_points, look_up_table

_TURNS = 30


def course_overlay(game: Orions) -> Overlay:
    return Overlay(courses={arrival.force: game.course_of(arrival) for arrival in game.forces})


def orions_rules(desk: Desk, game: Orions) -> Draft:
    sheet = desk.sheet
    return desk.draft(
        "orions-rules",
        "Rules",
        frame=desk.frame("Rules", "Solitaire · the year 2836", title="THE ORIONS"),
        game=game,
        picture=panorama(game.map, course_overlay(game), sheet.width, 38 if sheet.narrow else sheet.height - 170),
    )


def defence_sheets(desk: Desk, game: Orions) -> Draft:
    narrow, aside = desk.sheet.narrow, f"Entry from the {game.side} side"
    track = [Column("TURN", 10, "figure", "centre"), Column("FUSE", 10), Column("FORMED", 14)]
    track += [Column("PUT\nBACK", 10), Column("DRAWN\nAGAIN", 13), Column("SHIFT", 11), Column("WHAT HAPPENED")]
    pitch = 6 if narrow else (desk.sheet.height - 72) / _TURNS
    return desk.draft(
        "defence",
        "Defence",
        frames={name: desk.frame(name, aside) for name in ("Deployment", "Courses", "Turn track")},
        game=game,
        deployment=desk.halves(_deployment(desk, game), less=8),
        forces=desk.form(_forces(game)),
        courses=desk.form(_courses(game, 4.6 if narrow else 6.2)),
        track=desk.form(Form(track, [[str(turn)] for turn in range(1, _TURNS + 1)], pitch)),
        allocation=desk.form(_allocation()),
    )


def _deployment(desk: Desk, game: Orions) -> Form:
    star_map, narrow = game.map, desk.sheet.narrow

    def row(system: System) -> list[str]:
        others = [other for other in star_map.systems if other is not system and SHIPS[other.rank]]
        ships = ""
        if others and system.rank != "home":
            nearest = star_map.nearest(system.position, others)
            ships = f"{nearest.name}, {star_map.distance(system, nearest)}"
        return [system.name, printed(system.position), BOX * SHIPS[system.rank] or "★", ships]

    columns = [Column("SYSTEM", face="bold"), Column("POSITION", 15, "mono"), ticks("SHIPS", 15)]
    ranked = [*star_map.ranked("home"), *star_map.ranked("secondary"), *star_map.ranked("tertiary")]
    return Form(
        [*columns, Column("NEAREST SHIP")],
        list(map(row, ranked)),
        4.6 if narrow else (desk.room - 22) / 37,
        boxed=False,
    )


def _forces(game: Orions) -> Form:
    columns = [Column("FORCE", 12, "figure", "centre"), Column("ENTERS AT", 17, "mono"), Column("MAKES FOR", 0, "bold")]
    columns += [Column("LITES", 10, "mono", "right"), Column("LOOK\nUP", 11, "figure", "centre"), Column("SIZE", 14)]
    rows = [
        [one.force, printed(one.entry), one.home, str(len(game.course_of(one)) - 1), str(one.key)]
        for one in game.forces
    ]
    return Form(columns, rows, 6)


def _courses(game: Orions, pitch: float) -> Form:
    columns = [Column("LITES", 10, "figure", "centre")]
    columns += [Column(f"FORCE {one.force}", face="mono") for one in game.forces]
    courses = [[f"{BOX} {printed(place)}" for place in game.course_of(one)] for one in game.forces]
    return Form(columns, [[str(n), *row] for n, row in enumerate(zip_longest(*courses, fillvalue=""))], pitch)


def _allocation() -> Form:
    columns = [Column("SIZE", 9, "figure", "centre"), Column("POINTS", 12.5, "mono", "centre")]
    columns += [Column(f"CHIT\n{chit}", 0, "mono", "centre") for chit in CHITS]
    rows = [[size, size * STRENGTH, *(attack_points(size, chit) for chit in CHITS)] for size in CHITS[1:]]
    return Form(columns, [list(map(str, row)) for row in rows], 4)


def look_up_page(desk: Desk, game: Orions, secrets: Secrets) -> Draft:
    table = look_up_figure(look_up_table(game, secrets), desk.sheet.width, desk.sheet.height - 13)
    return desk.draft("look-up", "Look-up table", frame=desk.frame("Look-up", badge="WHEN TOLD"), table=table)
