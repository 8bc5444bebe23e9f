"""What the story wants of the GM just now. Cues are worked out afresh, and are never part of the record."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.models import HOME, Handout, Thread
from sfprint.starfaring.story.names import Names
from sfprint.starfaring.story.progress import found_at, is_for, sites_at, waiting_at_home
from sfprint.starfaring.world import Campaign
from sfprint.wording import listed


class Cue(NamedTuple):
    """For the GM alone. `id` is a handout's if it is to be handed over, and otherwise a thread's, if any."""

    kind: Literal["site", "ending", "clock", "cast", "handout"]
    id: str
    text: str
    system: str = ""
    handout: str = ""  # its title, and whom it is for


def _to_hand_over(handouts: Sequence[Handout], names: Names) -> Iterator[Cue]:
    for handout in handouts:
        alone = f", to {names.of(handout.to) or handout.to} alone" if handout.to else ""
        which = f"“{names.title(handout)}”{alone}"
        yield Cue("handout", handout.id, f"Hand over {handout.id}, {which}.", handout=which)


def ending_cue(thread: Thread, names: Names) -> Cue:
    ending = thread.ending
    place = names.of(ending.system or "") or "a place of your choosing"
    lines = [f"{names.fill(thread.name)} ends at {place}. {names.plain(ending.text)}".strip()]
    for number, choice in enumerate(ending.choices, 1):
        terms = {"Pays": choice.pays, "Costs": choice.costs}
        said = (f"{label}: {names.plain(words)}" for label, words in terms.items() if words)
        lines.append(" ".join([f"  {number}. {names.fill(choice.name)}.", *said]))
    if ending.spoils:
        lines.append(f"  Whichever they choose: {names.plain(ending.spoils)}")
    return Cue("ending", thread.id, "\n".join(lines))


def cues_at(campaign: Campaign, ship: Ship, system_id: str) -> Iterator[Cue]:
    """For a system that the ship has surveyed, whatever has become of its star."""
    names = Names(campaign, ship)
    for thread, site in sites_at(campaign, system_id):
        if not thread.ended:
            task = f"\n  Do: {names.plain(site.task)}" if site.task and system_id not in thread.played else ""
            scene = f"{names.of(system_id)} is a site of {names.fill(thread.name)}. {names.plain(site.text)}"
            yield Cue("site", thread.id, scene.strip() + task, system_id)
    for thread in campaign.threads:
        if thread.ending.system == system_id and not thread.ended:
            yield ending_cue(thread, names)
    if people := [member.name for member in campaign.cast if member.at == system_id and member.alive]:
        yield Cue("cast", "", f"To be met here: {listed(people)}.")
    fresh = (handout for handout in found_at(campaign, system_id) if handout.id not in ship.state.handouts)
    yield from _to_hand_over([handout for handout in fresh if is_for(campaign, handout, ship)], names)


def cues_at_home(campaign: Campaign, ship: Ship) -> Iterator[Cue]:
    """Before the ship's next trip."""
    names, trip = Names(campaign, ship), ship.state.trips + 1
    for thread in (thread for thread in campaign.threads if not thread.ended):
        for tick in (tick for tick in thread.clock if tick.trip == trip):
            what = names.plain(tick.text or tick.news)
            yield Cue("clock", thread.id, f"Before trip {trip}, in {names.fill(thread.name)}: {what}")
    yield from _to_hand_over(waiting_at_home(campaign, ship), names)


def cues_after(campaign: Campaign, before: Ship, after: Ship) -> list[Cue]:
    """What an action calls for, if it surveyed a system, came home, or left home with props still waiting."""
    if after is before or not campaign.story_things():
        return []
    visited = {after.state.position, *after.state.trail}  # since a survey may also be got from another ship
    there = {system.id for system in campaign.cluster.systems if system.position in visited}
    surveyed = [system for system in after.state.surveyed if system in there and system not in before.state.surveyed]
    cues = [cue for system in surveyed for cue in cues_at(campaign, after, system)]
    if after.state.trips > before.state.trips and after.state.space == HOME:
        cues += cues_at_home(campaign, after)
    elif before.state.space == HOME != after.state.space:
        cues[:0] = _to_hand_over(waiting_at_home(campaign, after), Names(campaign, after))
    return cues
