import pytest

from sfprint.starfaring import book
from tests.pages import page_texts, text_of

PLAIN = "name: Wayfarer\nshell: small\nwarp: 3\nbrahma: 12\nshiva: 9\nvishnu: 7\n"
PLAIN_PRICE = 10_000 + 9_000 + 28_000 + 8_000


@pytest.fixture
def build(sfprint, tmp_path):
    def run(*changes, options=(), code=0):
        lines = {line.partition(":")[0]: line for line in (*PLAIN.splitlines(), *changes)}
        (tmp_path / "design.yaml").write_text("\n".join(lines.values()), "utf-8")
        return sfprint("build", "design.yaml", "--json", *options, code=code)

    return run


def test_a_new_ship_borrows_100_000_owes_120_000_and_keeps_the_rest(build):
    order = build().json
    assert (order["total"], order["ship"]["cash"], order["warnings"]) == (PLAIN_PRICE, 45_000, [])
    assert order["ship"]["loan"] == {"principal": 100_000, "owed": 120_000}


@pytest.mark.parametrize(
    ("change", "more"),
    [
        ("shell: Mod", 9_000),
        ("shell: large", 17_000),
        ("shell: exorb", 24_000),
        ("displays: [gunnery, astrogation]", 750),
        ("computers: modules", 2_000),
        ("computers: [master, gunnery]", 1_000),
        ("brahma: {natural: 12, rating: 24}", 12_000),
        ("brahma: {natural: 12, parallel: [3]}", 8_000),
        ("shell_person: yes", 2_000),
        ("crowns: 1", 0),
        ("crowns: 3", 100),
        ("equipment: {Space armour: 2, psi-booster: 5}", 35),
        ("equipment: [3 rifles, airbelt x2, Slish detector, rifle]", 110),
        ("extras: [{name: Cloak, price: 123}]", 123),
        ("equipment: [" + ", ".join(book.store()) + "]", 1_225),
    ],
)
def test_the_books_prices(build, change, more):
    assert build(change).json["total"] == PLAIN_PRICE + more


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("brahma: 26", "line 4: The Brahma crystal of Wayfarer has a natural size of 26"),
        ("shiva: {natural: 5, rating: 11}", "line 5: The Shiva crystal of Wayfarer is rated 11"),
        ("bions: 6", "line 7: The small shell holds 5 bions"),
        ("extras: [{name: Gold, price: 45001}]", "1 over the loan of 100,000"),
        ("equipment: {riffle: 1}", "line 7: The store sells no “riffle”. Did you mean rifle?"),
        ("wrap: 3", "Did you mean warp?"),
    ],
)
def test_what_the_yard_refuses(build, tmp_path, change, words):
    assert words in build(change, options=("-o", "ship.pdf"), code=1).err
    assert not (tmp_path / "ship.pdf").exists()


def test_the_whole_loan_and_savings_may_be_spent(build):
    assert build("extras: [{name: Gold, price: 45500}]", "savings: 500").json["cash"] == 0


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        (("brahma: 7", "warp: 5"), "Brahma 7 cannot feed an engine of warp 5: she makes warp 3"),
        (("brahma: 8", "warp: 4"), "none for the shield"),
        (("shiva: 13",), "Shiva 13 is more than Brahma 12"),
        (("warp: 0",), "never go anywhere"),
        (("computers: [library, central-processor]",), "cannot fire"),
    ],
)
def test_mismatches_are_warnings(build, changes, words):
    assert words in build(*changes).json["warnings"][0]["cause"]


def test_the_example_is_sound_and_joins_a_campaign_as_priced(sfprint, folder):
    sfprint("build", "--example")
    order = sfprint("build", "design.yaml", "--json").json
    assert order["warnings"] == []
    assert order["ship"]["shiva"]["tuned"]
    assert sfprint("add", "ship", "--design", "design.yaml", "--json").json == order["ship"]


def test_the_sheet_comes_with_the_invoice_at_the_gms_marked_prices(build, tmp_path):
    (tmp_path / "rules.yaml").write_text("prices: {small-shell: 7777}")
    build('name: "Ω <b>&{{ 6*7 }}"', "warp: 6", options=("--rules", "rules.yaml", "-o", "ship.pdf"))
    sheet, invoice = page_texts(tmp_path / "ship.pdf")
    assert "Ω <b>&{{ 6*7 }}" in sheet
    for words in ("Small shell, 5 bions† 1 7,777 7,777", "TOTAL 61,777", "Cash aboard 38,223", "cannot feed an engine"):
        assert words in invoice


def test_the_lot_is_numbered_for_pick_and_hides_its_seed(sfprint, tmp_path):
    ships = sfprint("ship", "--seed", "quokka", "--count", 6, "-o", "lot.pdf", "--paper", "letter", "--json").json[
        "ships"
    ]
    (page,) = page_texts(tmp_path / "lot.pdf")
    for number, ship in enumerate(ships, 1):
        assert f"{number} {ship['name'].upper()}" in page
        assert f"{ship['loan']['owed']:,}" in page
    assert "quokka" not in text_of(tmp_path / "lot.pdf").lower()
