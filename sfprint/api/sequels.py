"""Opens a new Gate for a campaign's ships and people."""

from pathlib import Path

from sfprint.api.arguments import checked_arguments, checked_name, seed_or_new
from sfprint.api.campaigns import Campaign
from sfprint.api.creating import NewCampaign, ThreadCount, saved_with_story
from sfprint.api.rolling import Stars
from sfprint.campaign.archive.packing import belongings_of
from sfprint.campaign.folder import CAMPAIGNS
from sfprint.campaign.sequels import left_behind, sequel_of
from sfprint.campaign.storage.loading import load_history
from sfprint.campaign.storage.saving import refuse_existing
from sfprint.errors import Cure, UserError
from sfprint.files.reading import read_bytes
from sfprint.files.writing import lies_within, write_safely
from sfprint.starfaring.world import Recipe


@checked_arguments
def sequel(
    game: Campaign,
    name: str,
    folder: str | Path | None = None,
    *,
    seed: str | None = None,
    stars: Stars | None = None,
    threads: ThreadCount | None = None,
) -> NewCampaign:
    """A new campaign, by default in `output/`, with this one's ships as they stand. This one is left untouched."""
    name = checked_name(name, "A campaign’s name", "name")
    place = Path(folder) if folder else CAMPAIGNS.folder_for(name)
    if not folder and lies_within(place, game.folder):  # as it is when we are in the old one
        place = game.folder.resolve().parent / place.name
    refuse_existing(place)
    if lies_within(place, game.folder):
        raise UserError("This lies inside the old campaign.", Cure("empty-folder", "Choose a new folder."), place)
    history = load_history(game.folder)
    old = history.campaign.recipe
    recipe = Recipe(seed=seed_or_new(seed), stars=stars or old.stars, radius=old.radius, method=old.method, ships=0)
    world = sequel_of(history, name, recipe)
    for file in belongings_of(game.folder, world):
        if not (place / file).exists():
            write_safely(place / file, read_bytes(game.folder / file))
    made = saved_with_story(place, world, threads)
    made.other_warnings += left_behind(history.campaign)
    if recipe.seed == old.seed:
        made.other_warnings.append(
            UserError("The old seed puts the stars where they were.", "Another gives a new sky.")
        )
    return made
