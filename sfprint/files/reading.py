"""Reads a user's file in whatever encoding their editor chose."""

from math import inf
from pathlib import Path
from typing import NamedTuple

from sfprint.errors import Place, UserError, WrongCall

LARGEST_FILE = 50_000_000
_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


class Text(NamedTuple):
    """A file's text with its line endings untouched, and what it takes to write it back the same way."""

    text: str
    encoding: str = "utf_8"

    def encoded(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode("utf_8_sig")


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


def _decode_as(content: bytes, place: str, encoding: str) -> Text:
    try:
        return Text(content.decode(encoding), encoding)
    except LookupError:
        cure = "Give one such as utf-8, windows-1250, windows-1251 or mac-roman."
        raise WrongCall(f"There is no encoding called “{encoding}”.", cure, Place(field="encoding")) from None
    except ValueError:
        raise UserError(f"This is not text in {encoding}.", "Name another encoding, or none.", place) from None


def decode(content: bytes, place: str, encoding: str | None = None) -> Text:
    """Left to choose freely, the library takes short Western files for Chinese, and some UTF-8 for Windows-1252."""
    from charset_normalizer import from_bytes

    if encoding:
        return _decode_as(content, place, encoding)
    encodings = ["utf_8", *(_WIDE if b"\0" in content.rstrip(b"\0") else ["cp1252"])]
    matches = from_bytes(content, cp_isolation=encodings, threshold=inf)
    if (match := min(matches, key=lambda match: match.encoding == "cp1252", default=None)) is None:
        raise UserError("This is not text in an encoding that sfprint knows.", "Save it as plain text in UTF-8.", place)
    return Text(str(match), "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding)


def read_text(path: Path) -> Text:
    return decode(read_bytes(path), str(path))
