"""A drawing that paints itself looks and reads as it does when WeasyPrint lays it out."""

import pytest
from PIL import ImageChops, ImageFilter

from sfprint.documents.catalogue import documents_of
from sfprint.drawing.figure import Figure
from sfprint.files.packaged import TEMPLATES
from sfprint.files.print_options import PrintOptions
from sfprint.press.direct_pdf.paths import operators
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Draft
from sfprint.press.pdf.rendering import render
from tests.measuring import measured, pictures
from tests.pages import page_texts, rolled

DRAFTS = {document.name: document.draft for document in documents_of(rolled("7", stars=4, crew=2))}


def job_for(draft, folder=None, paint=True, **options):
    composer = Composer(PrintOptions(**options), folder, paint=paint)
    return composer.compose(draft(composer.sheet))


def poster(text, face="text"):
    figure = Figure(80, 20)
    figure.write(40 + 10j, text, face, 11, align="centre")
    return lambda sheet: Draft("poster.html", "Sample", {"drawing": figure})


def left_in(job):
    return job.pieces[0]


def both_ways(draft, **options):
    return [render(job_for(draft, paint=paint, **options)).pdf for paint in (True, False)]


def assert_same_letters(quick, slow):
    assert quick != slow
    assert page_texts(quick) == page_texts(slow)
    for ours, theirs in zip(measured(quick), measured(slow), strict=True):
        for one, other in zip(ours.letters, theirs.letters, strict=True):
            assert [*one.box, one.points] == pytest.approx([*other.box, other.points], abs=0.1)


def assert_same_look(quick, slow):
    for ours, theirs in zip(pictures(quick), pictures(slow), strict=True):
        # The blur forgives an edge that falls in the next pixel, and nothing larger.
        difference = ImageChops.difference(*(page.filter(ImageFilter.BoxBlur(1)) for page in (ours, theirs)))
        assert difference.convert("L").getextrema()[1] < 48


@pytest.mark.parametrize(
    ("name", "theme"),
    [("star-chart", "classic"), ("crew-cards", "ink-saver"), ("ship-sheet", "large-print"), ("gazetteer", "classic")],
)
def test_a_document_is_the_same_either_way(name, theme):
    pdfs = both_ways(DRAFTS[name], theme=theme)
    assert_same_letters(*pdfs)
    assert_same_look(*pdfs)


@pytest.mark.parametrize("face", ["display", "text", "figure"])
def test_marks_of_html_and_letters_from_a_second_font_are_the_same_either_way(face):
    assert_same_letters(*both_ways(poster("<b> &amp; (Ǻ\\Ωж)\n\n  fi 1x2 −3†", face)))


@pytest.mark.parametrize("face", ["italic", "bold-italic"])
def test_turned_and_spaced_captions_are_the_same_either_way(face):
    figure = Figure(80, 60)
    figure.write(40 + 10j, "Turned words\nin two lines", face, 11, align="centre", turn=12, lead=5)
    figure.write(10 + 40j, "Spaced", face, 11, spacing=0.4)
    figure.write(10 + 50j, "Close", "text", 11)
    draft = Draft("poster.html", "Sample", {"drawing": figure})
    assert "mm;font-size:" not in left_in(job_for(lambda sheet: draft))
    assert_same_look(*both_ways(lambda sheet: draft))


@pytest.mark.parametrize("name", DRAFTS)
def test_every_drawing_is_painted(name):
    html = left_in(job_for(DRAFTS[name]))
    assert "<svg" not in html
    assert "mm;font-size:" not in html


@pytest.mark.parametrize("text", ["Zoe\u0308", "שלום", "a\tb", "星"])
def test_letters_that_need_shaping_are_left_to_weasyprint(text):
    assert text in left_in(job_for(poster(text)))


def test_a_quadratic_curve_starts_where_the_pen_is():
    assert list(operators("M0 0L9 9ZQ3 0 3 3")) == ["0 0 m", "9 9 l", " h", "2.000 0.000 3.000 1.000 3.000 3.000 c"]


@pytest.mark.parametrize(
    ("name", "added", "as_shipped"),
    [
        ("parts.html", "", True),
        ("briefing.html", "Go.", True),
        ("themes/classic.css", ":root { --spot: blue; }", True),
        ("parts.html", "{# mine #}", False),
        ("styles/cards.css", ".placed .mono { color: blue }", False),
    ],
)
def test_a_gms_own_styles_keep_drawings_as_elements(tmp_path, name, added, as_shipped):
    own = tmp_path / "templates" / name
    own.parent.mkdir(parents=True)
    own.write_text((TEMPLATES / name).read_text("utf-8") + added, "utf-8", newline="\r\n")
    assert bool(job_for(DRAFTS["crew-cards"], tmp_path).figures) == as_shipped
