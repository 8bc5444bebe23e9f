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
    earned = sum(amount for account in chapter.accounts for _, amount in account.items if amount > 0)
    finds, fights, deaths = (len(chapter.of_kind(kind)) for kind in ("find", "fight", "death"))
    return SessionFigures(chapter, round(parsecs), finds, fights, deaths, earned)
