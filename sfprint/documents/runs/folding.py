"""The solo book imposed as a booklet. Its pages are already of half size, so it is not laid out again."""

from pathlib import Path

from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import PADDING, Composer
from sfprint.press.pdf.rendering import Printed, render


def folded(book: Path, options: PrintOptions, folder: Path) -> Printed:
    from sfprint.press.pdf.binding import booklet

    blank = render(Composer(options, folder, booklet=True).compose(PADDING)._replace(padding=""))
    pdf, pages = booklet(book.read_bytes(), blank.pdf)
    return Printed(pdf, pages, (), blank.read)
