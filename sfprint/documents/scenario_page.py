"""The GM's page for the scenario: how it stands, how to run it and how it ends."""

from collections.abc import Callable
from typing import NamedTuple

from sfprint.documents.parts.frames import gm_frame
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starfaring.rewards import colony_worlds, worth
from sfprint.starfaring.scenarios import TITLES, fate_of, outcome_of
from sfprint.starfaring.ships import ALL_DUE_AFTER, Ship
from sfprint.starfaring.systems import GATE, System
from sfprint.starfaring.travel import distance
from sfprint.starfaring.world import Campaign
from sfprint.wording import counted, listed

_MOST_PRIZES, _FITS_A_CELL = 10, 30
_WITHOUT_NOTES, _RULED_LINE = 140, 8


class Prize(NamedTuple):
    """A system worth going to, and who has got there."""

    system: System
    what: str
    parsecs: float
    known_to: str
    claimed_by: str


class ShipStanding(NamedTuple):
    """`trips` has a box for each of five, ticked if it is made."""

    ship: Ship
    fate: str
    alive: int
    trips: list[bool]


def _prize(campaign: Campaign, system: System, what: str, claimed: Callable[[Ship], bool]) -> Prize:
    def names(chosen: Callable[[Ship], bool]) -> str:
        found = [ship.name for ship in campaign.ships if chosen(ship)]
        return listed(found) if len(found) <= 3 else counted(len(found), "ship")

    knowers = names(lambda ship: system.id in ship.state.surveyed)
    return Prize(system, what, distance(GATE, system.position), knowers, names(claimed))


def _colonies(campaign: Campaign, system: System) -> Prize:
    worlds = colony_worlds(system)
    what = "planet " + listed([str(system.planets.index(planet) + 1) for planet in worlds])
    what += ", hidden" if campaign.house_rules.hides(system) else ""
    return _prize(campaign, system, what, lambda ship: any(planet.id in ship.state.colonies for planet in worlds))


def _riches(campaign: Campaign, system: System) -> Prize:
    what = f"{worth(system, campaign.house_rules):,} mc."
    return _prize(campaign, system, what, lambda ship: f"{system.id}/survey" in ship.state.reported)


def _prizes(campaign: Campaign) -> list[Prize]:
    systems = campaign.cluster.systems
    if campaign.scenario.type == "contest":
        nearest = sorted(filter(colony_worlds, systems), key=lambda system: distance(GATE, system.position))
        return [_colonies(campaign, system) for system in nearest[:_MOST_PRIZES]]
    richest = sorted(systems, key=lambda system: -worth(system, campaign.house_rules))
    return [_riches(campaign, system) for system in richest[:_MOST_PRIZES]]


def _standing(campaign: Campaign, ship: Ship) -> ShipStanding:
    made = ship.state.trips if campaign.scenario.type == "contest" else ship.state.trips_on_loan
    alive = sum(member.alive for member in ship.crew)
    return ShipStanding(ship, fate_of(ship, campaign), alive, [trip < made for trip in range(ALL_DUE_AFTER)])


def scenario_page(campaign: Campaign, sheet: Sheet) -> Draft:
    title = TITLES[campaign.scenario.type]
    prizes = [] if campaign.scenario.type == "attack" else _prizes(campaign)
    names = [ship.name for ship in (*campaign.ships, *campaign.opponents)]
    rows = len(names) + len(prizes)
    wraps = any(len(words) > _FITS_A_CELL for words in (*names, *(prize.known_to for prize in prizes)))
    spare = int((sheet.height - _WITHOUT_NOTES) / _RULED_LINE) - rows * 2 // 3
    variables = {
        "campaign": campaign,
        "rules": campaign.house_rules,
        "frame": gm_frame(sheet, "Scenario", campaign.name, campaign.recipe.seed, aside=title.upper()),
        "outcome": outcome_of(campaign),
        "standings": [_standing(campaign, ship) for ship in campaign.ships],
        "attackers": [_standing(campaign, ship) for ship in campaign.opponents if not ship.passing],
        "prizes": prizes,
        "later_prize": campaign.scenario.prize // 2,
        "ruled_lines": 0 if sheet.narrow or wraps else max(0, spare),
    }
    return Draft("scenario.html", f"{campaign.name}: {title.lower()}", variables)
