"""What a GM would do next for a ship, for a player who has none."""

from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.story.models import Handout, Site, Thread
from sfprint.starfaring.story.progress import ending_clues, found_at, is_for, sites_at, waiting_at_home

CLUES_NEEDED = 2  # any two leave one star


def _surveyed_here(ours: ShipInPlay) -> str:
    return ours.system.id if ours.system and ours.system.id in ours.state.surveyed else ""


def site_due(ours: ShipInPlay) -> tuple[Thread, Site] | None:
    sites = sites_at(ours.game.before, _surveyed_here(ours))
    return next(((thread, site) for thread, site in sites if not (thread.ended or site.system in thread.played)), None)


def ending_due(ours: ShipInPlay) -> Thread | None:
    """One that ends here, if the ship holds its clues."""
    campaign = ours.game.before
    for thread in campaign.threads:
        clues = [clue.id in ours.state.handouts for clue in ending_clues(campaign, thread)]
        here = thread.ending.system == _surveyed_here(ours)
        if here and not thread.ended and sum(clues) >= min(len(clues), CLUES_NEEDED):
            return thread
    return None


def handouts_due(ours: ShipInPlay) -> list[Handout]:
    campaign, ship = ours.game.before, ours.ship
    if ours.state.space == "home":
        return waiting_at_home(campaign, ship)
    closed = {thread.id for thread in campaign.threads if thread.ended}
    found = (each for each in found_at(campaign, _surveyed_here(ours)) if each.id not in ship.state.handouts)
    return [each for each in found if each.thread not in closed and is_for(campaign, each, ship)]
