"""`sfprint check`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.cures import cure_of
from sfprint.cli.options import FolderArgument, FolderOption, JsonOption, command
from sfprint.cli.parameters import flag
from sfprint.cli.terminal import say, say_error, show_json, warn
from sfprint.wording import counted

app = typer.Typer()


@command(app, "check", "check output/red-cluster", "check --strict --json")
def check(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    strict: Annotated[bool, flag("--strict", "Fail on a warning too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Report every problem in a campaign’s files. What the rules forbid, but you may want, is only a warning."""
    problems, warnings, world, _ = api.check(api.open_campaign(folder or elsewhere))
    sound = not problems and not (strict and warnings)
    for problem in problems:
        say_error(problem)
    warn(*warnings)
    if world and not problems:
        contents = f"{counted(len(world.cluster.systems), 'system')} and {counted(len(world.ships), 'ship')}"
        say(f"{world.name} is sound: {contents}{', with ' + counted(len(warnings), 'warning') if warnings else ''}.")
    else:
        say(f"{counted(len(problems), 'problem')} must be mended before the campaign can be printed.")
    if as_json:
        lists = {"problems": problems, "warnings": warnings}
        found = {key: [each.json() | {"cure": cure_of(each)} for each in faults] for key, faults in lists.items()}
        show_json({"ok": sound, **found})
    raise typer.Exit(0 if sound else 1)
