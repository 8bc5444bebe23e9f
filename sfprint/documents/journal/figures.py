"""A session in figures, for its journal and for the book's story so far."""

from itertools import pairwise
from typing import NamedTuple

from sfprint.campaign.record.journal import Chapter
from sfprint.starfaring.travel import distance


class SessionFigures(NamedTuple):
    chapter: Chapter
    parsecs: int
    finds: int
    fights: int
    deaths: int
    earned: int


def figures_of(chapter: Chapter) -> SessionFigures:
    parsecs = sum(round(distance(*leg), 1) for course in chapter.courses for leg in pairwise(course.points))
    items = [item for account in chapter.accounts for item in account.items]
    # A payment between two of the ships stands in both accounts, and earns them nothing.
    earned = sum(amount for text, amount in items if amount > 0 and (text, -amount) not in items)
    finds, fights, deaths = (len(chapter.of_kind(kind)) for kind in ("find", "fight", "death"))
    return SessionFigures(chapter, round(parsecs), finds, fights, deaths, earned)
