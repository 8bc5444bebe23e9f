"""A ship's sheet: its hull, tracks, power, hit table, roster and loan."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from sfprint.campaign.record.trip_accounts import TripAccount
from sfprint.campaign.views import CrewView, ShipView
from sfprint.documents.parts.evasion import Evasion, evasion, hits_with_dice
from sfprint.documents.parts.frames import Frame, players_frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import hull_plan
from sfprint.drawing.ship_gauges import rating_gauges
from sfprint.press.jobs import Draft, PartHeight, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.characters import master_of
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import Charge, statement
from sfprint.starfaring.phrases import coordinates, gear
from sfprint.starfaring.ships import ALL_DUE_AFTER, CRYSTALS, HALF_DUE_AFTER, MOST_TO_A_BION
from sfprint.starfaring.travel import FASTEST_IN_NORMAL_SPACE, STANDARDS, drive_power, parsecs_a_day
from sfprint.wording import counted

_HULL_HEIGHTS, _NARROW_HULL = (32, 70), 50
_USUAL_REST = 185  # a first guess at the height of all but the plan, which is measured if it proves too low
_SLACK = 1  # left empty at the foot of the page
_WARPS_SHOWN = 6
_ROSTER_ROWS = 9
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
    today: str
    master: CrewView | None
    stores: str
    trips: list[tuple[int, str, bool]]
    accounts: Mapping[int, TripAccount] = {}


def _speed(ship: ShipView, warp: int) -> Speed:
    normal = drive_power(warp, "normal") if warp <= FASTEST_IN_NORMAL_SPACE else None
    return Speed(warp, normal, drive_power(warp, "subspace"), parsecs_a_day(warp), warp <= ship.top_speed())


def _berths(ship: ShipView, rules: HouseRules) -> str:
    used = rules.bions_taken(member for member in ship.crew if member.alive)
    state = "overloaded: " if used > ship.bions * MOST_TO_A_BION else "cramped: " if used > ship.bions else ""
    return f"{state}{used} in {counted(ship.bions, 'bion')}"


def _today(ship: ShipView) -> str:
    """Where play has left her. Nothing, until it has begun."""
    state = ship.state
    if state.lost or state.seized:
        lost = "She was abandoned, and her crew is in the lifeboats." if state.lifeboats else "She has been lost."
        return lost if state.lost else "She has been seized by her lender."
    if not (state.clock or state.trips):
        return ""
    space = "in Subspace" if state.space == "subspace" else "in normal space"
    where = "at home" if state.space == "home" else f"{space} at {coordinates(state.position)}"
    kills = f" {counted(state.kills, 'hostile ship')} destroyed, and not yet paid for." if state.kills else ""
    stranded = " She is stranded, and needs a tow." if state.space != "home" and not ship.top_speed() else ""
    return f"Day {state.day:,}, {where}, with {counted(state.trips, 'trip')} behind her.{kills}{stranded}"


def _trips(ship: ShipView) -> list[tuple[int, str, bool]]:
    """Those of the present loan: the number of each, what falls due after it, and whether it is over."""
    due, before = {HALF_DUE_AFTER: "HALF", ALL_DUE_AFTER: "ALL"}, ship.state.mortgaged_after
    return [(before + n, due.get(n, ""), before + n <= ship.state.trips) for n in range(1, ALL_DUE_AFTER + 1)]


def _stores(ship: ShipView) -> str:
    return ", ".join(title for title, _ in gear(ship.equipment))


def _page(ship: ShipView, campaign: str, rules: HouseRules, sheet: Sheet) -> ShipPage:
    aside = f"{'used' if ship.used else 'new'} scout · {counted(ship.bions, 'bion')} · cash {ship.cash:,} mc.".upper()
    first = max(1, min(ship.top_speed() - 2, ship.warp_now - _WARPS_SHOWN + 1))
    least, most = _HULL_HEIGHTS
    hull_height = _NARROW_HULL if sheet.narrow else min(most, max(least, sheet.height - _USUAL_REST))
    return ShipPage(
        ship=ship,
        frame=players_frame(sheet, "Ship sheet", campaign, aside=aside, title=ship.name),
        hull=hull_plan(hull_of(ship), sheet.width, hull_height),
        gauges=rating_gauges(ship, sheet.width),
        power=ship.rating_now("brahma") * STANDARDS,
        speeds=[_speed(ship, warp) for warp in range(first, ship.warp_now + 1)[:_WARPS_SHOWN]],
        top=_speed(ship, ship.top_speed()),
        evasion=evasion(ship, ship.crew, rules),
        charges=statement(ship, rules),
        tuned=[name.title() for name in CRYSTALS if ship.crystal(name).any_tuned],
        berths=_berths(ship, rules),
        spare_rows=2 if sheet.narrow else max(0, _ROSTER_ROWS - len(ship.crew)),
        today=_today(ship),
        master=master_of(ship.crew),
        stores=_stores(ship),
        trips=_trips(ship),
    )


def _fitted(page: ShipPage, height: PartHeight, sheet: Sheet) -> ShipPage | None:
    """The plan takes whatever room the rest leaves on one page. None if the roster's empty rows must go first."""
    least, most = _HULL_HEIGHTS
    rooms = (page.hull.height + sheet.height - _SLACK - used for used in (height.whole, height.before_notes))
    room = next((room for room in rooms if room >= least), None)
    if room is None and page.spare_rows:
        return None
    # What will run on to a second page in any case takes nothing from the plan.
    return page._replace(hull=hull_plan(hull_of(page.ship), sheet.width, min(most, room or most)))


def _refitted(draft: Draft, pages: Sequence[ShipPage], sheet: Sheet, heights: list[PartHeight]) -> Draft:
    """A GM's own template may have other parts than ours, and then the pages stay as they are."""
    heights = [height for height in heights if height.document == pages[0].frame.document]
    if len(heights) != len(pages):
        return _with_pages(draft, pages)
    fitted = [_fitted(page, height, sheet) for page, height in zip(pages, heights, strict=True)]
    pages = [new or old._replace(spare_rows=0) for new, old in zip(fitted, pages, strict=True)]
    return _with_pages(draft, pages, None if all(fitted) else sheet)


def _with_pages(draft: Draft, pages: Sequence[ShipPage], to_fit: Sheet | None = None) -> Draft:
    pieces = [{"pages": some} for some in batches(pages, _TO_A_PIECE)]
    return draft._replace(pieces=pieces, refit=partial(_refitted, draft, pages, to_fit) if to_fit and pages else None)


def ship_sheets(
    ships: Sequence[ShipView],
    campaign: str,
    lender: str,
    rules: HouseRules,
    sheet: Sheet,
    accounts: Mapping[str, Mapping[int, TripAccount]] | None = None,
) -> Draft:
    """`accounts` fill in each ship's table of trips, by its id."""
    pages = [_page(ship, campaign, rules, sheet)._replace(accounts=(accounts or {}).get(ship.id, {})) for ship in ships]
    title = f"{ships[0].name}: ship sheet" if len(ships) == 1 else "Ship sheets"
    variables = {"lender": lender, "rules": rules, "hits": hits_with_dice(3.8)}
    usual = len(ships) == 1 and not (ships[0].notes or ships[0].image) and len(ships[0].crew) <= _ROSTER_ROWS
    draft = Draft("ship-sheet.html", title, variables, planned_pages=1 if usual else 0)
    return _with_pages(draft, pages, None if sheet.narrow else sheet)
