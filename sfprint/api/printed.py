"""The documents that a campaign has printed, and which of their pages differ from those on paper."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from sfprint.api.campaigns import Campaign
from sfprint.api.output import Output
from sfprint.api.results import Json, Written
from sfprint.campaign.folder import GM, PLAYERS
from sfprint.campaign.storage.loading import load_world
from sfprint.documents.catalogue import optional_names, reading_place
from sfprint.documents.runs.bundles import is_cards, is_one_sided
from sfprint.documents.runs.on_paper import note_first_printing, paper_copy
from sfprint.errors import Cure, Place, UserError, WrongCall, suggest
from sfprint.files.locks import locked
from sfprint.files.writing import lies_within
from sfprint.press.pdf.pages import first_page_picture, gathered, page_count, page_looks
from sfprint.press.print_record import PrintRecord

_SENTENCE = re.compile(r"[A-Z][a-z ].*[a-z][.!?]")  # and not a row of a table, or the middle of a paragraph


class PrintedDocument(NamedTuple):
    """`path` is inside its game's folder. It was `modified` at this many nanoseconds.

    `changed` are pages, counted from 1, and the `new_sentence` is not yet on paper.
    """

    path: str
    pages: int
    modified: int
    changed: Sequence[int] = ()
    new_sentence: str = ""

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @property
    def name(self) -> str:
        return Path(self.path).stem

    @property
    def is_repeat(self) -> bool:
        """A booklet or a bundle, whose pages are in other documents too."""
        return self.name in optional_names()


def document_at(folder: Path, path: str) -> PrintedDocument:
    return PrintedDocument(path, page_count(folder / path), (folder / path).stat().st_mtime_ns)


def _changes(folder: Path, document: PrintedDocument, *, two_sided_cards: bool) -> PrintedDocument:
    copy = paper_copy(folder, document.path)
    if document.is_repeat or not copy.is_file():
        return document
    old, new = page_looks(copy), page_looks(folder / document.path)
    digests, lines = {page.digest for page in old}, {line for page in old for line in page.lines}
    changed = {number for number, page in enumerate(new, 1) if page.digest not in digests}
    if two_sided_cards and is_cards(document.name):
        changed |= {min(len(new), number + 1 if number % 2 else number - 1) for number in changed}
    fresh = (
        [line for page in new for line in page.lines if line not in lines and _SENTENCE.fullmatch(line)] if old else []
    )
    return document._replace(changed=sorted(changed), new_sentence=max(fresh, key=len, default=""))


def printed_documents(game: Campaign) -> list[PrintedDocument]:
    """The GM's come first, and each reader's are in the order of a bundle."""
    paths = [
        path for path in PrintRecord(game.folder).files if path.endswith(".pdf") and (game.folder / path).is_file()
    ]
    paths.sort(key=lambda path: (not path.startswith(f"{GM}/"), reading_place(Path(path).stem), path))
    two_sided = load_world(game.folder).print.cards == "duplex"
    documents = (document_at(game.folder, path) for path in paths)
    return [_changes(game.folder, document, two_sided_cards=two_sided) for document in documents if document.pages]


def thumbnail(file: str | Path, width: int = 300) -> bytes:
    """The first page of a PDF, as a PNG."""
    if not (Path(file).is_file() and page_count(Path(file))):
        raise UserError("This is not a PDF that can be read.", "Print it again.", Path(file))
    return first_page_picture(Path(file), width)


class GatheredPages(NamedTuple):
    """`pages` are those taken from each document. With none, no file is `written`."""

    written: Written | None
    pages: dict[str, Sequence[int]]

    def json(self) -> Json:
        return {"file": str(self.written.file) if self.written else None, "changed": self.pages}


def _parts(folder: Path, pages: dict[str, Sequence[int]], cards: str) -> Iterator[tuple[Path, Sequence[int]]]:
    """Each page of a one-sided document is a part of its own."""
    for path, numbers in pages.items():
        if is_one_sided(Path(path).stem, cards):
            yield from ((folder / path, [number]) for number in numbers)
        else:
            yield folder / path, numbers


def _refuse_unprinted(paths: Sequence[str], known: Sequence[str]) -> None:
    for path in paths:
        if path not in known:
            raise WrongCall(f"“{path}” has not been printed.", suggest(path, known), Place(field="paths"))


def gather_pages(
    game: Campaign, file: str | Path, *, paths: Sequence[str] = (), whole: bool = False, force: bool = False
) -> GatheredPages:
    """One PDF of the changed pages of these documents, or of all; or of the `whole` of each. Print first.

    They then count as on paper. Where the cards are two-sided, blank pages make the whole file fit to print so.
    """
    output = Output(file, [".pdf"], force=force)
    with locked(game.folder, "print"):
        documents = printed_documents(game)
        _refuse_unprinted(paths, [document.path for document in documents])
        wanted = [document for document in documents if document.path in paths or not (paths or document.is_repeat)]
        pages = {each.path: list(range(1, each.pages + 1)) if whole else each.changed for each in wanted}
        pages = {path: numbers for path, numbers in pages.items() if numbers}
        secret = any(not path.startswith(f"{PLAYERS}/") for path in pages)
        if secret and lies_within(output.file, game.folder / PLAYERS):
            cause = "These pages hold your secrets, and this folder is for the players."
            raise WrongCall(cause, Cure("elsewhere", "Write them somewhere else."), output.file)
        written = None
        if pages:
            cards = load_world(game.folder).print.cards
            pdf = gathered(_parts(game.folder, pages, cards), "Pages to print", two_sided=cards == "duplex")
            written = output.write(pdf)._replace(pages=sum(map(len, pages.values())))
        note_first_printing(game.folder)
        for document in wanted:
            paper_copy(game.folder, document.path).unlink(missing_ok=True)
    return GatheredPages(written, pages)
