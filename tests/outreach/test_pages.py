from pathlib import Path

import pytest

from sfprint.documents.outreach.charts import chart_sheet
from sfprint.drawing.outreach.ladder import ladder
from sfprint.drawing.outreach.plot import Series, points_plot
from sfprint.drawing.outreach.tables import conflict_table
from sfprint.files.reading import Text
from sfprint.files.yaml.reading import YamlFile
from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.corrections import corrected
from tests.pages import bookmarks, page_texts, pdf_of, reader, text_of

LONG_NAME = "The <b>Serene</b> Hegemony of Oyelaran-Featherstonehaugh and its Dependencies"


def test_the_chart_sheet_has_every_table_on_two_pages():
    pdf = pdf_of(lambda sheet: chart_sheet(scanned_charts(), sheet), paper="letter")
    first, second = page_texts(pdf)
    tables = {"SCATTER", "EXPLORATION", "CONTACT", "FATE", "AUTONOMOUS OPTION", "REDUCTION", "CONFLICT", "LOSSES"}
    assert tables <= set(bookmarks(pdf))
    assert "5.52" in first and "Row 6 at 100+" in first and "Row 8 at 50–59, 60–69" in first
    assert "8.2" in second and "Doubtful: Row −2 at 66–99%" in second


def test_the_variant_adds_a_page_and_prints_corrections(sfprint):
    Path("mine.yaml").write_text("losses: {46-50: {80: 41}}\nwisdom: {1-50: 800}")
    sfprint("outreach", "charts", "--variant", "--corrections", "mine.yaml", "-o", "charts.pdf")
    first, second, third = page_texts(Path("charts.pdf"))
    assert "NEW FATE" in first and "K2" not in first
    assert "34 41" in second and "Row 46–50 at 80%. The scan has 38." in second
    assert all(words in third for words in ("800*", "18.14", "18.56", "Doubtful: Row A at A", "7,500"))


def test_each_figure_of_the_conflict_table_stands_on_its_own_side():
    figure = conflict_table(scanned_charts()["conflict"], 190, 6)
    heading = next(caption for caption in figure.captions if caption.lines == ("150–199%",))
    left, right = (caption for caption in figure.captions if len(caption.lines) > 1 and abs(caption.x - heading.x) < 3)
    assert left.x < right.x and (left.lines[5], right.lines[5]) == ("20", "40")


@pytest.mark.parametrize("turns", [1, 100_000])
def test_the_plots_words_stay_inside_it_and_apart(turns):
    series = [Series(f"{n} {LONG_NAME}", {0: 500, 1: 0}) for n in range(9)]
    figure = points_plot(series, turns, [500, 1000], 111, 60)
    assert all(0 <= one.left <= 111 - one.width and 0 < one.baseline <= 60 for one in figure.captions)
    names = sorted(caption.baseline for caption in figure.captions if "…" in caption.lines[0])
    assert len(names) == 9 and all(names[at + 1] - names[at] > 3 for at in range(8))


@pytest.mark.parametrize(("points", "marked"), [(17_999, True), (18_000, False)])
def test_the_ladder_marks_no_box_for_a_level_beyond_it(points, marked):
    """With level 5 at 9,000 it runs on to a second row, and level 6 takes 18,000."""
    charts = corrected(scanned_charts(), YamlFile(Text("levels: {5: 9000}"), "mine.yaml"))
    captions = ladder(charts, 190, 8, points).captions
    assert any(caption.colour == "paper" and caption.face == "mono" for caption in captions) == marked


def test_the_ledger_prints_a_sheet_for_each_player_and_the_history(sfprint):
    def ledger(*words):
        sfprint("outreach", "ledger", *words)

    ledger("new", "Game", "--players", f"Ann,{LONG_NAME}")
    ledger("wisdom", "Ann", "--hex", "0412", "--percentile", 7, "--note", "{{ 7 * 7 }}")
    ledger("research", "Ann", "--resources", 777)
    ledger("undo")
    ledger("print", "--paper", "letter")
    pdf = Path("output/game/ledger.pdf")
    ann, other, history = page_texts(pdf)
    assert all(words in ann for words in ("580", "80 ÷ level 1 = 80", "0412 (W)", "Doubtful", "{{ 7 * 7 }}"))
    assert "<b>Serene</b>" in other and "0412" not in other
    assert "POINTS BY TURN" in history and "1 entry taken back" in history and "777" not in history
    assert round(reader(pdf).pages[0].mediabox.height) == 792
    assert "paper: letter" in pdf.with_suffix(".yaml").read_text("utf-8")


def test_only_the_gift_that_rests_on_a_doubtful_cell_is_marked(sfprint):
    """In Table 5, A to B is certain, and B to A is a guess."""
    sfprint("outreach", "ledger", "new", "Game", "--players", "Ann,Bob")
    sfprint("outreach", "ledger", "contact", "Ann", "Bob", "--options", "A,B", "--dice", "4,3")
    sfprint("outreach", "ledger", "print")
    ann, bob, history = page_texts(Path("output/game/ledger.pdf"))
    assert "+150?" in ann and "Doubtful" in ann and "Doubtful" not in bob
    assert "+150?" in history and "+400" in history and "+400?" not in history + bob


def test_the_blank_sheet_is_one_page_with_the_track(sfprint):
    sfprint("outreach", "ledger", "blank", "-o", "blank.pdf")
    assert len(reader(Path("blank.pdf")).pages) == 1
    assert all(words in text_of(Path("blank.pdf")) for words in ("LEVEL 5", "5,100", "WHAT HAPPENED"))
