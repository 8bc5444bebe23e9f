"""One turn of a fight: everybody fires at once."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.starfaring import book
from sfprint.starfaring.combat import ALWAYS_HIT, ALWAYS_MISSED, SLISH_SHOTS, damage_dice, ship_saving_roll
from sfprint.starfaring.play.damage import hit_computers, hit_machinery, shoot_crew
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.power import Orders, PowerShares, allocate
from sfprint.starfaring.ships import is_raider
from sfprint.starfaring.travel import STANDARDS, Space
from sfprint.wording import counted


class Stance(NamedTuple):
    """A ship as it stands when the turn's fire begins. `save` is what it needs to evade a shot."""

    fighter: ShipInPlay
    target: ShipInPlay
    power: PowerShares
    save: int
    flees: bool


def is_out(fighter: ShipInPlay) -> bool:
    if is_raider(fighter.ship):
        return fighter.state.lost or fighter.soak_left < 0
    return fighter.state.lost or not fighter.ship.rating_now("brahma")


def stance(fighter: ShipInPlay, target: ShipInPlay, orders: Orders, space: Space, miles: int) -> Stance:
    ship = fighter.ship
    if is_raider(ship):
        return Stance(fighter, target, PowerShares(0, ship.rating_now("shiva") * STANDARDS, 0), ALWAYS_HIT, False)
    power = allocate(ship, orders if fighter.manned else Orders(warp=0, weapons=0), space, fighter.rules)
    save = ship_saving_roll(fighter.link, miles, power.warp)
    return Stance(fighter, target, power, save, orders.flee)


def _evades(attacker: ShipInPlay, target: Stance) -> bool:
    if target.save in (ALWAYS_MISSED, ALWAYS_HIT):
        return target.save == ALWAYS_MISSED
    reason = f"{target.fighter.name} needs {target.save} to evade {attacker.name}"
    return attacker.game.roll("2d6+", reason) >= target.save


def _penetrate(attacker: ShipInPlay, struck: ShipInPlay, dice: int) -> str:
    game = struck.game
    system = book.table("hit_location").look_up(game.roll("1d6", f"Where {struck.name} is hit"))
    if system == "computers":
        if "master" in struck.ship.computers:
            return hit_computers(struck, None)
        return hit_computers(struck, book.table("module_hit").look_up(game.roll("1d6", "Which module")))
    hits = game.roll(f"{dice}d6", f"Hits on {system.title() if system != 'crew' else 'the crew'}")
    if system == "crew":
        return shoot_crew(struck, hits, f"under fire from {attacker.name}")
    return hit_machinery(struck, system, hits)


def _shoot(attacker: ShipInPlay, shot: int, target: Stance) -> None:
    game, struck, shield = attacker.game, target.fighter, target.power.shields
    if _evades(attacker, target):
        return
    hit = f"{attacker.name} hits {struck.name} with {shot:,}"
    if is_raider(struck.ship):
        struck.mark(soaked=struck.state.soaked + shot)
        left = struck.soak_left
        game.confide("shot", f"{hit}; it can take {left:,} more." if left >= 0 else f"{hit}; it bursts.")
    elif dice := damage_dice(shot, shield):
        game.confide("shot", f"{hit}; {shot - shield:,} gets through, for {counted(dice, 'die', 'dice')} of hits.")
        game.confide("shot", f"{struck.name}: {_penetrate(attacker, struck, dice)}.")
    else:
        game.confide("shot", f"{hit}; the shield holds.")


def _declare(stand: Stance) -> None:
    warp, weapons, shields = stand.power
    evasion = {ALWAYS_MISSED: "cannot be hit", ALWAYS_HIT: "cannot evade"}.get(stand.save, f"evades on {stand.save}+")
    deed = "flees" if stand.flees else f"weapons {weapons:,}"
    stand.fighter.game.confide("shot", f"{stand.fighter.name}: warp {warp}, {deed}, shields {shields:,}; {evasion}.")


def harmful(stances: Sequence[Stance]) -> bool:
    """Whether any shot could do anything."""
    of = {stand.fighter: stand for stand in stances}
    return any(
        stand.power.weapons > of[stand.target].power.shields and of[stand.target].save != ALWAYS_MISSED
        for stand in stances
    )


def exchange_fire(stances: Sequence[Stance], heading: str) -> None:
    of = {stand.fighter: stand for stand in stances}
    stances[0].fighter.game.confide("shot", heading)
    for stand in stances:
        if not is_raider(stand.fighter.ship):
            _declare(stand)
    for stand in stances:
        for _ in range(SLISH_SHOTS if stand.fighter.flown_by == "slish" else 1):
            if stand.power.weapons and not stand.target.state.lost:
                _shoot(stand.fighter, stand.power.weapons, of[stand.target])
