"""`sfprint templates`."""

from pathlib import Path
from typing import Annotated

import typer

from sfprint.cli.options import FolderOption, JsonOption, examples
from sfprint.cli.terminal import say, show, show_json

app = typer.Typer()
templates = typer.Typer(
    rich_markup_mode=None,
    no_args_is_help=True,
    help="Copy the templates into a campaign, to change them.",
    epilog=examples("templates list", "templates eject briefing"),
)
app.add_typer(templates, name="templates")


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
        copied = ejecting.eject(folder, name, force=force)
        path = folder / "templates" / name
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
        show("\n".join(name + (" (the campaign’s own)" if copied else "") for name, copied in copies.items()))
