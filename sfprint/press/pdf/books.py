"""Binds several documents as one PDF/A book, with page numbers that run through it and files attached."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from sfprint.files.attachments import attach, sealed
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Draft
from sfprint.press.pdf.rendering import Printed, joined, render


class BookChapter(NamedTuple):
    """One that has been laid out. `marks` are its bookmarks, each with its page in the book."""

    title: str
    first: int
    texts: list[str]
    marks: list[tuple[str, int]]


# A draft that depends on the chapters laid out before it, as an index does.
Maker = Callable[[Sequence[BookChapter]], Draft]


def _read_back(title: str, first: int, pdf: bytes) -> BookChapter:
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
        marks = [(mark.get_title().strip(), first + mark.get_dest().get_index()) for mark in document.get_toc()]
    return BookChapter(title, first, texts, marks)


def _printed(composer: Composer, draft: Draft, first: int) -> Printed:
    # No chapter knows the length of the book, so each is numbered as if it were one piece of many.
    job = composer.compose(draft._replace(variables={**draft.variables, "in_pieces": True}))
    return render(job._replace(first_page=first, archival=True, tagged=False))


def _body(composer: Composer, makers: Sequence[tuple[str, Maker]], first: int) -> Iterator[tuple[BookChapter, Printed]]:
    chapters: list[BookChapter] = []
    for title, make in makers:
        printed = _printed(composer, make(chapters), first)
        chapters.append(_read_back(title, first, printed.pdf))
        first += printed.pages
        yield chapters[-1], printed


def bind_book(
    composer: Composer, front: Maker, makers: Sequence[tuple[str, Maker]], attachments: Mapping[str, bytes]
) -> Printed:
    """`front` is the cover and the contents. It is laid out twice: for its length, and then with the page numbers."""
    front_pages = _printed(composer, front([BookChapter(title, 0, [], []) for title, _ in makers]), 1).pages
    chapters, body = zip(*_body(composer, makers, front_pages + 1), strict=True)
    parts = [_printed(composer, front(chapters), 1), *body]
    pdf = joined([part.pdf for part in parts], [chapter.title for chapter in chapters])
    if attachments:
        attach(pdf, attachments)
    warnings = dict.fromkeys(warning for part in parts for warning in part.warnings)
    return Printed(sealed(pdf), sum(part.pages for part in parts), tuple(warnings))
