"""How each of the book's three scenarios stands, and when it is over."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.starfaring.characters import COMA, Character
from sfprint.starfaring.gear import count
from sfprint.starfaring.house_rules import HouseRules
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


def _names(ships: Sequence[Ship]) -> str:
    return listed([ship.name for ship in ships]) if len(ships) <= 4 else counted(len(ships), "ship")


def is_gone(ship: Ship) -> bool:
    return ship.state.lost or ship.state.seized


def is_free(ship: Ship) -> bool:
    return not (is_gone(ship) or ship.loan.owed)


def in_default(ship: Ship) -> bool:
    """Its last trip is made, and it has not the cash to clear its debt."""
    return not is_gone(ship) and ship.state.trips_on_loan >= ALL_DUE_AFTER and ship.loan.owed > ship.cash


def can_fight(ship: Ship) -> bool:
    return not (is_gone(ship) or ship.state.withdrawn) and (is_raider(ship) or ship.rating_now("brahma") > 0)


def _will_wake(member: Character, ship: Ship) -> bool:
    if member.kind == "robot":
        return not member.helpless or bool(member.alive and member.state.full_charge and ship.rating_now("brahma"))
    return member.alive and (member.health or 0) > COMA


def is_stranded(ship: Ship) -> bool:
    """Beyond the Gate, where it cannot move, or has nobody who will ever be fit to fly it."""
    flown = not ship.crew or any(_will_wake(member, ship) for member in ship.crew)
    return not is_gone(ship) and ship.state.space != "home" and not (ship.top_speed() and flown)


def has_communicator(ship: Ship) -> bool:
    kits = (ship.equipment, *(member.equipment for member in ship.crew if member.alive))
    return any(count(kit, "communicator") for kit in kits)


def _cost_of_flying(ship: Ship, rules: HouseRules) -> int:
    """The least that would let it leave the dock."""
    power = min(rules.price("crystal"), rules.price("mending")) if ship.brahma.total else rules.price("crystal")
    engine = rules.price("engine-fee" if ship.warp else "basic-engine")
    return (0 if ship.rating_now("brahma") else power) + (0 if ship.warp_now else engine)


def _is_penniless(ship: Ship, rules: HouseRules) -> bool:
    """In dock, unable to fly, to pay for repairs or to borrow."""
    return ship.state.space == "home" and ship.loan.owed > ship.cash and _cost_of_flying(ship, rules) > ship.cash


def _help_is_at_hand(campaign: Campaign) -> bool:
    """Some ship can still fly, or be mended so that it can."""
    return any(
        not (is_gone(ship) or in_default(ship) or is_stranded(ship) or _is_penniless(ship, campaign.house_rules))
        or (is_stranded(ship) and has_communicator(ship))
        for ship in campaign.ships
    )


def is_marooned(ship: Ship, campaign: Campaign) -> bool:
    return is_stranded(ship) and not _help_is_at_hand(campaign)


def is_laid_up(ship: Ship, campaign: Campaign) -> bool:
    return not is_gone(ship) and _is_penniless(ship, campaign.house_rules) and not _help_is_at_hand(campaign)


def _is_stuck(ship: Ship, campaign: Campaign) -> bool:
    return is_marooned(ship, campaign) or is_laid_up(ship, campaign)


def fate_of(ship: Ship, campaign: Campaign) -> str:
    """In a word or two."""
    fates = {
        "abandoned": ship.state.lifeboats,
        "lost": ship.state.lost,
        "seized": ship.state.seized,
        "withdrawn": ship.state.withdrawn,
        "fighting": ship.state.fight,
        "marooned": is_marooned(ship, campaign),
        "stranded": is_stranded(ship),
        "knocked out": not can_fight(ship),
        f"on trip {ship.state.trips + 1}": ship.state.space != "home",
        "in default": in_default(ship),
        "laid up": is_laid_up(ship, campaign),
    }
    return next(iter(those_true(fates)), "at home")


def _plights(campaign: Campaign) -> list[str]:
    """A sentence for each way in which ships are unable to fly."""
    stranded = [ship for ship in campaign.ships if is_stranded(ship) and not is_marooned(ship, campaign)]
    plights = {
        "Stranded, but able to call a tow": [ship for ship in stranded if has_communicator(ship)],
        "Stranded until another ship comes": [ship for ship in stranded if not has_communicator(ship)],
        "Marooned, with no way to call for help": [ship for ship in campaign.ships if is_marooned(ship, campaign)],
        "Abandoned, with the crew still in the lifeboats": [ship for ship in campaign.ships if ship.state.lifeboats],
        "Laid up, with no money for repairs": [ship for ship in campaign.ships if is_laid_up(ship, campaign)],
    }
    return [f"{plight}: {_names(ships)}." for plight, ships in plights.items() if ships]


def _exploration(campaign: Campaign) -> ScenarioOutcome:
    ships = [ship for ship in campaign.ships if not _is_stuck(ship, campaign)]
    free = [ship for ship in ships if is_free(ship)]
    ruined = [ship for ship in ships if is_gone(ship) or in_default(ship)]
    owing = [ship for ship in ships if not (is_free(ship) or is_gone(ship) or in_default(ship))]
    news = those_true({f"Paid off: {_names(free)}.": free, f"Lost or forfeit: {_names(ruined)}.": ruined})
    news += _plights(campaign)
    if owing or not campaign.ships:
        debt = sum(ship.loan.owed for ship in owing)
        return ScenarioOutcome(
            False, "Still in debt", " ".join([*news, f"{debt:,} mc. is owed by {_names(owing) or 'nobody'}."])
        )
    return ScenarioOutcome(True, "Free and clear" if free else "The venture has failed", " ".join(news))


def _contest(campaign: Campaign) -> ScenarioOutcome:
    worlds = {planet.id for system in campaign.cluster.systems for planet in colony_worlds(system)}
    left = len(worlds - {planet for ship in campaign.ships for planet in ship.state.colonies})
    flying = [ship for ship in campaign.ships if not (is_gone(ship) or _is_stuck(ship, campaign))]
    racing = [ship for ship in flying if ship.state.trips < ALL_DUE_AFTER]
    over = not (left and racing)
    unclaimed = f"Unclaimed: {counted(left, 'colony world')}." if left else "None is left to claim."
    unclaimed = " ".join([unclaimed, *_plights(campaign)])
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
    defenders = sum(can_fight(ship) and not is_marooned(ship, campaign) for ship in campaign.ships)
    text = f"Still able to fight: {attackers} of {counted(len(fleet), 'attacker')}, "
    text += f"and {defenders} of {counted(len(campaign.ships), 'defender')}."
    if withdrawn := [ship for ship in fleet if ship.state.withdrawn]:
        text += f" Withdrawn: {_names(withdrawn)}."
    text = " ".join([text, *_plights(campaign)])
    home = campaign.homeworld.name
    if attackers and defenders:
        return ScenarioOutcome(False, "The battle is undecided", text)
    return ScenarioOutcome(True, f"{home} has fallen" if attackers else f"{home} is saved", text)


def outcome_of(campaign: Campaign) -> ScenarioOutcome:
    return {"exploration": _exploration, "contest": _contest, "attack": _attack}[campaign.scenario.type](campaign)
