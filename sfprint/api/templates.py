"""A campaign's own copies of the templates."""

from collections.abc import Sequence

from sfprint.api.arguments import checked_arguments
from sfprint.api.campaigns import Campaign
from sfprint.campaign import ejecting


@checked_arguments
def eject_templates(game: Campaign, names: Sequence[str] = (), *, force: bool = False) -> dict[str, bool]:
    """By document, theme or file, or else all. For each path in the campaign, whether it was copied or kept."""
    wanted = ejecting.templates_for(names)
    return {f"templates/{name}": ejecting.eject(game.folder, name, force=force) for name in wanted}


def list_templates(game: Campaign) -> dict[str, bool]:
    """For each name, whether the campaign has its own."""
    return {name: (game.folder / "templates" / name).is_file() for name in ejecting.built_in()}
