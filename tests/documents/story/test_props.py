"""Handouts in each style, read back from the PDF."""

import re
from string import ascii_uppercase
from typing import get_args

import pytest
from PIL import Image

from sfprint.campaign.ejecting import eject, templates_for
from sfprint.documents.story.handouts import gm_handouts
from sfprint.documents.story.paragraphs import paragraphs_of
from sfprint.drawing.props import edges, handwriting, inscriptions, plots, seals, telegrams
from sfprint.drawing.shapes import Shape
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.pdf.rendering import render
from sfprint.starfaring.story.models import Handout, Style
from sfprint.starfaring.world import Campaign
from tests.measuring import measured, pictures
from tests.pages import page_texts, pdf_of, reader, text_of

STYLES = get_args(Style)
LEGIBLE = [style for style in STYLES if style != "inscription"]


def with_handouts(*handouts):
    typed = ({"id": f"h{at}", "look": at, **fields} for at, fields in enumerate(handouts, 1))
    return Campaign(name="Test", handouts=tuple(map(Handout.model_validate, typed)))


def cut_out(*handouts, folder=None, **options):
    composer = Composer(PrintOptions(**options), folder)
    return render(composer.compose(gm_handouts(with_handouts(*handouts), composer.sheet))).pdf


def letters(text):
    return re.sub(r"\W", "", text).upper()


@pytest.mark.parametrize("options", [{}, {"theme": "large-print", "paper": "letter"}])
def test_a_long_text_prints_whole_and_in_order_inside_the_page(options):
    def text(style):
        return "\n\n".join(" ".join(f"{style}{line}x{word}" for word in range(12)) for line in range(45))

    pdf = cut_out(*({"name": f"Long {style}", "style": style, "text": text(style)} for style in LEGIBLE), **options)
    printed = text_of(pdf).lower()
    for style in LEGIBLE:
        assert re.findall(rf"{style}\d+x\d+", printed) == text(style).split()
    assert "(2/" in printed
    for page in measured(pdf):
        assert all(page.box.holds(letter.box, 5) and letter.points > 6.9 for letter in page.letters)


def test_a_name_alone_makes_a_handout_in_every_style():
    printed = letters(text_of(cut_out(*({"name": f"Bare <{style}>", "style": style} for style in STYLES))))
    assert [style for style in STYLES if f"BARE{style.upper()}" not in printed] == []


def test_burnt_words_and_an_inscriptions_meaning_are_not_in_the_file():
    said = {
        "text": "Kept ||Zebedee|| too. Last ||Quixote||",
        "details": {"remark": "||Jabber||", "signed": "||Jabber||"},
    }
    campaign = with_handouts(*({"name": "A ||Vizier||", "style": style, **said} for style in STYLES))
    composer = Composer(PrintOptions(accessible=True))
    job = composer.compose(gm_handouts(campaign, composer.sheet))
    for words in (letters(job.pieces[0]), letters(text_of(render(job).pdf))):
        assert not re.search("ZEBEDEE|QUIXOTE|JABBER|VIZIER", words)
        assert words.count("KEPT") == len(LEGIBLE)


def test_a_gms_picture_shows_whole_in_every_style(tmp_path):
    picture = Image.new("RGB", (100, 200), "#0000ff")
    picture.paste("#00ff00", (0, 0, 100, 20))
    picture.save(tmp_path / "tall.png")
    for style in STYLES:
        pdf = cut_out({"name": "Own", "style": style, "text": "Words.", "image": "tall.png"}, folder=tmp_path)
        counts = {colour: count for count, colour in pictures(pdf)[0].convert("RGB").getcolors(2**24)}
        assert counts[0, 0, 255] > 3_000, style
        assert counts[0, 255, 0] / counts[0, 0, 255] == pytest.approx(1 / 9, rel=0.25), style


def test_the_rumours_of_a_trip_share_a_scrap():
    rumours = (
        {"name": f"Talk{at}", "style": "rumour", "text": "So.", "trip": trip} for at, trip in enumerate([2, 1, 2])
    )
    assert re.findall(r"trip \d|Talk\d", text_of(cut_out(*rumours))) == ["trip 1", "Talk1", "trip 2", "Talk0", "Talk2"]


def test_small_props_share_their_pages():
    assert len(reader(cut_out(*[{"name": "Wanted", "text": "Somebody."}] * 8)).pages) == 1


def test_an_ejected_template_rewords_a_prop(tmp_path):
    for name in templates_for(["handouts"]):
        eject(tmp_path, name)
    file = tmp_path / "templates" / "props.html"
    file.write_text(file.read_text().replace('"STOP"', '"HALT"'))
    (page,) = page_texts(cut_out({"name": "Wire", "style": "telegram", "text": "At 7.1 pc. Come."}, folder=tmp_path))
    assert "AT 7.1 PC HALT COME" in page


def test_one_prop_can_be_set_in_another_document(tmp_path):
    (tmp_path / "templates").mkdir()
    (tmp_path / "templates" / "handouts.html").write_text(
        '{% extends "page.html" %}{% from "props.html" import handout %}{% set bare = true %}'
        "{% block body %}<p>Appendix</p>{{ handout(props[0]) }}{% endblock %}"
    )
    assert text_of(cut_out({"name": "Lost", "text": "One cat."}, folder=tmp_path)) == "Appendix LOST One cat. 1"


def burnt_log(text, look):
    rows = handwriting.log_entries(paragraphs_of(text), 78, look)
    return edges.leaves(rows, "burnt", look, 93, 200, (4, 7))[0]


def drawn(figure):
    return "".join(stroke.data for stroke in figure.strokes)


@pytest.mark.parametrize(
    "make",
    [
        lambda look: seals.seal("Office", "Motto", look),
        lambda look: burnt_log("Down hard at ||||", look),
        lambda look: inscriptions.carved(inscriptions.enciphered(paragraphs_of("The quick brown fox"), look), 150)[0],
    ],
    ids=["seal", "burn", "inscription"],
)
def test_no_two_are_alike_and_each_keeps_its_look(make):
    assert len({drawn(make(look)) for look in range(40)}) == 40
    assert drawn(make(7)) == drawn(make(7))


@pytest.mark.parametrize("look", range(6))
def test_a_burn_takes_the_ends_of_its_lines_and_touches_no_word(look):
    leaf = burnt_log("1. " + "Long words here. " * 9 + "\n\n## X = ||||\n\n" + "And more after. " * 5, look)
    edge = next(Shape.parse(data).points for pen, data in leaf.strokes if pen.width == 1.5)

    def clearance(caption):
        level = (point.real for point in edge if caption.baseline - 2 < point.imag < caption.baseline)
        return min(level) - caption.left - caption.width

    assert min(map(clearance, leaf.captions)) > 1
    assert clearance(next(caption for caption in leaf.captions if caption.lines == ("=",))) < 6


def test_the_tape_is_punched_in_a_teleprinters_code():
    holes = next(data for pen, data in telegrams.punched_tape(["AET"], 60, 1).strokes if pen.width > 1)
    columns = {}
    for hole in Shape.parse(holes).points[::2]:
        columns.setdefault(hole.real, []).append(hole.imag)
    first, second, last = 2, 3.7, 10.1
    assert list(columns.values()) == [[first, second], [first], [last]]


def test_the_ruler_boxes_the_same_span_on_both_scales():
    ruler = plots.ruler("8.0 8.3", 80)
    at = {caption.lines[0]: caption.x for caption in ruler.captions}
    box = next(Shape.parse(data).points for pen, data in ruler.strokes if pen.fill == "tint")
    parsec = at["9"] - at["8"]
    assert (box[0].real, box[1].real) == pytest.approx((at["8"], at["8"] + 0.3 * parsec), abs=0.02)
    assert at["26"] == pytest.approx(at["8"] + (26 / 3.26 - 8) * parsec, abs=0.02)


# An inscription is solved from its drawing alone, by a reader who also knows these near misses.
RIVALS = """be he me we do go no so to an as at bent dent lent rent sent went hiss kiss miss moss bed fed led red wed
too two buns guns nuns runs sins sons suns got hot not now nor her hem hen per one ode ore owe our out fur
she see the tie toe"""
VOCABULARY = {*inscriptions.telling_words(), *RIVALS.upper().split()}


def signs_in(figure, weight, scale):
    """Each sign's place, and its points about that place."""
    signs = []
    for stroke in re.findall("M[^M]+", next(data for pen, data in figure.strokes if pen.width == weight)):
        points = Shape.parse(stroke).points
        if not signs or abs(points[0].real - signs[-1][0].real) > 3 * scale:
            signs.append((points[0], []))
        signs[-1][1].extend((point - signs[-1][0]) / scale for point in points)
    return signs


def same_sign(one, other):
    return len(one) == len(other) and all(abs(a - b) < 0.05 for a, b in zip(one, other, strict=True))


def as_keyed(cipher):
    """The words, with a letter for each sign that the key gives and a number for any other."""
    key = inscriptions.cipher_key(cipher, 60)
    meanings = []
    for at, (place, shape) in enumerate(signs_in(key, 0.45, 0.72)):
        beside = (each.lines[0] for each in key.captions if abs(complex(each.x, each.baseline) - place - 5) < 3)
        meanings.append((shape, next(beside, at)))
    words = []
    for line in inscriptions.carved(cipher, 300)[::2]:
        last = -99
        for place, shape in signs_in(line, 0.65, 1):
            if place.real - last > 7:
                words.append([])
            (meaning,) = (meaning for known, meaning in meanings if same_sign(known, shape))
            words[-1].append(meaning)
            last = place.real
    return words


def solved(words):
    """Fills in a sign wherever a word lacks only that, and just one unused letter makes it a word."""

    def with_letter(word, sign, letter):
        return [letter if each == sign else each for each in word]

    for at in [*range(len(words))] * 6:
        if len(unknown := {sign for sign in words[at] if isinstance(sign, int)}) == 1:
            (sign,) = unknown
            unused = set(ascii_uppercase) - {each for word in words for each in word}
            fits = [letter for letter in unused if "".join(with_letter(words[at], sign, letter)) in VOCABULARY]
            if len(fits) == 1:
                words = [with_letter(word, sign, fits[0]) for word in words]
    return " ".join("".join(map(str, word)) for word in words)


@pytest.mark.parametrize(
    "text",
    [
        "We forget the singer. She went to two suns, the chief one red. We do not miss her.",
        "Our builders sleep beneath a white giant at X minus seven. Knock quietly.",
    ],
)
def test_an_inscription_can_be_solved_from_its_key(text):
    for look in range(12):
        cipher = inscriptions.enciphered(paragraphs_of(text), look)
        words = as_keyed(cipher)
        assert 3 <= len({sign for word in words for sign in word if isinstance(sign, int)}) <= 6
        assert solved(words) == re.sub("[.,]", "", text.upper())


def test_a_key_withholds_nothing_that_could_not_be_guessed():
    cipher = inscriptions.enciphered(paragraphs_of("Xqzl vrök 71"), 1)
    assert (cipher.words, cipher.known, cipher.withheld) == (("XQZL", "VROK", "71"), "KLOQRVXZ", "")


def test_every_style_prints_in_the_ink_saver_without_complaint():
    campaign = with_handouts(*({"name": style, "style": style, "text": "A few words."} for style in STYLES))
    assert len(page_texts(pdf_of(lambda sheet: gm_handouts(campaign, sheet), theme="ink-saver"))) <= 4


@pytest.mark.parametrize(
    ("motto", "letters"), [("For now", "FORNOW"), ("The Office of the Star Assessor", "STARASSESSOR")]
)
def test_a_seal_drops_opening_words_only_to_make_room(motto, letters):
    assert "".join(caption.lines[0] for caption in seals.seal("", motto, 1).captions).replace(" ", "") == letters
