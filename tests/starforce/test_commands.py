from pathlib import Path

import pytest
import yaml

from sfprint.documents.starforce import kits
from sfprint.starforce import orions
from tests.pages import text_of

HEADINGS = "name,hex,height,class\n"


@pytest.fixture
def starforce(sfprint, monkeypatch):
    """Each kit prints only its first document, as the pages have tests of their own."""
    for name in ("map_kit", "maneuvers_kit", "orions_kit", "ledger_kit"):
        whole = getattr(kits, name)
        monkeypatch.setattr(kits, name, lambda *given, whole=whole: dict([next(iter(whole(*given).items()))]))
    return lambda *arguments, **expected: sfprint("starforce", *arguments, **expected)


@pytest.fixture
def game(starforce):
    starforce("orions", "--seed", 5)
    return Path("output/starforce-orions-5")


def contents(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir() if file.is_file()}


def test_a_seed_gives_the_same_bytes_and_the_json_is_the_set_up(starforce):
    told = starforce("maneuvers", "--players", 3, "--seed", 42, "--out", "a/b", "--json").json
    starforce("maneuvers", "--players", 3, "--seed", 42, "--out", "c")
    assert contents("a/b") == contents("c")
    assert sorted(told.pop("files")) == sorted(contents("c"))
    assert told == yaml.safe_load(contents("c")["setup.yaml"]) | {"folder": str(Path("a/b"))}


def test_setting_up_tells_the_same_whatever_the_hidden_chits(starforce, monkeypatch):
    first = starforce("orions", "--seed", 1, "--out", "kit", "--json"), contents("kit")
    other = orions.draw_secrets("2")
    monkeypatch.setattr(orions, "draw_secrets", lambda seed: other)
    assert starforce("orions", "--seed", 1, "--out", "kit", "--json", "--force") == first[0]
    assert [file for file, content in contents("kit").items() if content != first[1][file]] == ["secrets.yaml"]


def test_the_stand_ins_list_can_be_typed_over_and_is_never_replaced(starforce, monkeypatch):
    map_kit = kits.map_kit
    monkeypatch.setattr(kits, "map_kit", lambda setup, sheet: {} if setup.map.stand_in else map_kit(setup, sheet))
    starforce("map", "--seed", 1, "--out", "kit")
    mine = Path("kit/stars.csv")
    assert len(mine.read_text(encoding="utf-8-sig").splitlines()) == 75
    mine.write_text(HEADINGS + "<b>Ross</b>,412,-3,home\n")
    assert "left as it is" in starforce("map", "--seed", 1, "--out", "kit", "--force").err
    starforce("map", "--map", mine, "--out", "own")
    text = text_of(Path("own/map.pdf"))
    assert "<b>Ross</b>" in text and "0412/−3" in text and "stand-in" not in text.lower()


def test_a_seed_that_the_terminal_could_not_decode_still_labels_an_own_map(starforce):
    Path("mine.csv").write_text(HEADINGS + "Ross,0412,0,home\n")
    assert starforce("map", "--map", "mine.csv", "--seed", "a\udcff", "--json").json["seed"] == "a?"


def test_a_kit_replaces_nothing_that_someone_might_miss(starforce, game):
    assert "another kit" in starforce("orions", "--seed", 6, "--out", game, code=1).err
    starforce("turn")
    before = contents(game)
    assert "in progress" in starforce("orions", "--seed", 6, "--out", game, "--force", code=1).err
    assert contents(game) == before
    starforce("orions", "--seed", 5, "--paper", "letter")
    assert [file for file, content in contents(game).items() if content != before[file]] == ["rules.pdf"]
    (game / "rules.pdf").write_text("My notes")
    assert "did not make it" in starforce("orions", "--seed", 5, "--force", code=1).err


def test_a_game_is_logged_undone_and_printed(starforce, game):
    first = starforce("turn", "-C", game, "--json").json
    (log := game / "log.yaml").write_text(log.read_text(encoding="utf-8") + "# My own remark\n", encoding="utf-8")
    second = starforce("turn", "--formed", 2, "--return", first["fuse"]["out"][0], "--json").json
    assert (second["turn"], second["event"]["shift"], second["intent"]) == (2, 3, None)
    assert starforce("turn", "--undo", "--json").json["forces"] == first["forces"]
    assert starforce("turn", "--formed", 2, "--return", first["fuse"]["out"][0], "--json").json == second
    starforce("place", "f", "--at", "2020/+4", "--size", 2)
    assert "Combat with force F" in starforce("turn", "--same-turn", "--attack", "f").out
    assert "# My own remark" in log.read_text(encoding="utf-8")
    (game / "secrets.yaml").unlink()  # the record needs none of them
    starforce("log", "-o", "record.pdf")
    for record in (starforce("log").out, text_of(Path("record.pdf"))):
        assert record.count("You form 2 StarForces") == 1 and "HOSTILE" in record


def test_a_hint_is_a_whole_command_and_lasts_while_a_home_is_held(starforce, game):
    folder = game.rename("kit")
    assert "sfprint starforce turn -C kit" in starforce("turn", "-C", folder, "--fuse").err
    starforce("place", "A", "--at", "2020/+2", "--size", 3, "-C", folder)
    starforce("turn", "-C", folder, "--attack", "A")
    arrival, later = (starforce("turn", "-C", folder) for _ in range(2))
    assert "shift up to 5 Lites: A to 2020/0" in arrival.out
    assert all("sfprint starforce turn -C kit --same-turn --attack A" in turn.err for turn in (arrival, later))


def test_mistakes_in_play_are_explained_and_record_nothing(starforce, game):
    for call, code, cause in [
        ("turn --undo", 1, "nothing to undo"),
        ("turn --contact Z", 1, "no force “Z”"),
        ("turn --attack 12", 2, "not a force"),
        ("turn --return 3", 2, "--formed"),
        ("turn --formed 1 --return 10", 2, "0 to 9"),
        ("turn --undo --formed 1", 2, "by itself"),
        ("turn --same-turn --attack A", 1, "not moved yet"),
        ("turn -C elsewhere", 1, "no setup.yaml"),
        ("place A --at 2326", 2, "not a position"),
        ("place A --home Nowhere", 1, "not a home system"),
        ("place F --size 2", 1, "both --at and --size"),
    ]:
        assert cause in starforce(*call.split(), code=code).err
    assert not (game / "log.yaml").exists()
    (game / "log.yaml").write_text("format: 1\nevents:\n  - {type: turn, turn: 1, returned: 4}\n")
    assert "log.yaml, line 3: Chit 4 goes back" in starforce("turn", code=1).err


@pytest.mark.parametrize(
    ("call", "code", "cause"),
    [
        ("maneuvers --players 6", 2, "from 2 to 5"),
        ("maneuvers --players 2 --map few.csv", 1, "need 16 tertiary systems for their Gates, and the map has 1"),
        ("maneuvers --players 2 --map few.csv", 1, "Add 15 more to the star list."),
        ("orions --map few.csv", 1, "the map has none"),
        ("ledger --players 2 --years 0", 2, "too low"),
        ("map --map missing.csv", 1, "no such file"),
        ("log", 1, "no game against the Orions"),
    ],
)
def test_a_kit_that_cannot_be_made_says_why(starforce, call, code, cause):
    Path("few.csv").write_text(HEADINGS + "Ross,0412,0,tertiary\n")
    assert cause in starforce(*call.split(), code=code).err
    assert not Path("output").exists()
