"""Keeps a document as it stands on paper, once a newer one takes its place, so that the two can be compared."""

from contextlib import suppress
from pathlib import Path

from sfprint.errors import UserError
from sfprint.files.locks import own_file
from sfprint.files.writing import write_safely
from sfprint.press.print_record import PrintRecord

_FOLDER = "on-paper"


def paper_copy(folder: Path, path: str) -> Path:
    """There is none while the document itself is the one on paper. An empty one means that none is on paper."""
    return own_file(folder, f"{_FOLDER}/{path}")


def note_first_printing(folder: Path) -> None:
    """From now on, a new document counts as a change."""
    with suppress(OSError, UserError):
        own_file(folder, _FOLDER).mkdir(exist_ok=True)
        paper_copy(folder, "begun").touch()


def keep_paper_copy(record: PrintRecord, path: str) -> None:
    """Call it before the document is written."""
    copy = paper_copy(record.folder, path)
    with suppress(OSError, UserError):
        if not copy.exists() and (path in record.files or paper_copy(record.folder, "begun").exists()):
            write_safely(copy, (record.folder / path).read_bytes() if path in record.files else b"")
