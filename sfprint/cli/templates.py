"""`sfprint templates`."""

from typing import Annotated

import typer

from sfprint import api
from sfprint.cli.options import FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, flag, group
from sfprint.cli.terminal import say, show, show_json

app = typer.Typer()
templates = group("Copy the templates into a campaign, to change them.", "templates list", "templates eject briefing")
app.add_typer(templates, name="templates")
_DOCUMENTS = "A document, a theme or a file. By default, all."


@command(templates, "templates eject briefing", "templates eject classic", "templates eject")
def eject(
    documents: Annotated[list[str] | None, argument("[DOC]...", _DOCUMENTS, show_default=False)] = None,
    force: Annotated[bool, flag("--force", "Replace your changed copies, keeping each as .bak.")] = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Copy templates into the campaign’s templates folder, where they take the place of the built-in ones."""
    game = api.open_campaign(folder)
    outcomes: dict[str, list[str]] = {"copied": [], "kept": []}
    for name, copied in api.eject_templates(game, documents or (), force=force).items():
        outcomes["copied" if copied else "kept"].append(name)
        path = game.folder / name
        say(f"Wrote {path}" if copied else f"Kept {path}, which you have changed. To replace it, add --force.")
    say("Change them, then run sfprint print. Delete any that you leave alone, so that upgrades reach it.")
    if as_json:
        show_json(outcomes)


@command(templates, "templates list")
def list_(folder: FolderOption = None, as_json: JsonOption = False) -> None:
    """List the templates, and say which the campaign has its own copy of."""
    copies = api.list_templates(api.open_campaign(folder))
    if as_json:
        show_json({"templates": [{"name": name, "own": copied} for name, copied in copies.items()]})
    else:
        show("\n".join(name + (" (the campaign’s own)" if copied else "") for name, copied in copies.items()))
