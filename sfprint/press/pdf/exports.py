"""A job as a web page or as pictures."""

import io
from collections.abc import Iterator

from sfprint.press.html.fonts import font_faces
from sfprint.press.jobs import Job
from sfprint.press.ownership import MAKER, picture_seal, sealed_text


def web_page(job: Job) -> str:
    """One file that carries its own styles and fonts."""
    bodies = "".join(html.partition("<body>")[2].rpartition("</body>")[0] for html in job.pieces[1:])
    style = f"<style>{font_faces(embedded=True)}{job.css}</style>"
    page = job.pieces[0].replace("</head>", f"{style}</head>", 1).replace("</body>", f"{bodies}</body>", 1)
    return sealed_text(page)


def pictures(pdf: bytes, dpi: int) -> Iterator[bytes]:
    """A PNG for each page, without any bleed."""
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            page.set_cropbox(*page.get_trimbox())
            picture, notes = page.render(scale=dpi / 72).to_pil(), PngInfo()
            notes.add_text("Software", MAKER)
            notes.add_text(MAKER, picture_seal(picture))
            picture.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi), pnginfo=notes)
            yield file.getvalue()
