"""`sfprint open`."""

from pathlib import Path
from typing import Annotated

import typer

from sfprint.cli.options import command
from sfprint.cli.parameters import argument, flag, number
from sfprint.cli.terminal import say
from sfprint.errors import WrongCall

app = typer.Typer()
_FOLDER = "The folder that holds your campaigns, or one campaign’s.  [default: output]"


@command(app, "open", "open games --port 8000 --no-browser")
def open_(
    folder: Annotated[Path | None, argument("[DIR]", _FOLDER, show_default=False)] = None,
    port: Annotated[int, number("Listen on this port, or on another if it is in use.")] = 1976,
    no_browser: Annotated[bool, flag("--no-browser", "Only write the address.")] = False,
) -> None:
    """Open the desk, a page in your browser from which everything can be done. Its address is the first line."""
    from sfprint.desk.server import serve

    def announce(address: str) -> None:
        print(address, flush=True)
        say("The desk is open at that address, which is for you alone. To close it, press Quit there or Ctrl-C here.")

    if not 0 <= port <= 65_535:
        raise WrongCall(f"There is no port {port}.", "Give --port a number from 1024 to 65535.")
    if folder and folder.is_file():
        raise WrongCall("This is a file.", "Name the folder that it is in.", folder)
    serve(folder, port, announce, browser=not no_browser)
    say("The desk is closed.")
