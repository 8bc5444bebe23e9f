"""What the story has at each system, for the gazetteer."""

from collections import defaultdict
from typing import NamedTuple

from sfprint.starfaring.story.names import Names
from sfprint.starfaring.world import Campaign


class StoryHere(NamedTuple):
    """By name: the threads that have a site or their ending here, and the cast. Handouts also have their numbers."""

    sites: list[str]
    endings: list[str]
    handouts: list[tuple[int, str]]
    cast: list[str]


def story_by_system(campaign: Campaign) -> dict[str | None, StoryHere]:
    names = Names(campaign)
    places: dict[str | None, StoryHere] = defaultdict(lambda: StoryHere([], [], [], []))
    for thread in campaign.threads:
        places[thread.ending.system].endings.append(names.fill(thread.name))
        for site in thread.sites:
            places[site.system].sites.append(names.fill(thread.name))
    for number, handout in enumerate(campaign.handouts, 1):
        places[handout.found].handouts.append((number, names.worded(handout).name))
    for member in campaign.cast:
        places[member.at].cast.append(member.name)
    return dict(places)
