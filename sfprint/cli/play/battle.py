"""`sfprint play fight`."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer

from sfprint.cli.options import number
from sfprint.cli.play.actions import action
from sfprint.cli.terminal import show, show_json
from sfprint.errors import UserError, WrongCall

if TYPE_CHECKING:
    from sfprint.cli.play.table import Table
    from sfprint.starfaring.play.game import ShipInPlay
    from sfprint.starfaring.play.odds import Odds
    from sfprint.starfaring.play.power import Orders

_MOST_POWER = 10**8
_ORDER = re.compile(r"[\s,]*(?:(flee)\b|(warp|weapons|shields)\s*=\s*([0-9][0-9,]{0,10})|target\s*=\s*(.+))", re.I)


def _slip(table: "Table", text: str) -> tuple[str, "Orders"]:
    """'Rival: warp=2 weapons=4000 target=Wayfarer'."""
    from sfprint.starfaring.play.power import Orders

    name, colon, rest = text.rpartition(":")
    given: dict[str, Any] = {}
    while match := _ORDER.match(rest):
        flee, draw, amount, target = match.groups()
        given |= {"flee": True} if flee else {draw.lower(): int(amount.replace(",", ""))} if draw else {}
        given |= {"target": table.any_ship(target).ship.id} if target else {}
        rest = rest[match.end() :]
    if rest.strip() or not colon:
        cure = 'Write it as "SHIP: warp=2 weapons=4000 shields=3000 target=SHIP", or "SHIP: flee". The target is last.'
        raise WrongCall(f"--order cannot read “{text}”.", cure)
    return table.any_ship(name).ship.id, Orders(**given)


def _enemies(table: "Table", ours: "ShipInPlay", names: Sequence[str], count: int | None) -> list["ShipInPlay"]:
    from sfprint.starfaring.hazards import Berserker, Slish
    from sfprint.starfaring.play.enemies import ROLLED, from_hazard, roll_enemies
    from sfprint.starfaring.scenarios import can_fight

    game, hazard = table.game, ours.state.hazard
    if isinstance(hazard, Slish | Berserker) and [name.lower() for name in names] in ([], [hazard.type]):
        return from_hazard(game, hazard)
    ours.refuse_if_busy()
    enemies = []
    for name in names:
        kind = next((kind for kind in ROLLED if name.lower() in (kind, f"{kind}s") and kind not in game.ships), None)
        enemies += roll_enemies(game, kind, count) if kind else [table.any_ship(name)]
    enemies = enemies or [game.ships[ship.id] for ship in game.before.opponents if can_fight(ship) and not ship.passing]
    if not enemies:
        raise UserError(f"{ours.name} has nobody to fight.", "Name a ship, or one of slish, berserker and robot.")
    return enemies


def _join(
    table: "Table", names: Sequence[str], allies: Sequence[str], count: int | None, miles: int | None
) -> "ShipInPlay":
    """The ship that the command is for, in its fight. In an attack, every defender turns out unless one is named."""
    from sfprint.starfaring.play.fights import open_fight
    from sfprint.starfaring.scenarios import can_fight

    campaign = table.game.before
    fleet = [table.game.ships[ship.id] for ship in campaign.ships]
    fighting = [ours for ours in fleet if ours.state.fight]
    defenders = [ours for ours in fleet if can_fight(ours.ship) and ours.state.space == "home"]
    muster = campaign.scenario.type == "attack" and not (table.named or fighting) and defenders
    one_battle = len({ours.state.fight.battle for ours in fighting if ours.state.fight}) == 1
    if muster or (one_battle and not table.named):
        ours = table.acting((fighting or defenders)[0])
    else:
        ours = table.ours(lambda ship: ship.state.hazard)
    if not ours.state.fight:
        side = defenders if muster else [ours, *map(table.any_ship, allies)]
        open_fight(side, _enemies(table, ours, names, count), miles)
    elif allies or count or miles or not _are_its_enemies(table, ours, names):
        raise UserError(f"{ours.name} is already in a fight.", "Go on with it: sfprint play fight")
    return ours


def _are_its_enemies(table: "Table", ours: "ShipInPlay", names: Sequence[str]) -> bool:
    """So that the command that opened a fight can be repeated for its next turn."""
    from sfprint.starfaring.play.fights import enemies_of
    from sfprint.starfaring.play.volleys import flown_by

    enemies = enemies_of(ours)
    kinds: set[str] = {flown_by(enemy) for enemy in enemies}
    return all(name.lower().rstrip("s") in kinds or table.any_ship(name) in enemies for name in names)


def _show_odds(name: str, plans: dict[str, "Odds"], *, as_json: bool) -> None:
    if as_json:
        first, *others = plans.items()
        show_json({**first[1]._asdict(), **{plan: odds._asdict() for plan, odds in others}})
        return
    trials, margin = sum(odds.trials for odds in plans.values()), max(odds.margin for odds in plans.values())
    show(f"{name}, in {trials:,} trials, good to about {max(1, 100 * margin):.0f} points:")
    for plan, odds in plans.items():
        shares = f"win {odds.win:.0%}, escape {odds.escape:.0%}, draw {odds.draw:.0%}, loss {odds.loss:.0%}"
        show(f"  {plan.title() + ':':<10}{shares}; {odds.deaths:.1f} of the crew die")


@action(
    "fight --odds",
    "fight --warp 2 --weapons 6000",
    "fight slish --number 2 --to-the-end",
    'fight Rival --ship Wayfarer --order "Rival: warp=3 flee"',
)
def fight(
    table: "Table",
    enemy: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ENEMY]...", help="Ships, or slish, berserker or robot to have them rolled."),
    ] = None,
    to_the_end: Annotated[bool, typer.Option("--to-the-end", help="Every turn, under the same orders.")] = False,
    odds: Annotated[bool, typer.Option("--odds", help="Estimate how it would end, and record nothing.")] = False,
    flee: Annotated[bool, typer.Option("--flee", help="Hold fire, and jump after this turn’s shots.")] = False,
    warp: Annotated[int | None, number(0, 5, "Speed, which helps to evade.", "--warp")] = None,
    weapons: Annotated[int | None, number(0, _MOST_POWER, "Standards for the weapons.", "--weapons")] = None,
    shields: Annotated[int | None, number(0, _MOST_POWER, "Standards for the shields.", "--shields")] = None,
    target: Annotated[str | None, typer.Option(metavar="SHIP", help="Whom it fires at.")] = None,
    order: Annotated[
        list[str] | None, typer.Option(metavar="SLIP", help='Another ship’s orders: "SHIP: warp=2 target=SHIP".')
    ] = None,
    allies: Annotated[
        list[str] | None, typer.Option("--with", metavar="SHIP", help="An ally. May be repeated.")
    ] = None,
    count: Annotated[int | None, number(1, 100, "How many Slish or Robot ships to roll.", "--number")] = None,
    miles: Annotated[int | None, number(1, 200_000, "The opening range, in miles.", "--range")] = None,
    trials: Annotated[
        int | None, number(10, 100_000, "How many fights --odds plays.  [default: enough for 7 points]", "--trials")
    ] = None,
) -> None:
    """Play one turn of a fight, or all of it.

    With no ENEMY it is the fight under way, or the hazard that has stopped the ship, or else the campaign’s
    opponents. Power that you do not order goes to the drive, then the weapons, then the shields.
    """
    from functools import partial

    from sfprint.cli.play.table import Table
    from sfprint.starfaring.play.fights import AllOrders, allies_of, can_flee, fight_on
    from sfprint.starfaring.play.game import Game
    from sfprint.starfaring.play.journeys import go_on
    from sfprint.starfaring.play.odds import estimate
    from sfprint.starfaring.play.power import Orders

    def opening(at: Table, *, run: bool = flee) -> tuple["ShipInPlay", AllOrders]:
        ours = _join(at, enemy or (), allies or (), count, miles)
        own = Orders(warp, weapons, shields, target and at.any_ship(target).ship.id, flee)
        own = Orders(flee=True) if run and not flee else own
        return ours, {ours.ship.id: own, **dict(_slip(at, text) for text in order or ())}

    def trial(game: Game, *, run: bool) -> tuple["ShipInPlay", AllOrders]:
        return opening(Table(table.record, game, table.named.ship.id if table.named else None, as_json=False), run=run)

    ours, orders = opening(table)
    if odds:
        plans = (
            {"fleeing": True}
            if flee
            else {"fighting": False} | ({"fleeing": True} if can_flee(ours) and not allies_of(ours) else {})
        )
        found = {plan: estimate(table.game.before, partial(trial, run=run), trials) for plan, run in plans.items()}
        _show_odds(ours.name + " and its allies" * bool(allies_of(ours)), found, as_json=table.as_json)
        table.answered = True
        return
    fight_on(ours, orders, to_the_end=to_the_end)
    if not ours.state.fight:
        go_on(ours)
