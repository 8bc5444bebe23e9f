"""Prints whatever is out of date in a campaign's folder."""

from collections.abc import Collection, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple

from sfprint.campaign.folder import GM, SOLO_BOOK
from sfprint.campaign.record.hazard_odds import note_printed
from sfprint.campaign.record.history import History
from sfprint.campaign.record.sessions import stray_files
from sfprint.campaign.storage.loading import load_history
from sfprint.documents.catalogue import (
    BOOK,
    BUNDLE,
    COMPANION,
    FOLDED_BOOK,
    ON_REQUEST,
    Document,
    booklets_of,
    bundles_of,
    companions_of,
    document_names,
    documents_of,
    optional_names,
    solo_documents,
)
from sfprint.documents.extras import EXTRAS
from sfprint.documents.runs.bundles import Bundle, print_bundle
from sfprint.documents.runs.changed_cards import note_cards
from sfprint.documents.runs.folding import folded
from sfprint.documents.runs.freshness import sources_of, style_files_of
from sfprint.documents.runs.on_paper import keep_paper_copy, note_first_printing
from sfprint.documents.runs.requests import requested
from sfprint.documents.web.companion import companion
from sfprint.errors import Cure, UserError, UserErrors, WrongCall, suggest
from sfprint.files.locks import locked
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Job
from sfprint.press.pdf.rendering import Printed
from sfprint.press.pdf.workers import Workers
from sfprint.press.print_record import PrintRecord, digest, job_digest
from sfprint.starfaring.world import Campaign


class PrintStep(NamedTuple):
    """What became of one file, and how many there are to see to. `cards` names those whose cards changed."""

    path: str
    outcome: Literal["printed", "current", "removed"]
    of: int
    pages: int = 0
    warnings: tuple[str | UserError, ...] = ()
    cards: tuple[str, ...] = ()

    @property
    def for_the_gm(self) -> bool:
        return self.path.startswith(f"{GM}/")


def document_name(typed: str) -> str:
    name = typed.lower().removesuffix(".pdf").removesuffix(".html")
    if name not in (*document_names(), *optional_names(), *ON_REQUEST, *EXTRAS):
        raise WrongCall(f"There is no document called “{typed}”.", suggest(name, document_names()))
    return name


def print_campaign(
    folder: Path, workers: Workers, *, only: Collection[str] = (), force: bool = False
) -> Generator[PrintStep, None, None]:
    only = {BOOK if name == Path(FOLDED_BOOK).stem else name for name in map(document_name, only)}
    with locked(folder, "print"):
        record = PrintRecord(folder)
        # Taken before loading, so that an edit made meanwhile is not mistaken for printed.
        sources = sources_of(folder)
        if record.sources:
            note_first_printing(folder)
        record.sources = ""
        try:
            yield from _Run(record, workers, only, force).steps()
            record.sources = "" if only else sources
        finally:
            with suppress(UserError):  # an unsaved record only means a reprint
                record.save()


def _wanted(campaign: Campaign, documents: list[Document], only: Collection[str]) -> list[Document]:
    for name in only:
        kind = name.rpartition("-")[2]
        option = ON_REQUEST.get(name, kind)
        if name in (*optional_names(), *ON_REQUEST) and not getattr(campaign.print, option):
            raise WrongCall(
                f"This campaign has no {kind}s yet.",
                Cure("print-option", f"Print with the {option} option.", option=option),
            )
        if name in EXTRAS and all(document.name != name for document in documents):
            sort, which = ("deck", name.removesuffix("-deck")) if option == "deck" else ("blank", option)
            raise WrongCall(
                f"This campaign has no {name}.pdf yet.",
                Cure("print-extra", "Print it by itself first.", kind=sort, which=which),
            )
    if not only or BUNDLE in only:
        return documents
    return [document for document in documents if document.name in only or Path(document.path).stem in only]


def to_print(history: History, record: PrintRecord) -> list[Document]:
    """Every document that a campaign keeps up to date, apart from the bundles."""
    usual = documents_of(campaign := history.campaign, history)
    booklets = booklets_of(usual) if campaign.print.booklet else []
    return [*solo_documents(history), *booklets, *usual, *requested(record, campaign)]


class Composers:
    """One for each choice of options that the documents have."""

    def __init__(self, usual: PrintOptions, folder: Path) -> None:
        self._for = cache(lambda options, booklet: Composer(options or usual, folder, booklet=booklet))

    def usual(self) -> Composer:
        return self._for(None, False)

    def compose(self, document: Document) -> Job:
        composer = self._for(document.options, document.booklet)
        return composer.compose(document.draft(composer.sheet))._replace(recipe=document.recipe)


class _Run:
    def __init__(self, record: PrintRecord, workers: Workers, only: Collection[str], force: bool) -> None:
        self._record, self._workers, self._force = record, workers, force
        self._style_files = style_files_of(record.folder)
        history = load_history(record.folder)
        self._campaign = campaign = history.campaign
        self._warnings = (*history.warnings(), *stray_files(record.folder))
        self._unwritten: list[UserError] = []
        self._composers = Composers(campaign.print, record.folder)

        self._bundles = bundles_of(campaign, documents_of(campaign, history)) if campaign.print.bundle else []
        self._documents = to_print(history, record)
        # Cards are what an edit touches most often, and they can be rendering while the rest are compared.
        self._wanted = sorted(_wanted(campaign, self._documents, only), key=lambda each: each.name != "crew-cards")
        self._folds = any(document.name == BOOK for document in self._wanted)
        self._companions = companions_of(history)
        self._to_send = list(self._companions) if not only or COMPANION in only else []
        self._total = len(self._wanted) + len(self._bundles) + self._folds + len(self._to_send)

    def steps(self) -> Iterator[PrintStep]:
        record = self._record
        current: list[PrintStep] = []
        for (path, job), printed in self._workers.render_all(self._stale(current)):
            with self._carrying_on():
                yield self._file(path, job, printed)
        yield from current
        for bundle in self._bundles:
            if all(map(record.intact, bundle.parts)):
                with self._carrying_on():
                    yield self._bind(bundle)
        if self._folds and record.intact(SOLO_BOOK):
            with self._carrying_on():
                yield self._fold()
        for path in self._to_send:
            with self._carrying_on():
                yield self._write_companion(path)
        kept = {document.path for document in self._documents} | {bundle.path for bundle in self._bundles}
        kept |= {*self._companions, *([FOLDED_BOOK] if SOLO_BOOK in kept else [])}
        for path in sorted(set(record.files) - kept):
            if record.remove(path):
                yield PrintStep(path, "removed", self._total)
        if self._unwritten:
            raise UserErrors(self._unwritten)

    @contextmanager
    def _carrying_on(self) -> Iterator[None]:
        """A file that cannot be written, as when a viewer holds it open, does not stop the others."""
        try:
            yield
        except UserError as error:
            self._unwritten.append(error)

    def _stale(self, current: list[PrintStep]) -> Iterator[tuple[tuple[str, Job], Job]]:
        """Each job that is needed. The other documents are added to `current`."""
        for document in self._wanted:
            job = self._composers.compose(document)
            if self._force or not self._record.current(document.path, job_digest(job)):
                yield (document.path, job), job
            else:
                self._record.also_read(document.path, job.pictures)
                current.append(PrintStep(document.path, "current", self._total, warnings=self._warnings))

    def _file(self, path: str, job: Job, printed: Printed) -> PrintStep:
        folder = self._record.folder
        warnings = printed.warnings + self._record.set_aside(path)
        keep_paper_copy(self._record, path)
        self._record.write(path, job_digest(job), printed.pdf, {*printed.read, *job.pictures})
        if path == f"{GM}/hazard-log.pdf":
            warnings += note_printed(folder, self._campaign)
        cards = note_cards(folder, self._campaign, path)
        return PrintStep(path, "printed", self._total, printed.pages, warnings + self._warnings, cards)

    def _fold(self) -> PrintStep:
        record, path = self._record, FOLDED_BOOK
        made_from = digest(self._style_files, record.files[SOLO_BOOK].pdf)
        if record.current(path, made_from) and not self._force:
            return PrintStep(path, "current", self._total)
        printed = folded(record.folder / SOLO_BOOK, self._campaign.print, record.folder, self._workers)
        kept = record.set_aside(path)
        record.write(path, made_from, printed.pdf, printed.read)
        return PrintStep(path, "printed", self._total, printed.pages, kept)

    def _write_companion(self, path: str) -> PrintStep:
        record = self._record
        page = companion(self._companions[path](), record.folder)
        made_from = digest(page.html)
        if record.current(path, made_from) and not self._force:
            return PrintStep(path, "current", self._total, warnings=self._warnings)
        kept = record.set_aside(path)
        record.write(path, made_from, page.finished(), page.read)
        return PrintStep(path, "printed", self._total, warnings=kept + self._warnings)

    def _bind(self, bundle: Bundle) -> PrintStep:
        record = self._record
        composer = self._composers.usual()
        parts = (record.files[part].job + record.files[part].pdf for part in bundle.parts)
        made_from = digest(self._style_files, self._campaign.name, repr(bundle), *parts)
        if record.current(bundle.path, made_from) and not self._force:
            return PrintStep(bundle.path, "current", self._total)
        printed = print_bundle(bundle, self._campaign.name, record.folder, composer, self._workers)
        same = record.intact(bundle.path) and record.files[bundle.path].pdf == digest(printed.pdf)
        kept = record.set_aside(bundle.path)
        record.write(bundle.path, made_from, printed.pdf, printed.read)
        if same and not self._force:
            return PrintStep(bundle.path, "current", self._total)
        return PrintStep(bundle.path, "printed", self._total, printed.pages, kept)
