"""Prints whatever is out of date in a campaign's folder."""

from collections.abc import Collection, Generator, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

from sfprint.campaign.loading import load_campaign
from sfprint.documents.catalogue import document_names, documents_of
from sfprint.documents.freshness import sources_of
from sfprint.errors import UserError, WrongCall, suggest
from sfprint.files.locks import locked
from sfprint.press.composing import Composer
from sfprint.press.jobs import Job
from sfprint.press.records import Record, job_digest
from sfprint.press.workers import render_all


class Step(NamedTuple):
    """What became of one file, and how many there are to see to."""

    path: str
    outcome: Literal["printed", "current", "removed"]
    of: int
    pages: int = 0
    complaints: tuple[str, ...] = ()


def document_name(typed: str) -> str:
    name = typed.lower().removesuffix(".pdf")
    if name not in document_names():
        raise WrongCall(f"There is no document called “{typed}”.", suggest(name, document_names()))
    return name


def print_campaign(
    folder: Path, *, only: Collection[str] = (), force: bool = False, workers: int = 1
) -> Generator[Step, None, None]:
    only = set(map(document_name, only))
    with locked(folder, "print"):
        record = Record(folder)
        # Taken before loading, so that an edit made meanwhile is not mistaken for printed.
        sources, record.sources = sources_of(folder), ""
        try:
            yield from _print(record, only, force, workers)
            record.sources = "" if only else sources
        finally:
            record.save()


def _print(record: Record, only: Collection[str], force: bool, workers: int) -> Iterator[Step]:
    campaign = load_campaign(record.folder)
    composer, documents = Composer(campaign.print, record.folder), documents_of(campaign)
    wanted = [document for document in documents if not only or document.name in only]
    current: list[Step] = []

    def stale() -> Iterator[tuple[tuple[str, str], Job]]:
        for document in wanted:
            _refuse_link_out(record.folder, document.path)
            job = composer.compose(document.draft(composer.sheet))
            if record.current(document.path, made_from := job_digest(job)) and not force:
                current.append(Step(document.path, "current", len(wanted)))
            else:
                yield (document.path, made_from), job

    for (path, made_from), printed in render_all(stale(), workers if len(wanted) > 1 else 1):
        record.write(path, made_from, printed.pdf, printed.read)
        yield Step(path, "printed", len(wanted), printed.pages, printed.complaints)
    yield from current
    record.pictures = record.digests(composer.pictures)
    gone = sorted(set(record.files) - {document.path for document in documents})
    yield from (Step(path, "removed", len(wanted)) for path in gone if record.remove(path))


def _refuse_link_out(folder: Path, path: str) -> None:
    if not (place := (folder / path).parent).resolve().is_relative_to(folder.resolve()):
        raise UserError("This is a link that leads out of the campaign’s folder.", "Delete the link.", str(place))
