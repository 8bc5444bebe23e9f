from collections import Counter
from hashlib import sha256
from statistics import fmean

import pytest

from sfprint.errors import UserError
from sfprint.starforce.folders import secrets_text, setup_text
from sfprint.starforce.maneuvers import deal, shift_limit
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.orions import draw_secrets, set_up
from sfprint.starforce.space import SOL
from sfprint.starforce.stand_in import roll_stand_in


def test_three_players_shift_three_or_six():
    assert (shift_limit(3), shift_limit(3, together=True)) == (3, 6)


@pytest.mark.parametrize("lowered", ["even", "odd"])
def test_the_stand_in_is_made_like_the_published_map(lowered):
    star_map = roll_stand_in("42", lowered)
    assert star_map.stand_in
    assert Counter(system.rank for system in star_map.systems) == {"home": 3, "secondary": 6, "tertiary": 65}
    assert str(star_map.named("Sol").position) == "2020/0"
    assert len({system.name for system in star_map.systems}) == len({system.hex for system in star_map.systems}) == 74
    assert max(star_map.grid.distance(SOL, system.position) for system in star_map.systems) <= 20


def test_every_deal_is_fair_over_500_seeds():
    for seed in map(str, range(500)):
        star_map = roll_stand_in(seed)
        grid, places = star_map.grid, {system.name: system.position for system in star_map.ranked("tertiary")}
        for players in (2, 3, 4, 5):
            hands = [[places[name] for name in side.gates] for side in deal(star_map, players, seed).sides]
            assert list(map(len, hands)) == [8] * players
            assert len({gate for hand in hands for gate in hand}) == 8 * players
            rooms = []
            for hand in hands:
                rivals = [gate for other in hands if other is not hand for gate in other]
                rooms.append(fmean(min(grid.distance(gate, rival) for rival in rivals) for gate in hand))
            assert all(abs(room / fmean(rooms) - 1) <= 0.15 for room in rooms), (seed, players)


def tertiaries(*hexes):
    return StarMap(systems=[System(name=f"T{n}", hex=at, height=0, rank="tertiary") for n, at in enumerate(hexes)])


def test_a_map_with_just_enough_systems_is_dealt_whole():
    game = deal(tertiaries(*(1010 + 200 * (n // 4) + 3 * (n % 4) for n in range(16))), 2, "1")
    assert game.neutrals == []


def test_an_unfair_deal_is_never_given():
    with pytest.raises(UserError, match="No fair deal"):
        deal(tertiaries(*[1010] * 15, 9090), 2, "1")


@pytest.mark.parametrize(("seed", "digest"), [("42", "7ba85d8a62ff348d"), ("Boötes", "f0e95f29a57806bc")])
def test_a_seed_keeps_its_promise(seed, digest):
    star_map = roll_stand_in(seed)
    text = setup_text(deal(star_map, 4, seed)) + setup_text(set_up(star_map, seed)) + secrets_text(draw_secrets(seed))
    facts = "".join(line for line in text.splitlines() if not line.startswith("#"))
    assert sha256("".join(facts.split()).encode()).hexdigest()[:16] == digest
