"""Measures what is on a PDF's pages, in millimetres from the top left."""

import ctypes
import math
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as raw
from PIL import ImageChops, ImageStat

from tests.pages import POINT, reader


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    def holds(self, other, inset=0):
        return (
            min(other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom)
            >= inset
        )


class Letter(NamedTuple):
    text: str
    box: Box
    points: float
    upright: bool


class Page(NamedTuple):
    box: Box
    letters: list[Letter]

    def within(self, box):
        """Its letters there, without spaces."""
        return "".join(letter.text for letter in self.letters if box.holds(letter.box))


def _letters(page):
    text, matrix, (edge, _, _, head) = page.get_textpage(), raw.FS_MATRIX(), page.get_mediabox()
    for index in range(text.count_chars()):
        if not (letter := chr(raw.FPDFText_GetUnicode(text, index))).isspace():
            raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            left, bottom, right, top = text.get_charbox(index)
            box = Box(*(length * POINT for length in (left - edge, head - top, right - edge, head - bottom)))
            points = abs(raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d))
            yield Letter(letter.replace("\x02", "-"), box, points, matrix.a > 0)


def measured(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [Page(Box(0, 0, *(side * POINT for side in page.get_size())), list(_letters(page))) for page in document]


def polylines(pdf, number):
    """Every run of straight lines on a page, as its points."""
    page, runs = reader(pdf).pages[number], []
    head = float(page.mediabox.top)

    def follow(operator, operands, matrix, _):
        if operator in (b"m", b"l"):
            (x, y), (a, b, c, d, e, f) = map(float, operands), matrix
            runs.extend([[]] * (operator == b"m"))
            runs[-1].append(complex(a * x + c * y + e, head - (b * x + d * y + f)) * POINT)

    page.extract_text(visitor_operand_before=follow)
    return runs


def outlines(pdf, number):
    """The cards on a page: its rectangles of more than 60 by 80."""
    corners = (run for run in polylines(pdf, number) if len(run) == 4)
    boxes = (Box(run[0].real, run[0].imag, run[2].real, run[2].imag) for run in corners)
    return [box for box in boxes if box.size[0] > 60 and box.size[1] > 80]


def pictures(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.render(scale=2).to_pil().convert("RGB") for page in document]


def ink(picture):
    return 255 - ImageStat.Stat(picture.convert("L")).mean[0]


def colourful(picture):
    red, _, blue = picture.split()
    return ImageChops.difference(red, blue).getbbox() is not None
