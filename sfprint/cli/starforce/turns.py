"""`sfprint starforce turn`, `place` and `log`: the program plays the Orions."""

import re
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint.cli.options import (
    JsonOption,
    OutputOption,
    OverwriteOption,
    PaperOption,
    ThemeOption,
    examples,
    number,
)
from sfprint.errors import WrongCall

app = typer.Typer()

_FOLDER = "The kit’s folder. By default this one, or the only Orions kit in output/."
KitOption = Annotated[Path | None, typer.Option("-C", "--kit", metavar="DIR", help=_FOLDER)]


def _forces(help_text: str) -> Any:
    return typer.Option(metavar="FORCE", help=f"{help_text} May be repeated.")


def _letters(typed: list[str] | None) -> tuple[str, ...]:
    """A force is its letter, in either case. The first five also answer to 1 to 5."""
    words = [word.strip().upper() for text in typed or () for word in text.split(",")]
    if wrong := [word for word in words if not re.fullmatch("[A-Z1-5]", word)]:
        raise WrongCall(f"“{wrong[0][:20]}” is not a force.", "Give its letter: the first five are A to E.")
    return tuple(word.translate(str.maketrans("12345", "ABCDE")) for word in words)


@app.command(
    epilog=examples(
        "starforce turn",
        "starforce turn -C output/starforce-orions-42 --formed 2 --return 0",
        "starforce turn --contact B",
        "starforce turn --same-turn --attack B",
        "starforce turn --undo",
    )
)
def turn(
    folder: KitOption = None,
    formed: Annotated[int, number(0, 99, "How many StarForces you formed this turn.", "--formed")] = 0,
    returned: Annotated[
        int | None, number(0, 9, "The drawn chit that goes back. By default, this turn’s.", "--return", metavar="CHIT")
    ] = None,
    contact: Annotated[list[str] | None, _forces("You share its LiteZulu, and hold your fire.")] = None,
    attack: Annotated[list[str] | None, _forces("You fight it, whoever began. Allocate your points first.")] = None,
    hold: Annotated[list[str] | None, _forces("It sits still this turn, as when neutralised.")] = None,
    fuse: Annotated[bool, typer.Option("--fuse", help="Only draw the fuse, to see it before you move.")] = False,
    same_turn: Annotated[
        bool, typer.Option("--same-turn", help="Add a contact or a round of combat to the turn just played.")
    ] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Take back the last thing recorded.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Play the Orions’ side of one turn.

    Make your own move, then say what you did. It draws the fuse, moves the Orions and tells you only what the
    rules let you know.
    """
    from sfprint.cli.starforce.reports import report
    from sfprint.files.locks import locked
    from sfprint.starforce.folders import find_game
    from sfprint.starforce.games import Game
    from sfprint.starforce.turns import Orders, draw_fuse, play_meeting, play_turn

    orders = Orders(formed, returned, _letters(contact), _letters(attack), _letters(hold))
    if (undo or fuse) and (orders != Orders() or undo + fuse + same_turn > 1):
        raise WrongCall(f"{'--undo' if undo else '--fuse'} goes by itself.", "Run it first, and the rest after it.")
    if same_turn and (formed or returned is not None or hold or not (contact or attack)):
        raise WrongCall("--same-turn only adds a contact or a combat.", "Give it --contact or --attack, and no more.")
    if returned is not None and not formed:
        raise WrongCall("A chit goes back only when you form StarForces.", "Add --formed N, or leave out --return.")
    found = find_game(folder)
    with locked(found):
        game = Game(found)
        if undo:
            played = game.undo()
        elif fuse:
            played = game.record(draw_fuse(game.now, game.secrets))
        elif same_turn:
            played = game.record(play_meeting(game.now, game.secrets, orders))
        else:
            played = game.record(play_turn(game.now, game.secrets, orders))
    report(game, played, folder, undone=undo, as_json=as_json)


@app.command(
    epilog=examples(
        "starforce place B --size 3", "starforce place F --at 2326/+17 --size 2", "starforce place C --size 0"
    )
)
def place(
    force: Annotated[str, typer.Argument(metavar="FORCE", help="Its letter. A new letter splits off a new force.")],
    at: Annotated[str | None, typer.Option(metavar="HEX/HEIGHT", help="Where it now is, such as 2326/+17.")] = None,
    size: Annotated[int | None, number(0, 99, "Its StarForces. 0 takes it off the map.", "--size")] = None,
    home: Annotated[str | None, typer.Option(metavar="NAME", help="The home system that it makes for next.")] = None,
    folder: KitOption = None,
    as_json: JsonOption = False,
) -> None:
    """Say where an Orion force now is, or its new size.

    For scattering, regrouping and losses. From a new place it makes for the nearest home system. No turn passes.
    """
    from sfprint.cli.starforce.reports import report
    from sfprint.files.locks import locked
    from sfprint.starforce.folders import find_game
    from sfprint.starforce.games import Game
    from sfprint.starforce.space import Position
    from sfprint.starforce.turns import place_force

    letters = _letters([force])
    if len(letters) > 1 or (at, size, home) == (None, None, None):
        raise WrongCall("Name one force, and what has become of it.", "Give --at, --size or --home.")
    try:
        position = None if at is None else Position.parse(at)
    except ValueError as error:
        raise WrongCall(error.args[0], error.args[1], "--at") from None
    found = find_game(folder)
    with locked(found):
        game = Game(found)
        played = game.record(place_force(game.now, letters[0], position, size, home))
    report(game, played, folder, undone=False, as_json=as_json)


@app.command(epilog=examples("starforce log", "starforce log -C output/starforce-orions-42 -o record.pdf"))
def log(
    folder: KitOption = None,
    as_json: JsonOption = False,
    output: OutputOption = None,
    force: OverwriteOption = False,
    paper: PaperOption = None,
    theme: ThemeOption = None,
) -> None:
    """Show the record of a game against the Orions.

    With -o it goes to a .pdf, .html or .png file.
    """
    from sfprint.cli.output import print_options, write_pages
    from sfprint.cli.starforce.reports import report_game
    from sfprint.starforce.folders import find_game
    from sfprint.starforce.games import Game

    game = Game(find_game(folder))
    if output:
        from sfprint.documents.starforce.record import record_pages

        draft = partial(record_pages, game.now, game.history)
        write_pages(output, draft, print_options(paper=paper, theme=theme), force=force)
    if as_json or not output:
        report_game(game, as_json=as_json)
