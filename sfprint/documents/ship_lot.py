"""The used-ship lot: numbered ships for the players to choose from. It shows no seed."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.campaign.views import ShipView
from sfprint.documents.parts.frames import players_frame
from sfprint.documents.parts.hulls import hull_of
from sfprint.drawing.figure import Figure
from sfprint.drawing.hulls import hull_class, hull_silhouette
from sfprint.press.jobs import Draft, batches
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.ships import CRYSTALS
from sfprint.starfaring.travel import parsecs_a_day
from sfprint.wording import counted, listed, those_true

_OUTLINE, _PRICE, _GUTTER = 48, 34, 5
_TO_A_PIECE = 60


class Offer(NamedTuple):
    """`number` is what `add ship --pick` takes."""

    number: int
    ship: ShipView
    outline: Figure
    hull_class: str
    ratings: dict[str, int]
    parsecs: int
    crew: str
    catches: list[str]


def _crew(ship: ShipView) -> str:
    kinds = [member.kind_title for member in ship.crew]
    return listed([counted(kinds.count(kind), kind) for kind in dict.fromkeys(sorted(kinds))]) or "none"


def _catches(ship: ShipView) -> list[str]:
    power = ship.rating_now("brahma")
    starved = those_true({"her engine": ship.top_speed() < ship.warp})
    starved += [name.title() for name in CRYSTALS if ship.rating_now(name) > power]
    helpless = sum(member.helpless for member in ship.crew)
    return those_true(
        {
            f"Brahma cannot fully feed {listed(starved, 'or')}.": starved,
            f"{counted(helpless, 'member')} of the crew cannot get up.": helpless,
            "A slow ship meets more trouble on the way.": ship.top_speed() < 3,
        }
    )


def _offer(number: int, ship: ShipView, sheet: Sheet) -> Offer:
    hull = hull_of(ship)
    return Offer(
        number=number,
        ship=ship,
        outline=hull_silhouette(hull, _OUTLINE, 18 if sheet.narrow else 22),
        hull_class=hull_class(hull),
        ratings={**{name: ship.rating_now(name) for name in CRYSTALS}, "engine": ship.warp, "bions": ship.bions},
        parsecs=parsecs_a_day(ship.top_speed()),
        crew=_crew(ship),
        catches=_catches(ship),
    )


def ship_lot(ships: Sequence[ShipView], sheet: Sheet) -> Draft:
    offers = [_offer(number, ship, sheet) for number, ship in enumerate(ships, 1)]
    aside = f"{counted(len(ships), 'ship')} · sold as seen".upper()
    variables = {
        "frame": players_frame(sheet, "Used ships", "", aside=aside),
        "widths": {"outline": _OUTLINE, "price": _PRICE, "figures": sheet.width - _OUTLINE - _PRICE - 2 * _GUTTER},
    }
    pieces = [{"offers": some, "opens": some[0] is offers[0]} for some in batches(offers, _TO_A_PIECE)]
    return Draft("ship-lot.html", "Used ships", variables, pieces)
