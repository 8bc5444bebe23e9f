"""What a user typed is printed as it was meant, on a card just as on a page."""

import re
from functools import cache

import pytest
from fontTools.ttLib import TTFont

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.files.markdown import markdown, plain
from sfprint.files.packaged import FONTS
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Draft
from sfprint.press.pdf.rendering import render
from sfprint.starfaring.house_rules import HouseRules
from tests.measuring import measured, polylines

ONE, TWO, THREE = "אא", "בב", "גג"


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Prints a note on a card's back, or on a page. The campaign has a font with three Hebrew letters."""
    folder = tmp_path_factory.mktemp("text")
    (folder / "fonts").mkdir()
    (folder / "templates").mkdir()
    with TTFont(FONTS / "Play-Bold.ttf") as font:
        for table in font["cmap"].tables:
            table.cmap |= {
                ord(own): table.cmap[ord(like)] for own, like in zip("אבג", "NQZ", strict=True) if table.isUnicode()
            }
        font.save(folder / "fonts/own.ttf")
    (folder / "templates/briefing.html").write_text('<div class="markdown">{{ notes|markdown }}</div><p>{{ line }}')
    composer = Composer(PrintOptions(), folder)

    @cache
    def pdf(where, notes="", line="", equipment=()):
        member = CrewView(id="c", name="C", notes=notes, equipment=equipment)
        page = Draft("briefing.html", "T", {"notes": notes, "line": line})
        draft = page if where == "page" else crew_cards([member], "W", HouseRules(), composer.sheet)
        return render(composer.compose(draft)).pdf

    return pdf


def lines_of(pdf):
    """The last page as the eye sees it: each line's letters from left to right, and where the line starts."""
    rows = []
    for letter in sorted(measured(pdf)[-1].letters, key=lambda letter: letter.box.top + letter.box.bottom):
        if letter.text.isprintable() and letter.text.strip():
            if (
                not rows
                or (letter.box.top + letter.box.bottom) / 2 - 0.5 > max(other.box.bottom for other in rows[-1]) + 0.1
            ):
                rows.append([])
            rows[-1].append(letter)
    rows = [sorted(row, key=lambda letter: letter.box.left) for row in rows]
    return {"".join(letter.text for letter in row): row for row in rows}


NOTE = """Pay 2d6*10 or 3d6*5
Then 3 favours

2. Dust
3. Pirates
   - Red
7. Kraken

Who | Sum
--|--
Vera | 50
Al | 3"""
both = pytest.mark.parametrize("where", ["card", "page"])


@both
def test_stars_line_breaks_and_list_numbers_are_as_typed(printed, where):
    assert {"Pay2d6*10or3d6*5", "Then3favours", "2.Dust", "3.Pirates", "7.Kraken"} <= set(
        lines_of(printed(where, NOTE))
    )


@both
def test_a_nested_list_is_indented_and_a_table_has_columns(printed, where):
    lines = lines_of(printed(where, NOTE))
    assert lines["◦Red"][1].box.left > lines["3.Pirates"][2].box.left + 2
    assert lines["Vera50"][4].box.left == pytest.approx(lines["Al3"][2].box.left, abs=0.3)


def test_struck_words_have_a_line_through_them_on_a_card(printed):
    pdf = printed("card", "~~Owes~~ nothing")
    first, _, _, last, *_ = (letter.box for letter in lines_of(pdf)["Owesnothing"])
    (strike,) = (run for run in polylines(pdf, 1) if first.top < run[0].imag < first.bottom)
    assert [strike[0].real, strike[-1].real] == pytest.approx([first.left, last.right], abs=0.5)


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        ("(1d6+1)*10 or Psi*Health*2, 2**3", "(1d6+1)*10 or Psi*Health*2, 2**3"),
        ("*2d6*10* and **3**", "<em>2d6*10</em> and <strong>3</strong>"),
        ("<b>`a<i>`", "&lt;b&gt;<code>a&lt;i&gt;</code>"),
    ],
)
def test_a_star_within_a_word_multiplies_and_any_other_stresses(typed, html):
    assert markdown(typed).strip() == f"<p>{html}</p>"


def test_a_list_whose_numbers_are_all_the_same_is_counted():
    assert plain("1. a\n1. b\n1. c") == "1. a 2. b 3. c"


def test_a_count_of_a_ware_reads_as_so_many_of_it(printed):
    counted, listed = (lines_of(printed("card", equipment=kit)) for kit in (("Rifle ×2",), ("rifle", "Rifle")))
    assert list(counted) == list(listed)
    assert any(re.match(r"Rifle×2\.\w", line) for line in counted)


@both
@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        (f"{ONE} **{TWO}** {THREE}.", f".{THREE}{TWO}{ONE}"),
        (f"He said {ONE} **{TWO}** {THREE} to me", f"Hesaid{THREE}{TWO}{ONE}tome"),
        (f"{ONE}{ONE} A **B** {TWO}{TWO}", f"{TWO}{TWO}AB{ONE}{ONE}"),
    ],
)
def test_words_that_run_from_the_right_keep_their_order_round_a_bold_one(printed, where, typed, seen):
    assert seen in lines_of(printed(where, typed))


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        (f"{ONE}, {TWO} and {THREE}", f"{ONE},{TWO}and{THREE}"),
        (f"{ONE} · {TWO}", f"{ONE}·{TWO}"),
        (f"{ONE} {TWO} is hurt.", f"{TWO}{ONE}ishurt."),
        (f"{ONE}, {TWO}.", f".{TWO},{ONE}"),
    ],
)
def test_names_side_by_side_stay_where_they_were_put_and_prose_reads_from_the_right(printed, line, seen):
    assert seen in lines_of(printed("page", line=line))
