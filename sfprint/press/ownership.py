"""Tells a file that sfprint can simply make again from one that may hold somebody's work."""

import io
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

MAKER = "sfprint"
RECIPE = "SfprintRecipe"  # a key among a PDF's facts about itself
PDFIUM = Lock()  # pypdfium2 cannot be used by two threads at once
_UNANSWERED = (None, "", "/Off")


def _has_been_written_on(pdf: bytes) -> bool:
    """A viewer adds its changes to the end of the file, or else saves answers and comments as annotations."""
    from pypdf import PdfReader

    if pdf.count(b"%%EOF") > 1:
        return True
    marks = [mark.get_object() for page in PdfReader(io.BytesIO(pdf)).pages for mark in page.get("/Annots", ())]
    return any(mark.get("/Subtype") not in ("/Link", "/Widget") or mark.get("/V") not in _UNANSWERED for mark in marks)


def _seal(content: bytes) -> bytes:
    return b"<!-- %b %b -->\n" % (MAKER.encode(), sha256(content).hexdigest()[:32].encode())


def sealed_text(markup: str) -> str:
    """HTML or SVG with a last line by which any later edit will show."""
    return markup + _seal(markup.encode()).decode()


def picture_seal(picture: "Image") -> str:
    """An editor may keep a PNG's notes, so this one is a digest of its pixels."""
    return sha256(picture.tobytes()).hexdigest()[:32]


def _picture_made_here(path: Path) -> bool:
    from PIL import Image

    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError), Image.open(path) as picture:
        return MAKER in picture.info and picture.info[MAKER] == picture_seal(picture)
    return False


def made_here(path: Path) -> bool:
    """Whether this is a PDF, a picture or a web page just as sfprint wrote it, which it can write again."""
    if path.suffix.lower() == ".png":
        return _picture_made_here(path)
    if path.suffix.lower() != ".pdf":
        content = path.read_bytes()
        return content.endswith(_seal(content[: -len(_seal(b""))]))
    import pypdfium2

    try:
        with PDFIUM, pypdfium2.PdfDocument(path) as document:
            if document.get_metadata_value("Creator") != MAKER or document.count_attachments():
                return False
    except pypdfium2.PdfiumError:
        return False
    return not _has_been_written_on(path.read_bytes())


def recipe_in(path: Path) -> str:
    import pypdfium2

    with PDFIUM, suppress(pypdfium2.PdfiumError), pypdfium2.PdfDocument(path) as document:
        return str(document.get_metadata_value(RECIPE))
    return ""


def is_whole(pdf: bytes) -> bool:
    """Some viewers pad a file past its end."""
    return b"%%EOF" in pdf.rstrip(b"\0\t\n\r ")[-32:]
