"""A job as a web page or as pictures, and how to know such files again."""

import io
from collections.abc import Iterator
from pathlib import Path

from sfprint.press.fonts import font_faces
from sfprint.press.jobs import Job

MAKER = "sfprint"
_UNANSWERED = (None, "", "/Off")


def web_page(job: Job) -> str:
    """One file that carries its own styles and fonts."""
    bodies = "".join(html.partition("<body>")[2].rpartition("</body>")[0] for html in job.pieces[1:])
    style = f"<style>{font_faces(embedded=True)}{job.css}</style>"
    return job.pieces[0].replace("</head>", f"{style}</head>", 1).replace("</body>", f"{bodies}</body>", 1)


def pictures(pdf: bytes, dpi: int) -> Iterator[bytes]:
    """A PNG for each page, without any bleed."""
    import pypdfium2
    from PIL.PngImagePlugin import PngInfo

    notes = PngInfo()
    notes.add_text("Software", MAKER)
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            picture = io.BytesIO()
            page.set_cropbox(*page.get_trimbox())
            page.render(scale=dpi / 72).to_pil().save(picture, "PNG", dpi=(dpi, dpi), pnginfo=notes)
            yield picture.getvalue()


def _has_been_written_on(pdf: bytes) -> bool:
    """A viewer adds its changes to the end of the file, or else saves answers and comments as annotations."""
    from pypdf import PdfReader

    if pdf.count(b"%%EOF") > 1:
        return True
    marks = [mark.get_object() for page in PdfReader(io.BytesIO(pdf)).pages for mark in page.get("/Annots", ())]
    return any(mark.get("/Subtype") not in ("/Link", "/Widget") or mark.get("/V") not in _UNANSWERED for mark in marks)


def made_here(path: Path) -> bool:
    """Whether this is a PDF, a picture or a web page just as sfprint wrote it, which it can write again."""
    if path.suffix.lower() != ".pdf":
        with path.open("rb") as file:
            return path.suffix.lower() in (".png", ".svg", ".html") and MAKER.encode() in file.read(1_000)
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(path) as document:
            if document.get_metadata_value("Creator") != MAKER or document.count_attachments():
                return False
    except pypdfium2.PdfiumError:
        return False
    return not _has_been_written_on(path.read_bytes())
