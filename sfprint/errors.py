"""Mistakes that a user can mend. Any other exception is a bug in sfprint."""

from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple


class Place(NamedTuple):
    """In a workbook's `sheet`, the `line` is a row. `field` is a path of keys, a column, or a function's argument."""

    file: str = ""
    line: int | None = None
    field: str = ""
    sheet: str = ""

    @property
    def line_in_words(self) -> str:
        return f"{'row' if self.sheet else 'line'} {self.line}" if self.line else ""

    def __str__(self) -> str:
        return ", ".join(filter(None, (self.file, self.sheet and f"sheet “{self.sheet}”", self.line_in_words)))


class Cure:
    """A cure that depends on how sfprint is being used.

    `text` suits any front end. One that can do better looks up its own words by `key`, and fills in the `details`.
    """

    def __init__(self, key: str, text: str, /, **details: object) -> None:
        self.key, self.text, self.details = key, text, details

    def __str__(self) -> str:
        return self.text


class UserError(Exception):
    """Bad data or a refused action, with where it lies and what to do about it. A warning is one that is not raised."""

    def __init__(self, cause: str, cure: str | Cure, place: Place | Path | str = "") -> None:
        super().__init__(cause, cure, place)
        self.cause = cause
        self.cure = str(cure)
        self.keyed_cure = cure if isinstance(cure, Cure) else Cure("", cure)
        self.place = place if isinstance(place, Place) else Place(str(place))
        self.file = self.place.file or None
        self.line = self.place.line
        self.field = self.place.field or None

    @property
    def problems(self) -> list["UserError"]:
        return [self]

    def at(self, place: Place) -> "UserError":
        """The same mistake, found somewhere else."""
        return UserError(self.cause, self.keyed_cure, place._replace(field=place.field or self.place.field))

    def json(self) -> dict[str, str | int | None]:
        return {"file": self.file, "line": self.line, "field": self.field, "cause": self.cause, "cure": self.cure}

    def __str__(self) -> str:
        return f"{f'{self.place}: ' if self.file else ''}{self.cause} {self.cure}".rstrip()


class WrongCall(UserError):
    """The arguments themselves ask for something that makes no sense. `field` names the one at fault."""

    def __str__(self) -> str:
        return f"{self.field}: {super().__str__()}" if self.field and not self.file else super().__str__()


class UserErrors(UserError):
    """Several problems, reported together so that one edit can mend them all."""

    def __init__(self, problems: Sequence[UserError]) -> None:
        super().__init__(problems[0].cause, problems[0].keyed_cure, problems[0].place)
        self.args = (problems,)
        self._problems = problems

    @property
    def problems(self) -> list[UserError]:
        return list(self._problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, choices: Sequence[str]) -> str:
    """A cure for a mistyped word: the nearest choices, or failing that the first few."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(word.casefold(), by_folded, n=3):
        return f"Did you mean {' or '.join(by_folded[match] for match in near)}?"
    if not choices:
        return "There are none to choose from."
    return f"Choose from {', '.join(choices[:20])}{' and more' if len(choices) > 20 else ''}."
