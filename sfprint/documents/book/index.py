"""The book's index of names, made from its pages once they are laid out."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple
from unicodedata import normalize

from sfprint.documents.book.pages import Book
from sfprint.press.jobs import Draft, batches
from sfprint.press.pdf.books import BookChapter

_TO_A_PIECE = 900


class Name(NamedTuple):
    """`chapter` is the title of the one that has its main entry."""

    name: str
    kind: str
    chapter: str


class IndexEntry(NamedTuple):
    """`mentions` are runs of pages, such as '4–6'."""

    name: str
    kind: str
    main: int | None
    mentions: list[str]


def _pages_naming(name: str, chapter: BookChapter | None) -> list[int]:
    pages = [(page, text) for page, text in enumerate(chapter.texts, chapter.first) if name in text] if chapter else []
    return [page for page, text in pages if re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text)]


def _runs(pages: list[int]) -> list[str]:
    runs = ([page for _, page in run] for _, run in groupby(enumerate(pages), key=lambda pair: pair[1] - pair[0]))
    return [f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs]


def _filed_under(name: str) -> str:
    return "".join(letter for letter in normalize("NFKD", name.casefold()) if letter.isalnum() or letter == " ") or name


def _entries(names: Sequence[Name], chapters: Sequence[BookChapter], story: str) -> list[IndexEntry]:
    by_title = {chapter.title: chapter for chapter in chapters}
    marks = {(chapter.title, mark): page for chapter in chapters for mark, page in reversed(chapter.marks)}
    entries = []
    for name, kind, home in sorted(dict.fromkeys(names), key=lambda entry: _filed_under(entry.name)):
        main = marks.get((home, name)) or next(iter(_pages_naming(name, by_title.get(home))), None)
        mentions = [page for page in _pages_naming(name, by_title.get(story)) if page != main]
        entries += [IndexEntry(name, kind, main, _runs(mentions))] if main or mentions else []
    return entries


def index(names: Sequence[Name], chapters: Sequence[BookChapter], story: str, book: Book) -> Draft:
    """Each name has its main page, and then those of the chapter called `story` on which it comes up."""
    entries = _entries(names, chapters, story)
    columns = 2 if book.sheet.narrow else 3

    def letters(some: Sequence[IndexEntry]) -> list[tuple[str, list[Sequence[IndexEntry]]]]:
        groups = groupby(some, key=lambda entry: _filed_under(entry.name)[0])
        return [(letter.upper(), batches(list(run), columns)) for letter, run in groups]

    pieces = [{"letters": letters(some)} for some in batches(entries, _TO_A_PIECE)]
    return Draft("book-index.html", book.title, {"frame": book.frame("Index"), "columns": columns}, pieces)
