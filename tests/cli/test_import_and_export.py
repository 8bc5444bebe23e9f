import csv

import pytest
from openpyxl import load_workbook

from sfprint.campaign.spreadsheets.rows import campaign_rows
from sfprint.campaign.storage.loading import load_world

AWKWARD = ["=1+1", "007", "Étoile d’Azur", "<b>&{{ 6*7 }}", "-", "a; b"]


@pytest.fixture
def folder(sfprint, tmp_path):
    sfprint("new", "Small", "--seed", 42, "--stars", 6, "--no-print")
    return tmp_path / "output" / "small"


@pytest.fixture
def bring(sfprint, folder, tmp_path):
    def run(text, *options, code=0):
        (tmp_path / "list.csv").write_text(text, "utf-8")
        return sfprint("import", "list.csv", "--json", *options, code=code)

    return run


@pytest.mark.parametrize("target", ["tables", "all.xlsx"])
def test_export_then_import_changes_nothing(sfprint, folder, target):
    for name in AWKWARD:
        sfprint("add", "system", "--name", name, "--notes", f' {name}\r\n\n"x", y\x07 \n')
        sfprint("add", "crew", "--name", name, "--ship", "harriets-revenge", "--secret", name)
    for _ in range(2):
        sfprint("add", "ship", "--seed", "twins")
    before = (folder / "campaign.yaml").read_bytes()
    sfprint("export", "-o", target)
    result = sfprint("import", target, "--json")
    assert (result.json["added"], result.json["updated"], "Warning" in result.err) == ([], [], False)
    assert (folder / "campaign.yaml").read_bytes() == before


def test_an_export_carries_its_rows_into_an_empty_campaign(sfprint, folder, tmp_path):
    sfprint("export", "-o", "all.xlsx")
    (tmp_path / "campaign.yaml").write_text("name: Empty\n")
    sfprint("import", "all.xlsx")
    assert campaign_rows(load_world(tmp_path)) == campaign_rows(load_world(folder))


def test_exported_files(sfprint, folder, tmp_path):
    assert len(sfprint("export", "--json").json["files"]) == 4
    with (folder / "export" / "systems.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert [row[:4] for row in rows[:2]] == [["name", "x", "y", "z"], ["Tansy", "5", "-1", "0"]]
    sfprint("export", "-o", "all.xlsx")
    book = load_workbook(tmp_path / "all.xlsx")
    assert (book.sheetnames, book["systems"]["C2"].value) == (["systems", "planets", "ships", "crew"], -1)
    (tmp_path / "crew.csv").write_text("my own work")
    sfprint("export", "-o", "crew.csv", code=1)
    sfprint("export", "-o", "crew.csv", "--force")
    assert "Kajal Saha" in (tmp_path / "crew.csv").read_text("utf-8")


def test_rows_update_by_id_or_name_and_the_rest_are_rolled(bring, folder):
    before = load_world(folder).cluster.systems
    text = (
        "Name,ID,X,Y,Z,Life,Notes\nRenamed,s01,,,,,\nRECTITUDE,,,,,,Cold\nMedusa,,3,7,-4,pre-atomic,\nAnywhere,,,,,,\n"
    )
    result = bring(text).json
    assert [change["changes"] for change in result["updated"]] == [
        {"name": {"old": "Tansy", "new": "Renamed"}},
        {"notes": {"old": "", "new": "Cold"}},
    ]
    world = load_world(folder)
    *old, medusa, anywhere = world.cluster.systems
    assert old == [
        before[0].model_copy(update={"name": "Renamed"}),
        before[1].model_copy(update={"notes": "Cold"}),
        *before[2:],
    ]
    assert (medusa.position, medusa.life.level, world.species[-1].home) == (
        (3, 7, -4),
        "pre-atomic",
        anywhere.id if anywhere.intelligent else medusa.id,
    )
    assert anywhere.description
    assert bring(text).json == {"added": [], "updated": [], "dry_run": False}


def test_crew_are_told_by_their_headings(bring, folder):
    bring("name;job;Mentality;charge\nIlsa;Cook;170;\nTin;;500;0,5\nPivot;Cook;;\n")
    pivot, *_, ilsa, tin = load_world(folder).ships[0].crew
    assert (pivot.occupation, ilsa.kind, ilsa.mentality, tin.kind, tin.charge) == ("Cook", "human", 170, "robot", 0.5)
    assert 3 <= ilsa.physique <= 18


def test_planets_and_ships(bring, folder):
    bring("system,orbit,type,habitable\nRectitude,2,jovian,\nTansy,,,yes\n")
    bring("name,brahma,bions,warp\nHarriet's Revenge,15,,\nDart,20,2,5\n")
    world = load_world(folder)
    tansy, rectitude = world.cluster.systems[:2]
    assert (tansy.planets[0].type, rectitude.planets[1].type, rectitude.planets[1].gravity) == (
        "terrestrial",
        "jovian",
        None,
    )
    old, new = world.ships
    assert (old.name, old.brahma.natural, old.brahma.rating) == ("Harriet’s Revenge", 15, 15)
    assert new.loan.principal == 1000 * (20 + new.shiva.rating + new.vishnu.rating) + 15_000 + new.cash


def test_a_dry_run_shows_what_the_import_then_does(bring, folder):
    before = (folder / "campaign.yaml").read_bytes()
    planned = bring("name,x\nMedusa,3\nTansy,4\n", "--dry-run").json
    assert (folder / "campaign.yaml").read_bytes() == before
    assert bring("name,x\nMedusa,3\nTansy,4\n").json == planned | {"dry_run": False}


def test_two_systems_may_swap_places(bring, folder):
    bring("name,position\nTansy,-2 9 0\nRectitude,5 -1 0\n")
    assert [system.position for system in load_world(folder).cluster.systems[:2]] == [(-2, 9, 0), (5, -1, 0)]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("Bad,,one,1,1,", "“one” under “x” is not a number"),
        ("Bad,,1,1,500,", "limit of 100"),
        ("Bad,,2,2,2,red gaint", "red-giant"),
        ("Bad,,1,1,1,", "Good already lies"),
        ("Good,,2,2,2,", "earlier row, at line 2"),
        ("Bad,harriets-revenge,2,2,2,", "belongs to Harriet’s Revenge"),
        ("Bad,no/slash,2,2,2,", "An id takes only"),
    ],
)
def test_one_bad_row_changes_nothing_and_is_named(bring, folder, row, words):
    before = (folder / "campaign.yaml").read_bytes()
    said = bring(f"name,id,x,y,z,stars\nGood,,1,1,1,G2\n{row}\n", code=1).err
    assert "list.csv, line 3: " in said
    assert words in said
    assert (folder / "campaign.yaml").read_bytes() == before


def test_what_is_not_read_is_named(bring, folder):
    path = folder / "campaign.yaml"
    path.write_text(path.read_text("utf-8").replace("- id: s01\n", "- id: s01\n      locked: true\n"), "utf-8")
    result = bring("name,x,planets,notez\nTansy,1,,A\nRectitude,,1,\n")
    assert result.json["updated"] == []
    assert all(words in result.err for words in ("Did you mean notes?", "Tansy is locked", "keeps its 2 planets"))


def test_each_line_of_a_cell_is_an_item(bring, folder):
    bring('name,equipment,notes\nIlsa,"Rifle\r\nSoftsuit\nRope, frayed","Owes 200\r\n3 favours due"\n', "--as", "crew")
    ilsa = load_world(folder).ships[0].crew[-1]
    assert (ilsa.equipment, ilsa.notes) == (("Rifle", "Softsuit", "Rope, frayed"), "Owes 200\n3 favours due")


@pytest.mark.parametrize(
    ("encoding", "name", "misread"), [("cp1251", "Полярная", "Ïîëÿðíàÿ"), ("cp1250", "Łeba", "£eba")]
)
def test_a_code_page_is_shown_as_read_and_may_be_named(sfprint, folder, tmp_path, encoding, name, misread):
    (tmp_path / "list.csv").write_text(f"name;x;y;z\nPlain;2;2;2\n{name};1;2;3\n", encoding)
    said = sfprint("import", "list.csv", "--dry-run").err
    assert all(words in said for words in ("list.csv, line 3", f"“{misread}”", "--encoding"))
    assert "was read as" not in sfprint("import", "list.csv", "--encoding", encoding.replace("cp", "Windows-")).err
    assert load_world(folder).cluster.systems[-1].name == name
    assert "no encoding called" in sfprint("import", "list.csv", "--encoding", "klingon", code=2).err


def test_export_does_not_follow_a_link_out(sfprint, folder, tmp_path):
    (tmp_path / "theirs").mkdir()
    (folder / "export").symlink_to(tmp_path / "theirs")
    for options in ((), ("--journal",)):
        assert "export: This is a link" in sfprint("export", "--force", *options, code=1).err
    assert not list((tmp_path / "theirs").iterdir())


def test_bare_names_need_to_be_told_apart(bring):
    assert "--as systems" in bring("name\nIlsa\n", code=1).err
    assert bring("name\nIlsa\n", "--as", "crew").json["added"][0]["table"] == "crew"
