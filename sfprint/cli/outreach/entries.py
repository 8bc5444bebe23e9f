"""The ledger's commands that record a gain or a loss."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, SeedOption, family
from sfprint.cli.outreach.options import CorrectionsOption, DieOption, LedgerOption, ModifierOption, NoteOption
from sfprint.cli.parameters import Command, argument, call_on, choice, flag, number, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_seed, show_result, warn
from sfprint.errors import WrongCall
from sfprint.wording import listed

app = typer.Typer()
_HEX = "The hex’s number on the map."
_PERCENTILE = "The percentile dice that you threw, 01 to 00. Without it, sfprint rolls."
_LETTER = "The force’s letter, if the ledger does not know it yet."
_LEVEL = "The opponent’s level: an autonomous force’s, or a player’s before the battle."
_Player = Annotated[str, argument("PLAYER", "The player’s name.")]
_Percentile = Annotated[int | None, number(_PERCENTILE, "--percentile", "--die")]


def _advice(recorded: "api.outreach.Recorded", folder: Path | None) -> Iterator[str]:
    event, where = recorded.event, f" -C {quoted(folder)}" if folder else ""
    player = event.changes[0].player if event.changes else ""
    claim = f"{quoted(player)} --hex {quoted(event.hex or 'HEX')}{where}"
    if event.chit == "x-found":
        yield recorded.before.scenario.x_rule
    if event.type == "fate" and event.fate:
        yield f"If it says to lose a level, run:\n  sfprint outreach ledger fate {quoted(player)} --halve{where}"
    if recorded.found_wisdom:
        yield "Draw a Wisdom chit. For its points, run this, with --x-chit if its back shows an X:"
        yield f"  sfprint outreach ledger wisdom {claim}"
    elif event.type == "explore" and event.find:
        yield f"Look up {event.find} in 11.2, and put back any exploration chit. On making contact, run:"
        yield f"  sfprint outreach ledger contact {claim} --force {event.find}"
    if recorded.explored_before:
        yield f"Warning: {player} has explored hex {event.hex} before. If this is a slip, use `ledger undo`."


def report_entry(recorded: "api.outreach.Recorded", folder: Path | None, as_json: bool) -> None:
    warn(*recorded.before.warnings)
    show_result(recorded, as_json)
    if not as_json:
        say(*_advice(recorded, folder))


def _record(
    function: Command,
    /,
    turn: Annotated[int | None, number("Move on to this game turn.")] = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
    **own: Any,
) -> None:
    recorded = call_on(api.outreach.Ledger(folder, corrections), function, turn=turn, note=note, **own)
    say_seed(own.get("seed"), recorded.seed)
    report_entry(recorded, folder, as_json)


_entry = family(_record, "outreach ledger ")


def _pair(text: str, name: str, choices: Sequence[str]) -> Any:
    parts = re.split(r"[\s,;/]+", text.strip().upper())
    if len(parts) != 2 or not set(parts) <= set(choices):
        cause = f"{name} cannot be “{text[:40]}”." if text else f"{name} is missing."
        example = f"{name} {choices[0]},{choices[1]}"
        raise WrongCall(cause, f"Give one for each player, as in {example}. Each is {listed(choices, 'or')}.")
    return parts


@_entry(
    app,
    "explore Ann --value 6",
    "explore Ann --value 6 --hex 1204 --percentile 37",
    "explore Bob --hex 0917 --percentile 00 --d20 6",
)
def explore(
    player: _Player,
    value: Annotated[int | None, number("The system’s value, from its exploration chit.")] = None,
    hex_name: Annotated[str | None, option("HEX", _HEX, "--hex")] = None,
    percentile: _Percentile = None,
    d20: Annotated[int | None, number("After a 00, the die that you threw for Table 3.")] = None,
    seed: SeedOption = None,
) -> None:
    """Record a successful exploration."""


@_entry(app, "wisdom Ann --hex 1204", "wisdom Bob --hex 0311 --percentile 62 --x-chit")
def wisdom(
    player: _Player,
    hex_name: Annotated[str, option("HEX", f"{_HEX} It pays each player once.", "--hex")],
    percentile: _Percentile = None,
    x_chit: Annotated[bool, flag("--x-chit", "The back of the chit shows an X.")] = False,
    hand_in: Annotated[bool, flag("--hand-in", "Give up the X chit (18.45).")] = False,
    seed: SeedOption = None,
) -> None:
    """Record the bonus of a Wisdom hex."""


@_entry(
    app, "contact Ann Bob --options A,B", "contact Ann Bob --options A,B --dice 5,3", "contact Bob --hex 0917 --force H"
)
def contact(
    ledger: "api.outreach.Ledger",
    /,
    player: _Player,
    other: Annotated[str | None, argument("[OTHER]", "The player who is contacted.")] = None,
    options: Annotated[str | None, option("X,Y", "The two players’ options, in order.")] = None,
    dice: Annotated[
        str | None, option("N,N", "The d10 for what each gives, in order. Without it, sfprint rolls.")
    ] = None,
    hex_name: Annotated[str | None, option("HEX", "The hex where the autonomous force was found.", "--hex")] = None,
    force: Annotated[Literal["G", "H", "I", "J"] | None, choice(_LETTER)] = None,
    seed: SeedOption = None,
    **entry: Any,
) -> "api.outreach.Recorded":
    """Record contact with a player or an autonomous force."""
    if other is None and hex_name is not None and not (options or dice):
        return ledger.meet_force(player, hex_name, force, seed=seed, **entry)
    if other is None or hex_name or force:
        cure = "Name two players and give --options, or name one and give the autonomous force’s --hex."
        raise WrongCall("It is not clear who is contacted.", cure)
    chosen = _pair(options or "", "--options", "ABC")
    faces = None if dice is None else list(map(int, _pair(dice, "--dice", [str(face) for face in range(1, 11)])))
    return ledger.meet_player([player, other], chosen, faces, seed=seed, **entry)


@_entry(app, "combat Ann --against Bob --regulars 3 --dreadnoughts 1", "combat Bob --level 2 --stargate 3")
def combat(
    player: _Player,
    against: Annotated[str | None, option("PLAYER", "The player who suffered the losses.")] = None,
    level: Annotated[int | None, number(_LEVEL)] = None,
    dreadnoughts: Annotated[int, number("Dreadnoughts destroyed.")] = 0,
    regulars: Annotated[int, number("Regular StarFleets destroyed.")] = 0,
    explorers: Annotated[int, number("Explorers destroyed.")] = 0,
    stargates: Annotated[
        list[int] | None, option("VALUE", "A StarGate reduced. Repeat it for more.", "--stargate")
    ] = None,
) -> None:
    """Record what a player destroyed."""


@_entry(app, "research Ann --resources 40")
def research(
    player: _Player, resources: Annotated[int, number("The resource points spent.", "--resources", "--points")]
) -> None:
    """Record resource points spent on research."""


@_entry(app, "fate Ann --points 45", "fate Ann --halve")
def fate(
    ledger: "api.outreach.Ledger",
    /,
    player: _Player,
    halve: Annotated[bool, flag("--halve", "The fate says to lose a level: halve the points.")] = False,
    points: Annotated[int | None, number("Roll on the New Fate table at these adjusted system points.")] = None,
    modifier: ModifierOption = 0,
    die: DieOption = None,
    seed: SeedOption = None,
    **entry: Any,
) -> "api.outreach.Recorded":
    """Record a fate roll, or the halving that it brings."""
    if halve and points is None and die is None:
        return ledger.lose_level(player, seed=seed, **entry)
    if halve or points is None:
        cure = "Roll with --points N. Then, if the letter’s rule (11.2) says to lose a level, use --halve."
        raise WrongCall("A fate is either rolled or applied.", cure)
    return ledger.roll_fate(player, points, modifier=modifier, die=die, seed=seed, **entry)


@_entry(app, 'adjust Ann --by -50 --note "Counted twice"', "adjust Bob --to 1200")
def adjust(
    player: _Player,
    by: Annotated[int | None, number("Add this many points, or take them off.", "--by", "--points")] = None,
    to: Annotated[int | None, number("Set the total.")] = None,
) -> None:
    """Change a total by hand, with no division by level."""
