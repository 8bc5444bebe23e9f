"""What More to print and the StarForce kits make, from their forms as they come."""

import io
import re

import pytest
from pypdf import PdfReader

from sfprint import api
from tests.desk.driving import Page, here

COMMAND = re.compile(r"sfprint (add|blank|play|print|starforce)\b")


def sent(desk, page, action, **typed):
    (form,) = (fields for address, fields in Page(desk.ask(page).text).forms if address.endswith(action))
    assert typed.keys() <= form.keys()
    return desk.ask(page.partition("?")[0] + action, form | typed).json


def text_at(desk, address):
    pages = PdfReader(io.BytesIO(desk.ask(address).body)).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def links_in(html):
    return re.findall(r'href="(/[^"]*/file/[^"]+)"', html)


@pytest.fixture
def more(desk, game):
    return lambda job, **typed: sent(desk, f"{here(game)}/print?do=more", f"/{job}", **typed)


def test_a_ships_chart_leaves_out_a_hidden_star(desk, game, more):
    api.change(game, "s01", {"name": "Lurker", "hidden": "true"})
    assert "Lurker" in text_at(desk, more("chart", ship="")["open"])
    (picture,) = links_in(more("chart", ship=game.state().ships[0].id, kind="svg")["notice"])
    assert ("/players/" in picture, "<svg" in desk.ask(picture).text) == (True, True)
    assert "Lurker" not in desk.ask(picture).text


def test_a_flight_plan_calls_where_it_is_told_to(desk, game, more):
    assert more("route")["problems"][0]["field"] == "places"
    plan = text_at(desk, more("route", places=["s01", "s02"])["open"])
    assert all(system.name in plan for system in game.state().cluster.systems[:2])


def test_a_lost_card_a_deck_and_the_test_sheet(desk, game, more):
    wanted, other, *_ = game.state().ships[0].crew
    assert more("cards")["problems"][0]["field"] == "who"
    card = text_at(desk, more("cards", who=wanted.id)["open"])
    assert (wanted.name in card, other.name in card) == (True, False)
    assert "Derbis" in text_at(desk, more("deck", kind="hazards")["open"])
    sheet = text_at(desk, more("calibrate")["open"])
    assert ("More choices" in sheet, COMMAND.search(sheet)) == (True, None)


def test_every_page_of_an_earlier_day_opens(desk, shelve, tmp_path):
    game = shelve(api.new_campaign("Brief", tmp_path / "brief", seed="1", stars=1, crew=1, threads=0).folder)
    game.play.set(game.state().ships[0].id, ["cash=7654321"])
    links = links_in(sent(desk, f"{here(game)}/print?do=more", "/session")["notice"])
    assert {desk.ask(link).body[:4] for link in links} == {b"%PDF"}
    (sheet,) = (link for link in links if link.endswith("ship-sheet.pdf"))
    assert f"{game.state(0).ships[0].cash:,}" in text_at(desk, sheet)


@pytest.mark.parametrize(
    ("kind", "title", "typed", "files"),
    [
        ("map", "Star map", {}, "board.pdf map.pdf stars.csv"),
        (
            "maneuvers",
            "Maneuvers",
            {},
            "board.pdf counters.pdf map.pdf players.pdf plotting-pads.pdf referee.pdf rules.pdf",
        ),
        ("ledger", "Scenario 100", {"years": 1}, "ledger.pdf reference.pdf"),
    ],
)
def test_a_kit_is_printed_and_shown(desk, kind, title, typed, files):
    page = desk.ask(sent(desk, f"/games?do={kind}", f"/starforce/{kind}", seed="deneb", **typed)["go"]).text
    assert (f"<h1>{title}</h1>" in page, "from seed deneb" in page) == (True, True)
    assert [link.rpartition("/")[2] for link in links_in(page)] == files.split()
    assert {desk.ask(link).status for link in links_in(page)} == {200}
    assert desk.ask(re.search(r'src="(/games/thumbnail/[^"]+)"', page)[1]).body.startswith(b"\x89PNG")
