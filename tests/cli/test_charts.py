"""`sfprint chart` and `sfprint route`."""

import io
import re
from base64 import b64decode
from itertools import pairwise, permutations
from math import ceil, dist
from pathlib import Path
from xml.etree import ElementTree

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from tests.pages import POINT, page_texts, reader, text_of

SKY = {"Near": (3, 4, 0), "Far": (3, 4, 12), "<b>&Co": (-6, 2, -3), "Medusa": (5, -5, 5)}
SYSTEMS = "\n".join(f"    - {{id: s{i}, name: '{name}', position: {list(SKY[name])}}}" for i, name in enumerate(SKY))
CAMPAIGN = f"""
name: Test
recipe: {{seed: quokka}}
cluster:
  radius: 13
  systems:
{SYSTEMS}
    - {{id: s9, name: Lurker, position: [1, 1, 1], stars: [{{type: black-hole}}]}}
ships:
  - {{id: wayfarer, name: Wayfarer, warp: 5, brahma: 7}}
"""


@pytest.fixture(autouse=True)
def campaign(sfprint):
    Path("campaign.yaml").write_text(CAMPAIGN)


def sizes(pdf):
    return [(round(page.mediabox.width * POINT), round(page.mediabox.height * POINT)) for page in reader(pdf).pages]


@pytest.mark.parametrize("view", ["top", "side", "oblique", "routes"])
def test_a_ships_view_is_one_page_without_secrets(sfprint, view):
    sfprint("chart", "--as", "WAYFARER", "--view", view, "--paper", "letter", "-o", "view.pdf")
    text = text_of(Path("view.pdf"))
    assert sizes(Path("view.pdf")) == [(216, 279)]
    assert all(name in text for name in SKY)
    assert not re.search("Lurker|quokka|Black hole", text)


def test_a_poster_is_one_large_sheet(sfprint):
    sfprint("chart", "--poster", "a2", "-o", "wall.pdf")
    assert sizes(Path("wall.pdf")) == [(420, 594)]
    assert "Lurker" in text_of(Path("wall.pdf"))


def test_tiles_are_home_paper_and_say_where_they_go(sfprint):
    sfprint("chart", "--poster", "a3", "--tile", "-o", "tiles.pdf")
    assert sizes(Path("tiles.pdf")) == [(210, 297)] * 4
    for page, place in zip(page_texts(Path("tiles.pdf")), ("A1", "A2", "B1", "B2"), strict=True):
        assert place in page
        assert "GM ONLY" in page


def test_an_svg_keeps_names_as_text_and_carries_every_letter(sfprint):
    assert sfprint("chart", "--as", "wayfarer", "-o", "top.svg").err == "Wrote top.svg\n"
    svg = Path("top.svg").read_text(encoding="utf-8")
    faces = re.findall(r'font-family: "(.+?)"; font-weight: (\d+); src: url\(data:font/woff;base64,(.+?)\)', svg)
    letters = {(family, weight): TTFont(io.BytesIO(b64decode(data))).getBestCmap() for family, weight, data in faces}
    texts = list(ElementTree.fromstring(svg.encode()).iter("{http://www.w3.org/2000/svg}text"))
    assert set(SKY) <= {text.text for text in texts}
    for text in texts:
        assert set(map(ord, text.text)) <= set(letters[text.get("font-family").split("'")[1], text.get("font-weight")])
    assert "quokka" not in svg
    sfprint("chart", "-o", "top.svg")


def test_a_png_follows_its_dpi(sfprint):
    widths = []
    for dpi in (30, 60):
        sfprint("chart", "--dpi", dpi, "-o", "top.png")
        with Image.open("top.png") as picture:
            widths.append(picture.width)
    assert widths[1] == pytest.approx(2 * widths[0], abs=2)


def test_a_route_flies_at_the_only_ships_top_speed(sfprint):
    flight = sfprint("route", "gate", "near", "s1", "--json").json
    assert (flight["ship"], flight["warp"]) == ("wayfarer", 3)
    assert flight["legs"][1] == {
        "from": "Near",
        "to": "Far",
        "parsecs": 12.0,
        "turns": 30,
        "days": 3.0,
        "power": 4000,
        "hazard_chance": pytest.approx(1 - (35 / 36) ** 30, abs=1e-4),
    }
    assert flight["total"]["turns"] == ceil(5 * 2.5) + 30
    assert re.search(r"Near +Far +12.0 +120 +12.0 +1,000 +97%", sfprint("route", "Near", "Far", "--warp", 1).out)


def test_a_tour_is_the_shortest_round_trip(sfprint):
    legs = sfprint("route", "--tour", *SKY, "--json").json["legs"]
    assert legs[0]["from"] == legs[-1]["to"] == "Star Gate"

    def length(names):
        return sum(dist(a, b) for a, b in pairwise([(0, 0, 0), *map(SKY.get, names), (0, 0, 0)]))

    assert length(leg["to"] for leg in legs[:-1]) == pytest.approx(min(map(length, permutations(SKY))))


@pytest.mark.parametrize(("stop", "secret"), [("Far", False), ("Lurker", True)])
def test_a_flight_plan_is_one_page_and_the_gms_if_it_shows_a_hidden_system(sfprint, stop, secret):
    sfprint("route", "gate", "Near", stop, "-o", "plan.pdf")
    (page,) = page_texts(Path("plan.pdf"))
    assert f"2. {stop}" in page
    assert ("GM ONLY" in page) == ("quokka" in page) == secret


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("route gate Madusa", 1, "Did you mean Medusa?"),
        ("route gate Far --ship wayfarer --warp 4", 1, "8,000 standards a turn, and its Brahma crystal gives 7,000"),
        ("route gate Far --warp 0", 2, "too low"),
        ("route Far", 2, "two places"),
        ("route --tour gate", 2, "at least one system"),
        ("route gate Far -o plan.doc", 2, ".pdf"),
        ("chart --as wayfrer -o x.pdf", 1, "Did you mean Wayfarer?"),
        ("chart --tile -o x.pdf", 2, "--poster"),
        ("chart --poster a3 --tile -o x.svg", 2, ".pdf"),
        ("chart --poster a1 --dpi 600 -o x.png", 2, "pixels"),
    ],
)
def test_a_mistake_gets_its_cure_and_no_file(sfprint, arguments, code, words):
    assert words in sfprint(*arguments.split(), code=code).err
    assert [path.name for path in Path().iterdir()] == ["campaign.yaml"]
