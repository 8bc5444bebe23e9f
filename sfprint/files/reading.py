"""Reads a user's file in whatever encoding their editor chose."""

import codecs
from pathlib import Path
from typing import NamedTuple

from sfprint.errors import UserError

LARGEST_FILE = 50_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


class Text(NamedTuple):
    """A file's text with its line endings untouched, and what it takes to write it back the same way."""

    text: str
    encoding: str = "utf-8"
    mark: bytes = b""

    def encoded(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError:
            return codecs.BOM_UTF8 + text.encode()


def read_bytes(path: Path, limit: int = LARGEST_FILE) -> bytes:
    try:
        if not path.is_file():
            what = "This is a folder, not a file." if path.is_dir() else "There is no such file."
            raise UserError(what, "Check the name and the folder that it is in.", str(path))
        if (size := path.stat().st_size) > limit:
            cause = f"The file holds {size / 1e6:,.0f} MB, past the limit of {limit / 1e6:,.0f} MB."
            raise UserError(cause, "Check that it is the right file, or make it smaller.", str(path))
        return path.read_bytes()
    except OSError as error:
        cure = "Check that you may read it, and that no other program has it locked."
        raise UserError(f"The file cannot be read ({error.strerror}).", cure, str(path)) from None


def _likely_encodings(content: bytes) -> tuple[bytes, list[str]]:
    """Its byte order mark, if it has one, and the encodings to try."""
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return mark, [encoding]
    # With no mark, UTF-16 shows by the zero half of its first letter.
    if content[:1] == b"\0":
        return b"", ["utf-16-be"]
    if content[1:2] == b"\0":
        return b"", ["utf-16-le"]
    return b"", ["utf-8", "cp1252"]


def decode(content: bytes, place: str) -> Text:
    mark, encodings = _likely_encodings(content)
    for encoding in encodings:
        try:
            return Text(content[len(mark) :].decode(encoding), encoding, mark)
        except UnicodeDecodeError:
            continue
    raise UserError("This is not text in an encoding that sfprint knows.", "Save it as plain text in UTF-8.", place)


def read_text(path: Path) -> Text:
    return decode(read_bytes(path), str(path))
