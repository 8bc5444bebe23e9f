import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import NameObject, TextStringObject

from tests.measuring import measured
from tests.pages import bookmarks, page_texts, reader, text_of


@pytest.fixture
def small(sfprint):
    sfprint("new", "Small", "--seed", "quokka", "--stars", 3, "--crew", 1, "--no-print")
    return Path("output/small")


@pytest.mark.parametrize(
    ("arguments", "choices"),
    [
        (["print", "--theme", "neon"], "ink-saver"),
        (["print", "--cards", "round"], "duplex"),
        (["print", "--offset", "40,0"], "-10 to 10"),
        (["print", "--offset", "nan,0"], "-10 to 10"),
        (["calibrate", "--offset", "left"], "X,Y"),
        (["print", "--only", "bundle"], "--bundle"),
        (["deck", "tarot"], "hazards"),
        (["deck", "psi", "--ship", "x"], "deck crew"),
        (["blank", "card", "-o", "card.doc"], ".pdf"),
    ],
)
def test_a_wrong_choice_is_refused_with_the_right_ones(sfprint, small, arguments, choices):
    before = (small / "campaign.yaml").read_bytes()
    assert choices in sfprint(*arguments, code=2).err
    assert (small / "campaign.yaml").read_bytes() == before


def test_the_campaign_remembers_how_its_cards_are_printed(sfprint, small):
    sfprint("print", "--only", "crew-cards", "--flip", "short", "--offset", "-1.5,2")
    assert sfprint("print", "--only", "crew-cards", "--json").json["printed"] == []
    sfprint("calibrate")
    assert "--offset -1.5,2" in text_of(small / "calibration.pdf") and "short edge" in text_of(
        small / "calibration.pdf"
    )
    sfprint("calibrate", "--offset", "0,1", "--flip", "long")
    chosen = sfprint("show", "--json").json["print"]
    assert (chosen["flip"], chosen["offset"]) == ("short", [0, 1])


def test_booklets_and_bundles_are_kept_up_to_date_until_turned_off(sfprint, small):
    sfprint("print", "--booklet", "--bundle")
    for side in measured(small / "gm/gazetteer-booklet.pdf"):
        assert side.box.size == pytest.approx((297, 210), abs=0.1)
        assert min(letter.points for letter in side.letters) > 6.99
    [theirs] = small.glob("players/*/bundle.pdf")
    pages = page_texts(theirs)
    starts = dict(re.findall(r"(Briefing|Ship sheet|Reference) \d+ pages? (\d+)", pages[0]))
    assert len(starts) == 3 and set(starts) <= set(bookmarks(theirs))
    assert all(int(page) % 2 and f"{name.upper()} 1/" in pages[int(page) - 1] for name, page in starts.items())
    assert pages[1] == "This page is blank on purpose."
    assert not re.search("quokka|GM ONLY", " ".join(pages)) and "SCREEN" in text_of(small / "gm/bundle.pdf")

    was = theirs.read_bytes()
    theirs.unlink()
    assert sfprint("print", "--json").json["printed"] == [theirs.relative_to(small).as_posix()]
    assert theirs.read_bytes() == was
    assert "gm/bundle.pdf" in sfprint("print", "--no-bundle", "--no-booklet", "--json").json["removed"]
    assert not list(small.rglob("*-booklet.pdf"))


def test_system_cards_go_to_the_gm_and_hold_nothing_secret(sfprint, small):
    file = small / "campaign.yaml"
    file.write_text(re.sub(r"( +)(position: .*\n)", r"\1\2\1secret: Ambush\n\1notes: Beacon\n", file.read_text()))
    assert sfprint("deck", "systems", "--json").json == {"printed": ["output/small/gm/systems-deck.pdf"]}
    text = text_of(small / "gm/systems-deck.pdf")
    systems = sfprint("show", "--json").json["cluster"]["systems"]
    assert text.count("Beacon") == 3 and all(system["name"] in text for system in systems)
    secrets = ["Ambush", "quokka", *(word for system in systems for word in (system["id"], system["scene"]["title"]))]
    assert [secret for secret in secrets if secret in text] == []


@pytest.mark.parametrize(
    ("deck", "count", "words"), [("store", 21, "200 mc."), ("psi", 14, "Psi 33"), ("hazards", 8, "2–4, 10–12")]
)
def test_the_books_decks_need_no_campaign(sfprint, deck, count, words):
    sfprint("deck", deck, "--cards", "fronts")
    assert len(bookmarks(pdf := Path(f"output/{deck}-deck.pdf"))) == count and words in text_of(pdf)


def test_system_cards_need_a_campaign(sfprint):
    assert "sfprint new" in sfprint("deck", "systems", code=1).err


@pytest.mark.parametrize(
    ("form", "field"),
    [
        ("card", "card_9_mentality"),
        ("ship", "ship_name"),
        ("design", "computer_master_computer_cost"),
        ("chart", "system_1_x"),
        ("survey", "system_4_planet_9_moons"),
        ("log", "entry_1_what_happened"),
    ],
)
def test_a_blank_form_is_one_sheet_whose_fields_all_differ(sfprint, form, field):
    sfprint("blank", form, "--fillable", "--paper", "letter", "-o", "form.pdf")
    pdf = reader(Path("form.pdf"))
    names = [widget.get_object()["/T"] for page in pdf.pages for widget in page["/Annots"]]
    assert len(pdf.pages) == (2 if form == "card" else 1)
    assert field in names and len(names) == len(set(names))


def test_print_keeps_a_deck_up_to_date_with_its_own_choices_until_it_is_deleted(sfprint, printed):
    deck, file = printed / "gm/systems-deck.pdf", printed / "campaign.yaml"
    assert "sfprint deck systems" in sfprint("print", "--only", "systems-deck", code=2).err
    sfprint("deck", "systems", "--cards", "single")
    assert sfprint("print", "--json").json["printed"] == []
    name = sfprint("show", "--json").json["cluster"]["systems"][0]["name"]
    file.write_text(file.read_text("utf-8").replace(f"name: {name}", "name: Gong"), "utf-8")
    assert sfprint("print", "--only", "systems-deck", "--json").json["printed"] == ["gm/systems-deck.pdf"]
    assert "Gong" in text_of(deck) and name not in text_of(deck)
    assert measured(deck)[0].box.size == pytest.approx((69, 94), abs=0.1)
    deck.unlink()
    sfprint("print", "--only", "briefing")
    assert "sfprint deck systems" in sfprint("print", "--only", "systems-deck", code=2).err


def test_chosen_cards_go_when_the_campaign_changes(sfprint, printed):
    member = sfprint("show", "--json").json["ships"][0]["crew"][0]["id"]
    chosen = sfprint("print", "--who", member, "--json").json["printed"]
    assert sfprint("print", "--json").json["removed"] == []
    sfprint("play", "set", member, "wounds=1")
    assert sfprint("print", "--only", "briefing", "--json").json["removed"] == chosen


@pytest.mark.parametrize("incremental", [False, True])
def test_a_form_that_was_filled_in_is_not_replaced(sfprint, incremental):
    command = ("blank", "log", "--fillable", "-o", "log.pdf")
    sfprint(*command)
    sfprint(*command, "--paper", "letter")
    form = PdfWriter("log.pdf", incremental=True) if incremental else PdfWriter(clone_from="log.pdf")
    form.pages[0]["/Annots"][0].get_object()[NameObject("/V")] = TextStringObject("Wayfarer")
    form.write("log.pdf")
    assert "your own work" in sfprint(*command, code=1).err
    assert b"Wayfarer" in Path("log.pdf").read_bytes()


@pytest.mark.parametrize("options", [(), ("--session", 0)])
def test_with_no_record_a_users_file_is_kept_and_our_own_is_just_replaced(sfprint, printed, options):
    call = ("print", "--only", "briefing", "--only", "journal", *options)
    sfprint(*call)
    home = printed / "after-session-000" if options else printed
    (home / "players/briefing.pdf").write_text("mine")
    (printed / ".sfprint/printed.json").unlink()
    assert "briefing-yours-1.pdf" in sfprint(*call).err
    assert [file.read_text() for file in printed.rglob("*-yours-*")] == ["mine"]


def test_chosen_cards_go_when_the_edit_that_they_show_is_undone(sfprint, printed):
    member = sfprint("show", "--json").json["ships"][0]["crew"][0]
    file = printed / "campaign.yaml"
    text = file.read_text("utf-8")
    file.write_text(text.replace(member["name"], "Wrong"), "utf-8")
    chosen = sfprint("print", "--who", "Wrong", "--json").json["printed"]
    file.write_text(text, "utf-8")
    assert sfprint("print", "--json").json == {"printed": [], "removed": chosen}


def test_a_deck_and_a_bundle_follow_a_picture_in_the_gms_template(sfprint, printed):
    (printed / "templates").mkdir()
    for name in ("crew-cards", "contents"):
        (printed / f"templates/{name}.html").write_text('<img src="p.png">')
    Image.new("RGB", (4, 4), "red").save(printed / "p.png")
    sfprint("deck", "crew")
    sfprint("print", "--bundle")
    Image.new("RGB", (4, 4), "blue").save(printed / "p.png")
    assert {"gm/crew-deck.pdf", "gm/bundle.pdf"} <= set(sfprint("print", "--json").json["printed"])
    (printed / "templates/briefing.html").write_text("Go.")
    assert {Path(path).parts[0] for path in sfprint("print", "--json").json["printed"]} == {"players"}
