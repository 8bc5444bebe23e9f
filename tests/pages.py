"""Makes documents for tests, and reads PDFs back."""

import io
from pathlib import Path

import pypdfium2
from pypdf import PdfReader

from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.pdf.rendering import render
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.world import Recipe

POINT = 25.4 / 72


def rolled(seed="42", rules=None, **recipe):
    return roll_campaign("Red Cluster", Recipe(seed=seed, **recipe), rules or HouseRules())


def pdf_of(draft, **options):
    """`draft` takes a sheet. WeasyPrint must have nothing to complain of."""
    composer = Composer(PrintOptions(**options))
    printed = render(composer.compose(draft(composer.sheet)))
    assert printed.warnings == ()
    return printed.pdf


def reader(pdf):
    return PdfReader(io.BytesIO(pdf.read_bytes() if isinstance(pdf, Path) else pdf))


def page_texts(pdf):
    """Each page's words, with single spaces between them."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().replace("\ufffe", "-").split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def bookmarks(pdf):
    def titles(outline):
        return [title for item in outline for title in (titles(item) if isinstance(item, list) else [item.title])]

    return titles(reader(pdf).outline)


def font_names(pdf):
    fonts = (font for page in reader(pdf).pages for font in page["/Resources"]["/Font"].values())
    return {str(font.get_object()["/BaseFont"]).partition("+")[2] for font in fonts}
