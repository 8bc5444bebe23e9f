from collections import Counter
from itertools import permutations, product

import pytest

from sfprint.dice.streams import Dice
from sfprint.errors import WrongCall
from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.cards import deal, read
from sfprint.starfaring.rolling.clusters import roll_cluster
from sfprint.starfaring.world import Recipe
from tests.odds import assert_fits


def dealt(cards):
    """The exact weight of each deal from forty cards, four of each digit."""
    return Counter(tuple(card % 10 for card in hand) for hand in permutations(range(40), cards))


def test_a_card_is_not_put_back_before_the_next():
    assert_fits((len(set(deal(Dice(seed), 2))) for seed in range(3_000)), {1: 3, 2: 36})


@pytest.mark.parametrize(
    ("table", "cards", "result"),
    [
        ("stars", [0, 2, 5], "o"),
        ("stars", [0, 2, 6], "b"),
        ("stars", [9, 9, 6], "black-hole"),
        ("life", [9, 9], "interstellar"),
    ],
)
def test_cards_are_read_on_the_books_ranges(table, cards, result):
    assert read(table, cards) == result


def test_a_cluster_dealt_from_cards_fills_the_cube_with_the_books_odds():
    cluster = roll_cluster(Recipe(seed="deck", stars=600, radius=2, method="cards"), HouseRules())
    sizes = [size for system in cluster.systems for size in system.position]
    assert_fits(sizes, {size: 1 if size else 2 for size in range(-9, 10)})
    odds = Counter()
    for (tens, ones), weight in dealt(2).items():
        odds[book.table("life").look_up(10 * tens + ones)] += weight
    assert_fits((system.life.level if system.life else "none" for system in cluster.systems), odds)
    assert 14 <= cluster.radius <= 16


def test_cards_give_way_to_the_gms_odds_and_have_only_so_many_places():
    rules = HouseRules(odds={"life": {"none": 0}})
    assert all(system.life for system in roll_cluster(Recipe(stars=20, method="cards"), rules).systems)
    with pytest.raises(WrongCall, match=f"only {len(list(product(range(-9, 10), repeat=3))) - 1:,} "):
        roll_cluster(Recipe(stars=7_000, method="cards"), rules)
