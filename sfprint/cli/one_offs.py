"""`sfprint cluster`, `crew`, `ship` and `hazards`: one thing each, with no campaign."""

from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import (
    CARDS,
    PAGE,
    JsonOption,
    Kind,
    MethodOption,
    OutputOption,
    RadiusOption,
    SeedOption,
    StarsOption,
    family,
)
from sfprint.cli.parameters import Command, choice, name_of, number, option, parameters_of
from sfprint.cli.progress import head_start
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, say_written, show_result

app = typer.Typer()
_ROLLS = {"cluster": "roll_cluster", "crew": "roll_crew", "ship": "roll_ships", "hazards": "roll_hazards"}


def _roll(function: Command, /, as_json: JsonOption = False, output: OutputOption = None, **options: Any) -> None:
    """The function's own options go to the API's function for it. It then says what can be done with the result."""
    own = {name: options.pop(name) for name in parameters_of(function)}
    with head_start(output) as workers:
        rolled = getattr(api, _ROLLS[name_of(function)])(**own)
        say_seed(own["seed"], rolled.seed)
        if output:
            say_written(api.write_rolled(rolled, output, workers=workers, **options))
    if as_json or not output:
        show_result(rolled, as_json)
    function(**own | {"seed": rolled.seed})


one_off = family(_roll)


@one_off(
    app,
    "cluster --seed 42",
    "cluster --stars 100 --radius 15 -o stars.csv",
    "cluster --method calculator -o cluster.pdf",
    options=f"{PAGE} accessible",
)
def cluster(
    seed: SeedOption = None, stars: StarsOption = None, radius: RadiusOption = 10, method: MethodOption = "dice"
) -> None:
    """Roll a star cluster, just as the dice give it."""


@one_off(
    app,
    "crew --count 9 -o hall.pdf",
    "crew --kind alien --seed 7",
    "crew --kind robot --json",
    options=f"{PAGE} {CARDS} fillable accessible",
)
def crew(
    seed: SeedOption = None,
    count: Annotated[int, number("How many characters.")] = 6,
    kind: Annotated[Kind | None, choice("Only this kind.  [default: the usual mix]")] = None,
) -> None:
    """Roll characters."""
    say(f"To hire number K, run: sfprint add crew --seed {quoted(seed)}{f' --kind {kind}' if kind else ''} --pick K")


@one_off(app, "ship --seed 42", "ship -o ship.pdf", "ship --count 6 -o lot.pdf", options=f"{PAGE} fillable accessible")
def ship(seed: SeedOption = None, count: Annotated[int, number("How many ships.")] = 1) -> None:
    """Roll used ships, with their crews and loans."""
    if count > 1:
        say(f"To put number K in a campaign, run: sfprint add ship --seed {quoted(seed)} --pick K")


@one_off(
    app,
    "hazards --seed 42",
    "hazards --turns 500 -o log.pdf",
    "hazards --seed 42 --ship wayfarer --json",
    options=f"{PAGE} accessible",
)
def hazards(
    seed: SeedOption = None,
    turns: Annotated[int, number("The length of each track.")] = 360,
    ship: Annotated[str, option("ID", "With a campaign’s seed, gives this ship’s tracks.")] = "ship",
) -> None:
    """Roll the hazards of normal space and of Subspace."""
