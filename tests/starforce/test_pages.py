import re
from itertools import combinations

import pytest

from sfprint.documents.starforce.kits import ledger_kit, maneuvers_kit, orions_kit
from sfprint.documents.starforce.maneuvers import gate_overlay
from sfprint.drawing.starforce.board import board
from sfprint.drawing.starforce.distances import distance_blocks
from sfprint.drawing.starforce.overview import overview
from sfprint.drawing.starforce.symbols import Overlay
from sfprint.files.print_options import PrintOptions
from sfprint.press.html.composing import Composer
from sfprint.starforce.maneuvers import deal
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.orions import draw_secrets, set_up
from sfprint.starforce.setups import LedgerSetup
from sfprint.starforce.stand_in import roll_stand_in
from tests.drawing.inspection import phrases, words
from tests.pages import page_texts, pdf_of, text_of

MAP = roll_stand_in("42")
MANEUVERS, ORIONS = deal(MAP, 5, "42"), set_up(MAP, "42")


def pages(kit, file, **options):
    return page_texts(pdf_of(lambda sheet: kit(sheet)[file](), **options))


def maneuvers(sheet):
    return maneuvers_kit(MANEUVERS, sheet)


def orions(sheet):
    return orions_kit(ORIONS, draw_secrets("42"), sheet)


def test_each_player_has_one_page_with_their_gates_and_limits():
    for side, page in zip(MANEUVERS.sides, pages(maneuvers, "players.pdf", paper="letter"), strict=True):
        assert all(wanted in page for wanted in (side.name.upper(), "5 units", "10 units", *side.gates))


def test_the_referee_has_every_neutral_system_and_no_other():
    _, neutrals = pages(maneuvers, "referee.pdf", paper="letter")
    assert {system.name for system in MAP.systems if system.name in neutrals.split()} == {
        system.name for system in MAP.systems
    } - MANEUVERS.owners.keys()


@pytest.mark.parametrize("kit", [maneuvers, orions])
def test_the_rules_fit_one_page(kit):
    assert len(pages(kit, "rules.pdf", paper="letter")) == 1


def test_the_map_says_that_it_is_a_stand_in_and_indexes_every_system():
    chart, index, *_ = pages(orions, "map.pdf")
    assert "not the published map" in chart
    for system in MAP.systems:
        written = str(system.position).replace("-", "−")
        assert all(system.name in page and written in page for page in (chart, index))


def test_the_courses_on_paper_are_those_that_the_program_follows():
    text = " ".join(pages(orions, "defence.pdf", theme="large-print")).replace("−", "-")
    assert all(str(place) in text for force in ORIONS.forces for place in ORIONS.course_of(force))


def test_a_system_that_lies_on_a_course_is_named_and_marked():
    stop = ORIONS.course_of(ORIONS.forces[0])[3]
    wayside = System(name="Wayside", hex=str(stop.hex), height=stop.height, rank="tertiary")
    game = ORIONS.model_copy(update={"map": StarMap(systems=(*MAP.systems, wayside))})
    texts = pages(lambda sheet: orions_kit(game, draw_secrets("42"), sheet), "defence.pdf")
    courses = next(page for page in texts if "BY WAY OF" in page).replace("−", "-")
    assert "Wayside" in courses and f"{stop} *" in courses


def test_the_board_numbers_each_gate_as_its_counter_does():
    written = {word for tile in board(MAP, gate_overlay(MANEUVERS), 15, 190, 227) for word in words(tile.figure)}
    assert written >= {f"{side}{n}" for side in "ABCDE" for n in range(1, 9)}


def test_only_the_look_up_table_depends_on_a_hidden_chit():
    composer = Composer(PrintOptions())
    one, other = (
        {
            file: composer.compose(draft())
            for file, draft in orions_kit(ORIONS, draw_secrets(seed), composer.sheet).items()
        }
        for seed in ("1", "2")
    )
    assert [file for file in one if one[file] != other[file]] == ["look-up.pdf"]


def test_the_ledger_has_every_year_for_every_player_and_the_card_has_the_table():
    def kit(sheet):
        return ledger_kit(LedgerSetup(players=2, years=7), sheet)

    spans = [
        (re.search(r"PLAYER (\d)", page)[1], re.search(r"YEARS \d TO \d|SECRET", page)[0])
        for page in pages(kit, "ledger.pdf", paper="letter")
    ]
    assert spans == [(n, span) for n in "12" for span in ("YEARS 1 TO 4", "YEARS 5 TO 7", "SECRET")]
    card = text_of(pdf_of(lambda sheet: kit(sheet)["reference.pdf"]()))
    assert "0 Revolt Revolt 10% MLC, no war 1 Honour 1 system Must accept 10% MLC 2" in card
    assert "3 Honour all MLC – 25% MLC, no war 4 Honour ½ MLC – 30% MLC" in card


@pytest.mark.parametrize("size", [(190, 220), (114, 125)])
def test_no_label_on_the_map_touches_another(size):
    drawn = overview(MAP, Overlay(), *size)
    assert drawn.labelling == ("names" if size[0] > 150 else "numbers")
    assert not any(one.meets(other) for (_, one), (_, other) in combinations(phrases(drawn.figure), 2))


@pytest.mark.parametrize("size", [(15, 190, 227), (13.2, 114, 125)])
def test_the_board_numbers_every_hex_of_known_space_and_reaches_far_systems(size):
    far = System(name="Far", hex="6001", height=0, rank="tertiary")
    tiles = board(StarMap(systems=(*MAP.systems, far)), Overlay(), *size)
    written = {word for tile in tiles for word in words(tile.figure)}
    assert all(tile.block.size.real <= size[1] and tile.figure.height <= size[2] for tile in tiles)
    assert written >= {"2001", "2039", "0120", "3920", "6001", "Far", *(system.name for system in MAP.systems)}


@pytest.mark.parametrize("size", [(190, 228), (114, 120)])
def test_the_distance_table_has_every_pair(size):
    found = {}
    for block in distance_blocks(MAP, *size):
        head, numbers, _, body = (caption.lines for caption in block.captions)
        for row, cells in zip(numbers, body, strict=True):
            found |= {(int(row), int(n)): cell for n, cell in zip(head[0].split(), cells.split(), strict=True)}
    for (i, one), (j, other) in combinations(enumerate(MAP.systems, 1), 2):
        assert found[j, i] == str(MAP.distance(one, other))
