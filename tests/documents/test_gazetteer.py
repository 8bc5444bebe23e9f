import math
import re

import pytest

from sfprint.documents.gazetteer import gazetteer
from sfprint.starfaring.systems import Cluster
from tests.measuring import measured
from tests.pages import bookmarks, page_texts, pdf_of, reader, rolled, text_of


def printed(campaign, **options):
    return pdf_of(lambda sheet: gazetteer(campaign, sheet), **options)


def squeezed(text):
    return "".join(text.split())


def with_systems(campaign, *systems):
    return campaign.model_copy(update={"cluster": Cluster(systems=systems), "species": ()})


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_every_system_is_told_in_full_on_the_page_that_the_first_one_names(paper, size):
    campaign = rolled("7", stars=12)
    pdf, systems = printed(campaign, paper=paper), campaign.cluster.systems
    pages = page_texts(pdf)
    assert tuple(map(float, reader(pdf).pages[0].mediabox[2:])) == pytest.approx(size, abs=0.1)
    for system, later in zip(systems, [*(f"{s.id} " for s in systems[1:]), "life"], strict=True):
        page = squeezed(pages[int(re.search(rf"{system.id} .*? (\d+) {later}", pages[0])[1]) - 1])
        scene, others = system.scene, (other for other in systems if other is not system)
        parsecs = min(math.dist(system.position, other.position) for other in others)
        for words in (system.name, system.description, scene.situation, scene.choice, scene.stake, f"{parsecs:.1f}"):
            assert squeezed(words) in page
    assert {thing.name for thing in (*systems, *campaign.species)} <= {title.strip() for title in bookmarks(pdf)}
    assert all(f"{number}/{len(pages)}" in page for number, page in enumerate(pages, 1))
    planted = [system.name for system in systems if system.planted]
    assert planted
    assert all(name in pages[0].partition("Planted")[2].partition("THE SYSTEMS")[0] for name in planted)


def test_a_long_gazetteer_is_numbered_straight_through(monkeypatch):
    monkeypatch.setattr("sfprint.documents.gazetteer._TO_A_PIECE", 2)
    campaign = rolled(stars=5)
    pdf = printed(campaign)
    assert [int(re.search(r"GAZETTEER (\d+)", page)[1]) for page in page_texts(pdf)] == [1, 2, 3, 4]
    assert {system.name for system in campaign.cluster.systems} <= {title.strip() for title in bookmarks(pdf)}


def test_names_print_as_typed_and_notes_as_markdown():
    campaign, names = rolled(stars=3), ("Étoile d’Azur", "Ω Сириус", "<b>&{{ 6*7 }}")
    notes = {"notes": "Some **bold** <i>talk</i> ![x](y.png)", "secret": "- whisper"}
    systems = (
        s.model_copy(update={"name": name, **notes}) for s, name in zip(campaign.cluster.systems, names, strict=True)
    )
    text = text_of(printed(with_systems(campaign, *systems)))
    assert all(name in text for name in names)
    assert "Some bold <i>talk</i> ![x](y.png)" in text
    assert "whisper" in text


def test_a_cluster_with_no_systems_still_prints():
    assert "0 SYSTEMS" in text_of(printed(with_systems(rolled(stars=1))))


def test_ink_saver_leaves_each_gravity_under_its_planet():
    campaign = rolled("7", stars=2)

    def colons(theme):
        page = measured(pdf_of(lambda sheet: gazetteer(campaign, sheet), theme=theme))[1]
        return [letter.box.left for letter in page.letters if letter.text == ":" and letter.box.left < 120]

    assert colons("ink-saver") == pytest.approx(classic := colons("classic"), abs=0.3) and classic


def test_a_secret_that_runs_over_the_page_stands_under_its_systems_name():
    campaign = rolled("7", stars=2)
    first, second = campaign.cluster.systems
    long = first.model_copy(update={"secret": "\n\n".join(f"Secret {n}." for n in range(70))})
    systems = long, second.model_copy(update={"secret": "A short one."})
    campaign = campaign.model_copy(update={"cluster": campaign.cluster.model_copy(update={"systems": systems})})
    _, start, rest, *_ = page_texts(pdf_of(lambda sheet: gazetteer(campaign, sheet)))
    assert "Secret 0." in start and ", continued" not in start
    assert rest.count(", continued") == 1 and "A short one." in rest
    assert rest.index(f"s01 {first.name}, continued") < rest.index("Secret 69.")
