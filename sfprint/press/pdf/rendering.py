"""Turns a job into a PDF."""

import gc
import io
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from sfprint.errors import UserError
from sfprint.press.jobs import Job
from sfprint.press.pdf.engine import engine
from sfprint.press.pdf.finishing import finish
from sfprint.press.pdf.laying_out import fitted, laid_out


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
        document = laid_out(job, html, starts[-1], read)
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
        document = laid_out(job, html, starts[-1], read)
        pages += document.pages
        starts.append(job.first_page + len(pages))
    return _written(job, document.copy(pages)), starts


def _pdf(job: Job, read: set[Path]) -> tuple[Job, bytes, list[int]]:
    """With the job as it was finally set, and the number of each piece's first page and of the page after the last."""
    if job.planned_pages:
        (html,) = job.pieces
        if len((document := laid_out(job, html, job.first_page, read)).pages) == job.planned_pages:
            return job, _written(job, document), [job.first_page, job.first_page + job.planned_pages]
    job = fitted(job, read)
    return job, *(_all_at_once if job.tagged and not job.archival else _piece_by_piece)(job, read)


def render(job: Job) -> Printed:
    read: set[Path] = set()
    with _log_messages() as warnings:
        try:
            job, pdf, starts = _pdf(job, read)
            pages = starts.pop() - job.first_page
            if job.padding:
                from sfprint.press.pdf.binding import booklet  # pypdf is slow to load

                pdf, pages = booklet(pdf, _written(job, laid_out(job, job.padding, 1, read)))
        except engine().urls.FatalURLFetchingError as error:
            url = str(error).removeprefix("Error fetching ")[:200]
            cause = f"A template or a picture asks for {url}, which is missing or lies outside the campaign’s folder."
            raise UserError(cause, "Use only pictures, fonts and styles that are in that folder.") from None
    if (job.archival or job.tagged) and (missing := warnings.missing_letters & set("".join(job.pieces))):
        # PDF/A and PDF/UA forbid the empty box that stands for a missing letter, so one of our own takes its place.
        boxes = dict.fromkeys(map(ord, missing), "□")
        return render(job._replace(pieces=tuple(html.translate(boxes) for html in job.pieces)))
    return Printed(pdf, pages, (*job.warnings, *warnings.messages), frozenset(read), tuple(starts))
