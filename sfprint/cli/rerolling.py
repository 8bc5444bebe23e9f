"""`sfprint reroll`."""

from typing import Annotated

import typer

from sfprint.cli.options import FolderOption, JsonOption, examples
from sfprint.cli.terminal import say

app = typer.Typer()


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
    from sfprint.campaign.editing import rerolls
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
