"""Links, slips of indentation and commands that are repeated or cut short must lose and leak nothing."""

import errno
import os
import re
import shutil

import pytest

from sfprint import api
from sfprint.campaign.storage.loading import load_world
from sfprint.documents.runs.freshness import sources_of
from tests.pages import text_of


@pytest.fixture
def folder(sfprint, tmp_path):
    sfprint("new", "C", "--seed", 1, "--stars", 4, "--crew", 2, "--no-print")
    return tmp_path / "output" / "c"


def linked(path, elsewhere):
    shutil.move(path, elsewhere)
    path.symlink_to(elsewhere)
    return elsewhere


def rewrite(folder, pattern, replacement):
    """Gives the line on which the replacement ends."""
    path = folder / "campaign.yaml"
    found = re.search(pattern, text := path.read_text("utf-8"))
    start = text[: found.start()] + found.expand(replacement)
    path.write_text(start + text[found.end() :], "utf-8")
    return start.count("\n") + 1


@pytest.mark.parametrize("name", ["sessions", "sessions/001.yaml"])
def test_linked_sessions_are_written_to_and_count_as_sources(sfprint, folder, tmp_path, name):
    sfprint("play", "note", "First")
    elsewhere = linked(folder / name, tmp_path / "elsewhere")
    before = sources_of(folder)
    sfprint("play", "note", "Second")
    assert (folder / name).is_symlink()
    assert "Second" in (elsewhere / "001.yaml" if elsewhere.is_dir() else elsewhere).read_text("utf-8")
    assert sources_of(folder) != before


@pytest.mark.parametrize("name", ["sessions", "campaign.yaml"])
def test_a_change_behind_a_link_is_watched_for(sfprint, folder, tmp_path, monkeypatch, name):
    sfprint("play", "note", "First")
    linked(folder / name, tmp_path / "elsewhere")
    monkeypatch.setattr("sfprint.api.watching.watch", lambda *_, **__: iter([set()] * 5))  # the system tells of nothing
    saves = api.watch_saves(api.open_campaign(folder))
    next(saves)
    sfprint(*(("play", "note", "Second") if name == "sessions" else ("add", "system")))
    assert len(list(saves)) == 1


def test_sessions_on_a_missing_disk_are_not_taken_for_none(sfprint, folder, tmp_path):
    (folder / "sessions").symlink_to(tmp_path / "unplugged")
    assert "sessions: This link leads nowhere" in sfprint("archive", code=1).err


def test_a_linked_campaign_file_is_saved_where_it_lies(sfprint, folder, tmp_path):
    elsewhere = linked(folder / "campaign.yaml", tmp_path / "mine.yaml")
    sfprint("add", "system", "--name", "Medusa")
    assert (folder / "campaign.yaml").is_symlink()
    assert "Medusa" in elsewhere.read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "call"),
    [
        (".sfprint", ["print", "--only", "briefing"]),
        (".sfprint", ["play", "note", "Hello"]),
        (".sfprint/cards", ["print", "--only", "crew-cards"]),
    ],
)
def test_sfprints_own_folders_may_not_lead_elsewhere(sfprint, folder, tmp_path, name, call):
    shutil.rmtree(folder / name, ignore_errors=True)
    (theirs := tmp_path / "theirs").mkdir()
    (folder / name).symlink_to(theirs)
    assert f"{name}: This is a link that leads out" in sfprint(*call, code=1).err
    assert not list(theirs.iterdir())


@pytest.mark.parametrize("style", [">-", "|"])
@pytest.mark.parametrize("slip", ["secret: The cook", "Secret:The cook", "# secret: The cook", "truth: The cook"])
@pytest.mark.parametrize("key", ["notes", "description"])
def test_a_secret_that_slips_into_a_text_is_withheld(sfprint, tmp_path, style, slip, key):
    (tmp_path / "campaign.yaml").write_text(
        f"name: A\ncluster:\n  systems:\n  - name: B\n    position: [1, 1, 1]\n    {key}: {style}\n"
        f"      An open secret: the truth: it rains.\n      {slip}\n      is a spy.\n    crystals: true\n"
    )
    (warning,) = sfprint("check", "--strict", "--json", code=1).json["warnings"]
    assert (warning["line"], f"Line it up with “{key}”" in warning["cure"]) == (8, True)
    (system,) = load_world(tmp_path).cluster.systems
    assert (getattr(system, key), system.crystals) == ("An open secret: the truth: it rains.", True)


def test_a_slipped_secret_is_neither_printed_nor_written_over(sfprint, folder):
    line = rewrite(folder, r"(- id: s01\n(?:.*\n)*? +description: >-\n( +).*)", r"\1\n\2secret: The cook is a spy.")
    sfprint("play", "trip", "s01")
    assert f"line {line}: “secret:” is indented" in sfprint("print", "--only", "journal").err
    (journal,) = folder.glob("players/*/journal.pdf")
    assert load_world(folder).cluster.systems[0].description[:20] in text_of(journal)
    assert "spy" not in text_of(journal)
    assert f"line {line}" in sfprint("reroll", "s01", "--only", "description", "--force", code=1).err
    sfprint("add", "system")
    assert "The cook is a spy." in (folder / "campaign.yaml").read_text("utf-8")


def test_what_sfprint_writes_is_never_taken_for_a_slip(sfprint, folder):
    texts = ["Dear all,\nsecret: none", *(f"{'word ' * words}secret: none at all, they say." for words in (19, 20, 21))]
    for text in texts:
        sfprint("add", "system", "--notes", text)
    assert [system.notes for system in load_world(folder).cluster.systems[4:]] == texts


def test_ejecting_by_force_keeps_every_backup(sfprint, folder):
    sfprint("templates", "eject", "briefing")
    for words in ("first", "second", "second"):
        (folder / "templates/briefing.html").write_text(words)
        sfprint("templates", "eject", "briefing", "--force")
    backups = {file.name: file.read_text() for file in folder.glob("templates/*.bak*")}
    assert backups == {"briefing.html.bak": "first", "briefing.html.bak2": "second"}


def test_rerolling_keeps_the_comments_on_planets(sfprint, folder):
    path = folder / "campaign.yaml"
    text, planets = re.subn(r"( +)(- \{?id: (s\d+-\d+).*)", r"\1# above \3\n\1\2  # beside \3", path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    for system in ("s01", "s02", "s03", "s04") * 2:
        sfprint("reroll", system)
    assert planets > 3
    assert sorted(re.findall(r"# \w+ s\d.*", path.read_text("utf-8"))) == sorted(re.findall(r"# \w+ s\d.*", text))


def test_a_campaign_that_would_not_open_is_not_made(sfprint, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("sfprint.api.creating.roll_campaign")  # this one is refused before any rolling
        assert "too large" in sfprint("new", "A", "--ships", 150, "--crew", 1000, code=1).err
    for module in ("files.yaml.reading", "campaign.storage.saving"):
        monkeypatch.setattr(f"sfprint.{module}.MOST_VALUES", 2_000)
    assert "too large" in sfprint("new", "A", "--stars", 100, "--no-print", code=1).err
    assert not list(tmp_path.iterdir())


def test_a_new_campaign_does_not_take_on_old_sessions(sfprint, folder):
    sfprint("play", "note", "First")
    (folder / "campaign.yaml").unlink()
    assert "another campaign’s sessions" in sfprint("new", "C", "--no-print", code=1).err
    assert not (folder / "campaign.yaml").exists()


def test_a_disk_that_refuses_permissions_is_still_written_to(sfprint, folder, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "chmod", refuse)
    monkeypatch.setattr(os, "fchmod", refuse)
    sfprint("add", "system", "--name", "Medusa")
    assert load_world(folder).cluster.systems[-1].name == "Medusa"
