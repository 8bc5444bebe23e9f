"""A sheet for each ship that the GM runs."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.views import CrewView, ship_view
from sfprint.documents.parts.evasion import Evasion, evasion, hits_with_dice
from sfprint.documents.parts.frames import gm_frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.documents.parts.portraits import member_portrait
from sfprint.drawing.boxes import BOX, draw_gauge
from sfprint.drawing.figure import Figure
from sfprint.drawing.hazard_pictures import draw_hazard
from sfprint.drawing.hulls import hull_plan, hull_silhouette
from sfprint.drawing.listings import Form, form_figure
from sfprint.drawing.ship_gauges import rating_gauges
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.play.power import Orders, PowerShares, allocate, power_plant
from sfprint.starfaring.scenarios import can_fight
from sfprint.starfaring.ships import Opponent, is_raider
from sfprint.starfaring.travel import STANDARDS
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted

_PICTURE, _PLAN, _TO_A_PIECE = 24, 62, 30
# Heights, as fleet.html sets them.
_PREAMBLE, _HEADING, _TABLE_ROW, _ORDERS_ROW = 30, 12, 4.2, 7
_FEWEST_ORDERS = 4
_FACE, _FACE_PITCH, _FACES_ROW = 13, 19, 23
_ORDERS = {"TURN": 9, "MILES": 13, "SHIP": 30, "WARP": 11, "WEAPONS": 18, "SHIELDS": 18, "TARGET": 30, "RESULT": 55}


class Attacker(NamedTuple):
    """A Slish ship or a Berserker has no `evasion`, and its `power.shields` is what it can still soak up.

    A warship that attacks alone has the room for a `plan`. `faces` fill one row, with those
    who have notes first.
    """

    ship: Opponent
    out: bool
    picture: Figure
    gauges: Figure
    power: PowerShares
    evasion: Evasion | None
    plan: Figure | None = None
    faces: Sequence[tuple[CrewView, Figure]] = ()


def _raider(ship: Opponent, sheet: Sheet) -> Attacker:
    picture = Figure(_PICTURE, 18, ship.name)
    draw_hazard(picture.stamp(complex(_PICTURE / 2, 9), 0.9), ship.flown_by, ship.look)
    left = max(0, ship.rating_now("vishnu") * STANDARDS - ship.state.soaked)
    gauges = Figure(sheet.width - _PICTURE - 6, 0, "Boxes for the hits that it can take")
    full = ship.vishnu.total
    gauges.height = draw_gauge(gauges, 0.2 + 0.2j, int(gauges.width / BOX) - 1, full, now=left // STANDARDS) + 0.4
    power = PowerShares(0, ship.rating_now("shiva") * STANDARDS, left)
    return Attacker(ship, not can_fight(ship), picture, gauges, power, None)


def _warship(campaign: Campaign, ship: Opponent, sheet: Sheet, alone: bool) -> Attacker:
    rules = campaign.house_rules
    view = ship_view(ship, campaign.species)
    hull = hull_of(view)
    pictured = sorted(view.crew, key=lambda member: not (member.notes or member.portrait))[
        : int(sheet.width / _FACE_PITCH)
    ]
    return Attacker(
        ship=ship,
        out=not can_fight(ship),
        picture=hull_silhouette(hull, 44, 18),
        gauges=rating_gauges(ship, sheet.width - (0 if sheet.narrow or alone else 49)),
        power=allocate(power_plant(ship, "normal", rules), Orders()),
        evasion=evasion(ship, ship.crew, rules),
        plan=hull_plan(hull, sheet.width, _PLAN) if alone and not sheet.narrow else None,
        faces=[(member, member_portrait(member, _FACE)) for member in pictured],
    )


def _height(attacker: Attacker) -> float:
    if not attacker.evasion:
        return _HEADING + max(attacker.picture.height, attacker.gauges.height + 10)
    rows = max(len(attacker.ship.crew) + 1, len(attacker.evasion.rows) + 4)
    pictures = _PLAN * bool(attacker.plan) + _FACES_ROW * bool(attacker.faces)
    return _HEADING + pictures + attacker.gauges.height + rows * _TABLE_ROW


def _orders(fleet: list[Attacker], sheet: Sheet) -> Figure | None:
    """A form for each turn's orders, in whatever room a small fleet leaves on its page."""
    rows = int((sheet.height - _PREAMBLE - _HEADING - sum(map(_height, fleet))) / _ORDERS_ROW) - 1
    annotated = any(
        each.ship.image or any(one.notes or one.secret for one in (each.ship, *each.ship.crew)) for each in fleet
    )
    if sheet.narrow or annotated or rows < _FEWEST_ORDERS:
        return None
    heads = [head for head in _ORDERS if head != "SHIP" or len(fleet) > 1]
    cells = [[""] * len(heads)] * rows
    return form_figure(Form("orders", heads, [_ORDERS[head] for head in heads], cells, _ORDERS_ROW), sheet.width)


def fleet_sheets(campaign: Campaign, sheet: Sheet) -> Draft:
    ships = [ship for ship in campaign.opponents if not ship.passing]
    alone = len(ships) == 1
    fleet = [_raider(ship, sheet) if is_raider(ship) else _warship(campaign, ship, sheet, alone) for ship in ships]
    aside = counted(len(fleet), "ship").upper()
    variables = {
        "rules": campaign.house_rules,
        "frame": gm_frame(sheet, "Fleet", campaign.name, campaign.recipe.seed, aside=aside),
        "orders": _orders(fleet, sheet),
        "hits": hits_with_dice(),
    }
    pieces = [{"fleet": some, "first": at * _TO_A_PIECE} for at, some in enumerate(batches(fleet, _TO_A_PIECE))]
    return Draft("fleet.html", f"{campaign.name}: the enemy fleet", variables, pieces)
