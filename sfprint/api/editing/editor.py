"""Rerolls and removes things, and gathers the ways to add them."""

from collections.abc import Sequence
from pathlib import Path

from sfprint.api.arguments import checked_arguments
from sfprint.api.editing.cluster import ClusterEdits
from sfprint.api.editing.results import Edited, Removed, edited
from sfprint.api.editing.ships import ShipEdits
from sfprint.api.editing.story import StoryEdits
from sfprint.api.revising import revising, warnings_brought
from sfprint.campaign.editing import removals, rerolls
from sfprint.campaign.lookup import answering, find_anything, find_loosely, name_of
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import ids_in_play, read_sessions
from sfprint.campaign.storage.saving import editing


class Editor(ClusterEdits, ShipEdits, StoryEdits):
    """Whatever is left out is rolled, with the campaign's seed unless a `seed` is given."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @checked_arguments
    def reroll(
        self,
        thing: str,
        *,
        keep: Sequence[str] = (),
        only: Sequence[str] = (),
        seed: str | None = None,
        force: bool = False,
        dry_run: bool = False,
    ) -> Edited:
        """`keep` and `only` name fields. What has been in play, or was built to order, takes `force`."""
        with revising(self.folder, dry_run=dry_run) as revision:
            old = find_loosely(revision.world.things(), thing, "system, planet, ship, character or species")
            fields = rerolls.fields_to_roll(old, keep, only)
            new = rerolls.reroll(revision, old, fields, seed)
            if not force:
                rerolls.refuse_if_played(revision, old, fields)
        renamed = f", which is now {name_of(new)}" if name_of(new) != name_of(old) else ""
        message = f"Rerolled {name_of(old)}{renamed}. The file as it was is kept as campaign.yaml.bak."
        return edited(new, revision, "Nothing was changed." if dry_run else message)

    @checked_arguments
    def remove(self, thing: str, *, dry_run: bool = False) -> Removed:
        """With all that belongs to it. Whatever has a part in recorded play must stay."""
        with editing(self.folder) as file:
            world, sessions = file.world, read_sessions(self.folder)
            today = replayed(world, sessions).campaign
            stored = answering(world.all_things(), thing)
            found = find_anything(world if stored else today, thing)
            going = [found, *removals.belongings(found, world, today)]
            removals.refuse_if_needed(going, today, ids_in_play(self.folder))
            changed = removals.without(world, going)
            today = replayed(changed, sessions).campaign
            if not dry_run:
                file.save(changed)
        return Removed(found, going[1:], not dry_run, warnings_brought(world, changed, today))
