"""How each of the book's three scenarios stands, and when it is over."""

from typing import NamedTuple

from sfprint.starfaring.rewards import colony_worlds
from sfprint.starfaring.ships import ALL_DUE_AFTER, Ship, is_raider
from sfprint.starfaring.world import Campaign, ScenarioType
from sfprint.wording import counted, listed, those_true

TITLES: dict[ScenarioType, str] = {
    "exploration": "Standard exploration",
    "contest": "The planet search contest",
    "attack": "Enemy attack",
}


class ScenarioOutcome(NamedTuple):
    over: bool
    headline: str
    text: str


def _names(ships: list[Ship]) -> str:
    return listed([ship.name for ship in ships]) if len(ships) <= 4 else counted(len(ships), "ship")


def is_gone(ship: Ship) -> bool:
    return ship.state.lost or ship.state.seized


def is_free(ship: Ship) -> bool:
    return not (is_gone(ship) or ship.loan.owed)


def in_default(ship: Ship) -> bool:
    """Its last trip is made, and it has not the cash to clear its debt."""
    return not is_gone(ship) and ship.state.trips_on_loan >= ALL_DUE_AFTER and ship.loan.owed > ship.cash


def can_fight(ship: Ship) -> bool:
    return not is_gone(ship) and (is_raider(ship) or ship.rating_now("brahma") > 0)


def fate_of(ship: Ship) -> str:
    """In a word or two."""
    if is_gone(ship):
        return "lost" if ship.state.lost else "seized"
    if not can_fight(ship):
        return "knocked out"
    if ship.state.fight:
        return "fighting"
    if ship.state.space != "home":
        return f"on trip {ship.state.trips + 1}" if ship.top_speed() else "stranded"
    return "in default" if in_default(ship) else "at home"


def _exploration(campaign: Campaign) -> ScenarioOutcome:
    ships = campaign.ships
    free = [ship for ship in ships if is_free(ship)]
    ruined = [ship for ship in ships if is_gone(ship) or in_default(ship)]
    owing = [ship for ship in ships if not (is_free(ship) or is_gone(ship) or in_default(ship))]
    news = those_true({f"Paid off: {_names(free)}.": free, f"Lost or forfeit: {_names(ruined)}.": ruined})
    if owing or not ships:
        debt = sum(ship.loan.owed for ship in owing)
        return ScenarioOutcome(
            False, "Still in debt", " ".join([*news, f"{debt:,} mc. is owed by {_names(owing) or 'nobody'}."])
        )
    return ScenarioOutcome(True, "Free and clear" if free else "The venture has failed", " ".join(news))


def _contest(campaign: Campaign) -> ScenarioOutcome:
    worlds = {planet.id for system in campaign.cluster.systems for planet in colony_worlds(system)}
    left = len(worlds - {planet for ship in campaign.ships for planet in ship.state.colonies})
    racing = [ship for ship in campaign.ships if not is_gone(ship) and ship.state.trips < ALL_DUE_AFTER]
    over = not (left and racing)
    unclaimed = f"Unclaimed: {counted(left, 'colony world')}." if left else "None is left to claim."
    if winners := [ship for ship in campaign.ships if ship.state.won]:
        return ScenarioOutcome(
            over, f"{_names(winners)} has won", f"It was first home with a colony world. {unclaimed}"
        )
    if over:
        return ScenarioOutcome(True, "Nobody has won", f"No ship brought home a colony world. {unclaimed}")
    return ScenarioOutcome(False, "The race is open", f"No colony world has been brought home. {unclaimed}")


def _attack(campaign: Campaign) -> ScenarioOutcome:
    fleet = [ship for ship in campaign.opponents if not ship.passing]
    attackers = sum(map(can_fight, fleet))
    defenders = sum(map(can_fight, campaign.ships))
    text = f"Still able to fight: {attackers} of {counted(len(fleet), 'attacker')}, "
    text += f"and {defenders} of {counted(len(campaign.ships), 'defender')}."
    home = campaign.homeworld.name
    if attackers and defenders:
        return ScenarioOutcome(False, "The battle is undecided", text)
    return ScenarioOutcome(True, f"{home} has fallen" if attackers else f"{home} is saved", text)


def outcome_of(campaign: Campaign) -> ScenarioOutcome:
    return {"exploration": _exploration, "contest": _contest, "attack": _attack}[campaign.scenario.type](campaign)
