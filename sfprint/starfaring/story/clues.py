"""Which stars a clue allows, judged as a player would on the atlas."""

from collections.abc import Iterable, Sequence

from sfprint.starfaring.story.models import FROM_GATE, Facts
from sfprint.starfaring.systems import GATE, Position, System
from sfprint.starfaring.travel import distance

MISREADING = 3  # tenths of a parsec by which a distance may be misread


def tenths(here: Position, there: Position) -> int:
    """A distance as the atlas prints it, in tenths of a parsec."""
    return round(distance(here, there) * 10)


def candidates(facts: Facts, systems: Sequence[System], slack: int = 0) -> list[System]:
    """The systems of which all the facts hold, with a distance widened by `slack` tenths each way.

    None does, if the distance is from a system that is gone.
    """
    found = [system for system in systems if not facts.star or system.primary.type in facts.star]
    if facts.suns:
        found = [system for system in found if facts.suns[0] <= len(system.stars) <= facts.suns[1]]
    for axis, ends in enumerate((facts.x, facts.y, facts.z)):
        if ends:
            found = [system for system in found if ends[0] <= system.position[axis] <= ends[1]]
    if measured := facts.distance:
        named = (system.position for system in systems if system.id == measured.origin)
        origin = GATE if measured.origin == FROM_GATE else next(named, None)
        if origin is None:
            return []
        low, high = (round(end * 10) for end in measured.parsecs)
        found = [system for system in found if low - slack <= tenths(origin, system.position) <= high + slack]
    return found


def shared_candidates(clues: Iterable[Facts], systems: Sequence[System], slack: int = 0) -> list[System]:
    """The systems that every one of the clues allows."""
    allowed = [{system.id for system in candidates(facts, systems, slack)} for facts in clues]
    return [system for system in systems if all(system.id in ids for ids in allowed)]
