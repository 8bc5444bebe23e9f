"""The atlas, read back from its PDF."""

import re
from collections import Counter
from itertools import combinations, pairwise
from math import ceil, dist

import pytest

from sfprint.campaign.views import player_view
from sfprint.documents.atlas.star_chart import gm_star_chart, ship_star_chart
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.press.layout.sheets import Sheet
from tests.pages import bookmarks, font_names, page_texts, pdf_of, rolled

GATE = (0, 0, 0)


def with_systems(campaign, systems):
    return campaign.model_copy(update={"cluster": campaign.cluster.model_copy(update={"systems": tuple(systems)})})


def ships_atlas(campaign, sheet, **state):
    ship = campaign.ships[0]
    ship = ship.model_copy(update={"state": ship.state.model_copy(update=state)})
    return ship_star_chart(player_view(campaign, ship), sheet)


def sections(draft):
    return [section for piece in draft.pieces for page in piece["pages"] for _, section in page]


def words(section):
    return [line for caption in section.drawing.captions for line in caption.lines]


@pytest.fixture(scope="module")
def default():
    campaign = rolled()
    return campaign, pdf_of(lambda sheet: gm_star_chart(campaign, sheet))


def test_the_default_atlas_is_four_pages_that_name_every_system_in_every_part(default):
    campaign, pdf = default
    pages = page_texts(pdf)
    assert len(pages) == 4
    for page, parts in zip(pages, (1, 2, 2, 1), strict=True):
        assert all(page.count(system.name) >= parts for system in campaign.cluster.systems)
        assert "GM ONLY" in page
    assert bookmarks(pdf)[:6] == ["Top view", "Oblique view", "Side view", "Routes", "Index", "Distances"]
    assert all(name.startswith("SF-") for name in font_names(pdf))


def test_the_printed_triangle_holds_every_distance(default):
    campaign, pdf = default
    points = [GATE, *(system.position for system in campaign.cluster.systems)]
    printed = Counter(re.findall(r"\d+\.\d", page_texts(pdf)[3]))
    assert not Counter(f"{dist(a, b):.1f}" for a, b in combinations(points, 2)) - printed


def test_each_figure_on_the_route_map_is_the_length_of_a_near_link():
    campaign = rolled()
    points = [GATE, *(system.position for system in campaign.cluster.systems)]
    routes = next(section for section in sections(gm_star_chart(campaign, Sheet())) if section.title == "Routes")
    printed = Counter(word for word in words(routes) if re.fullmatch(r"[\d.]+", word))
    assert printed.total() >= len(points) - 1
    assert not printed - Counter(f"{dist(a, b):.1f}" for a, b in combinations(points, 2))
    assert all(f"{min(dist(a, b) for b in points if b != a):.1f}" in printed for a in points)


@pytest.mark.parametrize("stars", [30, 70])
def test_hidden_systems_leave_no_trace_in_a_ships_atlas(stars):
    campaign, composer = rolled("quokka", stars=stars), Composer(PrintOptions())
    systems = [system.model_copy(update={"hidden": i % 6 == 0}) for i, system in enumerate(campaign.cluster.systems)]
    hiding, lacking = (
        composer.compose(ships_atlas(with_systems(campaign, some), composer.sheet)).pieces
        for some in (systems, [system for system in systems if not system.hidden])
    )
    assert hiding == lacking
    assert not re.search(r"quokka|\bs\d\d\b|Habitable|Crystals|Life|Hidden", "".join(hiding))


def test_a_ship_sees_what_it_has_surveyed_and_where_it_has_been():
    campaign = rolled()
    trove = next(system for system in campaign.cluster.systems if system.crystals)
    key = sections(ships_atlas(campaign, Sheet(), surveyed=(trove.id,), trail=(GATE, trove.position)))[1]
    assert {"Star Crystals", "Surveyed", "Course"} <= set(words(key))


def test_the_strip_gives_turns_and_marks_the_top_speed():
    campaign = rolled()
    columns = sections(ships_atlas(campaign, Sheet()))[-1].drawing.captions
    under = {heading.lines[0]: column for heading, column in pairwise(columns)}
    assert under["7"].lines == tuple(str(ceil(70 / 2 ** (warp - 1))) for warp in range(1, 7))
    mark = next(caption for caption in columns if caption.lines == ("TOP SPEED",))
    assert round((mark.baseline - under["7"].baseline) / under["7"].lead) + 1 == campaign.ships[0].top_speed()


def test_a_big_cluster_is_cut_up_under_a_key_map_whose_page_numbers_are_right():
    campaign = rolled(stars=90, radius=8)
    draft = gm_star_chart(campaign, Sheet("letter"))
    pages = page_texts(pdf_of(lambda _: draft, paper="letter"))
    assert "KEY MAP" in pages[0]
    columns = [caption.lines for caption in sections(draft)[1].drawing.captions]
    assert sum(map(int, columns[-3])) == 90
    for name, page in zip(columns[1], columns[-1], strict=True):
        assert f"TOP VIEW · SLAB {name}" in pages[int(page) - 1]


def test_above_forty_systems_each_has_its_nearest_eight():
    campaign = rolled(stars=41)
    places = {"Star Gate": GATE} | {system.name: system.position for system in campaign.cluster.systems}
    checked = []
    for table in (part for part in sections(gm_star_chart(campaign, Sheet())) if part.title == "Distances"):
        starts, *columns = (caption.lines for caption in table.drawing.captions[2:])
        starts = starts[::2]  # each has a second line to run on to
        for row, start in enumerate(starts):
            near = [(columns[i][j], columns[i + 1][j]) for j in (2 * row, 2 * row + 1) for i in (0, 2, 4, 6)]
            least = sorted(dist(places[start], there) for there in places.values())[1:9]
            assert [gap for gap, _ in near] == [f"{gap:.1f}" for gap in least]
            assert all(gap == f"{dist(places[start], places[name]):.1f}" for gap, name in near)
        checked += starts
    assert sorted(checked) == sorted(places)


@pytest.mark.parametrize(
    ("stars", "options"), [(0, {}), (1, {}), (12, {"paper": "letter"}), (20, {"theme": "large-print"})]
)
def test_pages_break_where_they_were_planned_to(stars, options):
    campaign = rolled(stars=20)
    renamed = (
        system.model_copy(update={"name": f"{system.name} <&> ".ljust(30, "w")}) for system in campaign.cluster.systems
    )
    draft = ships_atlas(with_systems(campaign, list(renamed)[:stars]), Composer(PrintOptions(**options)).sheet)
    assert len(page_texts(pdf_of(lambda _: draft, **options))) == sum(len(piece["pages"]) for piece in draft.pieces)


@pytest.mark.parametrize("options", [{}, {"theme": "large-print"}])
def test_the_index_gives_the_longest_names_whole(options):
    campaign = rolled(stars=24)
    names = [f"{number:02}" + "Wm" * 29 for number in range(24)]
    renamed = [system.model_copy(update={"name": names.pop()}) for system in campaign.cluster.systems]
    draft = gm_star_chart(with_systems(campaign, renamed), Composer(PrintOptions(**options)).sheet)
    index = "".join(line for section in sections(draft) if section.title == "Index" for line in words(section))
    assert [system.name for system in renamed if system.name not in index] == []


def test_a_small_distance_table_has_room_for_a_long_name():
    campaign, name = rolled(stars=3), "The Second Honourable Lamp of the Midnight Pauper’s Widow"
    first, *others = campaign.cluster.systems
    renamed = with_systems(campaign, [first.model_copy(update={"name": name}), *others])
    draft = gm_star_chart(renamed, Composer(PrintOptions()).sheet)
    assert name in words(next(section for section in sections(draft) if section.title == "Distances"))
