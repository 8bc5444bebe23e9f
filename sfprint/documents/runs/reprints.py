"""Printing beside the usual files: a few crew cards, or everything as it stood after an earlier session."""

from collections.abc import Collection, Generator, Iterator, Sequence
from functools import partial
from pathlib import Path

from sfprint.campaign.folder import PLAYERS
from sfprint.campaign.lookup import find_loosely
from sfprint.campaign.record.earlier_sessions import history_after
from sfprint.campaign.views import crew_views
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.catalogue import Document, documents_of
from sfprint.documents.runs.freshness import sources_of
from sfprint.documents.runs.print_run import PrintStep
from sfprint.errors import Cure, UserError
from sfprint.files.locks import locked
from sfprint.press.html.composing import Composer
from sfprint.press.pdf.workers import Workers
from sfprint.press.print_record import PrintRecord
from sfprint.starfaring.world import Campaign


def _chosen_cards(campaign: Campaign, names: Sequence[str]) -> Iterator[Document]:
    """One file for each ship, so that no rival's card is among them. Each keeps its number."""
    everyone = [member for ship in campaign.ships for member in ship.crew]
    chosen = {find_loosely(everyone, name, "crew member").id for name in names}
    for ship in campaign.ships:
        if any(member.id in chosen for member in ship.crew):
            crew = crew_views(ship.crew, campaign.species)
            draft = partial(crew_cards, crew, ship.name, campaign.house_rules, only=chosen)
            yield Document("crew-cards", f"{PLAYERS}/{ship.id}/chosen-cards.pdf", draft)


def _write(folder: Path, path: str, pdf: bytes, *, lasting: bool) -> tuple[str, ...]:
    """One that is not `lasting` is recorded, so that the next run to find a change removes it before it misleads."""
    with locked(folder, "print"):
        record = PrintRecord(folder)
        kept = record.set_aside(path)
        record.write(path, "", pdf)
        if not lasting:
            if record.sources != sources_of(folder):
                record.sources = ""  # or undoing the edit would pass for no change at all
            record.save()
    return kept


def reprint(
    folder: Path, pool: Workers, *, who: Sequence[str], session: int | None, only: Collection[str]
) -> Generator[PrintStep, None, None]:
    history = history_after(folder, session)
    campaign = history.campaign
    documents = [*_chosen_cards(campaign, who)] if who else documents_of(campaign, history)
    documents = [document for document in documents if not only or document.name in only]
    if not documents:
        raise UserError("That leaves nothing to print.", Cure("every-document", "Ask for every document."))
    within = "" if session is None else f"after-session-{session:03}/"
    composer = Composer(campaign.print, folder)
    jobs = ((within + document.path, composer.compose(document.draft(composer.sheet))) for document in documents)
    for path, printed in pool.render_all(jobs):
        kept = _write(folder, path, printed.pdf, lasting=session is not None)
        yield PrintStep(path, "printed", len(documents), printed.pages, printed.warnings + kept)
