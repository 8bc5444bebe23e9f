"""`sfprint outreach explore`, `conflict` and the other commands that read one table."""

from typing import Annotated, Literal

import typer

from sfprint.cli.options import JsonOption, SeedOption, examples, number
from sfprint.cli.outreach.answers import Asking, show_result
from sfprint.cli.outreach.options import (
    MOST,
    CorrectionsOption,
    DieOption,
    ModifierOption,
    OddsOption,
    VariantOption,
    charts_with,
)
from sfprint.wording import counted

app = typer.Typer()


@app.command(
    epilog=examples(
        "outreach scatter --hexes 7 --gate --level 2 --fleets 12 --die 2",
        "outreach scatter --hexes 20 --explorers all --odds",
    )
)
def scatter(
    hexes: Annotated[int, number(1, MOST, "How far the StarFleets shift.")],
    gate: Annotated[bool, typer.Option("--gate", "--stargate", help="They shift to a friendly StarGate: +1.")] = False,
    beacon: Annotated[bool, typer.Option("--beacon", help="They shift to a Beacon Star: +1.")] = False,
    explorers: Annotated[
        Literal["none", "some", "all"],
        typer.Option(case_sensitive=False, help="How many of them are Explorers: some +1, all +3."),
    ] = "none",
    level: Annotated[int, number(0, 99, "Their civilisation level: +1 for each above 1.")] = 1,
    fleets: Annotated[int | None, number(0, MOST, "How many shift, to count the losses.")] = None,
    modifier: ModifierOption = 0,
    variant: Annotated[
        bool, typer.Option("--variant", help="A player’s shift under Civilisation Points: losses, but no scatter.")
    ] = False,
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """See whether a shift scatters, and what it costs."""
    from sfprint.outreach import resolvers

    shift = resolvers.Shift(hexes, gate, beacon, explorers, level, fleets, steady=variant)
    Asking(die, seed, odds, as_json).put(resolvers.scatter(charts_with(corrections), shift, modifier))


@app.command(epilog=examples("outreach explore --fleets 7 --die 4", "outreach explore --fleets 7 --odds"))
def explore(
    fleets: Annotated[int, number(0, MOST, "The adjusted number of StarFleets (6.0).")],
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """See whether an exploration succeeds."""
    from sfprint.outreach import resolvers

    Asking(die, seed, odds, as_json).put(resolvers.explore(charts_with(corrections), fleets))


@app.command(epilog=examples("outreach contact --index 5 --die 3", "outreach contact --index 12 --odds"))
def contact(
    index: Annotated[int, number(0, MOST, "The contact index (7.1).")],
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """See whether contact is made."""
    from sfprint.outreach import resolvers

    Asking(die, seed, odds, as_json).put(resolvers.contact(charts_with(corrections), index))


@app.command(epilog=examples("outreach option --die 3", "outreach option --previous B --odds"))
def option(
    previous: Annotated[
        Literal["A", "B", "C", "none"],
        typer.Option(case_sensitive=False, help="The option that it last took towards this player."),
    ] = "none",
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Choose an autonomous force’s option."""
    from sfprint.outreach import resolvers

    question = resolvers.option(charts_with(corrections), None if previous == "none" else previous)
    Asking(die, seed, odds, as_json).put(question)


@app.command(
    epilog=examples(
        "outreach conflict --attacker 12 --defender 7 --die 3",
        "outreach conflict --attacker 12 --defender 7 --attacker-fleets 9 --defender-fleets 5",
        "outreach conflict --attacker 8 --defender 10 --modifier -2 --odds",
    )
)
def conflict(
    attacker: Annotated[int, number(0, MOST, "The attacker’s true conflict capacity.", metavar="A")],
    defender: Annotated[int, number(0, MOST, "The defender’s true conflict capacity.", metavar="D")],
    modifier: ModifierOption = 0,
    attacker_fleets: Annotated[int | None, number(0, MOST, "The attacker’s StarFleets, to count the losses.")] = None,
    defender_fleets: Annotated[int | None, number(0, MOST, "The defender’s StarFleets, likewise.")] = None,
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find what each side loses in an attack."""
    from sfprint.outreach import resolvers

    fleets = attacker_fleets, defender_fleets
    question = resolvers.conflict(charts_with(corrections), attacker, defender, modifier, fleets)
    Asking(die, seed, odds, as_json).put(question)


@app.command(epilog=examples("outreach losses --fleets 12 --percent 40"))
def losses(
    fleets: Annotated[int, number(0, MOST, "The StarFleets present.")],
    percent: Annotated[int, number(0, 100, "The loss, from the Conflict or Scatter table.", metavar="P")],
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Turn a percentage loss into StarFleets.

    The result is certain, so --die, --seed and --odds make no difference to it.
    """
    from sfprint.outreach.losses import losses

    Asking(die, seed, odds, as_json).check()
    lost, working, cells = losses(charts_with(corrections), fleets, percent)
    meaning = f"Lose {lost:,} of {counted(fleets, 'StarFleet')}, leaving {fleets - lost:,}."
    lines = ["Losses table", f"Column:    {percent}% ({working})", f"Result:    {meaning}"]
    data = {"table": "losses", "column": str(percent), "fleets": fleets, "percent": percent, "working": working}
    show_result(lines, data | {"lost": lost, "left": fleets - lost, "meaning": meaning}, cells, as_json)


@app.command(epilog=examples("outreach reduce --differential 3 --die 2", "outreach reduce --differential -1 --odds"))
def reduce(
    differential: Annotated[int, number(-MOST, MOST, "The reduction capacity differential.")],
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """See whether a StarGate is neutralised."""
    from sfprint.outreach import resolvers

    Asking(die, seed, odds, as_json).put(resolvers.reduce(charts_with(corrections), differential))


@app.command(
    epilog=examples(
        "outreach fate --points 45 --die 4",
        "outreach fate --points 72 --modifier 1 --wisdom 1 --odds",
        "outreach fate --points 45 --variant",
    )
)
def fate(
    points: Annotated[int, number(0, MOST, "The adjusted system points (11.11).")],
    modifier: ModifierOption = 0,
    wisdom: Annotated[
        int | None, number(0, 99, "Wisdom chits allocated to the roll (11.16). Any bonus goes in --modifier.")
    ] = None,
    variant: VariantOption = False,
    die: DieOption = None,
    seed: SeedOption = None,
    odds: OddsOption = False,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find a civilisation’s fate letter."""
    from sfprint.outreach import resolvers

    question = resolvers.fate(charts_with(corrections), points, modifier, wisdom, variant=variant)
    Asking(die, seed, odds, as_json).put(question)
