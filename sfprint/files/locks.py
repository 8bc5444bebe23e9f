"""Lets one command at a time change a folder."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sfprint.errors import UserError
from sfprint.files.writing import path_within, writing_to

OWN_FOLDER = ".sfprint"  # locks and caches, all of which may be deleted
_PATIENCE = 120


def own_file(folder: Path, name: str) -> Path:
    return path_within(folder, f"{OWN_FOLDER}/{name}")


@contextmanager
def locked(folder: Path, name: str = "change") -> Iterator[None]:
    """Read, decide and write inside this. The system frees the lock if the command is killed."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        with writing_to(folder):
            (lock := own_file(folder, f"{name}.lock")).parent.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(lock, timeout=_PATIENCE))
            except Timeout:
                cure = "Let it finish, or stop it, and try again."
                raise UserError("Another sfprint is busy with this folder.", cure, str(folder)) from None
        yield
