"""What an edit gives back."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.api.results import Json, Summary
from sfprint.api.revising import new_warnings
from sfprint.api.summaries import story_summary, thing_summary
from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.lookup import name_of
from sfprint.errors import UserError
from sfprint.starfaring.story.models import Handout, StoryThing, Thread
from sfprint.starfaring.systems import Planet, System
from sfprint.starfaring.things import Thing
from sfprint.starfaring.world import AnyThing, Campaign
from sfprint.wording import listed


class Edited(NamedTuple):
    """`world` is all that the file now holds. `message` tells what was done, and the `warnings` are new with it."""

    thing: AnyThing | StoryThing
    world: Campaign
    message: str
    warnings: list[UserError]

    @property
    def lacks_species(self) -> bool:
        """It is a system whose intelligent life has no name yet."""
        homes = {people.home for people in self.world.species}
        return isinstance(self.thing, System) and self.thing.intelligent and self.thing.id not in homes

    def json(self) -> Json:
        return thing_json(self.thing)

    def summary(self) -> Summary:
        if isinstance(self.thing, Thread | Handout):
            return story_summary(self.world, self.thing)
        return thing_summary(self.thing, self.world.house_rules)


class Removed(NamedTuple):
    """`belongings` went with the `thing`. After a dry run nothing is `saved`."""

    thing: Thing
    belongings: Sequence[Thing]
    saved: bool
    warnings: list[UserError]

    def json(self) -> Json:
        return {"removed": [each.id for each in (self.thing, *self.belongings)], "saved": self.saved}

    def summary(self) -> Summary:
        names = [name_of(each) for each in self.belongings if not isinstance(each, Planet)]
        gone = name_of(self.thing) + (f", and with it {listed(names)}" if names else "")
        yield (
            f"Removed {gone}. The file as it was is kept as campaign.yaml.bak."
            if self.saved
            else f"This would remove {gone}."
        )


def edited(
    thing: AnyThing | StoryThing, revision: Revision, message: str, warnings: Sequence[UserError] = ()
) -> Edited:
    return Edited(thing, revision.finished(), message, [*warnings, *new_warnings(revision)])
