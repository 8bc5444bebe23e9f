"""Lays out a job as a PDF."""

import gc
import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from sfprint.errors import UserError
from sfprint.files.packaged import FONTS
from sfprint.press.direct_pdf.glyphs import GlyphCache
from sfprint.press.direct_pdf.painting import picture_cache
from sfprint.press.html.fonts import font_faces
from sfprint.press.jobs import Job, PartHeight
from sfprint.press.pdf.engine import confined_fetcher, engine
from sfprint.press.pdf.finishing import finish

_MILLIMETRE = 96 / 25.4  # in CSS pixels


class Printed(NamedTuple):
    """`warnings` are about things left out, and `read` lists the campaign's files that templates called for.

    `starts` has the number of each piece's first page.
    """

    pdf: bytes
    pages: int
    warnings: tuple[str, ...]
    read: frozenset[Path] = frozenset()
    starts: tuple[int, ...] = (1,)


class _LogMessages(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.messages: dict[str, None] = {}
        self.missing_letters = set[str]()

    def emit(self, record: logging.LogRecord) -> None:
        # A missing subsetter is for `doctor` to report, and the composer has named any missing letters.
        if ".notdef" in (message := record.getMessage()) and isinstance(record.args, tuple):
            self.missing_letters.add(str(record.args[0]))
        elif "HarfBuzz" not in message:
            self.messages[message[:200]] = None


@contextmanager
def _log_messages() -> Iterator[_LogMessages]:
    logger = logging.getLogger("weasyprint")
    warnings = _LogMessages()
    logger.addHandler(warnings)
    try:
        yield warnings
    finally:
        logger.removeHandler(warnings)


def _base_url(folder: Path | None) -> str:
    return (folder.resolve() if folder else FONTS).as_uri() + "/"


class LoadedStyle(NamedTuple):
    """What every document of a run shares. `read` lists the campaign's files that the stylesheet called for."""

    fonts: Any
    stylesheet: Any
    glyphs: GlyphCache
    read: set[Path]


@lru_cache(maxsize=2)
def loaded_style(css: str, folder: Path | None) -> LoadedStyle:
    fonts = engine().text.fonts.FontConfiguration()
    read: set[Path] = set()
    where = {"base_url": _base_url(folder), "url_fetcher": confined_fetcher(folder, read)}
    stylesheet = engine().CSS(string=font_faces() + css, font_config=fonts, **where)
    return LoadedStyle(fonts, stylesheet, GlyphCache(fonts, stylesheet), read)


def _with_class(within: Any, *classes: str) -> list[Any]:
    """WeasyPrint's boxes, for the elements whose first class is one of these."""
    boxes = (box for box in within.descendants() if box.element is not None)
    return [box for box in boxes if box.element.get("class", "").partition(" ")[0] in classes]


def _drop_needless_headings(page: Any) -> None:
    """CSS cannot say that a heading is wanted only at the top of a page: see continued.html."""
    for heading in _with_class(page, "continued"):
        if heading.position_y > page.content_box_y() + _MILLIMETRE:
            heading.children = ()


def _laid_out(job: Job, html: str, first_page: int, read: set[Path], css: str = "") -> Any:
    style = loaded_style(job.css, job.folder and job.folder.resolve())
    read |= style.read
    styles = [style.stylesheet, engine().CSS(string=f"@page :first {{ counter-set: page {first_page} }} {css}")]
    page = engine().HTML(string=html, base_url=_base_url(job.folder), url_fetcher=confined_fetcher(job.folder, read))
    document = page.render(font_config=style.fonts, stylesheets=styles, cache=picture_cache(job.figures, style.glyphs))
    for laid in document.pages if 'class="continued"' in html else ():
        _drop_needless_headings(laid._page_box)
    if first_page == 1 and not any(page.bookmarks for page in document.pages):
        document.pages[0].bookmarks.append((1, document.metadata.title or "Start", (0, 0), "open"))
    return document


def _part_heights(job: Job, html: str, read: set[Path]) -> Iterator[PartHeight]:
    for page in _laid_out(job, html, 1, read, "@page { size: 1000mm 9000mm !important }").pages:
        for part in _with_class(page._page_box, "part")[:1]:
            top, whole = part.position_y, part.margin_height()
            notes = min((box.position_y - top for box in _with_class(part, "notes", "own")), default=whole)
            yield PartHeight(part.element.get("data-document", ""), whole / _MILLIMETRE, notes / _MILLIMETRE)


def _fitted(job: Job, read: set[Path]) -> Job:
    while job.refit:
        new = job.refit([height for html in job.pieces for height in _part_heights(job, html, read)])
        job = job._replace(pieces=new.pieces, figures=new.figures, refit=new.refit)
    return job


def _written(job: Job, document: Any) -> bytes:
    variant = "pdf/a-3b" if job.archival else "pdf/ua-1" if job.tagged else None
    return bytes(document.write_pdf(zoom=job.zoom, finisher=partial(finish, job.recipe), pdf_variant=variant))


def joined(pdfs: list[bytes], titles: Sequence[str] = ()) -> Any:
    """In a pypdf writer. With `titles`, the bookmarks of each PDF after the first go under its title."""
    from pypdf import PdfWriter

    logging.getLogger("pypdf").setLevel(logging.ERROR)  # it remarks that a clone has more objects than its source
    writer = PdfWriter(clone_from=io.BytesIO(pdfs[0]))
    for pdf, title in zip_longest(pdfs[1:], titles):
        writer.append(io.BytesIO(pdf), outline_item=title)
    return writer


def _piece_by_piece(job: Job, read: set[Path]) -> tuple[bytes, list[int]]:
    pdfs: list[bytes] = []
    starts = [job.first_page]
    for html in job.pieces:
        if pdfs:
            gc.collect()  # a worker collects only when told to
        document = _laid_out(job, html, starts[-1], read)
        pdfs.append(_written(job, document))
        starts.append(starts[-1] + len(document.pages))
        del document
    if len(pdfs) == 1:
        return pdfs[0], starts
    joined(pdfs).write(whole := io.BytesIO())
    return whole.getvalue(), starts


def _all_at_once(job: Job, read: set[Path]) -> tuple[bytes, list[int]]:
    """It takes more memory, but tags do not survive being joined."""
    pages: list[Any] = []
    starts = [job.first_page]
    for html in job.pieces:
        document = _laid_out(job, html, starts[-1], read)
        pages += document.pages
        starts.append(job.first_page + len(pages))
    return _written(job, document.copy(pages)), starts


def render(job: Job) -> Printed:
    read: set[Path] = set()
    with _log_messages() as warnings:
        try:
            job = _fitted(job, read)
            pdf, starts = (_all_at_once if job.tagged and not job.archival else _piece_by_piece)(job, read)
            pages = starts.pop() - job.first_page
            if job.padding:
                from sfprint.press.pdf.binding import booklet  # pypdf is slow to load

                pdf, pages = booklet(pdf, _written(job, _laid_out(job, job.padding, 1, read)))
        except engine().urls.FatalURLFetchingError as error:
            url = str(error).removeprefix("Error fetching ")[:200]
            cause = f"A template or a picture asks for {url}, which is missing or lies outside the campaign’s folder."
            raise UserError(cause, "Use only pictures, fonts and styles that are in that folder.") from None
    if (job.archival or job.tagged) and (missing := warnings.missing_letters & set("".join(job.pieces))):
        # PDF/A and PDF/UA forbid the empty box that stands for a missing letter, so one of our own takes its place.
        boxes = dict.fromkeys(map(ord, missing), "□")
        return render(job._replace(pieces=tuple(html.translate(boxes) for html in job.pieces)))
    return Printed(pdf, pages, (*job.warnings, *warnings.messages), frozenset(read), tuple(starts))
