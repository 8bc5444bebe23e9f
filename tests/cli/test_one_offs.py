import csv
import json
import subprocess
import sys

import pytest
import yaml
from PIL import Image

from tests.pages import text_of

COMMANDS = {
    "cluster": (["--stars", 2], {"seed", "radius", "systems"}),
    "crew": (["--count", 2], {"seed", "crew"}),
    "ship": ([], {"seed", "ships"}),
    "hazards": (["--turns", 90], {"seed", "turns", "normal", "subspace"}),
}


@pytest.mark.parametrize("command", COMMANDS)
def test_json_yaml_and_csv_agree(sfprint, tmp_path, command):
    call, keys = (command, "--seed", "007", *COMMANDS[command][0]), COMMANDS[command][1]
    data = sfprint(*call, "--json").json
    assert set(data) == keys
    assert data["seed"] == "007"
    for name in ("a.json", "a.yaml", "deep/er/a.CSV"):
        sfprint(*call, "-o", name)
    assert json.loads((tmp_path / "a.json").read_bytes()) == yaml.safe_load((tmp_path / "a.yaml").read_bytes()) == data
    things = [thing for value in data.values() if isinstance(value, list) for thing in value]
    rows = list(csv.DictReader((tmp_path / "deep/er/a.CSV").read_text("utf-8-sig").splitlines()))
    key = "type" if command == "hazards" else "name"
    assert [row[key] for row in rows] == [thing[key] for thing in things]
    assert all(thing[key] in sfprint(*call).out for thing in things)


@pytest.mark.parametrize("command", ["cluster", "crew", "ship"])
def test_pages_name_what_was_rolled(sfprint, tmp_path, command):
    call = (command, "--seed", 3, *COMMANDS[command][0])
    name = next(value for value in sfprint(*call, "--json").json.values() if isinstance(value, list))[0]["name"]
    sfprint(*call, "-o", "a.pdf")
    sfprint(*call, "-o", "a.html")
    assert name in text_of(tmp_path / "a.pdf")
    assert name in (page := (tmp_path / "a.html").read_text("utf-8"))
    assert "file:" not in page


def test_a_second_process_prints_the_same_sheet(sfprint, tmp_path):
    sfprint("ship", "--seed", 1, "-o", "here.pdf")
    subprocess.run([sys.executable, "-m", "sfprint", "ship", "--seed", "1", "-o", "apart.pdf"], check=True)
    assert (tmp_path / "apart.pdf").read_bytes() == (tmp_path / "here.pdf").read_bytes()


def test_a_png_has_the_papers_size(sfprint, tmp_path):
    sfprint("ship", "--seed", 1, "-o", "a.png", "--paper", "LETTER", "--dpi", 40)
    with Image.open(tmp_path / "a.png") as picture:
        assert picture.size == pytest.approx((340, 440), abs=1)


def test_a_chosen_seed_is_shown_and_repeats(sfprint):
    first = sfprint("ship", "--json")
    assert first.json["seed"] in first.err
    assert sfprint("ship", "--json", "--seed", first.json["seed"]).json == first.json


def test_cluster_gives_the_systems_that_new_starts_from(sfprint, folder):
    rolled, kept = sfprint("cluster", "--seed", 42, "--json").json, sfprint("show", "--json").json["cluster"]
    untouched = [system for system in kept["systems"] if not system["planted"]]
    assert len(untouched) >= 27
    assert all(system in rolled["systems"] for system in untouched)


def test_a_huge_clusters_json_has_the_same_shape(sfprint):
    small, huge = (sfprint("cluster", "--seed", 'é"', "--radius", 20, "--stars", n, "--json").json for n in (40, 1_001))
    assert huge | {"systems": huge["systems"][:40]} == small


def test_aliens_come_with_their_species(sfprint):
    data = sfprint("crew", "--kind", "Alien", "--count", 2, "--json").json
    assert [member["species"] for member in data["crew"]] == [species["id"] for species in data["species"]]


@pytest.mark.parametrize("name", ["notes.yaml", "notes.pdf", "notes.html"])
def test_a_users_file_is_replaced_only_by_force(sfprint, tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert "--force" in sfprint("crew", "--count", 1, "-o", name, code=1).err
    assert (tmp_path / name).read_text() == "mine"
    sfprint("crew", "--count", 1, "-o", name, "--force")
    assert (tmp_path / name).stat().st_size > 100


def test_its_own_pages_are_replaced_without_fuss(sfprint, tmp_path):
    sfprint("crew", "--count", 1, "--seed", 1, "-o", "a.pdf")
    before = (tmp_path / "a.pdf").read_bytes()
    sfprint("crew", "--count", 1, "--seed", 2, "-o", "a.pdf")
    assert (tmp_path / "a.pdf").read_bytes() != before


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("cluster --stars 10001", "10,000"),
        ("cluster --radius 101", "100"),
        ("cluster --stars 0", "from 1"),
        ("cluster --stars 7 --radius 1", "--radius 2"),
        ("cluster --method abacus", "calculator"),
        ("crew --count 1001", "1,000"),
        ("crew --kind elf", "android"),
        ("ship --count 1001", "1,000"),
        ("ship -o ship.doc", ".pdf"),
        ("hazards --turns 100001", "100,000"),
        ("roll 3d", "3d6"),
        ("clutser", "cluster"),
    ],
)
def test_a_wrong_call_gets_the_cure_and_writes_nothing(sfprint, tmp_path, call, said):
    result = sfprint(*call.split(), code=2)
    assert said in result.err
    assert not result.out
    assert not list(tmp_path.iterdir())


def test_roll(sfprint):
    data = sfprint("roll", "3d6", "+", "2", "--seed", 1, "--count", 4, "--json").json
    assert [roll["total"] for roll in data["rolls"]] == [sum(roll["dice"]) + 2 for roll in data["rolls"]]
    assert sfprint("roll", "3d6+2", "--seed", 1).out.split()[0] == str(data["total"])
