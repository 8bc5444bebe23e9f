"""`sfprint starforce`: kits for the board game."""

import typer

from sfprint.cli.parameters import group
from sfprint.cli.starforce import kits, truce, turns

_starforce = group(
    "Ready-to-play kits for the board game StarForce. You need the game for its basic rules.",
    "starforce maneuvers --players 3",
    "starforce orions --map my-stars.csv",
    "starforce turn --formed 2",
    "starforce truce request --income 40",
)
for _module in (kits, turns, truce):
    _starforce.add_typer(_module.app)

app = typer.Typer()
app.add_typer(_starforce, name="starforce")
