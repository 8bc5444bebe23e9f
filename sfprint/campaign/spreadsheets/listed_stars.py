"""A row of a star list on its way to being a system, and what the GM is told about the reading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from sfprint.campaign.spreadsheets.cells import Cells
from sfprint.campaign.spreadsheets.star_positions import Point
from sfprint.errors import UserError
from sfprint.files.spreadsheets.rows import SpreadsheetRow
from sfprint.starfaring.systems import Star

_COMPONENT = re.compile(r"(.*?)(?:^|[\s_]+|(?<=\d))([A-F][ab]?)")
_EXAMPLES = 3


@dataclass
class ListedStar:
    """One row, and then the system that it heads."""

    row: SpreadsheetRow
    name: str
    point: Point
    cells: Cells = field(default_factory=dict)
    stars: list[Star] = field(default_factory=list)

    @property
    def exact(self) -> tuple[float, ...]:
        """Empty unless the row gives all of its position."""
        return () if None in self.point else tuple(part or 0 for part in self.point)


@dataclass
class Remarks:
    """`notes` say what was rounded, joined or guessed."""

    notes: list[str] = field(default_factory=list)
    warnings: list[UserError] = field(default_factory=list)


def stem_and_letter(name: str) -> tuple[str, str]:
    """Sirius B is the star B of Sirius."""
    found = _COMPONENT.fullmatch(name)
    return (found[1], found[2]) if found else (name, "")


def with_examples(words: str, examples: Sequence[str]) -> str:
    shown = list(dict.fromkeys(examples))
    return f"{words}: {'; '.join(shown[:_EXAMPLES])}{' and more' if shown[_EXAMPLES:] else ''}."
