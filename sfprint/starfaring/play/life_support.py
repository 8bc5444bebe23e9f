"""The air of a crowded ship, or of one whose life support is out. Both are house rules that start switched off."""

from math import ceil

from sfprint.limits import MOST_TURNS
from sfprint.starfaring import gear
from sfprint.starfaring.play.clock import wounded
from sfprint.starfaring.play.damage import has_failed
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.ships import MOST_TO_A_BION
from sfprint.starfaring.travel import day_of


def _choke(ours: ShipInPlay, health: int, *, spare_the_suited: bool) -> None:
    breathers = [member for member in ours.living if member.breathes]
    for member in gear.unsuited(breathers, ours.ship.equipment) if spare_the_suited else breathers:
        ours.put(wounded(member, health), "for want of air")


def choke_in_battle(ours: ShipInPlay) -> None:
    if has_failed(ours, "life-support") and gear.unsuited(ours.living, ours.ship.equipment):
        ours.game.confide("shot", f"{ours.name}: life support is out, and everyone without a suit loses 1 Health.")
        _choke(ours, 1, spare_the_suited=True)


def _air_fails(ours: ShipInPlay) -> bool:
    """For one day. Two to a bion fail on a 2, and four on a 4 or less."""
    aboard, bions = ours.rules.bions_taken(ours.living), ours.ship.bions
    if has_failed(ours, "life-support"):
        return True
    if not ours.rules.overloaded_bions or aboard <= bions:
        return False
    if aboard > bions * MOST_TO_A_BION:
        return True
    load = ceil(aboard / bions)
    return ours.game.roll("2d6", f"The air of {aboard} in {bions} fails on {load} or less") <= load


def turns_of_air(ours: ShipInPlay) -> int:
    """How many turns may pass before the air is looked at again."""
    crowded = ours.rules.overloaded_bions and ours.rules.bions_taken(ours.living) > ours.ship.bions
    return 1 if crowded or has_failed(ours, "life-support") else MOST_TURNS


def breathe_since(ours: ShipInPlay, clock: int) -> None:
    """Each night that has passed in space."""
    for _ in range(ours.state.day - day_of(clock)):
        if any(member.breathes for member in ours.living) and _air_fails(ours):
            health = ours.game.roll("1d6", "Health lost to foul air")
            ours.tell("hazard", f"The air went foul, and everyone who breathes it lost {health} Health.")
            _choke(ours, health, spare_the_suited=False)
