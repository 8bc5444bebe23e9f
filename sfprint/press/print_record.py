"""Remembers what was printed into a folder and from what, so that only what is out of date is printed again."""

import json
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from sfprint import __version__
from sfprint.files.locks import own_file
from sfprint.files.packaged import FONTS, PACKAGE, TEMPLATES
from sfprint.files.writing import path_within, write_safely
from sfprint.press.jobs import Job
from sfprint.press.ownership import is_whole, made_here


def digest(*parts: str | bytes) -> str:
    whole = blake2b(digest_size=16)
    for part in parts:
        whole.update(b"%d:%b" % (len(part), part.encode(errors="replace") if isinstance(part, str) else part))
    return whole.hexdigest()


def _file_digest(path: Path) -> str:
    try:
        return digest(path.read_bytes()) if path.is_file() else ""
    except OSError:
        return ""


def _stamps(*folders: str | Path) -> str:
    """For installed files, whose size and date are enough to show a change."""
    stamps = []
    for entry in (entry for folder in folders for entry in os.scandir(folder)):
        if entry.is_file():
            stamps.append(f"{entry.name} {entry.stat().st_size} {entry.stat().st_mtime_ns}")
        elif entry.is_dir() and entry.name != "__pycache__":
            stamps.append(_stamps(entry.path))
    return digest(*sorted(stamps))


@cache
def _press_digest() -> str:
    engine = find_spec("weasyprint")
    return _stamps(FONTS, PACKAGE / "press", *([Path(engine.origin).parent] if engine and engine.origin else []))


def job_digest(job: Job) -> str:
    return digest(
        __version__,
        _press_digest(),
        job.css,
        repr(job._replace(pieces=(), css="", folder=None, pictures=(), refit=None)),
        *job.pieces,
    )


def sources_digest(folder: Path, files: Iterable[Path]) -> str:
    """Covers the names and contents of these files in the folder, and all of sfprint."""
    program = _stamps(PACKAGE, TEMPLATES)
    contents = (f"{file.relative_to(folder).as_posix()} {_file_digest(file)}" for file in files)
    return digest(__version__, _press_digest(), program, *contents)


class _Entry(NamedTuple):
    """The digests of a job, of its PDF, and of the files that were read for it."""

    job: str
    pdf: str
    read: dict[str, str]


class PrintRecord:
    """Names are paths inside the folder, with forward slashes. A missing or damaged record just means a reprint."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = own_file(folder, "printed.json")
        self._unsaved = own_file(folder, "printing.txt")  # the digests of PDFs written since the record was saved
        self.sources = ""
        self.files: dict[str, _Entry] = {}
        self.requests: dict[str, Any] = {}  # how to make again the files that were asked for one by one
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError):
            saved = json.loads(self._path.read_bytes())
            inside = {name: entry for name, entry in saved["files"].items() if self._inside(name)}
            self.files = {name: _Entry(job, pdf, dict(read)) for name, (job, pdf, read, *_) in inside.items()}
            self.requests = dict(saved.get("requests", {}))
            self.sources = saved["sources"]

    def _inside(self, name: str) -> bool:
        return (self.folder / name).resolve().is_relative_to(self.folder.resolve())

    def _digests(self, files: Iterable[Path]) -> dict[str, str]:
        """By the names that they were asked for, so that a link is followed afresh each time."""
        root = self.folder.resolve()
        names = ((file.relative_to(root if file.is_relative_to(root) else self.folder), file) for file in files)
        return {name.as_posix(): _file_digest(file) for name, file in names}

    def _stands(self, name: str) -> bool:
        """Whether the PDF, and every file that was read for it, is as it was."""
        if not self.intact(name):
            return False
        read = self.files[name].read
        return all(self._inside(file) and _file_digest(self.folder / file) == was for file, was in read.items())

    def intact(self, name: str) -> bool:
        return name in self.files and _file_digest(self.folder / name) == self.files[name].pdf

    def all_current(self, sources: str) -> bool:
        return self.sources == sources and all(map(self._stands, self.files))

    def current(self, name: str, made_from: str) -> bool:
        return name in self.files and self.files[name].job == made_from and self._stands(name)

    def also_read(self, name: str, read: Iterable[Path]) -> None:
        """The same job may now come from other files, as when a picture gives way to its copy."""
        self.files[name].read.update(self._digests(read))

    def _may_be_theirs(self, name: str) -> bool:
        path = path_within(self.folder, name)
        if not path.is_file() or not path.stat().st_size or self.intact(name):
            return False
        if self._unsaved.is_file() and _file_digest(path).encode() in self._unsaved.read_bytes().split():
            return False
        return is_whole(path.read_bytes()) if name in self.files and path.suffix == ".pdf" else not made_here(path)

    def set_aside(self, name: str) -> tuple[str, ...]:
        """Keep a copy of a file that is about to be replaced, if it may be a filled form or the user's own."""
        if not self._may_be_theirs(name):
            return ()
        path = self.folder / name
        spare = next(free for n in count(1) if not (free := path.with_stem(f"{path.stem}-yours-{n}")).exists())
        write_safely(spare, path.read_bytes())
        return (f"{path} was not as sfprint had printed it, so that copy is kept as {spare.name}.",)

    def write(self, name: str, made_from: str, pdf: bytes, read: Iterable[Path] = ()) -> None:
        with suppress(OSError), self._unsaved.open("a") as unsaved:
            print(digest(pdf), file=unsaved)
        write_safely(path_within(self.folder, name), pdf)
        self.files[name] = _Entry(made_from, digest(pdf), self._digests(read))

    def adopt(self, name: str, job: Job) -> None:
        """Take on a PDF that has just been written. A GM's template may have read files that only a reprint finds."""
        made_from = job_digest(job) if job.as_shipped else ""
        self.files[name] = _Entry(made_from, _file_digest(self.folder / name), self._digests(job.pictures))

    def remove(self, name: str) -> bool:
        """Only a document that is still as it was printed. A folder goes with it if nothing else is there."""
        path = self.folder / name
        ours = name.endswith((".pdf", ".html")) and self.intact(name)
        del self.files[name]
        if ours:
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()
        return ours and not path.exists()

    def save(self) -> None:
        saved = {"sources": self.sources, "files": self.files, "requests": self.requests}
        write_safely(self._path, json.dumps(saved, indent=1, sort_keys=True))
        if self.sources:  # only a whole run has seen to every file that a killed one left
            self._unsaved.unlink(missing_ok=True)
