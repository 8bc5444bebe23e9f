"""Works out who is in the fight that `sfprint play fight` names, and plays it or weighs it."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from sfprint.cli.play.table import Table
from sfprint.cli.terminal import show, show_json
from sfprint.errors import UserError, WrongCall
from sfprint.starfaring.hazards import Berserker, Slish
from sfprint.starfaring.play.enemies import ROLLED, from_hazard, roll_enemies
from sfprint.starfaring.play.fights import AllOrders, allies_of, can_flee, enemies_of, fight_on, open_fight
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.play.odds import FightOdds, estimate
from sfprint.starfaring.play.power import Orders
from sfprint.starfaring.play.tracks import go_on
from sfprint.starfaring.scenarios import can_fight

_ORDER = re.compile(r"[\s,]*(?:(flee)\b|(warp|weapons|shields)\s*=\s*([0-9][0-9,]{0,10})|target\s*=\s*(.+))", re.I)


class Call(NamedTuple):
    """What the command asks for. `orders` are its own ship's, with the target as typed; `slips` are the others'."""

    enemies: Sequence[str]
    allies: Sequence[str]
    number: int | None
    miles: int | None
    orders: Orders
    slips: Sequence[str]


def _slip(table: Table, text: str) -> tuple[str, Orders]:
    """'Rival: warp=2 weapons=4000 target=Wayfarer'."""
    name, colon, rest = text.rpartition(":")
    given: dict[str, Any] = {}
    while match := _ORDER.match(rest):
        flee, draw, amount, target = match.groups()
        if flee:
            given["flee"] = True
        elif draw:
            given[draw.lower()] = int(amount.replace(",", ""))
        else:
            given["target"] = table.any_ship(target).ship.id
        rest = rest[match.end() :]
    if rest.strip() or not colon:
        cure = 'Write it as "SHIP: warp=2 weapons=4000 shields=3000 target=SHIP", or "SHIP: flee". The target is last.'
        raise WrongCall(f"--order cannot read “{text}”.", cure)
    return table.any_ship(name).ship.id, Orders(**given)


def _enemies(table: Table, ours: ShipInPlay, call: Call) -> list[ShipInPlay]:
    game, hazard = table.game, ours.state.hazard
    if isinstance(hazard, Slish | Berserker) and [name.lower() for name in call.enemies] in ([], [hazard.type]):
        return from_hazard(game, hazard)
    ours.refuse_if_busy()
    enemies = []
    for name in call.enemies:
        kind = next((kind for kind in ROLLED if name.lower() in (kind, f"{kind}s") and kind not in game.ships), None)
        enemies += roll_enemies(game, kind, call.number) if kind else [table.any_ship(name)]
    enemies = enemies or [game.ships[ship.id] for ship in game.before.opponents if can_fight(ship) and not ship.passing]
    if not enemies:
        raise UserError(f"{ours.name} has nobody to fight.", "Name a ship, or one of slish, berserker and robot.")
    return enemies


def _are_its_enemies(table: Table, ours: ShipInPlay, names: Sequence[str]) -> bool:
    """So that the command that opened a fight can be repeated for its next turn."""
    enemies = enemies_of(ours)
    kinds: set[str] = {enemy.flown_by for enemy in enemies}
    return all(name.lower().rstrip("s") in kinds or table.any_ship(name) in enemies for name in names)


def _join(table: Table, call: Call) -> ShipInPlay:
    """The ship that the command is for, in its fight. In an attack, every defender turns out unless one is named."""
    fleet = table.game.fleet
    fighting = [ours for ours in fleet if ours.state.fight]
    defenders = [ours for ours in fleet if can_fight(ours.ship) and ours.state.space == "home"]
    muster = table.game.before.scenario.type == "attack" and not (table.named or fighting) and defenders
    one_battle = len({ours.state.fight.battle for ours in fighting if ours.state.fight}) == 1
    if muster or (one_battle and not table.named):
        ours = table.acting((fighting or defenders)[0])
    else:
        ours = table.ours(lambda ship: ship.state.hazard)
    if not ours.state.fight:
        side = defenders if muster else [ours, *map(table.any_ship, call.allies)]
        open_fight(side, _enemies(table, ours, call), call.miles)
    elif call.allies or call.number or call.miles or not _are_its_enemies(table, ours, call.enemies):
        raise UserError(f"{ours.name} is already in a fight.", "Go on with it: sfprint play fight")
    return ours


def _opening(table: Table, call: Call) -> tuple[ShipInPlay, AllOrders]:
    ours = _join(table, call)
    orders = call.orders
    if orders.target:  # only now, since it may have just been rolled
        orders = orders._replace(target=table.any_ship(orders.target).ship.id)
    return ours, {ours.ship.id: orders, **dict(_slip(table, text) for text in call.slips)}


def play_fight(table: Table, call: Call, *, to_the_end: bool) -> None:
    ours, orders = _opening(table, call)
    fight_on(ours, orders, to_the_end=to_the_end)
    if not ours.state.fight:
        go_on(ours)


def _odds(table: Table, call: Call, trials: int | None) -> FightOdds:
    ship = table.named.ship.id if table.named else None

    def opening(game: Game) -> tuple[ShipInPlay, AllOrders]:
        return _opening(Table(table.record, game, ship, as_json=False), call)

    return estimate(table.game.before, opening, trials)


def show_odds(table: Table, call: Call, trials: int | None) -> None:
    """Under the orders given and, for a ship that is alone and could flee, under those too."""
    ours, _ = _opening(table, call)
    plans = {"fleeing" if call.orders.flee else "fighting": _odds(table, call, trials)}
    if not call.orders.flee and can_flee(ours) and not allies_of(ours):
        plans["fleeing"] = _odds(table, call._replace(orders=Orders(flee=True)), trials)
    table.answered = True
    if table.as_json:
        (_, first), *others = plans.items()
        show_json({**first._asdict(), **{plan: odds._asdict() for plan, odds in others}})
        return
    side = f"{ours.name} and its allies" if allies_of(ours) else ours.name
    played = sum(odds.trials for odds in plans.values())
    margin = max(odds.margin for odds in plans.values())
    show(f"{side}, in {played:,} trials, good to about {max(1, 100 * margin):.0f} points:")
    for plan, odds in plans.items():
        shares = f"win {odds.win:.0%}, escape {odds.escape:.0%}, draw {odds.draw:.0%}, loss {odds.loss:.0%}"
        show(f"  {plan.title() + ':':<10}{shares}; {odds.deaths:.1f} of the crew die")
