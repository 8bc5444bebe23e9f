"""`sfprint check`, `reroll` and `templates`."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from sfprint.cli.options import FolderArgument, FolderOption, JsonOption, examples
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import UserError
from sfprint.wording import counted

app = typer.Typer()
templates = typer.Typer(
    rich_markup_mode=None,
    no_args_is_help=True,
    help="Copy the templates into a campaign, to change them.",
    epilog=examples("templates list", "templates eject briefing"),
)
app.add_typer(templates, name="templates")


def problem_shape(problem: UserError) -> dict[str, Any]:
    file, line = problem.place, None
    if place := re.fullmatch(r"(.*), line (\d+)", problem.place, re.S):
        file, line = place[1], int(place[2])
    return {"file": file or None, "line": line, "cause": problem.cause, "cure": problem.cure}


@app.command(epilog=examples("check", "check output/red-cluster", "check --strict --json"))
def check(
    folder: FolderArgument = None,
    elsewhere: FolderOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Report every problem in a campaign’s files. What the rules forbid, but you may want, is only a warning."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.documents.runs.preflight import check_campaign

    problems, warnings, world, _ = check_campaign(find_campaign(folder or elsewhere))
    sound = not problems and not (strict and warnings)
    for problem in problems:
        say(f"Error: {problem}")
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


@app.command(
    epilog=examples(
        "reroll Medusa --keep name --keep position",
        "reroll s07 --only scene",
        'reroll "Ilsa Okoro" --only look',
        "reroll s07-2",
    )
)
def reroll(
    thing: Annotated[str, typer.Argument(metavar="THING", help="A system, planet, ship, character or species.")],
    keep: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Leave this be. May be repeated.")] = None,
    only: Annotated[list[str] | None, typer.Option(metavar="FIELD", help="Roll just this. May be repeated.")] = None,
    seed: Annotated[str | None, typer.Option(metavar="TEXT", help="Roll with this, not the campaign’s seed.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Even if it has been in play, or was built to order.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the result, and change nothing.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Roll one thing again, by its name or id. It keeps its id, notes and secret, and a ship keeps its crew."""
    from sfprint.campaign import rerolls
    from sfprint.campaign.lookup import find_loosely, name_of
    from sfprint.cli.changes import report, revising, show_thing

    with revising(folder, dry_run=dry_run) as revision:
        old = find_loosely(revision.world.things(), thing, "system, planet, ship, character or species")
        fields = rerolls.fields_to_roll(old, keep or (), only or ())
        new = rerolls.reroll(revision, old, fields, seed)
        if not force:
            rerolls.refuse_if_played(revision, old, fields)
    if dry_run:
        show_thing(new, revision, as_json=as_json)
        say("Nothing was changed.")
        return
    renamed = f", which is now {name_of(new)}" if name_of(new) != name_of(old) else ""
    news = f"Rerolled {name_of(old)}{renamed}. The file as it was is kept as campaign.yaml.bak."
    report(news, new, revision, folder, as_json=as_json)


@templates.command(epilog=examples("templates eject briefing", "templates eject classic", "templates eject"))
def eject(
    documents: Annotated[
        list[str] | None,
        typer.Argument(metavar="[DOC]...", show_default=False, help="A document, a theme or a file. By default, all."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace your changed copies, keeping each as .bak.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy templates into the campaign’s templates folder, where they take the place of the built-in ones."""
    from sfprint.campaign import ejecting
    from sfprint.campaign.folder import find_campaign

    folder = find_campaign(folder)
    outcomes: dict[str, list[str]] = {"copied": [], "kept": []}
    for name in ejecting.templates_for(documents or ()):
        copied, path = ejecting.eject(folder, name, force=force), folder / "templates" / name
        outcomes["copied" if copied else "kept"].append(f"templates/{name}")
        say(f"Wrote {path}" if copied else f"Kept {path}, which you have changed. To replace it, add --force.")
    say("Change them, then run sfprint print. Delete any that you leave alone, so that upgrades reach it.")
    if as_json:
        show_json(outcomes)


@templates.command("list", epilog=examples("templates list"))
def list_templates(folder: FolderOption = None, as_json: JsonOption = False) -> None:
    """List the templates, and say which the campaign has its own copy of."""
    from sfprint.campaign.ejecting import built_in
    from sfprint.campaign.folder import find_campaign

    own: Path = find_campaign(folder) / "templates"
    copies = {name: (own / name).is_file() for name in built_in()}
    if as_json:
        show_json({"templates": [{"name": name, "own": copied} for name, copied in copies.items()]})
    else:
        show("\n".join(name + " (the campaign’s own)" * copied for name, copied in copies.items()))
