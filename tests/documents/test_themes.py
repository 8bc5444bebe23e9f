import pytest

from sfprint.documents.catalogue import documents_of
from tests.measuring import colourful, ink, measured, pictures
from tests.pages import bookmarks, pdf_of, reader, rolled

SMALL = {document.path: document for document in documents_of(rolled("7", stars=5, crew=2))}


@pytest.mark.parametrize("name", ["crew-cards", "ship-sheet", "star-chart"])
def test_ink_saver_is_black_only_and_takes_seven_tenths_of_the_ink_at_most(name):
    draft = next(document.draft for document in documents_of(rolled("42", stars=6)) if document.name == name)
    classic, saver = pictures(pdf_of(draft)), pictures(pdf_of(draft, theme="ink-saver"))
    assert colourful(classic[0]) and not any(map(colourful, saver))
    assert sum(map(ink, saver)) <= 0.7 * sum(map(ink, classic))
    assert ink(saver[0]) <= 0.7 * ink(classic[0])


@pytest.mark.parametrize("path", SMALL)
def test_large_print_has_nothing_under_twelve_points_or_out_of_a_printers_reach(path):
    pdf = pdf_of(SMALL[path].draft, theme="large-print")
    for page in measured(pdf):
        assert sorted(page.box.size) == pytest.approx([210, 297], abs=0.1)
        assert min(letter.points for letter in page.letters) >= 12
        assert all(page.box.holds(letter.box, inset=5) for letter in page.letters)
    assert reader(pdf).metadata.title and reader(pdf).root_object["/Lang"] == "en-GB" and bookmarks(pdf)


def elements(node):
    node = node.get_object()
    if isinstance(node, list):
        return [element for child in node for element in elements(child)]
    return [node, *elements(node["/K"])] if isinstance(node, dict) and "/K" in node else []


def test_accessible_pages_are_tagged_even_when_laid_out_in_pieces(monkeypatch):
    monkeypatch.setattr("sfprint.documents.gazetteer._TO_A_PIECE", 3)
    pdf = reader(pdf_of(SMALL["gm/gazetteer.pdf"].draft, accessible=True))
    assert b"pdfuaid" in pdf.root_object["/Metadata"].get_data()
    tagged = elements(pdf.root_object["/StructTreeRoot"]["/K"])
    figures = [element for element in tagged if element["/S"] == "/Figure"]
    assert len(figures) > 5 and all(figure.get("/Alt") for figure in figures)
    assert next(element["/S"] for element in tagged if element["/S"][1] == "H") == "/H1"
    assert len({element.raw_get("/Pg").idnum for element in tagged if "/Pg" in element}) == len(pdf.pages) > 2
