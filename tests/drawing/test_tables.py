import pytest

from sfprint.drawing.listings import Form, form_figure
from sfprint.drawing.tables import Band, Column, RuledTable
from tests.drawing.inspection import assert_tidy, phrases, words


def test_a_table_wraps_long_names_and_runs_on_without_losing_a_word():
    rows = [[f"Row{n} " + "word " * (n % 4 * 6), str(n)] for n in range(40)]
    figures = RuledTable([Column("NAME"), Column("N", 10)], rows).figures(60, 100)
    written = " ".join(word for figure in figures for word in words(figure)).split()
    assert all(figure.height <= 100 for figure in figures)
    assert written.count("word") == 360 and all(f"Row{n}" in written for n in range(40))


def test_cells_stay_level_past_a_band_and_a_wrapped_row():
    rows = [["a", "1"], Band("BAND"), ["b", "2"], ["long " * 20, "3"], ["c", "4"], ["d"], ["e", "5"]]
    figure = RuledTable([Column("NAME"), Column("N", 10)], rows).figure(60)
    assert_tidy(figure)
    top = {text: box.top for text, box in phrases(figure)}
    assert [top[name] for name in "abce"] == pytest.approx([top[number] for number in "1245"])
    assert top["a"] < top["BAND"] < top["b"] < top["3"] < top["c"]


def test_a_forms_empty_cells_are_fields_named_by_row_and_column():
    form = Form("bill", ["PART", "COST"], [3, 1], [["Hull", ""], ["Crown", "50"], ["", ""]])
    assert [blank.name for blank in form_figure(form, 80).blanks] == ["bill_3_part", "bill_hull_cost", "bill_3_cost"]
