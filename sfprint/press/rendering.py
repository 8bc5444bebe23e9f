"""Lays out a job as a PDF."""

import gc
import io
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sfprint.errors import UserError
from sfprint.files.packaged import FONTS
from sfprint.press.engine import engine, fenced_fetcher
from sfprint.press.fonts import font_faces
from sfprint.press.jobs import Job


class Printed(NamedTuple):
    """`complaints` are about things left out, and `read` lists the campaign's files that templates called for."""

    pdf: bytes
    pages: int
    complaints: tuple[str, ...]
    read: frozenset[Path] = frozenset()


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.heard: dict[str, None] = {}

    def emit(self, record: logging.LogRecord) -> None:
        # A missing subsetter is for `doctor` to report, and the composer has named any missing letters.
        if "HarfBuzz" not in (message := record.getMessage()) and ".notdef" not in message:
            self.heard[message[:200]] = None


@contextmanager
def _listening() -> Iterator[_Complaints]:
    logger, complaints = logging.getLogger("weasyprint"), _Complaints()
    logger.addHandler(complaints)
    try:
        yield complaints
    finally:
        logger.removeHandler(complaints)


@contextmanager
def _uncollected() -> Iterator[None]:
    """Layout makes a great many objects and frees few, so collecting as it goes is wasted time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _base_url(folder: Path | None) -> str:
    return (folder.resolve() if folder else FONTS).as_uri() + "/"


@lru_cache(maxsize=2)
def house_style(css: str, folder: Path | None) -> tuple[Any, Any, set[Path]]:
    """The loaded fonts and the parsed stylesheet, which every document of a run shares."""
    fonts = engine().text.fonts.FontConfiguration()
    read: set[Path] = set()
    where = {"base_url": _base_url(folder), "url_fetcher": fenced_fetcher(folder, read)}
    return fonts, engine().CSS(string=font_faces() + css, font_config=fonts, **where), read


def _render_piece(job: Job, html: str, first_page: int, read: set[Path]) -> tuple[bytes, int]:
    fonts, style, read_for_style = house_style(job.css, job.folder)
    read |= read_for_style
    styles = [style, engine().CSS(string=f"@page :first {{ counter-set: page {first_page} }}")]
    page = engine().HTML(string=html, base_url=_base_url(job.folder), url_fetcher=fenced_fetcher(job.folder, read))
    document = page.render(font_config=fonts, stylesheets=styles)
    return document.write_pdf(zoom=job.zoom), len(document.pages)


def _joined(pdfs: list[bytes]) -> bytes:
    from pypdf import PdfWriter

    writer, joined = PdfWriter(clone_from=io.BytesIO(pdfs[0])), io.BytesIO()
    for pdf in pdfs[1:]:
        writer.append(io.BytesIO(pdf))
    writer.write(joined)
    return joined.getvalue()


def render(job: Job) -> Printed:
    pdfs: list[bytes] = []
    read: set[Path] = set()
    pages = 0
    with _listening() as complaints:
        for html in job.pieces:
            if pdfs:
                gc.collect()
            try:
                with _uncollected():
                    pdf, count = _render_piece(job, html, pages + 1, read)
            except engine().urls.FatalURLFetchingError as error:
                cause = f"A template or a picture asks for a file that cannot be had: {str(error)[:200]}."
                raise UserError(cause, "Put the file inside the campaign’s folder, or take out its name.") from None
            pdfs.append(pdf)
            pages += count
    return Printed(
        pdfs[0] if len(pdfs) == 1 else _joined(pdfs), pages, (*job.complaints, *complaints.heard), frozenset(read)
    )
