"""`sfprint play fight`."""

from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import number
from sfprint.cli.play.actions import action

if TYPE_CHECKING:
    from sfprint.cli.play.table import Table

_MOST_POWER = 10**8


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
    from sfprint.cli.play.fighting import Call, play_fight, show_odds
    from sfprint.starfaring.play.power import Orders

    own = Orders(warp, weapons, shields, target, flee)
    call = Call(enemy or (), allies or (), count, miles, own, order or ())
    if odds:
        show_odds(table, call, trials)
    else:
        play_fight(table, call, to_the_end=to_the_end)
