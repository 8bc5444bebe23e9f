"""`sfprint roll`."""

from typing import Annotated

import typer

from sfprint.cli.options import JsonOption, SeedOption, chosen_seed, examples, number
from sfprint.cli.terminal import show, show_json

app = typer.Typer()


@app.command(epilog=examples("roll 3d6x10", "roll 2d6+", "roll 2d6-3 --count 5 --seed 42"))
def roll(
    expression: Annotated[
        list[str], typer.Argument(metavar="EXPR", help="Such as 3d6. With 2d6+, doubles add and roll again.")
    ],
    seed: SeedOption = None,
    count: Annotated[int, number(1, 100_000, "How many times.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Roll dice."""
    from sfprint.dice.expressions import parse_expression
    from sfprint.dice.streams import Dice

    parsed = parse_expression(text := " ".join(expression))
    dice = Dice(seed := chosen_seed(seed)).at("roll")
    rolls = [parsed.roll(dice.die) for _ in range(count)]
    if as_json:
        thrown = [{"total": total, "dice": faces} for total, faces in rolls]
        show_json({"seed": seed, "expression": text, **thrown[0], "rolls": thrown})
        return
    for total, faces in rolls:
        show(f"{total}  ({' '.join(map(str, faces))})" if faces else str(total))
