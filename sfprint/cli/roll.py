"""`sfprint roll`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, SeedOption, command
from sfprint.cli.parameters import argument, number
from sfprint.cli.terminal import say_seed, show_result

app = typer.Typer()


@command(app, "roll 3d6x10", "roll 2d6+", "roll 2d6-3 --count 5 --seed 42")
def roll(
    expression: Annotated[list[str], argument("EXPR", "Such as 3d6. With 2d6+, doubles add and roll again.")],
    seed: SeedOption = None,
    count: Annotated[int, number("How many times.")] = 1,
    as_json: JsonOption = False,
) -> None:
    """Roll dice."""
    rolls = api.roll(" ".join(expression), seed=seed, count=count)
    say_seed(seed, rolls.seed)
    show_result(rolls, as_json)
