"""Checks an archive and gives its folder back. Nothing is written until all of it has been checked."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from sfprint.campaign.archive.manifest import (
    ANOTHER_COPY,
    LARGEST_ARCHIVE,
    MANIFEST,
    ListedFile,
    Manifest,
    clashing,
    read_manifest,
)
from sfprint.campaign.folder import CAMPAIGN_FILE
from sfprint.errors import Cure, UserError
from sfprint.files.attachments import AttachedFiles, BrokenPdf, TooLong, seal_is_broken
from sfprint.files.names import for_windows
from sfprint.files.reading import LARGEST_FILE, read_bytes
from sfprint.files.writing import writing_to

# On the cover, where they outlast "print to PDF".
ARCHIVE_MARK = "A playable sfprint archive"
KEEPSAKE_MARK = "A keepsake for the crew"

_ON_WINDOWS = os.name == "nt"
_DRAFTS = ".restoring.*.part"
_CLUTTER = (".DS_Store", "Thumbs.db", "desktop.ini")  # left by a file manager that has looked at a folder
_MARGIN = 1024  # a PDF's header and its end may lie this far inside the file


class Unpacked(NamedTuple):
    manifest: Manifest
    files: Mapping[str, Callable[[], bytes]]  # each is unpacked when it is wanted, which spares memory


def _altered(how: str, place: str) -> UserError:
    return UserError(f"The archive has been altered or damaged: {how}.", ANOTHER_COPY, place)


def _opened(pdf: bytes, place: str) -> AttachedFiles:
    if b"%PDF-" not in pdf[:_MARGIN]:
        raise UserError("This is not a PDF.", "Give the archive that sfprint wrote.", place)
    if b"%%EOF" not in pdf[-_MARGIN:]:
        raise UserError("This PDF is cut off: its end is missing.", "Copy or download it again, in full.", place)
    try:
        attached = AttachedFiles(pdf)
    except BrokenPdf:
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
    except BrokenPdf:
        raise _altered(f"“{name}” cannot be unpacked", place) from None
    except TooLong:
        cure = f"Do not trust this file. {ANOTHER_COPY}"
        raise UserError(f"“{name}” unpacks past its size limit.", cure, place) from None


def _checked(attached: AttachedFiles, file: ListedFile, place: str) -> bytes:
    content = _read(attached, file.name, LARGEST_FILE, place)
    if len(content) != file.size or sha256(content).hexdigest() != file.sha256:
        raise _altered(f"“{file.name}” does not match its checksum", place)
    return content


def _name_here(name: str) -> str:
    """An older sfprint packed names that Windows cannot hold."""
    return for_windows(name) if _ON_WINDOWS else name


def unpack(path: Path, *, salvage: bool = False) -> Unpacked:
    """With `salvage`, damage to the pages is overlooked so long as every attachment is whole."""
    pdf = read_bytes(path, LARGEST_ARCHIVE)
    place = str(path)
    attached = _opened(pdf, place)
    manifest = read_manifest(_read(attached, MANIFEST, LARGEST_FILE, place), place)
    for file in manifest.files:
        _checked(attached, file, place)
    files = {_name_here(file.name): partial(_checked, attached, file, place) for file in manifest.files}
    if len(files) < len(manifest.files) or clashing(list(files)):
        raise UserError("Two files in this archive would have one name on Windows.", "Restore it elsewhere.", place)
    if not salvage and seal_is_broken(pdf):
        cause = "The archive’s pages have been altered or damaged, though the campaign inside matches its checksums."
        raise UserError(cause, Cure("salvage", "Use another copy, or salvage the campaign from this one."), place)
    return Unpacked(manifest, files)


def _occupied(folder: Path) -> UserError:
    return UserError(
        "This is not an empty folder.", Cure("empty-folder", "Choose a new folder, or an empty one."), folder
    )


def _entries(folder: Path) -> list[Path]:
    return [entry for entry in folder.glob("*") if entry.name not in _CLUTTER and not entry.match(_DRAFTS)]


def refuse_occupied(folder: Path) -> None:
    """One in which restoring was cut short is left for `write_folder` to judge."""
    with writing_to(folder):
        cut_short = any(folder.glob(_DRAFTS)) and not (folder / CAMPAIGN_FILE).exists()
        if folder.is_file() or (_entries(folder) and not cut_short):
            raise _occupied(folder)


def _clear_earlier_try(files: Mapping[str, Callable[[], bytes]], folder: Path) -> None:
    """Only if it left nothing but files that are about to be written again, byte for byte."""
    entries = _entries(folder)
    for path in (path for entry in entries for path in (entry, *entry.rglob("*"))):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or not (path.is_dir() or (name in files and path.read_bytes() == files[name]())):
            raise _occupied(folder)
    for entry in (*entries, *folder.glob(_DRAFTS)):
        if entry.is_dir():
            shutil.rmtree(entry)
        else:
            entry.unlink()


def write_folder(files: Mapping[str, Callable[[], bytes]], folder: Path) -> None:
    """The files are gathered out of sight and then moved, campaign.yaml last, so there is never half a campaign."""
    refuse_occupied(folder)
    existed = folder.exists()
    draft = folder / _DRAFTS.replace("*", str(os.getpid()))
    with writing_to(folder):
        _clear_earlier_try(files, folder)
        try:
            for name, content in files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(content())
        except BaseException:
            shutil.rmtree(draft, ignore_errors=True)
            if not existed:
                with suppress(OSError):
                    folder.rmdir()
            raise
        for entry in sorted(draft.iterdir(), key=lambda entry: entry.name == CAMPAIGN_FILE):
            entry.rename(folder / entry.name)
        draft.rmdir()
