"""What passes through the press: a document's draft, and the job made from it."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sfprint.press.direct_pdf.painting import PaintedFigure

T = TypeVar("T")


class PartHeight(NamedTuple):
    """Of one `part` of a document on a page that never ends, in millimetres."""

    document: str
    whole: float
    before_notes: float


class Draft(NamedTuple):
    """A template and its variables.

    A long document gives `pieces`: further variables for each run of the template. The runs are laid out one
    at a time, which bounds the memory, and joined. Links between them are lost, and so is the count of pages.

    One that must fill its pages exactly is laid out on trial, and `refit` makes new pieces to suit. A draft
    of one piece is spared that if it takes just its `planned_pages` as it stands.
    """

    template: str
    title: str
    variables: Mapping[str, Any]
    pieces: Sequence[Mapping[str, Any]] = ({},)
    refit: "Callable[[list[PartHeight]], Draft] | None" = None
    planned_pages: int = 0


class Job(NamedTuple):
    """All that decides a PDF's bytes. It may read files in `folder`, and nowhere else but sfprint's fonts.

    With `padding`, the HTML of a blank page, it is imposed as a booklet. If `archival`,
    it is PDF/A, to keep. It is `as_shipped` if no template or style sheet of the GM's has had a hand in it.
    `pictures` are the files that have been written into its HTML, and `figures` the drawings that are to be painted.
    """

    pieces: tuple[str, ...]
    css: str
    zoom: float = 1
    folder: Path | None = None
    warnings: tuple[str, ...] = ()
    tagged: bool = False
    padding: str = ""
    first_page: int = 1
    archival: bool = False
    as_shipped: bool = False
    pictures: tuple[Path, ...] = ()
    figures: tuple[PaintedFigure, ...] = ()
    refit: "Callable[[list[PartHeight]], Job] | None" = None
    planned_pages: int = 0
    recipe: str = ""  # how to make it again, which its PDF keeps


def batches(things: Sequence[T], size: int) -> list[Sequence[T]]:
    """For a draft's pieces. There is always a first, though it may be empty."""
    return [things[start : start + size] for start in range(0, len(things) or 1, size)]
