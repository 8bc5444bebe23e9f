"""`sfprint play fight`, and `skirmish`."""

import re
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.play.actions import action
from sfprint.errors import WrongCall

app = typer.Typer()
_ORDER = re.compile(r"[\s,]*(?:(flee)\b|(warp|weapons|shields)\s*=\s*([0-9][0-9,]{0,10})|target\s*=\s*(.+))", re.I)
_ENEMIES = "Ships, or slish, berserker, robot, warship or colony-ship to have them rolled."


def _orders_from(text: str) -> tuple[str, "api.Orders"]:
    """'Rival: warp=2 weapons=4000 target=Wayfarer'."""
    name, colon, rest = text.rpartition(":")
    given: dict[str, Any] = {}
    while match := _ORDER.match(rest):
        flee, draw, amount, target = match.groups()
        if draw:
            given[draw.lower()] = int(amount.replace(",", ""))
        else:
            given |= {"flee": True} if flee else {"target": target}
        rest = rest[match.end() :]
    if rest.strip() or not colon:
        cure = 'Write it as "SHIP: warp=2 weapons=4000 shields=3000 target=SHIP", or "SHIP: flee". The target is last.'
        raise WrongCall(f"--order cannot read “{text}”.", cure)
    return name, api.Orders(**given)


@action(
    app,
    "fight --odds",
    "fight --warp 2 --weapons 6000",
    "fight slish --number 2 --to-the-end",
    'fight Rival --ship Wayfarer --order "Rival: warp=3 flee"',
)
def fight(
    play: "api.Play",
    /,
    enemies: Annotated[list[str] | None, argument("[ENEMY]...", _ENEMIES)] = None,
    to_the_end: Annotated[bool, flag("--to-the-end", "Every turn, under the same orders.")] = False,
    odds: Annotated[bool, flag("--odds", "Estimate how it would end, and record nothing.")] = False,
    flee: Annotated[bool, flag("--flee", "Hold fire, and jump after this turn’s shots.")] = False,
    warp: Annotated[int | None, number("Speed, which helps to evade.")] = None,
    weapons: Annotated[int | None, number("Standards for the weapons.")] = None,
    shields: Annotated[int | None, number("Standards for the shields.")] = None,
    target: Annotated[str | None, option("SHIP", "Whom it fires at.")] = None,
    order: Annotated[list[str] | None, option("SLIP", 'Another ship’s orders: "SHIP: warp=2 target=SHIP".')] = None,
    allies: Annotated[list[str] | None, option("SHIP", "An ally. May be repeated.", "--with")] = None,
    number: Annotated[int | None, number("How many ships to roll.")] = None,
    miles: Annotated[int | None, number("The opening range, in miles.", "--range")] = None,
    trials: Annotated[int | None, number("How many fights --odds plays.  [default: enough for 6 points]")] = None,
    **how: Any,
) -> "api.Played | api.Odds":
    """Play one turn of a fight, or all of it.

    With no ENEMY it is the fight under way, or the hazard that has stopped the ship, or else the campaign’s
    opponents. The captain shares out whatever power you do not order.
    """
    own: dict[str, Any] = {"warp": warp, "weapons": weapons, "shields": shields, "target": target, "flee": flee}
    others = dict(map(_orders_from, order or ()))
    plan = api.FightPlan(enemies or (), allies=allies or (), number=number, miles=miles, others=others, **own)
    return play.odds(plan, ship=how["ship"], trials=trials) if odds else play.fight(plan, to_the_end=to_the_end, **how)


@action(app, "skirmish Perpetua", "skirmish Gault Orsk --armed rifle --who Ilsa --who Tomas --rounds 1")
def skirmish(
    foes: Annotated[list[str], argument("FOE...", "Members of the cast.")],
    who: Annotated[list[str] | None, option("NAME", "Who fights. May be repeated.  [default: all who can]")] = None,
    armed: Annotated[list[str] | None, option("WARE", "A weapon or armour for each foe. May be repeated.")] = None,
    rounds: Annotated[int | None, number("Stop after so many.  [default: when a side yields]")] = None,
    vehicle: Annotated[bool, flag("--vehicle", "The crew rides in one.")] = False,
    far: Annotated[bool, flag("--far", "The ship’s power does not reach, so a beam has three shots.")] = False,
) -> None:
    """Play a fight on foot."""
