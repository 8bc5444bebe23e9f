"""Pages are well filled, leave room for a pencil, and say nothing twice."""

from functools import partial
from types import SimpleNamespace

import pytest

from sfprint.campaign.views import public_view, survey_of
from sfprint.documents.book.pages import Book, ContentsLine, front
from sfprint.documents.catalogue import documents_of
from sfprint.documents.fleet_sheets import fleet_sheets
from sfprint.documents.gazetteer import gazetteer
from sfprint.documents.panels.drafts import reference, screen
from sfprint.documents.parts.frames import players_frame
from sfprint.documents.parts.surveys import orbit_strips
from sfprint.starfaring.systems import Planet
from tests.measuring import measured
from tests.pages import page_texts, pdf_of, rolled, text_of

FOOTER = 16


def filled(page):
    """How far down the page its last line comes, the footer aside."""
    foot = page.box.bottom - FOOTER
    return max(letter.box.bottom for letter in page.letters if letter.box.bottom < foot) / foot


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_screen_and_the_reference_fill_their_pages(paper):
    campaign = rolled(stars=2)
    panels = measured(pdf_of(lambda sheet: screen(campaign, sheet), paper=paper))
    pages = measured(pdf_of(lambda sheet: reference(public_view(campaign), sheet), paper=paper))
    assert min(map(filled, panels + pages)) > 0.8


@pytest.mark.parametrize("enemy", ["slish", "robot", "human"])
def test_a_small_fleet_has_a_form_for_its_orders_on_its_one_page(enemy):
    campaign = rolled("7", stars=2, scenario="attack", enemy=enemy)
    (text,) = page_texts(pdf_of(lambda sheet: fleet_sheets(campaign, sheet), paper="letter"))
    assert "ORDERS" in text and "TARGET" in text
    assert ("CUT AWAY" in text) == (enemy != "slish")


def test_the_ship_sheet_has_a_box_for_stores():
    sheet = next(document for document in documents_of(rolled(stars=2)) if document.name == "ship-sheet")
    assert "CASH, MC. STORES" in text_of(pdf_of(sheet.draft))


def test_letter_holds_four_systems_a_page_and_no_species_is_left_alone():
    campaign = rolled("7")
    _, *pages = page_texts(pdf_of(lambda sheet: gazetteer(campaign, sheet), paper="letter"))
    assert [page.count("READ ALOUD") for page in pages[:7]] == [4] * 7
    assert pages[-1].count("RESENT") == len(campaign.species) > 1


def test_only_the_first_of_a_systems_strips_shows_its_star():
    system = rolled(stars=1).cluster.systems[0]
    crowded = system.model_copy(update={"planets": tuple(Planet(id=f"p{n}", type="airless") for n in range(25))})
    strips = orbit_strips(system.stars, survey_of(crowded), 112)
    lines = [[line.lower() for caption in strip.captions for line in caption.lines] for strip in strips]
    assert [system.primary.title.lower() in each for each in lines] == [True, False]


def test_the_contents_of_thirty_sessions_take_one_page():
    home, journal = rolled(stars=1).homeworld, SimpleNamespace(chapters=[], ship=None)
    contents = [
        ContentsLine("Journal", [f"Evening {number}" for number in range(30)]),
        *[ContentsLine("Atlas", [])] * 7,
    ]

    def draft(sheet):
        book = Book("Far", "Far", "", home, [], journal, 0, None, sheet, partial(players_frame, sheet, campaign="Far"))
        return front(book, contents, [SimpleNamespace(marks=[], first=3)] * len(contents))

    _, listed = page_texts(pdf_of(draft, paper="letter"))
    assert "Evening 29" in listed
