import pytest

from sfprint.campaign.views import ship_view
from sfprint.documents.ship_sheet import ship_sheets
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.ships import roll_ship_lot
from sfprint.starfaring.ships import Ship
from tests.pages import page_texts, pdf_of, reader, text_of


def sheets(*ships, lender="Corvane", **options):
    views = [ship_view(ship, ()) for ship in ships]
    return pdf_of(lambda sheet: ship_sheets(views, "Red Cluster", lender, HouseRules(), sheet), **options)


def wayfarer(**fields):
    figures = {"brahma": 7, "shiva": 12, "vishnu": 9, "warp": 5, "loan": {"principal": 47_000, "owed": 56_400}}
    return Ship.model_validate({"id": "wayfarer", "name": "Wayfarer", **figures, **fields})


def test_it_shows_the_true_top_speed_and_the_half_that_falls_due():
    text = text_of(sheets(wayfarer()))
    assert "WARP 3 4 parsecs a day" in text and "28,200 by the end of trip 3" in text
    assert "TODAY" not in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_fullest_ship_that_can_be_rolled_takes_one_page(paper):
    names = ["Maximiliana Oyelaran-Featherstone"] * 3 + ["Chukwudi Brandvold"] * 7
    crew = [{"id": f"c{n}", "name": name, "occupation": "Xenobiologist"} for n, name in enumerate(names)]
    crew[0]["kind"] = "shell"
    ship = wayfarer(
        name="The Honourable Company’s Midnight Pauper",
        bions=9, warp=6, brahma=18, shiva=18, vishnu=18, crew=crew, cash=18_000,
        loan={"principal": 90_000, "owed": 108_000},
        past="She changed hands four times in a single night of cards. " * 4,
        state={"clock": 143, "trips": 1, "space": "subspace", "position": [3, 7, -4]},
    )  # fmt: skip
    assert len(page_texts(sheets(ship, lender="New Saint Petersburg", paper=paper))) == 1


def test_rolled_ships_take_a_page_each_on_letter():
    assert len(page_texts(sheets(*roll_ship_lot("9", HouseRules(), 3), paper="letter"))) == 3


def test_it_shows_what_play_has_done():
    state = {"clock": 143, "trips": 6, "mortgaged_after": 5, "space": "subspace", "position": [3, 7, -4]}
    text = text_of(sheets(wayfarer(state=state | {"damage": {"brahma": 4, "computers": ["master"]}})))
    assert "Day 15, in Subspace at +3, +7, −4, with 6 trips behind her." in text
    assert "WARP 2" in text and "master (out)" in text and "by the end of trip 8" in text


def test_a_fillable_sheet_has_named_fields():
    fields = set(reader(sheets(wayfarer(), fillable=True)).get_fields())
    assert {"wayfarer_brahma_7", "wayfarer_engine_5b", "wayfarer_drive_1", "wayfarer_trip_5_owed"} <= fields


@pytest.mark.parametrize("workers", [1, 2])
def test_the_plan_gives_way_to_whatever_a_gm_adds_to_the_sheet(sfprint, tmp_path, workers):
    sfprint("new", "C", "--seed", 1, "--stars", 1, "--crew", 4, "--no-print", "--out", "c")
    sfprint("templates", "eject", "ship-sheet", "-C", "c")
    own = tmp_path / "c/templates/ship-sheet.html"
    added = '<p style="padding-top:25mm">Signed</p>{{ notes(ship) }}'
    own.write_text(own.read_text("utf-8").replace("{{ notes(ship) }}", added), "utf-8")
    sfprint("print", "c", "--only", "ship-sheet", "--workers", workers)
    (text,) = page_texts(next(tmp_path.rglob("ship-sheet.pdf")))
    assert "Signed" in text
