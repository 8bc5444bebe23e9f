import os
import subprocess
import sys

import pytest
import yaml

from sfprint.cli.commands import COMMANDS
from tests.pages import bookmarks, font_names, reader, text_of

WITHOUT_PANGO = """
import cffi
def refuse(self, name, flags=0): raise OSError(f"cannot load library {name}")
cffi.FFI.dlopen = refuse
"""


def run_apart(*arguments, cwd, before="", after="", **environment):
    script = (
        f"import sys\n{before}\nfrom sfprint.cli.main import main\ncode = main(sys.argv[1:])\n{after}\nsys.exit(code)"
    )
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.run(
        command, cwd=cwd, env=os.environ | environment, capture_output=True, encoding="utf-8", check=False
    )


def contents(folder):
    files = [folder / "campaign.yaml", *folder.rglob("*.pdf")]
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


def test_every_document_is_printed_in_our_own_fonts(small_printed):
    (ship,) = yaml.safe_load((small_printed / "campaign.yaml").read_bytes())["ships"]
    expected = {f"gm/{name}.pdf" for name in ("gazetteer", "star-chart", "hazard-log", "screen", "journal", "scenario")}
    expected |= {"gm/handbook.pdf"}
    expected |= {f"players/{ship['id']}/{name}.pdf" for name in ("ship-sheet", "crew-cards", "star-chart", "journal")}
    assert set(contents(small_printed)) == expected | {"campaign.yaml", "players/briefing.pdf", "players/reference.pdf"}
    for pdf in small_printed.rglob("*.pdf"):
        assert all(name.startswith("SF-") for name in font_names(pdf)), pdf
        assert bookmarks(pdf)
        assert reader(pdf).metadata.title


def test_the_seed_is_on_the_gms_pages_and_in_no_players_file(small_printed):
    assert all("quokka" in text_of(pdf) for pdf in (small_printed / "gm").rglob("*.pdf"))
    for pdf in (small_printed / "players").rglob("*.pdf"):
        assert "quokka" not in f"{text_of(pdf)} {reader(pdf).metadata} {bookmarks(pdf)} {pdf.read_bytes()}".lower()


def test_the_same_bytes_elsewhere_with_spawned_workers(small_printed, tmp_path):
    done = run_apart(
        *("new", "Small", "--seed", "quokka", "--stars", 3, "--out", "sómewhere else", "--workers", 2),
        cwd=tmp_path,
        before="import multiprocessing; multiprocessing.set_start_method('spawn')",
        TZ="Pacific/Chatham",
        LC_ALL="C",
        PYTHONHASHSEED="987",
        SOURCE_DATE_EPOCH="12345",
    )
    assert done.returncode == 0, done.stderr
    there, here = contents(tmp_path / "sómewhere else"), contents(small_printed)
    assert [name for name in here if here[name] != there[name]] == []
    assert "Give the players" in done.stderr


def test_a_folder_with_a_campaign_is_refused(sfprint, folder):
    before = (folder / "campaign.yaml").read_bytes()
    assert "already holds a campaign" in sfprint("new", "red cluster", "--no-print", code=1).err
    assert (folder / "campaign.yaml").read_bytes() == before


def test_an_unwritable_folder_gets_a_cure(sfprint, tmp_path):
    (tmp_path / "file").write_text("")
    assert "choose another folder" in sfprint("new", "X", "--out", "file/in", code=1).err


@pytest.mark.parametrize(
    "call", ["--stars 99 --radius 2", "--players 10", "--crew 2 --players 3", "--ships 1001", "--paper a5"]
)
def test_a_wrong_call_leaves_nothing(sfprint, tmp_path, call):
    sfprint("new", "X", *call.split(), code=2)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("name", "slug"), [("../Étoile: <b>", "etoile-b"), ("Сириус", "campaign"), ("NUL", "nul-campaign")]
)
def test_any_name_makes_a_safe_folder(sfprint, tmp_path, name, slug):
    sfprint("new", name, "--stars", 1, "--no-print")
    assert [path.name for path in (tmp_path / "output").iterdir()] == [slug]
    assert sfprint("show", "--json").json["name"] == name


@pytest.mark.parametrize("workers", [1, 2])
def test_without_pango_the_campaign_is_kept_and_the_cure_given(tmp_path, workers):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_PANGO)
    done = run_apart("new", "X", "--stars", 1, "--workers", workers, cwd=tmp_path, PYTHONPATH=str(tmp_path))
    assert (done.returncode, done.stdout) == (1, "")
    assert "Pango" in done.stderr
    assert "Traceback" not in done.stderr
    assert list(contents(tmp_path / "output" / "x")) == ["campaign.yaml"]


def test_doctor(sfprint, tmp_path):
    assert sfprint("doctor", "--json").json["ok"]
    sick = run_apart("doctor", cwd=tmp_path, before=WITHOUT_PANGO)
    assert sick.returncode == 1
    assert "FAIL  Pango" in sick.stdout


@pytest.mark.parametrize(
    ("call", "unwanted"),
    [("--help", "pydantic"), ("roll 2d6", "pydantic"), ("new --help", "pydantic"), ("cluster", "jinja2")],
)
def test_light_commands_load_nothing_heavy(tmp_path, call, unwanted):
    done = run_apart(*call.split(), cwd=tmp_path, after=f"assert not {{'weasyprint', {unwanted!r}}} & set(sys.modules)")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("command", [name for group in COMMANDS.values() for name in group])
def test_help_has_examples(sfprint, command):
    assert f"sfprint {command}" in sfprint(command, "--help").out.partition("Examples:")[2]


def test_the_shell_completes_commands_and_documents(tmp_path):
    for typed, offered in (("sfprint haz", "hazards"), ("sfprint print --only gaz", "gazetteer")):
        words = {"COMP_WORDS": typed, "COMP_CWORD": str(typed.count(" "))}
        assert run_apart(cwd=tmp_path, _SFPRINT_COMPLETE="complete_bash", **words).stdout.split() == [offered]


def test_show_as_a_ship_has_no_seed_id_or_unsurveyed_find(sfprint):
    sfprint("new", "Dark", "--seed", "quokka", "--stars", 300, "--no-print")
    whole = sfprint("show", "--json").json
    known = sfprint("show", "--as", whole["ships"][0]["name"].upper(), "--json")
    dark = [s["name"] for s in whole["cluster"]["systems"] if all(t["type"].startswith("black") for t in s["stars"])]
    systems = known.json["cluster"]["systems"]
    assert dark
    assert {system["name"] for system in systems} == {system["name"] for system in whole["cluster"]["systems"]} - set(
        dark
    )
    assert {key for system in systems for key in system} == {"name", "position", "stars", "surveyed"}
    assert "quokka" not in known.out


def test_the_folder_is_found_or_the_choices_named(sfprint, folder, monkeypatch):
    sfprint("new", "Other", "--stars", 1, "--no-print")
    assert "red-cluster" in sfprint("show", code=1).err
    assert "Did you mean" in sfprint("show", "games/other", code=1).err
    assert sfprint("show", "other").out.startswith("Other")
    monkeypatch.chdir(folder)
    assert sfprint("show").out.startswith("Red Cluster")
