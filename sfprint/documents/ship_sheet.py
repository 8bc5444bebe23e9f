"""A ship's sheet: its hull, tracks, power, hit table, roster and loan."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.views import ShipView
from sfprint.documents.evasion import Evasion, evasion, hit_table
from sfprint.documents.frames import Frame, players_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import Hull, hull_plan
from sfprint.drawing.icons import dice_icons
from sfprint.drawing.ship_gauges import rating_gauges
from sfprint.press.jobs import Draft
from sfprint.press.sheets import Sheet
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import Charge, statement
from sfprint.starfaring.ships import CRYSTALS, MOST_TO_A_BION
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, STANDARDS, drive_power, parsecs_a_day
from sfprint.wording import counted

_BELOW_THE_HULL = 161  # the rest of a full page, without its gauges
_WARPS_SHOWN = 6
_ROSTER_ROWS = 10
_TO_A_PIECE = 10


class Speed(NamedTuple):
    """`normal` is None where normal space does not allow it."""

    warp: int
    normal: int | None
    subspace: int
    parsecs: int
    fed: bool


class ShipPage(NamedTuple):
    ship: ShipView
    frame: Frame
    hull: Figure
    gauges: Figure
    power: int
    speeds: list[Speed]
    top: Speed
    evasion: Evasion
    charges: list[Charge]
    tuned: list[str]
    berths: str
    spare_rows: int


def hull_of(ship: ShipView) -> Hull:
    brahma, shiva, vishnu = (ship.crystal(name).total for name in CRYSTALS)
    brain = any(member.kind == "shell" for member in ship.crew)
    return Hull(ship.look, ship.bions, ship.warp, brahma, shiva, vishnu, brain, "master" in ship.computers)


def _speed(ship: ShipView, warp: int) -> Speed:
    normal = drive_power(warp, "normal") if warp <= FASTEST_IN_NORMAL_SPACE else None
    return Speed(warp, normal, drive_power(warp, "subspace"), parsecs_a_day(warp), warp <= ship.top_speed())


def _berths(ship: ShipView, rules: HouseRules) -> str:
    used = sum(member.alive and (member.breathes or rules.machines_use_bions) for member in ship.crew)
    state = "overloaded: " if used > ship.bions * MOST_TO_A_BION else "cramped: " if used > ship.bions else ""
    return f"{state}{used} in {counted(ship.bions, 'bion')}"


def _page(ship: ShipView, campaign: str, rules: HouseRules, sheet: Sheet) -> ShipPage:
    aside = f"{'used' if ship.used else 'new'} scout · {counted(ship.bions, 'bion')} · cash {ship.cash:,} mc.".upper()
    gauges = rating_gauges(ship, sheet.width)
    first = max(1, min(ship.top_speed() - 2, ship.warp_now - _WARPS_SHOWN + 1))
    return ShipPage(
        ship=ship,
        frame=players_frame(sheet, "Ship sheet", campaign, aside=aside, title=ship.name),
        hull=hull_plan(hull_of(ship), sheet.width, max(50, min(70, sheet.height - _BELOW_THE_HULL - gauges.height))),
        gauges=gauges,
        power=ship.rating_now("brahma") * STANDARDS,
        speeds=[_speed(ship, warp) for warp in range(first, ship.warp_now + 1)[:_WARPS_SHOWN]],
        top=_speed(ship, ship.top_speed()),
        evasion=evasion(ship, ship.crew, rules),
        charges=statement(ship, rules),
        tuned=[name.title() for name in CRYSTALS if ship.crystal(name).any_tuned],
        berths=_berths(ship, rules),
        spare_rows=max(0, _ROSTER_ROWS - len(ship.crew)),
    )


def ship_sheets(ships: Sequence[ShipView], campaign: str, lender: str, rules: HouseRules, sheet: Sheet) -> Draft:
    pages = [_page(ship, campaign, rules, sheet) for ship in ships]
    hits = [(dice_icons([face], 3.8), system, effect) for face, system, effect in hit_table()]
    title = f"{ships[0].name}: ship sheet" if len(ships) == 1 else "Ship sheets"
    pieces = [{"pages": pages[start : start + _TO_A_PIECE]} for start in range(0, len(pages), _TO_A_PIECE)]
    return Draft("ship-sheet.html", title, {"lender": lender, "rules": rules, "hits": hits}, pieces)
