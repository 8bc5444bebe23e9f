"""A spreadsheet's cells as text, and the search among them for its row of headings."""

import re
from collections.abc import Collection, Iterable, Mapping
from unicodedata import normalize

NumberedRow = tuple[int, list[str]]
Grid = list[NumberedRow]  # each row that holds anything

MOST_ROWS = 200_000
MOST_COLUMNS = 1_000
TITLE_ROWS = 30  # how far down the headings are looked for, not counting remarks
MOST_REMARKS = 2_000
_LONGEST_HEADING = 200


class Unreadable(str):
    """A cell that shows something and has no value. It is refused only in a column that is read."""

    fault = "holds an error"
    cure = "Mend its formula, or type the value in."


def is_remark(cells: list[str]) -> bool:
    return cells[0].lstrip().startswith("#")


def _column_key(heading: str) -> str:
    """'Heavy Metals', 'heavy-metals' and 'HeavyMetals (y/n)' are all heavy_metals."""
    unbracketed = re.sub(r"(?<=.)[(\[].*", "", normalize("NFKC", heading[:_LONGEST_HEADING]))
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unbracketed)
    return "_".join(re.findall(r"[^\W_]+", words.casefold())) or heading.strip()[:_LONGEST_HEADING]


def letters_of(heading: str) -> str:
    """For comparing headings, however they are spaced and capitalised."""
    return re.sub(r"[\W_]", "", normalize("NFKC", heading[:_LONGEST_HEADING]).casefold()) or heading.strip()


def is_called(heading: str, typed: str) -> bool:
    """What it has in brackets may be left out."""
    return letters_of(typed) in (letters_of(heading), letters_of(_column_key(heading)))


class Headings:
    """The columns that are looked for, and other headings that stand for them.

    One of the `spares` stands for its column only where nothing else does. What the user has `chosen` comes first.
    """

    def __init__(
        self,
        known: Collection[str],
        aliases: Mapping[str, str] | None = None,
        spares: Mapping[str, str] | None = None,
        chosen: Mapping[str, str] | None = None,
    ) -> None:
        self.known, self.chosen = known, chosen or {}
        meanings = {**(aliases or {}), **{key: key for key in known}}
        self._keys = {letters_of(key): meant for key, meant in meanings.items()}
        self._spares = {letters_of(key): meant for key, meant in (spares or {}).items()}
        self.wanted = {*known, *self._spares.values()}

    def _choice_for(self, heading: str) -> str | None:
        return next((ours for theirs, ours in self.chosen.items() if is_called(heading, theirs)), None)

    def of(self, cells: list[str]) -> list[str]:
        """Each one's key, which is empty for a column that has no heading or that the user has chosen to skip."""
        cells = cells[:MOST_COLUMNS]
        choices = [self._choice_for(cell) for cell in cells]
        keys = [_column_key(cell) for cell in cells]
        usual = [self._keys.get(letters_of(key)) for key in keys]
        meanings = [
            choice if choice is not None else None if meant in choices else meant
            for choice, meant in zip(choices, usual, strict=True)
        ]
        for at, key in enumerate(keys):
            if meanings[at] is None:
                spare = self._spares.get(letters_of(key))
                meanings[at] = spare if spare and spare not in meanings else key and f"other_{key}"
        return [meant or "" for meant in meanings]

    def _score(self, cells: list[str]) -> int:
        """One known heading makes a table, and so do two of the others."""
        keys = set(self.of(cells))
        score = len(keys.intersection(self.known)) + len(keys & self.wanted)
        return score if score > 1 else 0

    def find_in(self, rows: Iterable[NumberedRow]) -> tuple[int, int]:
        """The likeliest row's score, which is 0 if there are no headings, and its index.

        Of the remarks only the last above a table can be its headings, and any other row wins a tie with it.
        """
        candidates = []
        remark = None
        for at, (_, cells) in enumerate(rows):
            if is_remark(cells):
                remark = at, cells
            else:
                candidates += [(at, cells), remark] if remark else [(at, cells)]
                remark = None
            if len(candidates) >= TITLE_ROWS or at >= MOST_REMARKS:
                break
        scores = [(self._score(cells), at) for at, cells in candidates]
        return max(scores, key=lambda scored: scored[0], default=(0, 0))
