"""The geometry of the four views, checked from the boxes and captions alone."""

import random
import re
from itertools import combinations
from math import dist, hypot
from typing import get_args

import pypdfium2
import pytest
from PIL import ImageChops

from sfprint.documents.atlas.posters import on_one_sheet
from sfprint.drawing.charts.distances import distance_table
from sfprint.drawing.charts.key import MEANINGS, key
from sfprint.drawing.charts.plots import Chart, Plot
from sfprint.drawing.charts.regions import Region
from sfprint.drawing.charts.sectors import cut
from sfprint.drawing.charts.views import Views
from sfprint.starfaring.systems import StarType
from tests.pages import pdf_of

VIEWS = ("top", "side", "oblique", "routes")


def made_up(seed, count, radius=10, letters=0, column=0):
    dice = random.Random(seed)
    points = {(0, 0, 0): None} | {(2, -1, z - 3): None for z in range(column)}
    while len(points) <= count:
        point = tuple(dice.randint(-radius, radius) for _ in "xyz")
        if hypot(*point) <= radius:
            points[point] = None

    def name():
        size = letters or dice.randint(5, 12)
        return "".join(dice.choice("aeiou" if i % 2 else "bcdghklmnprstv") for i in range(size)).title()

    def marks():
        return tuple(mark for mark in ("life", "habitable", "crystals", "hidden") if dice.random() < 0.2)

    systems = (
        Plot(name(), point, dice.choice(get_args(StarType)), dice.choice((1, 1, 2, 5)), f"s{entry:02}", marks())
        for entry, point in enumerate(list(points)[1:], 1)
    )
    return Chart(tuple(systems), radius)


def gap(box, point):
    x, y = point.real, point.imag
    return hypot(max(box.left - x, 0, x - box.right), max(box.top - y, 0, y - box.bottom))


def apart(a, b):
    return a.right < b.left or b.right < a.left or a.bottom < b.top or b.bottom < a.top


def assert_legible(region, drawing):
    frame, labels = drawing.frame, drawing.labels
    for a, b in combinations(labels, 2):
        assert apart(a.box, b.box)
        assert abs(a.centre - b.centre) >= a.radius + b.radius - 0.3
    for label in labels:
        box = label.box
        assert frame.left < box.left < box.right < frame.right
        assert frame.top < box.top < box.bottom < frame.bottom
        assert gap(frame, label.centre) == 0
        assert all(gap(box, other.centre) > other.radius for other in labels)
        inside = [c for c in drawing.figure.captions if gap(box, complex(c.x, c.baseline)) < 0.01]
        assert all(c.left + c.width <= box.right + 0.01 for c in inside)
        if label.plot in region.plots:
            assert "".join(inside[0].lines).lower() == label.plot.name.lower()
        if not label.leader:
            assert gap(box, label.centre) < 5  # a capsule's half width and a little air
            continue
        start, end = label.leader
        assert abs(start - label.centre) < 4
        assert gap(box, end) < 0.01
        path = [start + (end - start) * i / 20 for i in range(21)]
        assert all(gap(other.box, point) > 0 for other in labels if other is not label for point in path)
    assert min(caption.size for caption in drawing.figure.captions) >= 7


CASES = [
    *((seed, count, 10, 0, 0) for seed in range(3) for count in (0, 1, 2)),
    *((seed, 30, 10, 0, 0) for seed in range(8)),
    *((seed, 30, 10, 30, 7) for seed in range(3)),
    *((seed, 90, 8, 0, 7) for seed in range(2)),
    (0, 90, 8, 30, 7),
    (0, 300, 10, 0, 0),
    (0, 60, 100, 0, 7),
    (0, 32, 2, 0, 0),
    (0, 6, 1, 100, 0),
]


@pytest.mark.parametrize("case", CASES, ids=str)
def test_every_system_is_labelled_legibly_in_every_view(case):
    chart = made_up(*case)
    sectors = cut(chart, 185)
    views = Views(chart, sectors)
    for view in VIEWS:
        sheets = [sheet for sector in sectors for sheet in views.sheets(view, sector.region, 190, 188)]
        assert sorted(plot.position for sheet in sheets for plot in sheet.region.plots) == sorted(
            plot.position for plot in chart.places
        )
        for sheet in sheets:
            assert {label.plot for label in sheet.drawing.labels} >= set(sheet.region.plots)
            assert_legible(*sheet)


@pytest.mark.parametrize(("view", "up"), [("top", 1), ("side", 2)])
def test_glyphs_lie_on_their_coordinates(view, up):
    chart = Chart((Plot("A", (4, 0, 0), "g"), Plot("B", (-3, 7, -5), "m"), Plot("C", (6, -2, 8), "o")), 10)
    labels = Views(chart).drawn(view, Region.whole(chart), 190, 188).labels
    at = {label.plot.name: label.centre for label in labels}
    unit = (at["A"] - at["Star Gate"]).real / 4
    for plot in chart.systems:
        assert (at[plot.name] - at["Star Gate"]) / unit == pytest.approx(complex(plot.position[0], -plot.position[up]))


def test_a_column_is_stacked_with_its_highest_system_on_top():
    chart = made_up(1, 30, column=7)
    labels = Views(chart).drawn("top", Region.whole(chart), 190, 188).labels
    column = sorted((label for label in labels if label.plot.position[:2] == (2, -1)), key=lambda x: x.centre.imag)
    assert [label.plot.position[2] for label in column] == [3, 2, 1, 0, -1, -2, -3]


def test_ten_thousand_systems_are_each_in_one_sector():
    chart = made_up(0, 10_000, 100)
    sectors = cut(chart, 185)
    assert len({sector.name for sector in sectors}) == len(sectors)
    assert sum(sector.region.systems for sector in sectors) == 10_000
    assert max(sector.region.systems for sector in sectors) < 90


def test_the_key_holds_just_the_symbols_in_use():
    systems = (Plot("A", (1, 2, 3), "nova", marks=("life",)), Plot("B", (5, 5, 1), "g", stars=2, surveyed=True))
    chart = Chart(systems, 10, trail=((0, 0, 0), (5, 5, 1)))
    drawing = Views(chart).drawn("top", Region.whole(chart), 190, 188)
    printed = {words for caption in key(drawing.symbols, 190).captions for words in caption.lines}
    used = ("nova", "g", "gate", "above", "life", "multiple", "surveyed", "trail")
    assert printed - {"×2"} == {MEANINGS[symbol] for symbol in used}


@pytest.mark.parametrize(
    ("count", "radius", "letters"), [(1, 10, 0), (12, 10, 0), (30, 10, 0), (40, 10, 0), (40, 10, 30), (40, 100, 30)]
)
def test_the_triangle_holds_every_distance_once(count, radius, letters):
    places = made_up(1, count, radius, letters).places
    figure = distance_table(places, 190, 180)
    cells = [words for caption in figure.captions for words in caption.lines if re.fullmatch(r"[\d.]+", words)]
    assert sorted(cells) == sorted(f"{dist(a.position, b.position):.1f}" for a, b in combinations(places, 2))
    assert all(
        c.left >= 0 and c.left + c.width <= 190 and c.top + c.lead * len(c.lines) <= 181 for c in figure.captions
    )


def test_a_distance_is_under_one_name_and_level_with_the_other():
    places = made_up(2, 12).places
    captions = distance_table(places, 190, 180).captions
    names = {caption.lines[0]: caption for caption in captions if caption.face == "bold"}
    for above, beside in combinations(places, 2):
        column = next(c for c in captions if c.face == "text" and 0 < c.x - names[above.name].x < 8)
        row = round((names[beside.name].baseline - column.baseline) / column.lead)
        assert column.lines[row] == f"{dist(above.position, beside.position):.1f}"


def test_every_symbol_differs_from_the_rest_in_grey():
    def swatch(symbol):
        # The key draws a lone symbol in its first 6.5 mm; the spot colour is taken as black, its worst case.
        page = pypdfium2.PdfDocument(pdf_of(lambda _: on_one_sheet(key({symbol}, 40), symbol)))[0]
        grey = page.render(scale=3, grayscale=True).to_pil().crop((8, 0, 55, 48))
        return grey.point(lambda level: 0 if level < 140 else 255)

    swatches = {symbol: swatch(symbol) for symbol in MEANINGS}
    for (one, first), (other, second) in combinations(swatches.items(), 2):
        assert ImageChops.difference(first, second).histogram()[255] >= 20, (one, other)
