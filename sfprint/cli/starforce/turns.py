"""`sfprint starforce turn`, `place` and `log`: the program plays the Orions."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, OutputOption, command
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.quoting import quoted
from sfprint.cli.terminal import say, say_written, show_result
from sfprint.errors import WrongCall

app = typer.Typer()
_FOLDER = "The kit’s folder. By default this one, or the only Orions kit in output/."
_RETURN = "The drawn chit that goes back. By default, this turn’s."
KitOption = Annotated[Path | None, option("DIR", _FOLDER, "-C", "--kit")]


def _forces(help_text: str) -> Any:
    return option("FORCE", f"{help_text} May be repeated.")


def _hints(turn: "api.starforce.Turn", folder: Path | None) -> Iterator[str]:
    """The program does not know where the player's own ships are, so it asks."""
    again = "sfprint starforce turn" + (f" -C {quoted(folder)}" if folder else "")
    if turn.now.mid_turn:
        yield f"Make your move, then finish the turn with: {again}"
    for letter, system in turn.possible_meetings():
        if system.rank == "home":
            yield f"To fight at {system.name}, allocate, then run: {again} --same-turn --attack {letter}"
        else:
            yield f"Force {letter} is at {system.name}. If you have anything there, run:"
            yield f"  {again} --same-turn --contact {letter}"


def _report(turn: "api.starforce.Turn", folder: Path | None, as_json: bool) -> None:
    show_result(turn, as_json)
    if not (as_json or turn.undone or turn.now.over):
        say(*_hints(turn, folder))


@command(
    app,
    "starforce turn",
    "starforce turn -C output/starforce-orions-42 --formed 2 --return 0",
    "starforce turn --contact B",
    "starforce turn --same-turn --attack B",
    "starforce turn --undo",
)
def turn(
    folder: KitOption = None,
    formed: Annotated[int, number("How many StarForces you formed this turn.")] = 0,
    returned: Annotated[int | None, option("CHIT", _RETURN, "--return")] = None,
    contact: Annotated[list[str] | None, _forces("You share its LiteZulu, and hold your fire.")] = None,
    attack: Annotated[list[str] | None, _forces("You fight it, whoever began. Allocate your points first.")] = None,
    hold: Annotated[list[str] | None, _forces("It sits still this turn, as when neutralised.")] = None,
    fuse: Annotated[bool, flag("--fuse", "Only draw the fuse, to see it before you move.")] = False,
    same_turn: Annotated[
        bool, flag("--same-turn", "Add a contact or a round of combat to the turn just played.")
    ] = False,
    undo: Annotated[bool, flag("--undo", "Take back the last thing recorded.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play the Orions’ side of one turn.

    Make your own move, then say what you did. It draws the fuse, moves the Orions and tells you only what the
    rules let you know.
    """
    moves, meets = formed or returned is not None or hold, contact or attack
    if (undo or fuse) and (moves or meets or undo + fuse + same_turn > 1):
        raise WrongCall(f"{'--undo' if undo else '--fuse'} goes by itself.", "Run it first, and the rest after it.")
    if same_turn and (moves or not meets):
        raise WrongCall("--same-turn only adds a contact or a combat.", "Give it --contact or --attack, and no more.")
    game = api.starforce.OrionsGame(folder)
    if undo or fuse:
        played = game.undo() if undo else game.draw_fuse()
    elif same_turn:
        played = game.meet(contact=contact or (), attack=attack or ())
    else:
        played = game.turn(
            formed=formed, returned=returned, contact=contact or (), attack=attack or (), hold=hold or ()
        )
    _report(played, folder, as_json)


@command(app, "starforce place B --size 3", "starforce place F --at 2326/+17 --size 2", "starforce place C --size 0")
def place(
    force: Annotated[str, argument("FORCE", "Its letter. A new letter splits off a new force.")],
    at: Annotated[str | None, option("HEX/HEIGHT", "Where it now is, such as 2326/+17.")] = None,
    size: Annotated[int | None, number("Its StarForces. 0 takes it off the map.")] = None,
    home: Annotated[str | None, option("NAME", "The home system that it makes for next.")] = None,
    folder: KitOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say where an Orion force now is, or its new size.

    For scattering, regrouping and losses. From a new place it makes for the nearest home system. No turn passes.
    """
    _report(api.starforce.OrionsGame(folder).place(force, at=at, size=size, home=home), folder, as_json)


@command(app, "starforce log", "starforce log -C output/starforce-orions-42 -o record.pdf", options="force paper theme")
def log(folder: KitOption = None, as_json: JsonOption = False, output: OutputOption = None, **options: Any) -> None:
    """Show the record of a game against the Orions.

    With -o it goes to a .pdf, .html or .png file.
    """
    record = api.starforce.OrionsGame(folder).record()
    if output:
        say_written(api.starforce.write_record(record, output, **options))
    if as_json or not output:
        show_result(record, as_json)
