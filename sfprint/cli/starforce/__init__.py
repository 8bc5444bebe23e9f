"""`sfprint starforce`: kits for the board game."""

import typer

from sfprint.cli.options import examples
from sfprint.cli.starforce import kits, truce, turns

_group = typer.Typer(rich_markup_mode=None, no_args_is_help=True)
for _commands in (kits.app, turns.app, truce.app):
    _group.add_typer(_commands)

app = typer.Typer()
app.add_typer(
    _group,
    name="starforce",
    help="Ready-to-play kits for the board game StarForce. You need the game for its basic rules.",
    epilog=examples(
        "starforce maneuvers --players 3",
        "starforce orions --map my-stars.csv",
        "starforce turn --formed 2",
        "starforce truce request --income 40",
    ),
)
