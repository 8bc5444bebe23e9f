"""A spreadsheet's cells as text, and the search among them for its row of headings."""

import re
from collections.abc import Collection, Mapping
from unicodedata import normalize

Grid = list[tuple[int, list[str]]]  # each row that holds anything, with its number

MOST_ROWS = 200_000
TITLE_ROWS = 30  # how far down the headings are looked for
_MOST_COLUMNS = 1_000
_LONGEST_HEADING = 200


def _column_key(heading: str) -> str:
    """'Heavy Metals', 'heavy-metals' and 'HeavyMetals (y/n)' are all heavy_metals."""
    unbracketed = re.sub(r"(?<=.)[(\[].*", "", normalize("NFKC", heading[:_LONGEST_HEADING]))
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unbracketed)
    return "_".join(re.findall(r"[^\W_]+", words.casefold())) or heading.strip()[:_LONGEST_HEADING]


class Headings:
    """The columns that are looked for, and other headings that stand for them."""

    def __init__(self, known: Collection[str], aliases: Mapping[str, str]) -> None:
        self.known = known
        meanings = {**aliases, **{key: key for key in known}}
        self._keys = {key.replace("_", ""): meant for key, meant in meanings.items()}

    def of(self, cells: list[str]) -> list[str]:
        return [self._keys.get(key.replace("_", ""), key) for key in map(_column_key, cells[:_MOST_COLUMNS])]

    def _counts(self, grid: Grid) -> list[int]:
        return [len(set(self.of(cells)).intersection(self.known)) for _, cells in grid[:TITLE_ROWS]]

    def most_in(self, grid: Grid) -> int:
        """How many known headings the likeliest row has."""
        return max(self._counts(grid), default=0)

    def index_in(self, grid: Grid) -> int:
        counts = self._counts(grid)
        return counts.index(max(counts))
