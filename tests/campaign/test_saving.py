import json
import os

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from sfprint.campaign.checking import check_files
from sfprint.campaign.storage.loading import campaign_from, load_world
from sfprint.campaign.storage.saving import campaign_text, editing
from sfprint.campaign.storage.schema import campaign_schema
from sfprint.errors import UserError
from sfprint.files.models.validation import amended
from sfprint.files.reading import Text
from sfprint.files.yaml.reading import YamlFile
from sfprint.starfaring.house_rules import HouseRules
from tests.pages import rolled

BY_HAND = """\
# Mine.
name: 1984
house_rules:
  turn: Day
  prices: {warp: "2500"}
  odds: {multiples: {1: 12}}
  modules_recover: no
  hazards: [{name: Ion storm}]
cluster:
  systems:
    - name: No   # not false
      position: [1, 2, 3]
    - {name: 007, position: [2, 2, 2], stars: [G4, Red Giant, {type: White_Dwarf}], life: null}
    - name: 1e3
      position: 3, 2, −1
      stars: K2
      life: Pre-atomic
      notes:
      planets:
        - type: Gas Giant
ships:
  - name: Wayfarer
    brahma: 12
    shiva: {natural: 5, parallel: [3]}
    crew:
      - name: Ilsa
"""
SMALL = campaign_text(rolled(stars=2, crew=1))
texts = st.text(st.characters(exclude_categories=["Cs"]), max_size=30) | st.sampled_from(["No", "~", "a: b\n\n# c\n"])
names = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20)
names |= st.sampled_from(["No", "007", "1e3", "null", "~", "<b>&{{ 6*7 }}", "Ω Сириус"])


def loaded(text):
    return campaign_from(YamlFile(Text(text), "campaign.yaml"))


@st.composite
def campaigns(draw):
    rules = HouseRules(wages=draw(st.integers(0, 99)), odds={"life": {"none": draw(st.integers(0, 60))}})
    campaign = rolled(draw(texts), rules, stars=draw(st.integers(1, 3)), crew=draw(st.integers(0, 2)))

    def written_on(thing, **more):
        return amended(thing, {"name": draw(names), "notes": draw(texts), "locked": draw(st.booleans()), **more})

    systems = [written_on(system, secret=draw(texts)) for system in campaign.cluster.systems]
    ships = [
        written_on(ship, crew=list(map(written_on, ship.crew)), equipment=draw(st.lists(names, max_size=2)))
        for ship in campaign.ships
    ]
    return amended(campaign, {"name": draw(names), "cluster": {"systems": systems}, "ships": ships})


@settings(max_examples=40)
@given(campaigns())
def test_any_valid_campaign_survives_save_and_load(campaign):
    assert loaded(campaign_text(campaign)) == campaign


@settings(max_examples=12)
@given(campaigns(), campaigns())
def test_any_campaign_can_be_spliced_into_any_other(tmp_path_factory, old, new):
    (path := tmp_path_factory.mktemp("splice") / "campaign.yaml").write_text(campaign_text(old), "utf-8")
    with editing(path.parent) as file:
        file.save(new)
    assert load_world(path.parent) == new


@settings(max_examples=120)
@given(st.sampled_from([SMALL, BY_HAND]), st.randoms(use_true_random=False), st.integers(1, 3))
def test_a_mangled_campaign_never_shows_a_traceback(tmp_path_factory, text, random, times):
    scraps = [
        *"\t\n:-[]{},\"'&*!|>#%?\0é",
        "",
        ": ",
        "- ",
        "*a",
        "&a ",
        "9" * 30,
        "-1",
        ": []",
        ": {}",
        "<<: ",
        "1e999",
    ]
    for _ in range(times):
        marks = [at + 1 for at, letter in enumerate(text) if letter in " \n["]
        start = random.choice(marks)
        end = random.choice([start, start + 1, text.find("\n", start) % (len(text) + 1)])
        text = text[:start] + random.choice(scraps) + text[end:]
    (folder := tmp_path_factory.getbasetemp() / "mangled").mkdir(exist_ok=True)
    (folder / "campaign.yaml").write_text(text, "utf-8")
    findings, _ = check_files(folder)
    assert bool(findings.problems) == (findings.world is None)
    assert all(problem.cure and "campaign.yaml" in problem.file for problem in findings.problems)


def test_names_stay_text_and_little_is_required():
    systems = loaded(BY_HAND).cluster.systems
    assert [system.name for system in systems] == ["No", "007", "1e3"]
    assert [star.title for star in systems[1].stars] == ["G4 star", "red giant", "white dwarf"]


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_change_keeps_the_file_as_it_was_and_writes_in_ids(sfprint, tmp_path, encoding, ending):
    path, before = tmp_path / "campaign.yaml", BY_HAND.replace("\n", ending).encode(encoding)
    path.write_bytes(before)
    world = load_world(tmp_path)
    sfprint("add", "system")
    lines = iter(path.read_bytes().decode(encoding).split(ending))
    assert all(line in lines for line in BY_HAND.splitlines() if "{name:" not in line)
    assert path.with_suffix(".yaml.bak").read_bytes() == before
    written = YamlFile.read(path).data
    assert [system["id"] for system in written["cluster"]["systems"]] == ["s01", "s02", "s03", "s04"]
    assert written["ships"][0]["crew"][0] == {
        "name": "Ilsa",
        "id": "wayfarer-1",
        "look": str(world.ships[0].crew[0].look),
    }


def test_a_change_inside_an_alias_is_refused_and_one_outside_is_made(sfprint, tmp_path):
    text = "name: A\nships:\n- {name: One, shiva: &gun {natural: 1, rating: 1}}\n- {name: Two, shiva: *gun}\n"
    (path := tmp_path / "campaign.yaml").write_text(text)
    assert "aliases" in sfprint("reroll", "one", "--only", "shiva", code=1).err
    assert path.read_text() == text
    sfprint("add", "system")
    assert "*gun" in path.read_text()


def test_a_save_from_an_editor_meanwhile_is_not_overwritten(folder):
    with editing(folder) as file:
        (folder / "campaign.yaml").write_text("name: Newer\n")
        with pytest.raises(UserError, match="another program"):
            file.save(amended(file.world, {"name": "Older"}))
    assert load_world(folder).name == "Newer"


def test_the_schema_lies_beside_the_campaign_and_accepts_it(folder):
    text = (folder / "campaign.yaml").read_text("utf-8")
    assert text.startswith("# yaml-language-server: $schema=campaign.schema.json\n")
    Draft7Validator.check_schema(schema := json.loads((folder / "campaign.schema.json").read_bytes()))
    for campaign in (text, BY_HAND):
        Draft7Validator(schema).validate(json.loads(json.dumps(yaml.safe_load(campaign))))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("position: [1", "positon: [1"),
        ("[1, 2, 3]", "[1, 2]"),
        ("Gas Giant", "gas dwarf"),
        ("[1, 2, 3]", "[1, 2, 300]"),
    ],
)
def test_the_schema_refuses_what_the_loader_refuses(right, wrong):
    with pytest.raises(UserError):
        loaded(text := BY_HAND.replace(right, wrong))
    assert not Draft7Validator(campaign_schema()).is_valid(json.loads(json.dumps(yaml.safe_load(text))))


def test_an_edit_by_hand_is_seen_though_the_size_and_date_stay_the_same(folder):
    file = folder / "campaign.yaml"
    assert load_world(folder).name == "Red Cluster"
    stat = file.stat()
    file.write_bytes(file.read_bytes().replace(b"name: Red Cluster", b"name: Tan Cluster"))
    os.utime(file, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert load_world(folder).name == "Tan Cluster"
