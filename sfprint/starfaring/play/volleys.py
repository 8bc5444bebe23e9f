"""One turn of a fight: everybody fires at once."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from sfprint.dice.expressions import MOST_DICE
from sfprint.starfaring import book
from sfprint.starfaring.combat import ALWAYS_HIT, ALWAYS_MISSED, SLISH_SHOTS, Link, damage_dice, ship_saving_roll
from sfprint.starfaring.play.captain import Defence, best_plan
from sfprint.starfaring.play.damage import can_fire, has_failed, hit_computers, hit_machinery, shoot_crew
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.power import Orders, PowerPlant, PowerShares, allocate, power_plant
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


class _Prospect(NamedTuple):
    """A ship before its captain has decided: the `shots` and `defence` that its enemies expect of it."""

    fighter: ShipInPlay
    orders: Orders
    plant: PowerPlant | None
    shots: tuple[int, ...]
    defence: Defence


def _rate_of_fire(fighter: ShipInPlay) -> int:
    return SLISH_SHOTS if fighter.flown_by == "slish" else 1


def _link(fighter: ShipInPlay) -> Link:
    """Without astrogation, no mind can steer it clear."""
    return Link(0, 0) if has_failed(fighter, "astrogation") else fighter.link


def _prospect(fighter: ShipInPlay, orders: Orders, space: Space, miles: int) -> _Prospect:
    if is_raider(fighter.ship):
        shots = (fighter.ship.rating_now("shiva") * STANDARDS,) * _rate_of_fire(fighter)
        return _Prospect(fighter, orders, None, shots, Defence(ALWAYS_HIT, 0, fighter.soak_left))
    orders = orders if fighter.manned else Orders(warp=0, weapons=0)
    plant = power_plant(fighter.ship, space, fighter.rules)
    usual = allocate(plant, orders)
    if usual.warp and not usual.weapons and orders == Orders(target=orders.target):  # its captain will slow down
        usual = allocate(plant, Orders(warp=usual.warp - 1))
    save = ship_saving_roll(_link(fighter), miles, usual.warp)
    return _Prospect(fighter, orders, plant, (usual.weapons,), Defence(save, usual.shields, None))


def _target(ours: _Prospect, at: int, enemies: Sequence[_Prospect]) -> _Prospect:
    """With none ordered, the sides pair off down the list, but no ship keeps to one that it cannot hurt."""
    if len(enemies) == 1:
        return enemies[0]
    ordered = (enemy for enemy in enemies if enemy.fighter.ship.id == ours.orders.target)
    in_turn = [*enemies[at % len(enemies) :], *enemies]
    weapons = min(ours.plant.supply, ours.plant.most.weapons) if ours.plant else ours.shots[0]
    return next(ordered, None) or next((enemy for enemy in in_turn if weapons > enemy.defence.shields), in_turn[0])


def _stance(ours: _Prospect, target: _Prospect, incoming: Iterable[int], miles: int) -> Stance:
    fighter, orders, plant = ours.fighter, ours.orders, ours.plant
    if plant is None:
        return Stance(fighter, target.fighter, PowerShares(0, ours.shots[0], 0), ALWAYS_HIT, False)
    if fighter.rules.captains_judge:
        power = best_plan(plant, orders, _link(fighter), miles, target.defence, tuple(incoming))
    else:
        power = allocate(plant, orders)
    return Stance(fighter, target.fighter, power, ship_saving_roll(_link(fighter), miles, power.warp), orders.flee)


def stances_of(sides: Sequence[Mapping[ShipInPlay, Orders]], space: Space, miles: int) -> list[Stance]:
    """Of the two sides, each ship with its orders."""
    first, second = ([_prospect(fighter, orders, space, miles) for fighter, orders in side.items()] for side in sides)
    aims = [
        (ours, _target(ours, at, enemies))
        for ships, enemies in ((first, second), (second, first))
        for at, ours in enumerate(ships)
    ]
    return [
        _stance(ours, target, (shot for other, aim in aims if aim is ours for shot in other.shots), miles)
        for ours, target in aims
    ]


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
    hits = game.roll(f"{min(dice, MOST_DICE)}d6", f"Hits on {system.title() if system != 'crew' else 'the crew'}")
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
    outside = weapons and not (can_fire(stand.fighter.ship) and stand.fighter.ship.rating_now("shiva"))
    deed = "flees" if stand.flees else f"{'hand weapons on the hull' if outside else 'weapons'} {weapons:,}"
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
        for _ in range(_rate_of_fire(stand.fighter)):
            if stand.power.weapons and not stand.target.state.lost:
                _shoot(stand.fighter, stand.power.weapons, of[stand.target])
