"""Writes files whole or not at all."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sfprint.errors import UserError

_CURES = {
    errno.ENOSPC: "Free some space on the disk, and try again.",
    errno.EACCES: "Close any program that has it open, or choose a folder that you may write to.",
    errno.EBUSY: "Close the program that has it open, and try again.",
    errno.EISDIR: "A folder has that name. Move it, or choose another name.",
    errno.ENOTDIR: "A file stands where a folder should be. Move it, or choose another folder.",
    errno.EEXIST: "A file stands where a folder should be. Move it, or choose another folder.",
    errno.ENAMETOOLONG: "Choose a shorter name.",
}


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns the system's refusals into messages with a cure."""
    try:
        yield
    except OSError as error:
        cure = _CURES.get(error.errno or 0, "Choose a folder that you may write to.")
        raise UserError(f"It cannot be written ({error.strerror}).", cure, str(path)) from None


def write_safely(path: Path, content: bytes | str) -> None:
    """Whatever happens, `path` holds either all of the old content or all of the new. A link is replaced."""
    draft = path.with_name(f".{path.name[:40]}.{os.getpid()}.part")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.unlink(missing_ok=True)
            with draft.open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):  # the file may be new, and some disks keep no permissions
                draft.chmod(path.stat().st_mode & 0o777)
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_back(path: Path, content: bytes) -> None:
    """For a file that has just been read and changed: it is saved wherever a link led the reading."""
    write_safely(path.resolve() if path.is_symlink() else path, content)


def lies_within(path: Path, folder: Path) -> bool:
    """Once every link has been followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def path_within(folder: Path, name: str) -> Path:
    """For a file whose name sfprint chooses, and which must never land on somebody's files elsewhere."""
    for parent in reversed(Path(name).parents):
        if not lies_within(folder / parent, folder):
            raise UserError("This is a link that leads out of the game’s folder.", "Delete the link.", folder / parent)
    return folder / name
