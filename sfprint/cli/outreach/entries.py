"""The ledger's commands that record a gain or a loss."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer

from sfprint.cli.options import JsonOption, SeedOption, examples, number
from sfprint.cli.outreach.options import (
    MOST,
    CorrectionsOption,
    DieOption,
    LedgerOption,
    ModifierOption,
    NoteOption,
    PlayerArgument,
    TurnOption,
    pair_of,
    typed_name,
)
from sfprint.cli.outreach.recording import Entry
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.outreach.ledger.events import Event
    from sfprint.outreach.ledger.game import Game
    from sfprint.outreach.ledger.throws import Throws

app = typer.Typer()

_PercentileOption = Annotated[
    int | None,
    number(0, 100, "The percentile dice that you threw, 01 to 00. Without it, sfprint rolls.", "--percentile", "--die"),
]
_HEX = "The hex’s number on the map."


def _percentile(thrown: int | None) -> int | None:
    return 100 if thrown == 0 else thrown


@app.command(
    epilog=examples(
        "outreach ledger explore Ann --value 6",
        "outreach ledger explore Ann --value 6 --hex 1204 --percentile 37",
        "outreach ledger explore Bob --hex 0917 --percentile 00 --d20 6",
    )
)
def explore(
    player: PlayerArgument,
    value: Annotated[int | None, number(0, MOST, "The system’s value, from its exploration chit.")] = None,
    hex_name: Annotated[str | None, typer.Option("--hex", metavar="HEX", help=_HEX)] = None,
    percentile: _PercentileOption = None,
    d20: Annotated[int | None, number(1, 20, "After a 00, the die that you threw for Table 3.")] = None,
    seed: SeedOption = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record a successful exploration."""
    from sfprint.outreach.ledger import discoveries

    where = None if hex_name is None else typed_name(hex_name, "--hex")
    trip = discoveries.Exploration(value, where, _percentile(percentile), d20)
    if trip.percentile != discoveries.DOUBLE_ZERO and d20:
        raise WrongCall("The d20 is thrown only after a 00.", "Add --percentile 00, or leave out --d20.")
    if trip.percentile != discoveries.DOUBLE_ZERO and value is None:
        raise WrongCall("The system’s value is missing.", "Draw an exploration chit, and add --value with its value.")
    entry = Entry(folder, corrections, as_json, turn, note, seed)
    entry.record(lambda game, throws: discoveries.explore(game, game.player(player), throws, trip))


@app.command(
    epilog=examples(
        "outreach ledger wisdom Ann --hex 1204", "outreach ledger wisdom Bob --hex 0311 --percentile 62 --x-chit"
    )
)
def wisdom(
    player: PlayerArgument,
    hex_name: Annotated[str, typer.Option("--hex", metavar="HEX", help=f"{_HEX} It pays each player once.")],
    percentile: _PercentileOption = None,
    x_chit: Annotated[bool, typer.Option("--x-chit", help="The back of the chit shows an X.")] = False,
    hand_in: Annotated[bool, typer.Option("--hand-in", help="Give up the X chit (18.45).")] = False,
    seed: SeedOption = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record the bonus of a Wisdom hex."""
    from sfprint.outreach.ledger import discoveries

    claim = discoveries.Wisdom(typed_name(hex_name, "--hex"), _percentile(percentile), x_chit, hand_in)
    entry = Entry(folder, corrections, as_json, turn, note, seed)
    entry.record(lambda game, throws: discoveries.gain_wisdom(game, game.player(player), throws, claim))


@app.command(
    epilog=examples(
        "outreach ledger contact Ann Bob --options A,B",
        "outreach ledger contact Ann Bob --options A,B --dice 5,3",
        "outreach ledger contact Bob --hex 0917 --force H",
    )
)
def contact(
    player: PlayerArgument,
    other: Annotated[str | None, typer.Argument(metavar="[OTHER]", help="The player who is contacted.")] = None,
    options: Annotated[str | None, typer.Option(metavar="X,Y", help="The two players’ options, in order.")] = None,
    dice: Annotated[
        str | None,
        typer.Option(metavar="N,N", help="The d10 for what each gives, in order. Without it, sfprint rolls."),
    ] = None,
    hex_name: Annotated[
        str | None, typer.Option("--hex", metavar="HEX", help="The hex where the autonomous force was found.")
    ] = None,
    force: Annotated[
        Literal["G", "H", "I", "J"] | None,
        typer.Option(case_sensitive=False, help="The force’s letter, if the ledger does not know it yet."),
    ] = None,
    seed: SeedOption = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record contact with a player or an autonomous force."""
    from sfprint.outreach.ledger import contact_and_combat, discoveries

    def decide(game: "Game", throws: "Throws") -> "Event":
        first = game.player(player)
        if other is None and hex_name is not None and not (options or dice):
            return discoveries.meet_force(game, first, typed_name(hex_name, "--hex"), force)
        if other is None or hex_name or force:
            cure = "Name two players and give --options, or name one and give the autonomous force’s --hex."
            raise WrongCall("It is not clear who is contacted.", cure)
        second = game.player(other)
        ours, theirs = pair_of(options or "", "--options", ["A", "B", "C"])
        faces = [str(face) for face in range(1, 11)]
        given, returned = map(int, pair_of(dice, "--dice", faces)) if dice is not None else (None, None)
        return contact_and_combat.meet_player(
            game,
            throws,
            contact_and_combat.Party(first, ours, given),
            contact_and_combat.Party(second, theirs, returned),
        )

    Entry(folder, corrections, as_json, turn, note, seed).record(decide)


@app.command(
    epilog=examples(
        "outreach ledger combat Ann --against Bob --regulars 3 --dreadnoughts 1",
        "outreach ledger combat Bob --level 2 --stargate 3",
    )
)
def combat(
    player: PlayerArgument,
    against: Annotated[str | None, typer.Option(metavar="PLAYER", help="The player who suffered the losses.")] = None,
    level: Annotated[
        int | None, number(0, 99, "The opponent’s level: an autonomous force’s, or a player’s before the battle.")
    ] = None,
    dreadnoughts: Annotated[int, number(0, MOST, "Dreadnoughts destroyed.")] = 0,
    regulars: Annotated[int, number(0, MOST, "Regular StarFleets destroyed.")] = 0,
    explorers: Annotated[int, number(0, MOST, "Explorers destroyed.")] = 0,
    stargate: Annotated[
        list[int] | None, typer.Option(min=0, max=MOST, metavar="VALUE", help="A StarGate reduced. Repeat it for more.")
    ] = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record what a player destroyed."""
    from sfprint.outreach.ledger import contact_and_combat

    spoils = contact_and_combat.Spoils(dreadnoughts, regulars, explorers, tuple(stargate or ()))

    def decide(game: "Game", _: "Throws") -> "Event":
        victor = game.player(player)
        if against is None:
            if level is None:
                raise WrongCall("The opponent is missing.", "Give --against PLAYER, or an autonomous force’s --level.")
            return contact_and_combat.combat(game, victor, "an autonomous force", level, spoils)
        loser = game.player(against)
        if loser is victor:
            raise WrongCall(f"{victor.name} is named twice.", "A combat takes two different players.")
        return contact_and_combat.combat(
            game, victor, loser.name, game.level(loser) if level is None else level, spoils
        )

    Entry(folder, corrections, as_json, turn, note).record(decide)


@app.command(epilog=examples("outreach ledger research Ann --resources 40"))
def research(
    player: PlayerArgument,
    resources: Annotated[int, number(1, MOST, "The resource points spent.", "--resources", "--points")],
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record resource points spent on research."""
    from sfprint.outreach.ledger import research_and_fate

    entry = Entry(folder, corrections, as_json, turn, note)
    entry.record(lambda game, _: research_and_fate.research(game, game.player(player), resources))


@app.command(epilog=examples("outreach ledger fate Ann --points 45", "outreach ledger fate Ann --halve"))
def fate(
    player: PlayerArgument,
    halve: Annotated[bool, typer.Option("--halve", help="The fate says to lose a level: halve the points.")] = False,
    points: Annotated[
        int | None, number(0, MOST, "Roll on the New Fate table at these adjusted system points.")
    ] = None,
    modifier: ModifierOption = 0,
    die: DieOption = None,
    seed: SeedOption = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Record a fate roll, or the halving that it brings."""
    from sfprint.outreach.ledger import research_and_fate

    def decide(game: "Game", throws: "Throws") -> "Event":
        fated = game.player(player)
        if halve and points is None and die is None:
            return research_and_fate.lose_level(fated)
        if halve or points is None:
            cure = "Roll with --points N. Then, if the letter’s rule (11.2) says to lose a level, use --halve."
            raise WrongCall("A fate is either rolled or applied.", cure)
        return research_and_fate.roll_fate(game, fated, points, throws.die("d6", 6, die), modifier)

    Entry(folder, corrections, as_json, turn, note, seed).record(decide)


@app.command(
    epilog=examples(
        'outreach ledger adjust Ann --by -50 --note "Counted twice"', "outreach ledger adjust Bob --to 1200"
    )
)
def adjust(
    player: PlayerArgument,
    by: Annotated[
        int | None, number(-MOST, MOST, "Add this many points, or take them off.", "--by", "--points")
    ] = None,
    to: Annotated[int | None, number(0, MOST, "Set the total.")] = None,
    turn: TurnOption = None,
    note: NoteOption = "",
    folder: LedgerOption = None,
    corrections: CorrectionsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Change a total by hand, with no division by level."""
    from sfprint.outreach.ledger import adjustments

    if (by is None) == (to is None):
        raise WrongCall("It is not clear what the total should be.", "Give either --by N or --to N.")

    def decide(game: "Game", _: "Throws") -> "Event":
        adjusted = game.player(player)
        if to is not None:
            return adjustments.adjust(adjusted, to - adjusted.points)
        return adjustments.adjust(adjusted, by or 0)

    Entry(folder, corrections, as_json, turn, note).record(decide)
