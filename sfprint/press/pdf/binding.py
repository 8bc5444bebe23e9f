"""Puts finished pages together, as a booklet to fold or as a bundle to print in one go."""

import io
from collections.abc import Sequence
from typing import NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, NameObject, PdfObject, TextStringObject

from sfprint.files.attachments import pdf_dictionary
from sfprint.press.ownership import MAKER


class BundlePart(NamedTuple):
    """One document of a bundle. The pages of a `one_sided` one each get a blank back."""

    title: str
    pdf: bytes
    one_sided: bool = False

    @property
    def pages(self) -> int:
        return len(PdfReader(io.BytesIO(self.pdf)).pages)

    @property
    def sides(self) -> int:
        """With its padding."""
        return 2 * self.pages if self.one_sided else self.pages + self.pages % 2


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side of each sheet, counted from 1. Those past the end are padding."""
    last = -(-pages // 4) * 4
    return [(last - side, side + 1) if side % 2 == 0 else (side + 1, last - side) for side in range(last // 2)]


def _bytes_of(writer: PdfWriter) -> bytes:
    writer.write(whole := io.BytesIO())
    return whole.getvalue()


def _stream(writer: PdfWriter, data: bytes, **entries: PdfObject) -> PdfObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(pdf_dictionary(**entries))
    return writer._add_object(stream.flate_encode())


def _as_form(writer: PdfWriter, page: PageObject) -> PdfObject:
    """A page that can be drawn on another without parsing its contents."""
    contents = page.get_contents()
    return _stream(
        writer,
        contents.get_data() if contents is not None else b"",
        Type=NameObject("/XObject"),
        Subtype=NameObject("/Form"),
        BBox=ArrayObject(page.mediabox),
        Resources=page.raw_get("/Resources").clone(writer),
    )


def booklet(pdf: bytes, padding: bytes) -> tuple[bytes, int]:
    """Two pages to a side, at their own size, for a printer that turns the paper on its short edge."""
    source = PdfReader(io.BytesIO(pdf))
    blank = PdfReader(io.BytesIO(padding)).pages[0]
    writer = PdfWriter()
    writer.pdf_header = source.pdf_header
    width, height = float(blank.mediabox.width), float(blank.mediabox.height)
    for side, numbers in enumerate(booklet_order(len(source.pages))):
        left, right = (_as_form(writer, source.pages[n - 1] if n <= len(source.pages) else blank) for n in numbers)
        page = writer.add_blank_page(2 * width, height)
        drawing = _stream(writer, b"q /Left Do Q q 1 0 0 1 %.3f 0 cm /Right Do Q" % width)
        halves = pdf_dictionary(XObject=pdf_dictionary(Left=left, Right=right))
        page.update(pdf_dictionary(Contents=drawing, Resources=halves))
        writer.add_outline_item(title=f"Sheet {side // 2 + 1}: pages {numbers[0]} and {numbers[1]}", page_number=side)
    writer.add_metadata({"/Title": f"{source.metadata.title if source.metadata else ''}, booklet", "/Creator": MAKER})
    writer.root_object[NameObject("/Lang")] = TextStringObject(source.root_object.get("/Lang", ""))
    return _bytes_of(writer), len(writer.pages)


def bundle(contents: bytes, parts: Sequence[BundlePart], padding: bytes) -> tuple[bytes, int]:
    """The contents and then each part, every one starting on the front of a sheet."""
    writer = PdfWriter(clone_from=io.BytesIO(contents))
    blank = PdfReader(io.BytesIO(padding)).pages[0]
    if len(writer.pages) % 2:
        writer.add_page(blank)
    for part in parts:
        first = len(writer.pages)
        writer.append(io.BytesIO(part.pdf), outline_item=part.title)
        for back in range(first + 1, first + part.sides, 2) if part.one_sided else ():
            writer.insert_page(blank, back)
        if len(writer.pages) % 2:
            writer.add_page(blank)
    return _bytes_of(writer), len(writer.pages)
