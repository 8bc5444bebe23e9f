"""`sfprint outreach explore`, `conflict` and the other commands that read one table."""

from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, SeedOption, family
from sfprint.cli.outreach.options import CorrectionsOption, DieOption, ModifierOption, VariantOption, tables_with
from sfprint.cli.parameters import Command, call_on, choice, flag, number
from sfprint.cli.terminal import say_seed, show_result
from sfprint.errors import WrongCall
from sfprint.wording import those_true

app = typer.Typer()
_STEADY = "A player’s shift under Civilisation Points: losses, but no scatter."
_WISDOM = "Wisdom chits allocated to the roll (11.16). Any bonus goes in --modifier."


def _resolve(
    function: Command,
    /,
    die: DieOption = None,
    seed: SeedOption = None,
    odds: Annotated[bool, flag("--odds", "Give the exact chances, and roll nothing.")] = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
    **own: Any,
) -> None:
    given = those_true({"--die": die is not None, "--seed": seed is not None, "--odds": odds})
    if given[1:]:
        raise WrongCall(f"{given[0]} and {given[1]} do not go together.", "Give one of them.")
    result = call_on(tables_with(corrections), function, **own)
    if isinstance(result, api.outreach.Query):
        result = result.odds() if odds else result.throw(die, seed=seed)
    if isinstance(result, api.outreach.Throw):
        say_seed(seed, result.seed)
    show_result(result, as_json)


_resolver = family(_resolve, "outreach ")


@_resolver(app, "scatter --hexes 7 --gate --level 2 --fleets 12 --die 2", "scatter --hexes 20 --explorers all --odds")
def scatter(
    hexes: Annotated[int, number("How far the StarFleets shift.")],
    gate: Annotated[bool, typer.Option("--gate", "--stargate", help="They shift to a friendly StarGate: +1.")] = False,
    beacon: Annotated[bool, flag("--beacon", "They shift to a Beacon Star: +1.")] = False,
    explorers: Annotated[
        Literal["none", "some", "all"], choice("How many of them are Explorers: some +1, all +3.")
    ] = "none",
    level: Annotated[int, number("Their civilisation level: +1 for each above 1.")] = 1,
    fleets: Annotated[int | None, number("How many shift, to count the losses.")] = None,
    modifier: ModifierOption = 0,
    variant: Annotated[bool, flag("--variant", _STEADY)] = False,
) -> None:
    """See whether a shift scatters, and what it costs."""


@_resolver(app, "explore --fleets 7 --die 4", "explore --fleets 7 --odds")
def explore(fleets: Annotated[int, number("The adjusted number of StarFleets (6.0).")]) -> None:
    """See whether an exploration succeeds."""


@_resolver(app, "contact --index 5 --die 3", "contact --index 12 --odds")
def contact(index: Annotated[int, number("The contact index (7.1).")]) -> None:
    """See whether contact is made."""


@_resolver(app, "option --die 3", "option --previous B --odds")
def option(
    previous: Annotated[
        Literal["A", "B", "C", "none"], choice("The option that it last took towards this player.")
    ] = "none",
) -> None:
    """Choose an autonomous force’s option."""


@_resolver(
    app,
    "conflict --attacker 12 --defender 7 --die 3",
    "conflict --attacker 12 --defender 7 --attacker-fleets 9 --defender-fleets 5",
    "conflict --attacker 8 --defender 10 --modifier -2 --odds",
)
def conflict(
    attacker: Annotated[int, typer.Option(metavar="A", help="The attacker’s true conflict capacity.")],
    defender: Annotated[int, typer.Option(metavar="D", help="The defender’s true conflict capacity.")],
    modifier: ModifierOption = 0,
    attacker_fleets: Annotated[int | None, number("The attacker’s StarFleets, to count the losses.")] = None,
    defender_fleets: Annotated[int | None, number("The defender’s StarFleets, likewise.")] = None,
) -> None:
    """Find what each side loses in an attack."""


@_resolver(app, "losses --fleets 12 --percent 40")
def losses(
    fleets: Annotated[int, number("The StarFleets present.")],
    percent: Annotated[int, typer.Option(metavar="P", help="The loss, from the Conflict or Scatter table.")],
) -> None:
    """Turn a percentage loss into StarFleets.

    The result is certain, so --die, --seed and --odds make no difference to it.
    """


@_resolver(app, "reduce --differential 3 --die 2", "reduce --differential -1 --odds")
def reduce(differential: Annotated[int, number("The reduction capacity differential.")]) -> None:
    """See whether a StarGate is neutralised."""


@_resolver(
    app, "fate --points 45 --die 4", "fate --points 72 --modifier 1 --wisdom 1 --odds", "fate --points 45 --variant"
)
def fate(
    points: Annotated[int, number("The adjusted system points (11.11).")],
    modifier: ModifierOption = 0,
    wisdom: Annotated[int | None, number(_WISDOM)] = None,
    variant: VariantOption = False,
) -> None:
    """Find a civilisation’s fate letter."""
