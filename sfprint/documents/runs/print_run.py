"""Prints whatever is out of date in a campaign's folder."""

from collections.abc import Collection, Generator, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from sfprint.campaign.hazard_odds import note_printed
from sfprint.campaign.loading import load_history
from sfprint.campaign.sessions import stray_files
from sfprint.documents.catalogue import (
    BUNDLE,
    Document,
    booklets_of,
    bundles_of,
    document_names,
    documents_of,
    optional_names,
)
from sfprint.documents.runs.bundles import Bundle, bound
from sfprint.documents.runs.changed_cards import note_cards
from sfprint.documents.runs.freshness import sources_of
from sfprint.errors import UserError, WrongCall, suggest
from sfprint.files.locks import locked
from sfprint.press.composing import Composer
from sfprint.press.jobs import Job
from sfprint.press.records import Record, digest, job_digest
from sfprint.press.workers import Workers
from sfprint.starfaring.world import Campaign


class Step(NamedTuple):
    """What became of one file, and how many there are to see to. `cards` names those whose cards changed."""

    path: str
    outcome: Literal["printed", "current", "removed"]
    of: int
    pages: int = 0
    complaints: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()


def document_name(typed: str) -> str:
    name = typed.lower().removesuffix(".pdf")
    if name not in (*document_names(), *optional_names()):
        raise WrongCall(f"There is no document called “{typed}”.", suggest(name, document_names()))
    return name


def print_campaign(
    folder: Path, workers: Workers, *, only: Collection[str] = (), force: bool = False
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
            with suppress(UserError):  # an unsaved record only means a reprint
                record.save()


def _wanted(campaign: Campaign, documents: list[Document], only: Collection[str]) -> list[Document]:
    for name in only:
        if name in optional_names() and not getattr(campaign.print, option := name.rpartition("-")[2]):
            raise WrongCall(f"This campaign has no {option}s yet.", f"Add --{option}.")
    if not only or BUNDLE in only:
        return documents
    return [document for document in documents if document.name in only or Path(document.path).stem in only]


def _print(record: Record, only: Collection[str], force: bool, workers: Workers) -> Iterator[Step]:
    campaign = (history := load_history(record.folder)).campaign
    doubts = tuple(map(str, (*history.warnings(), *stray_files(record.folder))))
    composer, documents = Composer(campaign.print, record.folder), documents_of(campaign, history)
    folded = Composer(campaign.print, record.folder, booklet=True) if campaign.print.booklet else composer
    bundles = bundles_of(campaign, documents) if campaign.print.bundle else []
    documents = (booklets_of(documents) if campaign.print.booklet else []) + documents
    # Cards are what an edit touches most often, and they can be rendering while the rest are compared.
    wanted = sorted(_wanted(campaign, documents, only), key=lambda document: document.name != "crew-cards")
    total = len(wanted) + len(bundles)
    current: list[Step] = []

    def stale() -> Iterator[tuple[tuple[str, str], Job]]:
        for document in wanted:
            _refuse_link_out(record.folder, document.path)
            setter = folded if document.booklet else composer
            job = setter.compose(document.draft(setter.sheet))
            if record.current(document.path, made_from := job_digest(job)) and not force:
                current.append(Step(document.path, "current", total, complaints=doubts))
            else:
                yield (document.path, made_from), job

    for (path, made_from), printed in workers.render_all(stale()):
        kept = record.set_aside(path)
        record.write(path, made_from, printed.pdf, printed.read)
        redrawn = note_printed(record.folder, campaign) if path == "gm/hazard-log.pdf" else ()
        cards = note_cards(record.folder, campaign, path)
        yield Step(path, "printed", total, printed.pages, printed.complaints + kept + redrawn + doubts, cards)
    yield from current
    for bundle in (bundle for bundle in bundles if all(map(record.intact, bundle.parts))):
        pages = _bind(record, bundle, campaign.name, composer, force)
        yield Step(bundle.path, "printed" if pages else "current", total, pages)
    record.pictures = record.digests(composer.pictures)
    gone = sorted(set(record.files) - {document.path for document in documents} - {bundle.path for bundle in bundles})
    yield from (Step(path, "removed", total) for path in gone if record.remove(path))


def _bind(record: Record, bundle: Bundle, campaign: str, composer: Composer, force: bool) -> int:
    """Returns its pages, or 0 if it was up to date."""
    contents = composer.templates.source("contents.html") + composer.templates.source("padding.html")
    made_from = digest(contents, repr(bundle), *("".join(record.files[part][:2]) for part in bundle.parts))
    if record.current(bundle.path, made_from) and not force:
        return 0
    pdf, pages = bound(bundle, campaign, record.folder, composer)
    record.write(bundle.path, made_from, pdf)
    return pages


def _refuse_link_out(folder: Path, path: str) -> None:
    if not (place := (folder / path).parent).resolve().is_relative_to(folder.resolve()):
        raise UserError("This is a link that leads out of the campaign’s folder.", "Delete the link.", str(place))
