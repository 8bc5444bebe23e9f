"""What results have in common, so that a front end can show any of them."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from sfprint.errors import Cure as Cure
from sfprint.errors import UserError as UserError
from sfprint.errors import UserErrors as UserErrors
from sfprint.errors import WrongCall as WrongCall

Json = dict[str, Any]
Warnings = Sequence[UserError | str]


class Listing(NamedTuple):
    headings: Sequence[str]
    rows: Iterable[Sequence[object]]


Summary = Iterator[str | Listing]


class Result(Protocol):
    def json(self) -> Json:
        """As plain data. Its keys are never taken away."""

    def summary(self) -> Summary:
        """As lines and tables, for a person to read."""


class Written(NamedTuple):
    """A file that has been written. Only a PDF has `pages`."""

    file: Path
    pages: int = 0
    warnings: Warnings = ()
