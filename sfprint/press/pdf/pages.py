"""Looks at the pages of a finished PDF, and gathers pages from several into one."""

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdf import PdfWriter

from sfprint.press.ownership import MAKER, PDFIUM
from sfprint.press.print_record import digest

_COMPARED_DPI = 72


class PageLook(NamedTuple):
    """Two pages that look the same have the same `digest`."""

    digest: str
    lines: tuple[str, ...]


def _stamp(file: Path) -> tuple[int, int]:
    stat = file.stat()
    return stat.st_mtime_ns, stat.st_size


@lru_cache(maxsize=100)
def _looks(file: Path, stamp: tuple[int, int]) -> tuple[PageLook, ...]:
    with PDFIUM, pypdfium2.PdfDocument(file.read_bytes()) as document:
        return tuple(
            PageLook(
                digest(bytes(page.render(scale=_COMPARED_DPI / 72).buffer)),
                tuple(page.get_textpage().get_text_range().splitlines()),
            )
            for page in document
        )


def page_looks(file: Path) -> tuple[PageLook, ...]:
    """A file that is no PDF has no pages."""
    try:
        return _looks(file, _stamp(file))
    except pypdfium2.PdfiumError:
        return ()


def page_count(file: Path) -> int:
    try:
        with PDFIUM, pypdfium2.PdfDocument(file.read_bytes()) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return 0


def first_page_picture(file: Path, width: int) -> bytes:
    """A PNG, so many pixels wide."""
    return _first_page(file, _stamp(file), width)


@lru_cache(maxsize=100)
def _first_page(file: Path, stamp: tuple[int, int], width: int) -> bytes:
    with PDFIUM, pypdfium2.PdfDocument(file.read_bytes()) as document:
        page = document[0]
        picture = page.render(scale=width / page.get_width()).to_pil().copy()
    picture.save(png := io.BytesIO(), "PNG", compress_level=1)
    return png.getvalue()


def gathered(parts: Iterable[tuple[Path, Sequence[int]]], title: str, *, two_sided: bool) -> bytes:
    """These pages of each file, counted from 1. If it is `two_sided`, each part starts on a fresh sheet."""
    writer = PdfWriter()
    for file, numbers in parts:
        if two_sided and len(writer.pages) % 2:
            writer.add_blank_page()
        writer.append(io.BytesIO(file.read_bytes()), pages=[number - 1 for number in numbers], import_outline=False)
    writer.add_metadata({"/Title": title, "/Creator": MAKER})
    writer.write(pdf := io.BytesIO())
    return pdf.getvalue()
