"""Draws a small picture of each kind of page into docs/pictures/. `make gallery` runs it."""

import contextlib
import io
import shlex
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

from sfprint.cli.main import main as sfprint

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
LONGEST_SIDE = 760

# These run in order, in an empty folder.
COMMANDS = [
    'new "Red Cluster" --seed 42 --out red --no-print',
    "print red --booklet --bundle",
    *(f"deck {deck} -C red" for deck in ("store", "psi", "hazards", "systems")),
    *(f"blank {form} -C red" for form in ("card", "ship", "design", "chart", "survey", "log")),
    "calibrate -C red",
    "deck crew -C red --cards fold -o fold.pdf",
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
    'play start -C red --title "First light"',
    "play trip -C red Tansy Ebb s01 s02",
    'play note -C red "They kept the straggler. It is called Gerald."',
    "print red --only journal --only news",
    "new Cinder --seed quince-88 --out cinder --no-print",
    "print cinder --only handouts",
    "archive red -o archive.pdf",
    "starforce map --seed 42 --out starforce",
    "outreach charts -o outreach-charts.pdf",
]
# A picture's name, its PDF and its page.
PAGES = [
    ("gazetteer-glance", "red/gm/gazetteer.pdf", 1),
    ("gazetteer", "red/gm/gazetteer.pdf", 2),
    ("story", "red/gm/story.pdf", 1),
    ("handouts", "cinder/gm/handouts.pdf", 2),
    ("handouts-found", "cinder/gm/handouts.pdf", 3),
    ("news", "red/players/*/news.pdf", 1),
    ("star-chart", "red/gm/star-chart.pdf", 1),
    ("star-chart-oblique", "red/gm/star-chart.pdf", 2),
    ("star-chart-routes", "red/gm/star-chart.pdf", 3),
    ("journal", "red/gm/journal.pdf", 1),
    ("survey-reports", "red/players/*/journal.pdf", 2),
    ("fleet", "attack/gm/fleet.pdf", 1),
    ("order-slips", "contest/players/order-slips.pdf", 1),
    ("archive-cover", "archive.pdf", 1),
    ("archive-story", "archive.pdf", 3),
    ("hazard-log", "red/gm/hazard-log.pdf", 1),
    ("screen", "red/gm/screen.pdf", 1),
    ("scenario", "red/gm/scenario.pdf", 1),
    ("briefing", "red/players/briefing.pdf", 1),
    ("reference", "red/players/reference.pdf", 3),
    ("ship-sheet", "red/players/*/ship-sheet.pdf", 1),
    ("crew-cards", "red/players/*/crew-cards.pdf", 1),
    ("crew-card-backs", "red/players/*/crew-cards.pdf", 2),
    ("booklet", "red/players/reference-booklet.pdf", 3),
    ("bundle", "red/players/*/bundle.pdf", 1),
    *((f"{deck}-deck", f"red/*/{deck}-deck.pdf", 1) for deck in ("store", "psi", "hazards", "systems")),
    *(
        (f"blank-{form}", f"red/players/blank-{form}.pdf", 1)
        for form in ("card", "ship", "design", "chart", "survey", "log")
    ),
    ("calibration", "red/calibration.pdf", 1),
    *((name, f"{name}.pdf", 1) for name in ("fold", "ink-saver", "large-print", "ship-lot", "flight-plan")),
    ("starforce-map", "starforce/map.pdf", 1),
    ("outreach-charts", "outreach-charts.pdf", 1),
]


def run(command: str) -> None:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(said := io.StringIO()):
        failed = sfprint(shlex.split(command))
    if failed:
        sys.exit(f"sfprint {command}\n{said.getvalue()}")


def draw(name: str, pdf: Path, number: int) -> int:
    """Returns the picture's size in bytes."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number - 1]
        picture = page.render(scale=3 * LONGEST_SIDE / max(page.get_size())).to_pil().convert("RGB").reduce(3)
    picture.quantize(palette=palette(), dither=Image.Dither.NONE).save(file := PICTURES / f"{name}.png", optimize=True)
    return file.stat().st_size


def palette() -> Image.Image:
    """Greys, and the steps from white to our red."""
    greys = [(level,) * 3 for level in (0, 40, 85, 120, 155, 187, 210, 230, 244, 255)]
    reds = [(217, 48, 26), (140, 32, 18), (226, 100, 83), (236, 151, 140), (243, 190, 183), (250, 224, 220)]
    (swatch := Image.new("P", (1, 1))).putpalette([part for colour in greys + reds for part in colour])
    return swatch


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for command in COMMANDS:
            run(command)
        total = sum(draw(name, min(Path().glob(pdf)), number) for name, pdf, number in PAGES)
    print(f"Drew {len(PAGES)} pictures, {total // 1_000} kB in all, in {PICTURES}")


if __name__ == "__main__":
    main()
