"""Tells a file that sfprint can simply make again from one that may hold somebody's work."""

import io
from pathlib import Path

MAKER = "sfprint"
_UNANSWERED = (None, "", "/Off")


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


def is_whole(pdf: bytes) -> bool:
    """Some viewers pad a file past its end."""
    return b"%%EOF" in pdf.rstrip(b"\0\t\n\r ")[-32:]
