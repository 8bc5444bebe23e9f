"""What goes into an archive and comes out again, tried without the book's pages, which take far longer."""

import builtins
import io
import os
import random
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfWriter

from sfprint.campaign.archive.manifest import MANIFEST, manifest_bytes
from sfprint.campaign.archive.packing import packed
from sfprint.campaign.storage.loading import load_campaign
from sfprint.errors import UserError
from sfprint.files.attachments import attach, sealed
from sfprint.files.packaged import FONTS

PAGES = ("--only", "briefing", "--only", "crew-cards")
KILLED_AT_A_STEP = """
import os, signal, sys
from sfprint.cli.main import main
def kill(event, arguments):
    if event == sys.argv[1] and str(arguments[0]).endswith("campaign.yaml"):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(kill)
main(["restore", "book.pdf", "--out", "back"])
"""


@pytest.fixture
def folder(sfprint, tmp_path):
    sfprint("new", "C", "--seed", 1, "--stars", 2, "--crew", 1, "--no-print")
    sfprint("play", "note", "First")
    return tmp_path / "output" / "c"


def bind(files):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    attach(writer, files)
    Path("book.pdf").write_bytes(sealed(writer))


def draw(path, dice):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), tuple(dice.randbytes(3))).save(path, "PNG")


def furnish(folder, dice):
    """With pictures, styles and links of the kinds that a GM may keep."""
    (folder / "store").mkdir()
    (folder / "alias").symlink_to("store")
    (folder / "store/loop").symlink_to(folder)
    places = ["", "art/deep/", ".hidden/", "gm/", "alias/", "templates/"]
    portrait, logo, paper = (f"{place}é {at}" for at, place in enumerate(dice.sample(places, 3)))
    logo += dice.choice([".png", ".jpeg", ".svg.png"])
    for name in (f"{portrait}.png", logo, f"{paper}.PNG"):
        draw(folder / name, dice)
    for name in ("templates/parts", "fonts"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    shutil.copy(FONTS / "Play-Bold.ttf", folder / "store/face.ttf")
    (folder / "fonts/mine.ttf").symlink_to("../store/face.ttf")
    part = f"parts/{dice.choice(['top.html', '.top.html', 'top.txt'])}"
    (folder / "templates" / part).write_text("<p>Go, {{ view.name }}.")
    html = f'''{{% include "{part}" %}}<img src="{logo}"><p style="background: url('{paper}.PNG')">Now.'''
    (folder / "templates/briefing.html").write_text(html, "utf-8")
    world = folder / "campaign.yaml"
    world.write_text(
        world.read_text("utf-8").replace("  quirk:", f"  portrait: {portrait}.png\n        quirk:"), "utf-8"
    )
    for name in dice.sample(["campaign.yaml", "sessions", "sessions/001.yaml"], 2):
        elsewhere = Path(shutil.move(folder / name, folder.parent / f"far-{Path(name).name}"))
        (folder / name).symlink_to(elsewhere)


def looks_of(folder):
    pages = (page for pdf in sorted(folder.glob("players/**/*.pdf")) for page in pypdfium2.PdfDocument(pdf))
    return [page.render().to_pil() for page in pages]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_print_read_is_packed_and_given_back(sfprint, folder, tmp_path, monkeypatch, seed):
    furnish(folder, random.Random(seed))
    theirs = {path.resolve() for path in tmp_path.rglob("*") if path.is_file() and ".sfprint" not in path.parts}
    opened, really_open = set(), io.open

    def noting(file, *arguments, **options):
        if not isinstance(file, int):
            opened.add(Path(os.fsdecode(file)).resolve())
        return really_open(file, *arguments, **options)

    with monkeypatch.context() as patch:
        for module in (io, builtins):
            patch.setattr(module, "open", noting)
        sfprint("print", *PAGES)
    bind(packed(folder, load_campaign(folder)))
    sfprint("restore", "book.pdf", "--out", "back")
    restored = [path.relative_to("back") for path in Path("back").rglob("*") if path.is_file()]
    assert len(opened & theirs) >= 8
    assert opened & theirs <= {(folder / name).resolve() for name in restored}
    assert all((folder / name).read_bytes() == Path("back", name).read_bytes() for name in restored)
    sfprint("print", "back", *PAGES)
    assert len(pictures := looks_of(folder)) == 3
    assert looks_of(Path("back")) == pictures


def test_nothing_else_is_packed_from_behind_a_link(folder, tmp_path):
    (folder / "sessions").symlink_to(shutil.move(folder / "sessions", tmp_path / "documents"))
    for name in ("diary.txt", "holiday.png"):
        (tmp_path / "documents" / name).write_text("Private")
    (folder / "holiday.png").symlink_to(tmp_path / "documents/holiday.png")
    names = set(packed(folder, load_campaign(folder)))
    assert names == {"campaign.yaml", "campaign.schema.json", "sessions/001.yaml", MANIFEST}


@pytest.mark.parametrize("name", ["who?.png", "a*.png", 'a".png', "<a>.png", "a|b.png", "art./a.png", "art /a.png"])
def test_a_name_that_windows_cannot_hold_is_not_packed(folder, name):
    draw(folder / name, random.Random(0))
    with pytest.raises(UserError, match="could not be restored on every computer") as refusal:
        packed(folder, load_campaign(folder))
    assert refusal.value.file.endswith(name)


@pytest.mark.parametrize(("on_windows", "name"), [(False, "art./who?.png"), (True, "art_/who_.png")])
def test_such_a_name_in_an_older_archive_is_restored(sfprint, folder, monkeypatch, on_windows, name):
    files = {"campaign.yaml": b"name: A", "art./who?.png": b"picture"}
    bind(files | {MANIFEST: manifest_bytes(load_campaign(folder), files)})
    monkeypatch.setattr("sfprint.campaign.archive.restoring._ON_WINDOWS", on_windows)
    sfprint("restore", "book.pdf", "--out", "back")
    assert Path("back", name).read_bytes() == b"picture"


@pytest.mark.parametrize("step", ["open", "os.rename"])
def test_a_restore_that_was_killed_can_be_run_again(sfprint, folder, step):
    bind(packed(folder, load_campaign(folder)))
    Path("back").mkdir()
    assert subprocess.run([sys.executable, "-c", KILLED_AT_A_STEP, step], check=False).returncode == -signal.SIGKILL
    Path("back/mine.txt").write_text("Mine")
    assert "not an empty folder" in sfprint("restore", "book.pdf", "--out", "back", code=1).err
    Path("back/mine.txt").unlink()
    sfprint("restore", "book.pdf", "--out", "back")
    assert sorted(entry.name for entry in Path("back").iterdir()) == [
        "campaign.schema.json",
        "campaign.yaml",
        "sessions",
    ]
    assert load_campaign(Path("back")) == load_campaign(folder)
