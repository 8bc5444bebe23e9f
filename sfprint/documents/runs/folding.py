"""The solo book imposed as a booklet. Its pages are already of half size, so it is not laid out again."""

from pathlib import Path

from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import PADDING, Composer
from sfprint.press.pdf.rendering import Printed
from sfprint.press.pdf.workers import Workers


def folded(book: Path, options: PrintOptions, folder: Path, workers: Workers) -> Printed:
    from sfprint.press.pdf.binding import booklet  # pypdf is slow to load

    blank = workers.render(Composer(options, folder, booklet=True).compose(PADDING)._replace(padding=""))
    pdf, pages = booklet(book.read_bytes(), blank.pdf)
    return Printed(pdf, pages, (), blank.read)
