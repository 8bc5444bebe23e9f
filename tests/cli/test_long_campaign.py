"""Five evenings with three ships, and then a sequel. The money is worked out here, from the book's rates."""

import re
import shlex
import shutil

import pytest
import yaml
from PIL import Image

from sfprint.campaign.record.journal import journal_of
from sfprint.campaign.storage.loading import load_history
from tests.pages import page_texts, text_of
from tests.playing import MEDUSA, person, scout
from tests.promises.surface import HERE

SECRET = "Zzyzx"
STAR, HABITABLE, METALS, PLANET, CONTACT, CRYSTALS, WAGE = 1_000, 10_000, 500, 100, 5_000, 100_000, 10
SCENE = {"title": "The Toll", "situation": "A bridge.", "choice": f"Pay or {SECRET}.", "roll": "none", "stake": SECRET}
WORLD = {
    "name": "Long Haul",
    "house_rules": {"hazard_roll": 13, "wages": WAGE},
    "homeworld": {"name": "Cinnabar", "secret": SECRET},
    "cluster": {
        "systems": [
            MEDUSA | {"secret": SECRET},
            {
                "id": "cup",
                "name": "Gault’s Cup",
                "position": [3, 0, 0],
                "life": {"level": "pre-atomic"},
                "scene": SCENE,
            },
            {"id": "rigel", "name": "Rigel", "position": [0, 5, 0], "crystals": True},
        ]
    },
    "species": [
        {"id": "vorl", "name": "Vorl", "home": "cup", "shape": "avian", "notes": "They cannot swim.", "secret": SECRET},
        {"id": "unmet", "name": f"{SECRET}folk", "home": "rigel"},
    ],
    "ships": [
        scout("Foobis", ("Ann", "Bob", "Eve"), loan={"principal": 20_000, "owed": 24_000}),
        scout("Rival", (person("Cy", secret=SECRET), "Di")),
        scout("Stopgap", ("Fay", "Gus")),
    ],
}
EVENINGS = """
start --title "First light"
set Foobis cash+=5000 --why "A legacy that never was"
buy rifle --for Ann
travel Gault --ship Foobis --ship Rival
scene --ship Foobis --option 1 money=700 --tell "Ann talked the troll into paying them."
survey --ship Foobis --ship Rival
contact --ship Rival --dice 6,5
home --ship Foobis --ship Rival

start --title "The last stand"
transfer Eve --to Stopgap
hire Quill --species Vorl --ship Rival
trip Medusa --ship Foobis
set Bob wounds=2
set Bob wounds=11 --why "Bob held the after lock alone."
set Di wounds=30
note --secret Zzyzx

start --title Lifeboats
trip Rigel --stay-out --ship Stopgap
abandon --ship Stopgap
set Di dead=false

start --title Rescue
travel Stopgap --ship Rival
rescue Stopgap
pay Rival 10000 --ship Stopgap
home --ship Rival
dismiss Gus

start --title Reckoning
undo 1.2
repay 15000 --ship Foobis
buy rifle --ship Rival --session 4
"""
GAULT = (STAR + CONTACT) // 2
FOOBIS = 10_000 - 10 + 700 + GAULT - 3 * WAGE + (STAR + HABITABLE + METALS + 3 * PLANET) - 2 * WAGE - 15_000
RIVAL = 10_000 + GAULT - 2 * WAGE + 10_000 + (STAR + CRYSTALS) - 6 * WAGE - 10
FIELD_NAMES = r"\bnow \S+, was\b|\w_\w|\b(true|false|null|warpengine)\b|\[\]|state\."


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and ".sfprint" not in path.parts}


def test_a_long_campaign(sfprint, tmp_path):
    (old := tmp_path / "output" / "long-haul").mkdir(parents=True)
    (old / "campaign.yaml").write_text(yaml.safe_dump(WORLD))
    for command in filter(None, EVENINGS.splitlines()):
        sfprint("play", *shlex.split(command))
    for check in (_money, _book, _one_ships_papers, _sequel):
        check(sfprint, old)


def _money(sfprint, old):
    ships = sfprint("show", "--json").json["ships"]
    assert [(ship["cash"], ship["loan"]["owed"]) for ship in ships] == [(FOOBIS, 9_000), (RIVAL, 0), (0, 0)]
    for ship in ships:
        accounts = [each for chapter in journal_of(load_history(old), ship["id"]).chapters for each in chapter.accounts]
        assert (accounts[0].opening, accounts[-1].closing) == (10_000, ship["cash"])


def _book(sfprint, old):
    sfprint("archive", "--as", "all", "-o", "party.pdf")
    pages = page_texts((old.parent.parent / "party.pdf").read_bytes())
    book = " ".join(pages)
    assert SECRET not in book
    assert "legacy" not in book
    assert not [page for page in pages if re.search(r"(JOURNAL|CREWS) \d", page) and re.search(FIELD_NAMES, page)]
    assert re.search(r"Bob held the after lock alone\..*Bob: Health −9.*home from the second trip", book)
    assert book.count("finished the survey of Gault’s Cup") == 1  # though two ships made it
    crews = " ".join(page for page in pages if re.search(r"CREWS \d", page))
    assert ("Bob, Crew, died. Foobis, session 2" in crews, "Di, Crew" in crews) == (True, False)
    assert "One of the first crew of Foobis; went on to Stopgap, and then to Rival." in crews
    assert re.search(r"Gus Crew; human.*Left the ship in session 4", crews)
    assert re.search(r"Bob.*was hurt twice\. Died in session 2", crews)


def _one_ships_papers(sfprint, old):
    sfprint("print", "--only", "ship-sheet", "--only", "crew-cards")
    second_trip = STAR + HABITABLE + METALS + 3 * PLANET
    assert f"1 {700 + GAULT:,} 0 24,000 2 {second_trip:,} 15,000 9,000" in text_of(
        old / "players/foobis/ship-sheet.pdf"
    )
    assert re.search(r"THE VORL.*avian.*cannot swim", text_of(old / "players/rival/crew-cards.pdf"))
    sfprint("export", "--journal", "--as", "Foobis", "-o", "foobis.md")
    journal = (old.parent.parent / "foobis.md").read_text("utf-8")
    assert ("Eve left Foobis" in journal, "Rigel" in journal, "lifeboats" in journal) == (True, False, False)


def _sequel(sfprint, old):
    before = files_of(old)
    sfprint("sequel", "Again", "--seed", 7, "--stars", 5, "--no-print")
    assert files_of(old) == before
    new = sfprint("show", "again", "--json").json
    crews = {
        ship["id"]: (ship["cash"], ship["loan"]["owed"], [one["name"] for one in ship["crew"]]) for ship in new["ships"]
    }
    assert crews == {"foobis": (FOOBIS, 9_000, ["Ann"]), "rival": (RIVAL, 0, ["Cy", "Di", "Quill", "Fay", "Eve"])}
    assert {people["name"]: people["home"] for people in new["species"] if people["id"] in ("vorl", "unmet")} == {
        "Vorl": None
    }
    assert (new["house_rules"]["hazard_roll"], new["ships"][0]["state"]["surveyed"]) == (13, [])
    sfprint("print", "again", "--only", "previously")
    page = text_of(old.parent / "again/players/previously.pdf")
    assert re.search(r"Gault’s Cup.*after lock.*Stopgap was lost on her first trip.*Bob, Crew of Foobis", page)
    assert SECRET not in page
    sfprint("play", "trip", "s01", "--ship", "Foobis", "-C", "again")
    assert sfprint("check", "again", "--json").json["ok"]


@pytest.mark.parametrize("stars", [30, 240])
def test_a_sequel_rolls_no_scene_that_the_group_has_met(sfprint, folder, stars):
    old = sfprint("show", "--json").json["cluster"]["systems"]
    sfprint("play", "set", "Revenge", f"surveyed={','.join(system['id'] for system in old)}")
    sfprint("sequel", "Again", "--seed", 42, "--stars", stars, "--threads", 0, "--no-print")
    new = sfprint("show", "again", "--json").json["cluster"]["systems"]
    assert {system["scene"]["title"] for system in old}.isdisjoint(system["scene"]["title"] for system in new)


def test_a_campaign_of_format_1_plays_on_and_reads_as_a_story(sfprint, tmp_path):
    kept = shutil.copytree(HERE / "format-1", tmp_path / "output" / "kept")
    first = (kept / "sessions/001.yaml").read_bytes()
    cash = sfprint("show", "Revenge", "--json").json["cash"]
    for command in ("start", "set Revenge cash+=100", "amend 1.1 --title Renamed", "resolve"):
        sfprint("play", *command.split())
    sfprint("play", "undo", "3.2")
    assert (sfprint("show", "Revenge", "--json").json["cash"], (kept / "sessions/001.yaml").read_bytes()) == (
        cash,
        first,
    )
    chapters = journal_of(load_history(kept)).chapters
    told = " ".join(
        f"{each.text} {each.figures}" for chapter in chapters for each in (*chapter.story, *chapter.passages)
    )
    assert (chapters[0].title, re.search(FIELD_NAMES, told), "Health −" in told) == ("Renamed", None, True)


def test_a_sequel_made_from_inside_a_campaign_lies_beside_it_with_its_pictures_and_templates(
    sfprint, folder, monkeypatch
):
    monkeypatch.chdir(folder)
    for name in ("art/ilsa.png", "art/star.png"):
        (folder / "art").mkdir(exist_ok=True)
        Image.new("RGB", (9, 9)).save(folder / name)
    sfprint("add", "crew", "Ilsa", "--portrait", "art/ilsa.png")
    sfprint("templates", "eject", "previously")
    sfprint("sequel", "Again", "--stars", 3, "--no-print")
    new = folder.parent / "again"
    assert [(new / name).exists() for name in ("art/ilsa.png", "art/star.png", "templates/previously.html")] == [
        True,
        False,
        True,
    ]
