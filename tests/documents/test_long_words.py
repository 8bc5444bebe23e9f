"""No word is lost from any document, however much a GM writes."""

from collections import Counter

import pytest

from sfprint.documents.catalogue import documents_of
from sfprint.documents.decks import hazard_deck
from sfprint.documents.system_cards import system_deck
from sfprint.starfaring.world import Campaign
from tests.measuring import measured
from tests.pages import pdf_of, rolled

NAMES = {thing: (thing.title() + "Wm" * 30)[:60] for thing in ("campaign", "home", "system", "ship", "crew", "moths")}


def words(mark, count=700):
    return [f"{mark}{number:03}" for number in range(count)]


def wordy(crew):
    data = rolled("7", stars=3, crew=crew).model_dump(mode="json", exclude_defaults=False)
    data["name"] = NAMES["campaign"]
    data["homeworld"] |= {"name": NAMES["home"], "description": " ".join(words("h"))}
    data["house_rules"]["hazards"] = [{"id": "moths", "name": NAMES["moths"], "text": " ".join(words("m"))}]
    data["cluster"]["systems"][0] |= {
        "name": NAMES["system"], "notes": " ".join(words("n")), "description": " ".join(words("d")),
    }  # fmt: skip
    data["ships"][0] |= {"name": NAMES["ship"], "notes": " ".join(words("s")), "equipment": words("e", 60)}
    for member in data["ships"][0]["crew"][:1]:
        member |= {"name": NAMES["crew"], "notes": " ".join(words("c"))}
    return Campaign.model_validate(data)


def drafts(campaign):
    decks = {
        "systems": lambda sheet: system_deck(campaign, sheet),
        "hazards": lambda sheet: hazard_deck(campaign.house_rules, sheet),
    }
    return {document.name: document.draft for document in documents_of(campaign)} | decks


def letters_of(pdf):
    """All of them, having checked that a home printer can reach them and that none covers another."""
    pages = measured(pdf)
    for page in pages:
        assert all(page.box.holds(letter.box, inset=5) and letter.points > 6.99 for letter in page.letters)
        cells = Counter(
            tuple(round(side * 2) for side in letter.box) for letter in page.letters if letter.text.isalnum()
        )
        assert max(cells.values()) == 1
    return "".join(letter.text for page in pages for letter in page.letters)


@pytest.mark.parametrize(
    ("document", "names", "marks"),
    [
        ("gazetteer", ["campaign", "system"], "nd"),
        ("star-chart", ["system"], ""),
        ("screen", ["moths"], "m"),
        ("ship-sheet", ["ship", "crew", "home"], "s"),
        ("crew-cards", ["crew"], "c"),
        ("briefing", ["home", "ship"], "h"),
        ("hazard-log", [], ""),
        ("systems", ["system"], "nd"),
        ("hazards", ["moths"], "m"),
    ],
)
@pytest.mark.parametrize("options", [{"paper": "letter"}, {"theme": "large-print"}], ids=["letter", "large"])
def test_seven_hundred_words_sixty_letters_and_twenty_crew(document, names, marks, options):
    campaign = wordy(20 if document == "ship-sheet" or (document == "crew-cards" and "paper" in options) else 1)
    found = letters_of(pdf_of(drafts(campaign)[document], **options))
    assert [word for mark in marks for word in words(mark) if word not in found] == []
    assert [name for name in names if NAMES[name] not in found] == []
    if document in ("ship-sheet", "crew-cards"):
        assert all(member.name.replace(" ", "") in found for member in campaign.ships[0].crew)


def test_a_ship_with_no_crew_has_a_sheet():
    assert "Nobodyislinked" in letters_of(pdf_of(drafts(wordy(0))["ship-sheet"]))
