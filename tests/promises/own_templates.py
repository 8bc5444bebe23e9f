"""A GM's changed copy of every template of the first release, and the words that the release printed with them."""

import contextlib
import re
import shutil
from pathlib import Path

import pypdfium2

from tests.promises.seeds import run

HERE = Path(__file__).parent
FROZEN = HERE / "own-templates"
CALLS = {
    "played": [
        "print --bundle --workers 1",
        "archive -o book.pdf",
        "deck store -o store.pdf",
        "deck systems -o systems.pdf",
        "blank design -o design.pdf",
        "chart --poster a3 --tile -o wall.pdf",
        "chart --poster a3 -o poster.pdf",
        "calibrate -o calibration.pdf",
        "build --example design.yaml",
        "build design.yaml -C . -o invoice.pdf",
    ],
    "attack": ["print --only briefing --only scenario --only fleet --only order-slips --workers 1"],
}
SHARED = ["parts.html", "page.html", "hazards.html", "journal-parts.html", "cards.html", "combat.html", "pencil.html"]
# Words that sfprint itself handed to the templates, in sentences that have since been corrected.
CORRECTED = {"turn", "wounds", "now"}


def campaign_with_own_templates(name, scratch, only=None):
    folder = scratch / name
    if name == "played":
        shutil.copytree(HERE / "format-1", folder, ignore=shutil.ignore_patterns("*.pdf", "*.json"))
    else:
        folder.mkdir()
        shutil.copy(FROZEN / f"{name}.yaml", folder / "campaign.yaml")
    if only:
        (folder / "templates").mkdir()
        shutil.copy(FROZEN / "templates" / only, folder / "templates")
    else:
        shutil.copytree(FROZEN / "templates", folder / "templates")
    return folder


def words_in(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return set(re.findall(r"[^\W\d_]{3,}", text.casefold()))


def printed_words(name, scratch):
    folder = campaign_with_own_templates(name, scratch)
    with contextlib.chdir(folder):
        for call in CALLS[name]:
            run(call)
    return {pdf.relative_to(scratch).as_posix(): words_in(pdf) for pdf in sorted(folder.rglob("*.pdf"))}
