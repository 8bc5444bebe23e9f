"""A GM who ejects the cards or the panels can reword, move or drop each part."""

import re

import pytest

from tests.measuring import measured
from tests.pages import text_of


@pytest.fixture
def small(sfprint, tmp_path):
    sfprint("new", "C", "--seed", 1, "--stars", 2, "--crew", 1, "--no-print", "--out", "c")
    return tmp_path / "c"


def change(file, *edits):
    text = file.read_text("utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    file.write_text(text, "utf-8")


def printed(sfprint, folder, name):
    sfprint("print", folder, "--only", name)
    return next(folder.rglob(f"{name}.pdf"))


def top_of(word, pdf):
    letters = measured(pdf)[0].letters
    return letters["".join(letter.text for letter in letters).index(word)].box.top


def test_a_cards_parts_can_be_reworded_moved_and_dropped(sfprint, small):
    before = top_of("PLAYER", printed(sfprint, small, "crew-cards"))
    sfprint("templates", "eject", "crew-cards", "-C", small)
    change(
        small / "templates/crew-cards.jinja",
        ('"MENTALITY"', '"WITS & <GUILE>"'),
        ("LEFT, 74.2", "LEFT, 84.2"),
        ("{{ kit(card, LEFT, 68.8, member) }}", ""),
    )
    text = text_of(pdf := printed(sfprint, small, "crew-cards"))
    assert "WITS & <GUILE>" in text and "KIT" not in text
    assert top_of("PLAYER", pdf) - before == pytest.approx(10, abs=0.05)


def test_a_topic_can_be_reworded_dropped_and_added(sfprint, small):
    sfprint("templates", "eject", "reference", "-C", small)
    change(small / "templates/topics.jinja", ("All sides fire at once", "The faster ship fires first"))
    own = '{{ topic("Snacks") }}{{ table("tn", ["WHO", "OWES"]) }}{{ row(["Ann", 3]) }}'
    change(small / "templates/reference.jinja", ("{{ topics.wounds() }}", own))
    text = text_of(printed(sfprint, small, "reference"))
    assert "The faster ship fires first" in text and "is a coma" not in text
    assert re.search("SNACKS.*Ann.*3", text)


@pytest.mark.parametrize(
    ("name", "slip", "said"),
    [
        ("crew-cards", '{{ side().text(4, "high", "Hello") }}', "text() cannot take 'high'"),
        ("crew-cards", '{{ side().text(4, 9, "Hello", colour="mauve") }}', "mauve"),
        ("crew-cards", "{{ side().text(4, 9, member.nmae) }}", "nmae"),
        ("reference", '{{ panel("A") }}{{ topic("B") }}{{ table("tt", ["ONE"]) }}', "one letter"),
        ("reference", '{{ panel("A") }}{{ topic("B") }}{{ table("t", ["ONE"]) }}{{ row([1, 2]) }}', "more cells"),
        ("screen", '{{ topic("B") }}', "after a panel"),
    ],
)
def test_a_slip_is_named_by_its_line(sfprint, small, name, slip, said):
    (small / "templates").mkdir()
    (small / f"templates/{name}.jinja").write_text(f"\n{slip}")
    message = sfprint("print", small, "--only", name, code=1).err
    assert f"{name}.jinja, line 2" in message and said in message


@pytest.mark.parametrize("name", ["crew-cards", "screen"])
def test_with_every_part_dropped_there_is_still_a_page(sfprint, small, name):
    (small / "templates").mkdir()
    (small / f"templates/{name}.jinja").write_text("")
    assert not re.search("MENTALITY|Brahma", text_of(printed(sfprint, small, name)))
