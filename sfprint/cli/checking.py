"""`sfprint check`."""

from typing import Annotated

import typer

from sfprint.cli.options import FolderArgument, FolderOption, JsonOption, examples
from sfprint.cli.terminal import problem_shape, say, say_error, show_json, warn
from sfprint.wording import counted

app = typer.Typer()


@app.command(epilog=examples("check", "check output/red-cluster", "check --strict --json"))
def check(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Report every problem in a campaign’s files. What the rules forbid, but you may want, is only a warning."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.documents.runs.checking import check_campaign

    problems, warnings, world, _ = check_campaign(find_campaign(folder or elsewhere))
    sound = not problems and not (strict and warnings)
    for problem in problems:
        say_error(problem)
    for warning in warnings:
        warn(warning)
    if world and not problems:
        contents = f"{counted(len(world.cluster.systems), 'system')} and {counted(len(world.ships), 'ship')}"
        say(f"{world.name} is sound: {contents}{', with ' + counted(len(warnings), 'warning') if warnings else ''}.")
    else:
        say(f"{counted(len(problems), 'problem')} must be mended before the campaign can be printed.")
    if as_json:
        lists = {"problems": problems, "warnings": warnings}
        show_json({"ok": sound, **{key: list(map(problem_shape, found)) for key, found in lists.items()}})
    raise typer.Exit(0 if sound else 1)
