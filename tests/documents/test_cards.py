from functools import cache

import pytest
from PIL import Image

from sfprint.campaign.views import CrewView
from sfprint.documents.cards.calibration import calibration
from sfprint.documents.cards.crew_cards import crew_cards
from sfprint.documents.cards.pages import Card, card_draft
from sfprint.drawing.figure import Figure
from sfprint.starfaring.house_rules import HouseRules
from tests.measuring import Box, measured, outlines, polylines
from tests.pages import POINT, page_texts, pdf_of, reader, text_of


@cache
def side(words):
    figure = Figure(63, 88)
    figure.write(5 + 8j, words)
    return figure


def plain_cards(count, **options):
    cards = [Card(side(f"F{n}"), side(f"B{n}")) for n in range(count)]
    return pdf_of(lambda sheet: card_draft("Cards", cards, sheet), **options)


def crew_pdf(*crew, **options):
    members = [CrewView(id=f"c{n}", **{"name": f"Member {n}"} | fields) for n, fields in enumerate(crew)]
    return pdf_of(lambda sheet: crew_cards(members, "Wayfarer", HouseRules(), sheet), **options)


def turned_over(box, page, flip):
    """Where a box on the back is seen from the front."""
    width, height = page.size
    if (flip == "long") == (height > width):
        return Box(width - box.right, box.top, width - box.left, box.bottom)
    return Box(box.left, height - box.bottom, box.right, height - box.top)


def labelled(pdf, pages, number):
    return {"".join(sorted(pages[number].within(box), key=str.isdigit)): box for box in outlines(pdf, number)}


@pytest.mark.parametrize("count", [1, 8, 9, 10])
@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_every_back_lies_behind_its_own_front(count, paper, flip):
    pages = measured(pdf := plain_cards(count, paper=paper, flip=flip))
    assert len(pages) == (2 if count <= 9 else 4)
    for card in range(count):
        front = labelled(pdf, pages, card // 9 * 2)[f"F{card}"]
        back = labelled(pdf, pages, card // 9 * 2 + 1)[f"B{card}"]
        assert front.size == pytest.approx((63, 88), abs=0.1)
        assert turned_over(back, pages[0].box, flip) == pytest.approx(front, abs=0.1)
    # Turned on the short edge, a back has to be upside down to share its front's top.
    assert {letter.upright for letter in pages[1].letters if back.holds(letter.box)} <= {flip == "long"}


@pytest.mark.parametrize("theme", ["classic", "large-print"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_an_offset_moves_the_backs_by_true_millimetres(theme, flip):
    pdf = plain_cards(1, theme=theme, flip=flip, offset=(2, -1.5))
    [front], [back] = outlines(pdf, 0), outlines(pdf, 1)
    unmoved = Box(back.left - 2, back.top + 1.5, back.right - 2, back.bottom + 1.5)
    assert turned_over(unmoved, measured(pdf)[0].box, flip) == pytest.approx(front, abs=0.1)
    assert (front.size[0] > 100) == (theme == "large-print")


def test_fronts_have_no_backs_and_folded_cards_have_them_alongside():
    [page] = page_texts(plain_cards(9, cards="fronts"))
    assert "F8" in page and "B0" not in page
    pages = measured(pdf := plain_cards(5, cards="fold"))
    assert [len(outlines(pdf, number)) for number in range(len(pages))] == [4, 1]
    [pair] = outlines(pdf, 1)
    assert pair.size == pytest.approx((126, 88), abs=0.1)
    assert pages[1].within(pair._replace(right=pair.left + 63)) == "F4"
    assert pages[1].within(pair._replace(left=pair.left + 63)) == "B4"


@pytest.mark.parametrize(("theme", "zoom"), [("classic", 1), ("large-print", 1.72)])
def test_single_cards_have_three_millimetres_of_bleed(theme, zoom):
    pdf = plain_cards(2, cards="single", theme=theme)
    assert page_texts(pdf) == ["F0", "B0", "F1", "B1"]
    page = reader(pdf).pages[0]
    for box, bleed in ((page.trimbox, 0), (page.mediabox, 3)):
        assert (box.width * POINT, box.height * POINT) == pytest.approx(
            (63 * zoom + 2 * bleed, 88 * zoom + 2 * bleed), abs=0.1
        )


def test_single_cards_make_pictures_without_the_bleed(sfprint, tmp_path):
    sfprint("crew", "--seed", 1, "--count", 1, "--cards", "single", "--dpi", 254, "-o", "card.png")
    assert sorted(file.name for file in tmp_path.glob("*.png")) == ["card-2.png", "card.png"]
    with Image.open("card.png") as picture:
        assert picture.size == pytest.approx((630, 880), abs=2)


def test_a_back_has_gear_notes_and_just_the_powers_within_reach():
    front, back = page_texts(crew_pdf({"psi": 15, "equipment": ["handgun", "Rope"], "notes": "Owes *Vey* a drink."}))
    for words in ("Handgun", "Rope", "Owes Vey a drink.", "Read a mind", "Psychokinesis 101 kg", "Precognition 15%"):
        assert words in back
    assert "Send thoughts" not in back and "Read a mind" not in front


def test_the_strongest_rolled_psi_still_takes_one_card():
    pdf = crew_pdf({"psi": 18, "psi_use": 6}, {"psi": 33}, cards="single")
    assert len(page_texts(pdf)) == 4 and "Teleport a million km" in text_of(pdf)


@pytest.mark.parametrize("cards", ["duplex", "fronts"])
def test_a_long_note_and_a_long_name_stay_inside_their_cards(cards):
    words, name = [f"word{n:03}" for n in range(700)], "W" * 60
    pdf = crew_pdf(
        {"name": name, "notes": " ".join(words), "occupation": "M" * 60, "quirk": "Hums. " * 40}, cards=cards
    )
    pages, found = measured(pdf), ""
    for number, page in enumerate(pages):
        boxes = outlines(pdf, number)
        on_cards = [letter for letter in page.letters if letter.box.top > 14]
        assert all(any(box.holds(letter.box, inset=3) for box in boxes) for letter in on_cards)
        assert min(letter.points for letter in on_cards) > 6.99
        found += "".join(map(page.within, boxes))
    assert all(found.count(word) == 1 for word in words)
    assert name in found and "M" * 60 in found and found.count("Hums.") == 40


def test_no_crew_prints_a_card_that_says_so():
    assert "Nobody aboard" in text_of(crew_pdf())


def test_fillable_cards_name_a_field_for_each_box():
    fields = reader(crew_pdf({"health": 9, "psi": 5, "psi_use": 2}, {"kind": "robot"}, fillable=True)).get_fields()
    assert {"c0_health_9", "c0_psi_use_2", "c0_player", "c0_notes", "c1_charge_10"} <= set(fields)
    assert "c0_health_10" not in fields
    assert reader(crew_pdf({})).get_fields() is None


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("tried", [(0, 0), (3, -2)])
def test_the_calibration_sheet_reads_off_the_offset_that_cancels_a_drift(flip, tried):
    """The printer puts its backs 5 mm too far left and 5 too low, so the sheet should say X +5 and Y −5."""
    pdf = pdf_of(calibration, flip=flip, offset=tried)
    front = measured(pdf)[0]
    crossed = [run for run in polylines(pdf, 1) if len(run) == 2 and abs(run[1] - run[0]) > 50]
    centre = sum(crossed[0]) / 2 + complex(-5, 5)
    seen = turned_over(Box(centre.real, centre.imag, centre.real, centre.imag), front.box, flip)
    assert front.within(Box(seen.left - 2.5, 140, seen.left + 2.5, 172)) == "+5"
    assert front.within(Box(120, seen.top - 2, 150, seen.top + 2)) == "−5"
    assert max(abs(run[-1] - run[0]) for run in polylines(pdf, 0) if run[0].imag > 250) == pytest.approx(100, abs=0.1)
