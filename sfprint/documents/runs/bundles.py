"""One file of everything for the GM, and one for each ship."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from sfprint.documents.parts.frames import gm_frame, players_frame
from sfprint.press.html.composing import PADDING, Composer
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.press.pdf.rendering import Printed
from sfprint.press.pdf.workers import Workers
from sfprint.wording import spelled

_FIRST_PAGE = 3  # the contents have a sheet to themselves


class Bundle(NamedTuple):
    """`parts` are paths. `ship` is a name, which the GM's bundle lacks."""

    path: str
    ship: str
    parts: Sequence[str]


def is_cards(name: str) -> bool:
    return name.endswith(("-cards", "-deck"))


def is_one_sided(name: str, cards: str) -> bool:
    """Whether a document is to be stood up or cut up, so that nothing may be printed on its back."""
    return cards in ("fronts", "fold") if is_cards(name) else name in ("screen", "order-slips", "handouts")


def contents_page(wanted: Bundle, campaign: str, parts: Sequence[tuple[str, int, int]], sheet: Sheet) -> Draft:
    """Each part is a title, its number of pages and its first page."""
    frame = players_frame(sheet, "Contents", campaign) if wanted.ship else gm_frame(sheet, "Contents", campaign, "")
    variables = {"frame": frame, "reader": wanted.ship or "Galaxy Master", "campaign": campaign, "parts": parts}
    return Draft("contents.html", f"{campaign}: everything for {wanted.ship or 'the GM'}", variables)


def print_bundle(wanted: Bundle, campaign: str, folder: Path, composer: Composer, workers: Workers) -> Printed:
    from sfprint.press.pdf.binding import BundlePart, bundle  # pypdf is slow to load

    sheet = composer.sheet
    parts = [
        BundlePart(spelled(file.stem), file.read_bytes(), is_one_sided(file.stem, sheet.cards))
        for file in (folder / path for path in wanted.parts)
    ]
    starts = accumulate((part.sides for part in parts), initial=_FIRST_PAGE)
    listed = [(part.title, part.pages, start) for part, start in zip(parts, starts, strict=False)]
    # Tags do not survive the binding, so the bundle must not claim to have them.
    drafts = (contents_page(wanted, campaign, listed, sheet), PADDING)
    jobs = [composer.compose(draft)._replace(tagged=False) for draft in drafts]
    contents, padding = map(workers.render, jobs)
    read = contents.read.union(padding.read, *(job.pictures for job in jobs))
    pdf, pages = bundle(contents.pdf, parts, padding.pdf)
    return Printed(pdf, pages, (), read)
