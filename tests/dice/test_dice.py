from hashlib import blake2b

import pytest
from icepool import Again, d6
from icepool import map as by_faces

from sfprint.dice.expressions import parse_expression
from sfprint.dice.grammars import Grammar, draw_unused
from sfprint.dice.streams import Dice
from sfprint.dice.tables import RollTable
from sfprint.errors import WrongCall
from tests.odds import assert_fits


def thrown(expression, *faces):
    left = list(faces)
    roll = parse_expression(expression).roll(lambda sides: left.pop(0))
    assert not left
    return roll.total


def test_a_stream_is_the_hash_of_its_seed_and_path():
    word = int.from_bytes(blake2b(b"2:42/system/7#0").digest()[:8], "little")
    assert Dice("42").at("system", 7).below(2**64) == word


def test_drawing_from_one_stream_moves_no_other():
    busy = Dice("42")
    busy.roll("10d6")
    assert busy.at("ship").throw("20d6") == Dice("42").at("ship").throw("20d6")


def test_a_seed_cannot_pose_as_a_path():
    assert Dice("a/b").throw("20d6") != Dice("a").at("b").throw("20d6")


def test_an_accent_is_the_same_seed_however_it_was_typed():
    assert Dice("E\u0301toile").throw("20d6") == Dice("\u00c9toile").throw("20d6")


@pytest.mark.parametrize(
    ("expression", "faces", "total"),
    [
        ("3d6x10", (2, 3, 4), 90),
        ("2D6 - 3", (1, 1), -1),
        ("d6+d6*2+1", (3, 5), 14),
        ("2d6+", (4, 4, 6, 6, 1, 2), 23),
        ("2d6++3", (2, 2, 1, 3), 11),
        ("3d6+", (2, 2, 5), 9),
        ("3d6+x100", (1, 1, 1, 2, 3, 4), 1200),
        ("7", (), 7),
    ],
)
def test_expressions(expression, faces, total):
    assert thrown(expression, *faces) == total


@pytest.mark.parametrize("expression", ["", "d", "3d", "0d6", "2d1", "1d6+", "1001d6", "2d6 3", "__import__", "2d6x"])
def test_nonsense_is_refused(expression):
    with pytest.raises(WrongCall):
        parse_expression(expression)


@pytest.mark.parametrize(
    ("expression", "exact"),
    [
        ("3d6", 3 @ d6),
        ("2d6+", by_faces(lambda a, b: a + b + Again if a == b else a + b, d6, d6, again_depth=5)),
        ("3d6+", by_faces(lambda a, b, c: a + b + c + (Again if a == b == c else 0), d6, d6, d6, again_depth=3)),
    ],
)
def test_rolls_fit_their_exact_odds(expression, exact):
    dice = Dice("odds")
    assert_fits((dice.roll(expression) for _ in range(8000)), exact)


def test_the_fit_notices_a_loaded_die():
    dice = Dice("odds")
    with pytest.raises(AssertionError):
        assert_fits((min(dice.die(7), 6) for _ in range(1000)), d6)


def test_a_weighted_table_keeps_its_weights_and_drops_zeros():
    assert RollTable.weighted({"a": 3, "b": 0, "c": 1}).odds == {"a": 3, "c": 1}
    assert set(RollTable.weighted({"only": 1}).odds) == {"only"}


def test_a_grammar_expands_rules_and_alternatives():
    grammar, dice = Grammar({"name": ["{head} [x|y]"], "head": ["A", "B"]}), Dice("g")
    assert {grammar.draw("name", dice) for _ in range(50)} == {"A x", "A y", "B x", "B y"}


def test_a_clash_draws_again_in_any_letter_case():
    assert draw_unused({"vega"}, iter(["VEGA", "Deneb"]).__next__) == "Deneb"
