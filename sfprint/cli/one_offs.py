"""`sfprint cluster`, `crew`, `ship` and `hazards`: one thing each, with no campaign."""

from collections.abc import Callable
from pathlib import Path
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
    command,
)
from sfprint.cli.parameters import choice, number, option
from sfprint.cli.progress import head_start
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, say_written, show_result

app = typer.Typer()


def _report(roll: Callable[[], "api.Rolled"], seed: str | None, as_json: bool, file: Path | None, options: Any) -> str:
    """Returns the seed."""
    with head_start(file) as workers:
        rolled = roll()
        say_seed(seed, rolled.seed)
        if file:
            say_written(api.write_rolled(rolled, file, workers=workers, **options))
    if as_json or not file:
        show_result(rolled, as_json)
    return rolled.seed


@command(
    app,
    "cluster --seed 42",
    "cluster --stars 100 --radius 15 -o stars.csv",
    "cluster --method calculator -o cluster.pdf",
    options=f"{PAGE} accessible",
)
def cluster(
    seed: SeedOption = None,
    stars: StarsOption = None,
    radius: RadiusOption = 10,
    method: MethodOption = "dice",
    as_json: JsonOption = False,
    output: OutputOption = None,
    **options: Any,
) -> None:
    """Roll a star cluster, just as the dice give it."""
    _report(
        lambda: api.roll_cluster(seed=seed, stars=stars, radius=radius, method=method), seed, as_json, output, options
    )


@command(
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
    as_json: JsonOption = False,
    output: OutputOption = None,
    **options: Any,
) -> None:
    """Roll characters."""
    used = _report(lambda: api.roll_crew(seed=seed, count=count, kind=kind), seed, as_json, output, options)
    say(f"To hire number K, run: sfprint add crew --seed {quoted(used)}{f' --kind {kind}' if kind else ''} --pick K")


@command(app, "ship --seed 42", "ship -o ship.pdf", "ship --count 6 -o lot.pdf", options=f"{PAGE} fillable accessible")
def ship(
    seed: SeedOption = None,
    count: Annotated[int, number("How many ships.")] = 1,
    as_json: JsonOption = False,
    output: OutputOption = None,
    **options: Any,
) -> None:
    """Roll used ships, with their crews and loans."""
    used = _report(lambda: api.roll_ships(seed=seed, count=count), seed, as_json, output, options)
    if count > 1:
        say(f"To put number K in a campaign, run: sfprint add ship --seed {quoted(used)} --pick K")


@command(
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
    as_json: JsonOption = False,
    output: OutputOption = None,
    **options: Any,
) -> None:
    """Roll the hazards of normal space and of Subspace."""
    _report(lambda: api.roll_hazards(seed=seed, turns=turns, ship=ship), seed, as_json, output, options)
