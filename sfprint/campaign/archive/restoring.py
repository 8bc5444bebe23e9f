"""Checks an archive and gives its folder back. Nothing is written until all of it has been checked."""

import os
import shutil
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sfprint.campaign.archive.manifest import (
    ANOTHER_COPY,
    LARGEST_ARCHIVE,
    MANIFEST,
    ListedFile,
    Manifest,
    read_manifest,
)
from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.errors import Cure, UserError
from sfprint.files.attachments import AttachedFiles, TooLong, Unreadable, seal_is_broken
from sfprint.files.reading import LARGEST_FILE, read_bytes
from sfprint.files.writing import writing_to

# On the cover, where they outlast "print to PDF".
ARCHIVE_MARK = "A playable sfprint archive"
KEEPSAKE_MARK = "A keepsake for the crew"

_MARGIN = 1024  # a PDF's header and its end may lie this far inside the file


class Unpacked(NamedTuple):
    manifest: Manifest
    files: dict[str, bytes]


def _altered(how: str, place: str) -> UserError:
    return UserError(f"The archive has been altered or damaged: {how}.", ANOTHER_COPY, place)


def _opened(pdf: bytes, place: str) -> AttachedFiles:
    if b"%PDF-" not in pdf[:_MARGIN]:
        raise UserError("This is not a PDF.", "Give the archive that sfprint wrote.", place)
    if b"%%EOF" not in pdf[-_MARGIN:]:
        raise UserError("This PDF is cut off: its end is missing.", "Copy or download it again, in full.", place)
    try:
        attached = AttachedFiles(pdf)
    except Unreadable:
        raise _altered("it cannot be opened as a PDF", place) from None
    if MANIFEST not in attached.names:
        raise _no_manifest(attached, pdf, place)
    return attached


def _no_manifest(attached: AttachedFiles, pdf: bytes, place: str) -> UserError:
    words = "".join(attached.words().split())
    if CAMPAIGN_FILE in attached.names or seal_is_broken(pdf):
        return _altered("its manifest is missing", place)
    if KEEPSAKE_MARK.replace(" ", "") in words:
        return UserError("This is a players’ keepsake, which holds no campaign.", "Ask the GM for theirs.", place)
    if ARCHIVE_MARK.replace(" ", "") in words:
        cause = "This archive has lost its attachments, as happens with “print to PDF”."
        return UserError(cause, "Find the file that sfprint wrote, and copy it as a file.", place)
    return UserError(
        "This PDF is not an sfprint archive.", Cure("make-archive", "Archive a campaign to make one."), place
    )


def _read(attached: AttachedFiles, name: str, most: int, place: str) -> bytes:
    if name not in attached.names:
        raise _altered(f"“{name}” is missing", place)
    try:
        return attached.read(name, most)
    except Unreadable:
        raise _altered(f"“{name}” cannot be unpacked", place) from None
    except TooLong:
        cure = f"Do not trust this file. {ANOTHER_COPY}"
        raise UserError(f"“{name}” unpacks past its size limit.", cure, place) from None


def _checked(attached: AttachedFiles, file: ListedFile, place: str) -> bytes:
    content = _read(attached, file.name, LARGEST_FILE, place)
    if len(content) != file.size or sha256(content).hexdigest() != file.sha256:
        raise _altered(f"“{file.name}” does not match its checksum", place)
    return content


def unpack(path: Path, *, salvage: bool = False) -> Unpacked:
    """With `salvage`, damage to the pages is overlooked so long as every attachment is whole."""
    pdf = read_bytes(path, LARGEST_ARCHIVE)
    place = str(path)
    attached = _opened(pdf, place)
    manifest = read_manifest(_read(attached, MANIFEST, LARGEST_FILE, place), place)
    files = {file.name: _checked(attached, file, place) for file in manifest.files}
    if not salvage and seal_is_broken(pdf):
        cause = "The archive’s pages have been altered or damaged, though the campaign inside matches its checksums."
        raise UserError(cause, Cure("salvage", "Use another copy, or salvage the campaign from this one."), place)
    return Unpacked(manifest, files)


def refuse_occupied(folder: Path) -> None:
    with writing_to(folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise UserError(
                "This is not an empty folder.",
                Cure("empty-folder", "Choose a new folder, or an empty one."),
                str(folder),
            )


def write_folder(files: dict[str, bytes], folder: Path) -> None:
    """The files are gathered out of sight and then moved, so that a failure leaves no half a campaign."""
    refuse_occupied(folder)
    existed = folder.exists()
    draft = (folder if existed else folder.parent) / f".restoring.{os.getpid()}.part"
    with writing_to(folder):
        try:
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content)
            if not existed:
                draft.rename(folder)
                return
            for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == CAMPAIGN_FILE):
                entry.rename(folder / entry.name)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
