"""`sfprint play`."""

import typer

from sfprint.cli.parameters import group
from sfprint.cli.play import crew, fight, port, record, scene, story, transfers, voyage

_play = group(
    "Record a game session, at the table or afterwards. Then sfprint print brings the handouts up to date.",
    'play start --title "First light"',
    "play travel Medusa",
    "play survey",
    "play home",
    "play trip Medusa Vega",
)
for _module in (record, voyage, scene, story, fight, crew, port, transfers):
    _play.add_typer(_module.app)

app = typer.Typer()
app.add_typer(_play, name="play")
