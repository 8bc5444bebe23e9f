"""Draws the manual's pictures of pages and of the desk into docs/pictures/. `make gallery` runs it."""

import contextlib
import io
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import Page, ViewportSize, sync_playwright

from sfprint.cli.main import main as sfprint

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
LONGEST_SIDE = 760
WINDOW, PHONE = ViewportSize(width=1366, height=854), ViewportSize(width=390, height=760)

# These run in order, in an empty folder.
COMMANDS = [
    'new "Red Cluster" --seed 42 --out red',
    *(f"deck {deck} -C red" for deck in ("store", "psi", "hazards", "systems")),
    *(f"blank {form} -C red" for form in ("ship", "design", "chart", "survey")),
    "deck crew -C red --theme ink-saver -o ink-saver.pdf",
    "deck crew -C red --theme large-print -o large-print.pdf",
    "ship --seed 42 --count 6 -o ship-lot.pdf",
    "route -C red gate s01 s02 -o flight-plan.pdf",
    *(
        f"new {scenario.title()} --seed 7 --scenario {scenario} --out {scenario} --no-print"
        for scenario in ("contest", "attack")
    ),
    "print contest --only order-slips",
    "print attack --only fleet",
    'new "Long Watch" --seed 42 --stars 12 --solo --out solo --no-print',
    "print solo --only book",
    "starforce map --seed 42 --out starforce",
    "outreach charts -o outreach-charts.pdf",
    'new "Red Cluster" --seed 42 --out played --no-print',
    'play start -C played --title "First light"',
    "play give -C played h1 h8",
    'play trip -C played Tansy Ebb Fowler --scene "Tansy: 1 success Kajal" --contact Fowler',
    'play note -C played "They named the straggler Gerald."',
    "print played --only journal --only companion --companion",
    "archive played -o archive.pdf",
]
# A picture's name, its PDF and its page.
PAGES = [
    ("gazetteer", "red/gm/gazetteer.pdf", 2),
    ("story", "red/gm/story.pdf", 2),
    ("handouts", "red/gm/handouts.pdf", 1),
    ("handouts-logs", "red/gm/handouts.pdf", 2),
    ("handouts-found", "red/gm/handouts.pdf", 3),
    ("news", "red/players/*/news.pdf", 1),
    ("star-chart", "red/gm/star-chart.pdf", 1),
    ("star-chart-oblique", "red/gm/star-chart.pdf", 2),
    ("star-chart-routes", "red/gm/star-chart.pdf", 3),
    ("hazard-log", "red/gm/hazard-log.pdf", 1),
    ("screen", "red/gm/screen.pdf", 1),
    ("briefing", "red/players/briefing.pdf", 1),
    ("reference", "red/players/reference.pdf", 3),
    ("ship-sheet", "red/players/*/ship-sheet.pdf", 1),
    ("crew-cards", "red/players/*/crew-cards.pdf", 1),
    ("crew-card-backs", "red/players/*/crew-cards.pdf", 2),
    *((f"{deck}-deck", f"red/*/{deck}-deck.pdf", 1) for deck in ("store", "psi", "hazards", "systems")),
    *((f"blank-{form}", f"red/players/blank-{form}.pdf", 1) for form in ("ship", "design", "chart", "survey")),
    *((name, f"{name}.pdf", 1) for name in ("ink-saver", "large-print", "ship-lot", "flight-plan")),
    ("fleet", "attack/gm/fleet.pdf", 1),
    ("order-slips", "contest/players/order-slips.pdf", 1),
    ("solo-book", "solo/solo/book.pdf", 1),
    ("solo-entries", "solo/solo/book.pdf", 12),
    ("journal", "played/gm/journal.pdf", 1),
    ("archive-cover", "archive.pdf", 1),
    ("starforce-map", "starforce/map.pdf", 1),
    ("outreach-charts", "outreach-charts.pdf", 1),
]
GUIDES_CAMPAIGN = 'new "First Light" --players 4 --stars 12 --seed 42'
# A picture's name, the commands that lead up to it, and its address at the desk.
SCREENS = [
    ("desk-world", [], "world?thing=s04"),
    ("desk-print", [], "print"),
    ("desk-play", ['play start --title "Maiden voyage"', "play give h1", "play travel Tansy"], "play"),
]


def run(command: str) -> None:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said := io.StringIO()):
        failed = sfprint(shlex.split(command))
    if failed:
        sys.exit(f"sfprint {command}\n{said.getvalue()}")


def draw(name: str, pdf: Path, number: int) -> None:
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        picture = page.render(scale=3 * LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB").reduce(3)
    picture.quantize(palette=palette(), dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def palette() -> Image.Image:
    """Greys, and the steps from white to our red."""
    greys = [(level,) * 3 for level in (0, 40, 85, 120, 155, 187, 210, 230, 244, 255)]
    reds = [(217, 48, 26), (140, 32, 18), (226, 100, 83), (236, 151, 140), (243, 190, 183), (250, 224, 220)]
    (swatch := Image.new("P", (1, 1))).putpalette([part for colour in greys + reds for part in colour])
    return swatch


@contextlib.contextmanager
def open_desk() -> Iterator[str]:
    """Gives its address."""
    command = [sys.executable, "-m", "sfprint", "open", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as desk:
        assert desk.stdout
        try:
            yield desk.stdout.readline().strip()
        finally:
            desk.terminate()


def photograph(name: str, page: Page) -> None:
    page.wait_for_load_state("networkidle")
    picture = Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(PICTURES / f"{name}.png", optimize=True)


def photograph_screens() -> None:
    with sync_playwright() as playwright, open_desk() as address:
        browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"))
        page = browser.new_page(viewport=WINDOW, reduced_motion="reduce")
        page.set_default_timeout(120_000)
        page.goto(address)
        page.get_by_label("Name", exact=True).fill("First Light")
        page.get_by_text("More choices").click()
        page.get_by_label("Systems", exact=True).fill("12")
        page.get_by_label("Seed", exact=True).fill("42")
        page.get_by_text("More choices").click()
        page.get_by_role("heading", name="Harriet’s Revenge").wait_for()
        photograph("desk-new", page)
        run(GUIDES_CAMPAIGN)
        for name, commands, screen in SCREENS:
            for command in commands:
                run(command)
            page.goto(f"{address.partition('?')[0]}c/first-light/{screen}")
            photograph(name, page)
        page.set_viewport_size(PHONE)
        page.goto(min(Path.cwd().glob("played/players/*/companion.html")).as_uri())
        photograph("companion", page)


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for command in COMMANDS:
            run(command)
        for name, pdf, number in PAGES:
            draw(name, min(Path().glob(pdf)), number)
        photograph_screens()
    sizes = [picture.stat().st_size for picture in PICTURES.iterdir()]
    print(f"{PICTURES} has {len(sizes)} pictures, {sum(sizes) // 1_000} kB in all")


if __name__ == "__main__":
    main()
