"""The campaign as a book: the GM's archive, or one ship's keepsake. This module chooses the chapters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from sfprint import __version__
from sfprint.campaign.archive.manifest import ARCHIVE_FORMAT
from sfprint.campaign.archive.restoring import ARCHIVE_MARK, KEEPSAKE_MARK
from sfprint.campaign.record.careers import careers_of
from sfprint.campaign.record.history import History
from sfprint.campaign.record.journal import Journal, journal_of
from sfprint.campaign.record.trip_accounts import trip_accounts
from sfprint.campaign.views import party_view, public_view, ship_view
from sfprint.documents.atlas.star_chart import atlas
from sfprint.documents.atlas.subjects import Subject, for_a_ship, for_the_gm
from sfprint.documents.book.index import Name, index
from sfprint.documents.book.pages import ROLL_OF_THE_DEAD, Book, ContentsLine, crews, front, story
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.journal.pages import gm_journal, ship_journal
from sfprint.documents.parts.frames import gm_frame, players_frame
from sfprint.documents.previously import PREVIOUSLY, previously
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.documents.story import threads
from sfprint.documents.story.handouts import gm_handouts, ship_handouts
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.press.pdf.books import BookChapter, Maker, bind_book
from sfprint.press.pdf.rendering import Printed
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.scenarios import outcome_of
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.world import Campaign
from sfprint.wording import capitalised, listed

STORY, JOURNAL, ATLAS, GAZETTEER, SHIPS, CREWS = "The story so far", "Journal", "Atlas", "Gazetteer", "Ships", "Crews"
THREADS, HANDOUTS = "Threads and clues", "Handouts"
_MOST_NAMED = 3  # ships, on a party's cover
Chapters = dict[str, Maker]


def _alone(make: Callable[..., Draft], *arguments: object) -> Maker:
    return lambda _: make(*arguments)


def _atlas(subject: Subject, sheet: Sheet) -> Maker:
    """Its key map gives page numbers."""
    return lambda before: atlas(subject, sheet, before[-1].first + len(before[-1].texts))


def _fleet_chapters(book: Book, history: History, rules: HouseRules) -> Chapters:
    shown = {ship.id for ship in book.ships}
    accounts = {ship.id: trip_accounts(history, ship) for ship in history.campaign.ships if ship.id in shown}
    sheets = _alone(ship_sheets, book.ships, book.name, book.homeworld.name, rules, book.sheet, accounts)
    return {SHIPS: sheets, CREWS: _alone(crews, book)} if book.ships else {}


def _with_trails(subject: Subject, ships: Sequence[Ship]) -> Subject:
    return subject._replace(chart=replace(subject.chart, other_trails=tuple(ship.state.trail for ship in ships)))


def _previously(campaign: Campaign, book: Book) -> Chapters:
    if not campaign.previously:
        return {}
    return {PREVIOUSLY: _alone(previously, public_view(campaign), book.sheet, book.frame(PREVIOUSLY))}


def _names_aboard(book: Book) -> list[Name]:
    crew = (Name(career.member.name, career.member.occupation, CREWS) for career in book.careers)
    return [*(Name(ship.name, "ship", SHIPS) for ship in book.ships), *crew]


def _contents(titles: Sequence[str], journal: Journal) -> list[ContentsLine]:
    inside = {JOURNAL: [chapter.heading for chapter in journal.chapters], CREWS: [ROLL_OF_THE_DEAD]}
    return [ContentsLine(title, inside.get(title, [])) for title in titles]


def _bound(
    book: Book, chapters: Chapters, names: list[Name], composer: Composer, files: Mapping[str, bytes] | None = None
) -> Printed:
    def indexed(laid_out: Sequence[BookChapter]) -> Draft:
        return index([*names, Name(book.homeworld.name, "homeworld", STORY)], laid_out, JOURNAL, book)

    makers = [*chapters.items(), ("Index of names", indexed)]
    if files:
        variables = {
            "frame": book.frame("Restoring"),
            "files": [(name, len(content)) for name, content in files.items()],
            "version": __version__,
            "format": ARCHIVE_FORMAT,
            "mark": book.mark,
        }
        makers.append(("How to restore it", _alone(Draft, "book-restoring.html", book.title, variables)))
    contents = _contents([title for title, _ in makers], book.journal)
    return bind_book(composer, partial(front, book, contents), makers, files or {})


def gm_book(history: History, files: Mapping[str, bytes], composer: Composer) -> Printed:
    campaign = history.campaign
    sheet = composer.sheet
    journal = journal_of(history)
    systems = campaign.cluster.systems
    book = Book(
        name=campaign.name,
        title=f"{campaign.name}: archive",
        mark=ARCHIVE_MARK,
        homeworld=campaign.homeworld,
        ships=[ship_view(ship, campaign.species) for ship in campaign.ships],
        journal=journal,
        surveyed=len({system for ship in campaign.ships for system in ship.state.surveyed}),
        outcome=outcome_of(campaign),
        sheet=sheet,
        frame=partial(gm_frame, sheet, campaign=campaign.name, seed=campaign.recipe.seed),
        careers=careers_of(history, journal, [ship.id for ship in campaign.ships]),
    )
    chapters: Chapters = {
        **_previously(campaign, book),
        STORY: _alone(story, book),
        **({JOURNAL: _alone(gm_journal, campaign, journal, sheet)} if journal.chapters else {}),
        ATLAS: _atlas(_with_trails(for_the_gm(campaign), campaign.ships), sheet),
        GAZETTEER: _alone(gazetteer, campaign, sheet),
        **({THREADS: _alone(threads.story, campaign, sheet)} if any(campaign.story_things()) else {}),
        **({HANDOUTS: _alone(gm_handouts, campaign, sheet)} if campaign.handouts else {}),
        **_fleet_chapters(book, history, campaign.house_rules),
    }
    names = [
        *(Name(system.name, "system", GAZETTEER) for system in systems),
        *(Name(species.name, "species", GAZETTEER) for species in campaign.species),
        *(Name(member.name, "cast", THREADS) for member in campaign.cast),
        *(Name(opponent.name, "opponent", JOURNAL) for opponent in campaign.opponents),
    ]
    return _bound(book, chapters, names + _names_aboard(book), composer, files)


def keepsake(history: History, ships: Sequence[Ship], composer: Composer) -> Printed:
    """For the players of one ship or of several. It is made from their view and their journal, and nothing else."""
    campaign, ids = history.campaign, [ship.id for ship in ships]
    party = listed([ship.name for ship in ships]) if len(ships) <= _MOST_NAMED else f"the {len(ships):,} ships"
    view = party_view(campaign, ships, capitalised(party) if ships[1:] else party)
    journal = journal_of(history, *ids)
    sheet = composer.sheet
    surveyed = sum(system.survey is not None for system in view.cluster.systems)
    book = Book(
        name=view.name,
        title=f"{view.name}: the voyages of {party}",
        mark=f"{KEEPSAKE_MARK} of {party}",
        homeworld=view.homeworld,
        ships=[ship_view(ship, campaign.species) for ship in ships],
        journal=journal,
        surveyed=surveyed,
        outcome=None,
        sheet=sheet,
        frame=partial(players_frame, sheet, campaign=view.name, subject=view.ship.name),
        careers=careers_of(history, journal, ids),
    )
    log = _alone(ship_journal, view, journal, sheet, book.ships)
    chapters: Chapters = {
        **_previously(campaign, book),
        STORY: _alone(story, book),
        **({JOURNAL: log} if journal.chapters or surveyed else {}),
        ATLAS: _atlas(_with_trails(for_a_ship(view), ships[1:]), sheet),
        **({HANDOUTS: _alone(ship_handouts, view, sheet)} if view.handouts or view.cast else {}),
        **_fleet_chapters(book, history, view.house_rules),
    }
    names = [Name(system.name, "system", ATLAS) for system in view.cluster.systems]
    return _bound(book, chapters, names + _names_aboard(book), composer)
