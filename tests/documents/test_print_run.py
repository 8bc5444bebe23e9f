"""A skipped reprint is never stale, and a failed one breaks nothing."""

import errno
import os
import shutil
import signal
import subprocess
import sys
from functools import partial

import pytest
from PIL import Image

from sfprint.campaign.storage.saving import editing
from sfprint.files.packaged import FONTS
from sfprint.press.pdf.rendering import Printed
from sfprint.press.print_record import PrintRecord, job_digest
from tests.pages import text_of


@pytest.fixture
def reprint(sfprint, monkeypatch):
    """Prints a small campaign without laying it out. Calling it prints again, and names the documents."""
    monkeypatch.setattr("sfprint.press.pdf.workers.render", lambda job: Printed(job_digest(job).encode(), 1, ()))
    sfprint("new", "Small", "--seed", "quokka", "--stars", 3)

    def run(*options):
        paths = sfprint("print", "--json", *options).json["printed"]
        return {f"{path.split('/')[0]}/{path.split('/')[-1].removesuffix('.pdf')}" for path in paths}

    return run


@pytest.fixture
def small(reprint, tmp_path):
    return tmp_path / "output" / "small"


def edit(folder, old, new):
    text = (folder / "campaign.yaml").read_text("utf-8")
    assert old in text
    (folder / "campaign.yaml").write_text(text.replace(old, new, 1), "utf-8")


def test_nothing_changed_prints_nothing_unless_forced(reprint, small):
    assert reprint() == set()
    edit(small, "format: 1", "format: 1 # a comment")
    assert reprint() == set()
    assert reprint("--force", "--only", "Briefing.pdf") == {"players/briefing"}


@pytest.mark.parametrize(
    ("old", "new", "touched"),
    [
        ("        quirk:", "        notes: Owes me a drink.\n        quirk:", {"players/crew-cards"}),
        ("      crystals:", "      secret: A trap.\n      crystals:", {"gm/gazetteer"}),
        ("  motive: ", "  motive: Also ", {"players/briefing"}),
        ("house_rules: {}", "house_rules: {prices: {x2c: 9}}", {"players/reference"}),
    ],
)
def test_an_edit_reprints_just_what_it_touches(reprint, small, old, new, touched):
    edit(small, old, new)
    assert reprint() - {"gm/screen"} == touched


EDITS = [
    ("  interest: 20", "  interest: 35"),
    ("  radius: 10", "  radius: 12"),
    ("    warp: ", "    warp: 1"),
    ("      name: ", "      name: New "),
    ("        name: ", "        name: Sir "),
    ("name: Small", "name: Smaller"),
    ("house_rules: {}", "house_rules: {turn: day, hide_dark_stars: no}"),
    ("scenario: {type: exploration}", "scenario: {type: contest}"),
    ("paper: a4", "paper: letter"),
]


def test_after_any_edit_the_pages_are_those_of_a_fresh_print(sfprint, reprint, small):
    def pages():
        return {path: path.read_bytes() for path in small.glob("[!.]*/**/*.pdf")}

    for change in (*(partial(edit, small, *each) for each in EDITS), partial(sfprint, "play", "travel", "s01")):
        change()
        assert reprint()
        kept_up = pages()
        reprint("--force")
        assert pages() == kept_up


def test_a_picture_is_followed_when_a_copy_takes_its_place(reprint, small):
    for name in ("me.png", "copy.png"):
        Image.new("RGB", (9, 9), "red").save(small / name)
    edit(small, "        quirk:", "        portrait: me.png\n        quirk:")
    assert reprint() == {"players/crew-cards"}
    edit(small, "me.png", "copy.png")
    assert reprint() == set()
    Image.new("RGB", (9, 9), "blue").save(small / "copy.png")
    assert reprint() == {"players/crew-cards"}


def test_a_template_reprints_its_own_document_and_going_back_does_too(reprint, small):
    (small / "templates").mkdir()
    (small / "templates/briefing.html").write_text("Go.")
    assert reprint() == {"players/briefing"}
    shutil.rmtree(small / "templates")
    assert reprint() == {"players/briefing"}


def test_a_picture_reprints_the_cards(reprint, small):
    edit(small, "        quirk:", "        portrait: me.png\n        quirk:")
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(small / "me.png")
        assert reprint() == {"players/crew-cards"}


@pytest.mark.parametrize("by_template", [False, True])
def test_a_link_to_a_picture_is_followed_when_it_is_repointed(sfprint, tmp_path, by_template):
    sfprint("new", "C", "--seed", 1, "--stars", 1, "--crew", 1, "--no-print", "--out", folder := tmp_path / "c")
    edit(folder, "        quirk:", "        portrait: me.png\n        quirk:")
    if by_template:
        (folder / "templates").mkdir()
        (folder / "templates/crew-cards.html").write_text('<img src="me.png">')
    for colour in ("red", "blue"):
        Image.new("RGB", (9, 9), colour).save(folder / f"{colour}.png")
    for colour in ("red", "blue"):
        (folder / "me.png").unlink(missing_ok=True)
        (folder / "me.png").symlink_to(f"{colour}.png")
        assert sfprint("print", "c", "--only", "crew-cards", "--json").json["printed"]
        assert all(PrintRecord(folder).files[name].read.keys() == {"me.png"} for name in PrintRecord(folder).files)


def test_a_font_an_option_or_a_version_reprints_everything(reprint, small, monkeypatch):
    everything = reprint("--force")
    (small / "fonts").mkdir()
    for font in ("Play-Bold.ttf", "JetBrainsMono-Bold.ttf"):
        shutil.copy(FONTS / font, small / "fonts/own.ttf")
        assert reprint() == everything
    assert reprint("--paper", "letter") == everything
    assert reprint() == set()
    monkeypatch.setattr("sfprint.press.print_record.__version__", "99")
    assert reprint() == everything


def test_a_deleted_or_damaged_pdf_comes_back(reprint, small):
    (small / "gm/gazetteer.pdf").unlink()
    (small / "players/briefing.pdf").write_bytes((small / "players/briefing.pdf").read_bytes()[:-1] + b"!")
    assert reprint() == {"gm/gazetteer", "players/briefing"}


@pytest.mark.parametrize("padding", [0, 64])
def test_a_form_filled_in_place_is_kept(reprint, small, padding):
    (small / "players/briefing.pdf").write_bytes(filled := b"%PDF-1.7 my answers\n%%EOF\n" + bytes(padding))
    assert reprint() == {"players/briefing"}
    assert (small / "players/briefing-yours-1.pdf").read_bytes() == filled


def test_printing_one_document_does_not_hide_that_others_are_stale(reprint, small):
    edit(small, "  motive: ", "  motive: Also ")
    assert reprint("--only", "gazetteer") == set()
    assert reprint() == {"players/briefing"}


def test_a_lost_ships_pages_go_and_the_users_own_files_stay(reprint, small):
    (ship,) = (path for path in (small / "players").iterdir() if path.is_dir())
    (ship / "my-notes.pdf").write_text("mine")
    with editing(small) as file:
        file.save(file.world.model_copy(update={"ships": ()}))
    reprint()
    assert [path.name for path in ship.iterdir()] == ["my-notes.pdf"]


@pytest.mark.parametrize(
    "record", ["", "[]", '{"files": {"../../kept.pdf": ["", "", {}]}, "sources": 1, "pictures": {}}']
)
def test_a_damaged_record_only_means_a_reprint(reprint, small, tmp_path, record):
    (tmp_path / "kept.pdf").write_text("")
    (small / ".sfprint/printed.json").write_text(record)
    assert "gm/gazetteer" in reprint()
    assert (tmp_path / "kept.pdf").exists()


@pytest.mark.parametrize(
    ("call", "code", "cure"),
    [("os.fsync", errno.ENOSPC, "Free some space"), ("os.replace", errno.EACCES, "Close any program")],
)
def test_a_full_disk_or_a_locked_pdf_leaves_the_old_one(sfprint, reprint, small, monkeypatch, call, code, cure):
    def refuse(*arguments, **options):
        raise OSError(code, os.strerror(code))

    before = {path: path.read_bytes() for path in small.rglob("*") if path.suffix in (".pdf", ".part")}
    edit(small, "  motive: ", "  motive: Also ")
    with monkeypatch.context() as patch:
        patch.setattr(call, refuse)
        message = sfprint("print", code=1).err
    assert cure in message
    assert "briefing.pdf" in message
    assert {path: path.read_bytes() for path in small.rglob("*") if path.suffix in (".pdf", ".part")} == before
    assert reprint() == {"players/briefing"}


def test_a_pdf_held_open_is_listed_and_the_rest_are_printed(sfprint, reprint, small, monkeypatch):
    def replace(draft, target, replace=os.replace):
        if str(target).endswith(("gazetteer.pdf", "crew-cards.pdf")):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(draft, target)

    with monkeypatch.context() as patch:
        patch.setattr("os.replace", replace)
        said = sfprint("print", "--paper", "letter", code=1).err
    assert "gazetteer.pdf: It cannot be written" in said and "crew-cards.pdf: It cannot be written" in said
    assert reprint() == {"gm/gazetteer", "players/crew-cards"}


def test_a_run_that_was_killed_leaves_nothing_that_passes_for_the_users_own(sfprint, reprint, small, monkeypatch):
    whole = b"%%PDF %b\n%%%%EOF"
    monkeypatch.setattr(
        "sfprint.press.pdf.workers.render", lambda job: Printed(whole % job_digest(job).encode(), 1, ())
    )
    with monkeypatch.context() as patch:
        patch.setattr(PrintRecord, "save", lambda record: None)  # which is all that a kill prevents
        reprint("--paper", "letter")
    reprint("--paper", "a4", "--only", "briefing")
    (small / "gm/screen.pdf").write_bytes(whole % b"my answers")
    reprint()
    assert [file.name for file in small.rglob("*-yours-*")] == ["screen-yours-1.pdf"]


def test_a_deck_is_kept_up_with_its_own_choices_even_when_the_record_is_lost(sfprint, tmp_path):
    sfprint("new", "C", "--seed", 1, "--stars", 1, "--crew", 1, "--no-print", "--out", folder := tmp_path / "c")
    sfprint("deck", "crew", "--cards", "single", "-C", folder)
    shutil.rmtree(folder / ".sfprint")
    edit(folder, "        name: ", "        name: Sir ")
    sfprint("print", folder, "--only", "crew-deck")
    text = text_of(folder / "gm/crew-deck.pdf")
    assert "Sir " in text and "Two-sided" not in text
    assert not list(folder.rglob("*-yours-*"))


def test_a_dead_worker_is_reported(sfprint, folder, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, sfprint.press.pdf.laying_out as pages\npages.loaded_style = lambda *given: os._exit(9)\n"
    )
    command = [sys.executable, "-m", "sfprint", "print", "--workers", "2"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path)}, capture_output=True, text=True)
    assert (done.returncode, "process died" in done.stderr, "Traceback" in done.stderr) == (1, True, False)
    assert not list(folder.rglob("*.pdf"))


@pytest.mark.parametrize("workers", ["1", "2"])
def test_nothing_is_left_in_the_temporary_folder(folder, tmp_path_factory, workers):
    scratch = tmp_path_factory.mktemp("scratch")
    command = [sys.executable, "-m", "sfprint", "print", "--only", "briefing", "--workers", workers]
    subprocess.run(command, env=os.environ | {"TMPDIR": str(scratch)}, capture_output=True, check=True)
    assert (folder / "players/briefing.pdf").exists()
    assert list(scratch.iterdir()) == []


def started(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "sfprint", *arguments],
        stderr=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
        preexec_fn=lambda: (signal.signal(signal.SIGINT, signal.default_int_handler), signal.alarm(200)),
    )


def wait_for(process, words):
    assert any(words in line for line in process.stderr)


def test_ctrl_c_stops_the_workers_and_leaves_whole_files(folder):
    with started("print", "--workers", "2") as process:
        wait_for(process, "Printed")
        os.killpg(process.pid, signal.SIGINT)
        said = process.stderr.read()
    assert (process.returncode, "Stopped" in said, "Traceback" in said) == (130, True, False)
    assert not list(folder.rglob("*.part"))
    assert all(text_of(pdf) for pdf in folder.rglob("*.pdf"))


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_workers_end_with_their_parent(folder, how):
    with started("print", "--workers", "2") as process:
        wait_for(process, "Printed")
        process.send_signal(how)
        process.communicate(timeout=60)  # the workers share its stderr, which closes when the last has gone
    assert process.returncode in (-how, 128 + how)


def test_watch_reprints_an_edit_and_outlives_a_broken_save(folder):
    with started("print", "--watch", "--only", "briefing") as process:
        try:
            wait_for(process, "Watching")
            edit(folder, "homeworld:", "homewurld:")
            wait_for(process, "Did you mean homeworld")
            edit(folder, "homewurld:\n  name: ", "homeworld:\n  name: New ")
            wait_for(process, "Printed")
            wait_for(process, "Watching")
        finally:
            process.send_signal(signal.SIGINT)
        process.stderr.read()
    assert process.returncode == 0
    assert "New Cinnabar" in text_of(folder / "players/briefing.pdf")
