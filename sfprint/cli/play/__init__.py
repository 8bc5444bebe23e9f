"""`sfprint play`. This loads for `--help`, so each command imports its rules only when it runs."""

from importlib import import_module

import typer

from sfprint.cli.play.actions import play

for _module in ("record", "voyage", "battle", "crew", "port"):  # in the order that --help lists their commands
    import_module(f"{__name__}.{_module}")

app = typer.Typer()
app.add_typer(play, name="play")
