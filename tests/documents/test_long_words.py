"""No word is lost from any document, however much a GM writes."""

from collections import Counter

import pytest
import yaml

from sfprint.campaign.storage.loading import load_history
from sfprint.documents.cards.decks import hazard_deck, system_deck
from sfprint.documents.catalogue import documents_of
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


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"theme": "large-print"}], ids=["letter", "large"])
@pytest.mark.parametrize("scenario", ["contest", "attack"])
def test_the_pages_of_play_keep_every_word(sfprint, tmp_path, scenario, options):
    sfprint("new", "Far", "--seed", 7, "--stars", 3, "--scenario", scenario, "--crew", 1, "--no-print")
    file = tmp_path / "output" / "far" / "campaign.yaml"
    world = yaml.safe_load(file.read_text())
    world["homeworld"]["name"], world["ships"][0]["name"] = NAMES["home"], NAMES["ship"]
    world["house_rules"] = {"hazard_roll": 13}
    world["cluster"]["systems"][0]["name"] = NAMES["system"]
    for opponent in world.get("opponents", [])[:1]:
        opponent |= {"name": NAMES["moths"], "notes": " ".join(words("f"))}
    file.write_text(yaml.safe_dump(world))
    ship = world["ships"][0]["id"]
    sfprint("play", "start", "--title", NAMES["campaign"])
    sfprint("play", "trip", "s01", "--ship", ship)
    sfprint("play", "note", " ".join(words("j")))
    log = [NAMES["campaign"], NAMES["home"], NAMES["system"], *words("j")]
    wanted = {
        "gm/journal.pdf": log,
        f"players/{ship}/journal.pdf": [NAMES["ship"], *log],
        "gm/scenario.pdf": [NAMES["ship"], *[NAMES["moths"]] * (scenario == "attack")],
        "gm/fleet.pdf": words("f"),
    }
    history = load_history(file.parent)
    for _, path, draft, *_ in documents_of(history.campaign, history):
        if path in wanted:
            found = letters_of(pdf_of(draft, **options))
            assert [word for word in wanted[path] if word not in found] == [], path
