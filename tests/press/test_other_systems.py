"""What differs on a Mac, on Windows or in another viewer. The first two are simulated."""

import io
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfWriter

from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.jobs import Job
from sfprint.press.pdf.engine import engine
from sfprint.press.pdf.rendering import render
from tests.pages import reader, text_of


def composed(html, folder=None, **fields):
    return Job((html,), Composer(PrintOptions(), folder).styling.css, folder=folder, **fields)


def test_a_macs_hidden_twin_of_a_font_is_ignored(sfprint, folder):
    (folder / "fonts").mkdir()
    (folder / "fonts/._My.ttf").write_bytes(b"\0\5\x16\7Mac OS X")
    assert "Warning" not in sfprint("check").err + sfprint("print", "--only", "briefing").err


def test_on_a_mac_homebrews_libraries_are_found_without_help_from_the_shell(monkeypatch):
    engine()
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr("sys.platform", "darwin")
    engine.__wrapped__()
    assert "/opt/homebrew/lib" in os.environ["DYLD_FALLBACK_LIBRARY_PATH"].split(":")


@pytest.mark.skipif(os.name == "nt", reason="It stands a POSIX path in for a share.")
def test_a_campaign_on_a_windows_share_reads_its_own_pictures(tmp_path, monkeypatch):
    """/tmp/x is given the address file://tmp/x, as \\\\server\\x has file://server/x."""
    Image.new("RGB", (4, 4), "red").save(tmp_path / "logo.png")
    job = composed('<img src="logo.png">', tmp_path)
    monkeypatch.setattr(Path, "as_uri", lambda path: f"file:/{path}")
    assert len(reader(render(job).pdf).pages[0].images) == 1


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="It needs poppler.")
def test_a_ticked_box_shows_in_poppler():
    writer = PdfWriter(
        clone_from=reader(render(composed('<input type="checkbox" name="a" style="width:9mm;height:9mm">')).pdf)
    )

    def ink(state):
        writer.update_page_form_field_values(writer.pages[0], {"a": state}, auto_regenerate=None)
        writer.write(pdf := io.BytesIO())
        page = subprocess.run(["pdftoppm", "-r", "50", "-H", "120", "-gray"], input=pdf.getvalue(), capture_output=True)
        return sum(Image.open(io.BytesIO(page.stdout)).histogram()[:128])

    assert ink("/on") > ink("/Off") + 10


@pytest.mark.parametrize("standard", ["archival", "tagged"])
def test_a_letter_that_no_font_has_is_a_real_box_where_a_standard_forbids_an_empty_one(standard):
    assert "Li □ Wei" in text_of(render(composed("<title>T</title>Li \U0010fff0 Wei", **{standard: True})).pdf)


@pytest.mark.parametrize(
    "theme",
    [
        ":root { --spot: #00f; /* --spot: #d9301a; */ }",
        ":root { --spot: /* blue; */ #00f }",
        ":root { --blue: #00f; --spot: var(--blue) !important; } @media screen { :root { --spot: red; } }",
        "--spot: #00f;",
    ],
)
def test_a_theme_gives_its_live_value(tmp_path, theme):
    (tmp_path / "templates/themes").mkdir(parents=True)
    (tmp_path / "templates/themes/classic.css").write_text(theme)
    assert Composer(PrintOptions(), tmp_path).styling.theme["spot"] == "#00f"
