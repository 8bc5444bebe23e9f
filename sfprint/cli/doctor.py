"""`sfprint doctor`."""

import typer

from sfprint import api
from sfprint.cli.options import JsonOption, command
from sfprint.cli.terminal import show_result

app = typer.Typer()


@command(app, "doctor")
def doctor(as_json: JsonOption = False) -> None:
    """Check that sfprint has all that it needs."""
    installation = api.check_installation()
    show_result(installation, as_json)
    raise typer.Exit(0 if installation.ok else 1)
