"""What belongs to a thread, and where the story stands for a ship."""

from collections.abc import Iterator
from itertools import count

from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.models import HOME, CastMember, Choice, Handout, Site, Thread, Tick
from sfprint.starfaring.world import Campaign


def handouts_of(campaign: Campaign, thread: Thread) -> list[Handout]:
    """With its rumours."""
    return [handout for handout in campaign.handouts if handout.thread == thread.id]


def cast_of(campaign: Campaign, thread: Thread) -> list[CastMember]:
    return [member for member in campaign.cast if member.thread == thread.id]


def ending_clues(campaign: Campaign, thread: Thread) -> list[Handout]:
    """Those that point to the ending. Where there are several, any two leave one star."""
    pointing = (handout for handout in handouts_of(campaign, thread) if handout.points_to == thread.ending.system)
    return [handout for handout in pointing if handout.facts and handout.points_to and not handout.misleading]


def story_systems(campaign: Campaign) -> set[str]:
    """The ids of every thread's sites and ending."""
    endings = {thread.ending.system for thread in campaign.threads if thread.ending.system}
    return endings | {site.system for thread in campaign.threads for site in thread.sites}


def handout_ids(campaign: Campaign) -> Iterator[str]:
    """The free ones. Where it can be, a handout's id is h and the number in its corner."""
    held = (handout for ship in campaign.ships for handout in ship.state.handouts)
    taken = {*held, *(thing.id for thing in campaign.story_things())}
    return (free for number in count(len(campaign.handouts) + 1) if (free := f"h{number}") not in taken)


def sites_at(campaign: Campaign, system_id: str) -> Iterator[tuple[Thread, Site]]:
    return ((thread, site) for thread in campaign.threads for site in thread.sites if site.system == system_id)


def found_at(campaign: Campaign, system_id: str) -> list[Handout]:
    return [handout for handout in campaign.handouts if handout.found == system_id]


def given(campaign: Campaign, ship: Ship) -> list[Handout]:
    """In the order that they came, with those for one player's eyes."""
    handouts = {handout.id: handout for handout in campaign.handouts}
    return [handouts[held] for held in ship.state.handouts if held in handouts]


def waiting_at_home(campaign: Campaign, ship: Ship) -> list[Handout]:
    """What has arrived by the ship's next trip and has not been handed over. Rumours come in the paper instead."""
    closed = {thread.id for thread in campaign.threads if thread.ended}
    return [
        handout
        for handout in found_at(campaign, HOME)
        if handout.style != "rumour"
        and (handout.trip or 1) <= ship.state.trips + 1
        and handout.id not in ship.state.handouts
        and handout.thread not in closed
        and is_for(campaign, handout, ship)
    ]


def is_for(campaign: Campaign, handout: Handout, ship: Ship) -> bool:
    """Unless it is addressed to somebody aboard another ship."""
    others = (other for other in campaign.ships if other.id != ship.id)
    return not handout.to or all(member.id != handout.to for other in others for member in other.crew)


def rumours_for(campaign: Campaign, trip: int) -> list[Handout]:
    """What the docks say before a trip."""
    rumours = (handout for handout in found_at(campaign, HOME) if handout.style == "rumour")
    return [rumour for rumour in rumours if (rumour.trip or 1) == trip]


def ticks_by(thread: Thread, trip: int) -> list[Tick]:
    """What has happened before this trip. The clock stops when the thread ends."""
    last = min(trip, thread.ended.trip) if thread.ended else trip
    return [tick for tick in thread.clock if tick.trip <= last]


def deadline_of(thread: Thread) -> Tick | None:
    """In sfprint's own plots, the clock's last tick leaves nothing to decide."""
    return thread.clock[-1] if thread.plot and thread.clock else None


def missed_deadline(thread: Thread, trip: int) -> Tick | None:
    last = deadline_of(thread)
    return last if last and last.trip <= trip else None


def choice_taken(thread: Thread) -> Choice | None:
    numbered = dict(enumerate(thread.ending.choices, 1))
    return numbered.get(thread.ended.choice) if thread.ended else None
