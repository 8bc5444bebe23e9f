"""The `sfprint` command: runs one, and turns a user's mistake into a message and an exit code."""

import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from sfprint import __version__
from sfprint.cli.commands import Commands
from sfprint.cli.parameters import examples
from sfprint.cli.terminal import say, say_error
from sfprint.errors import UserError, WrongCall

app = typer.Typer(
    cls=Commands,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    no_args_is_help=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
    epilog=examples('new "Red Cluster" --seed 42', "print", "new --help"),
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"sfprint {__version__}")
        raise typer.Exit


@app.callback()
def _sfprint(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Roll a Starfaring campaign from a seed, and print it."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit code."""
    try:
        app(arguments, prog_name="sfprint", windows_expand_args=False)  # or a * in a note would become file names
    except SystemExit as stop:
        if stop.code == 130:
            say("Stopped. No file is left half written.")
        return int(stop.code or 0)
    except UserError as error:
        say_error(error)
        return 2 if isinstance(error, WrongCall) else 1
    except OSError as error:
        say(f"Error: {error.filename or 'The system says'}: {error.strerror}. Check the name and your permissions.")
        return 1
    return 0


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # what goes to a file is UTF-8, whatever the system's code page
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    code = main()
    try:
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    sys.exit(code)
