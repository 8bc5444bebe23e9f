from collections import Counter
from itertools import permutations
from math import ceil

import pytest
from icepool import d6

from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.crews import roll_hiring_hall
from sfprint.starfaring.rolling.ships import roll_ship_lot
from tests.odds import assert_fits
from tests.pages import rolled


def hall(kind=None, number=1_000):
    return roll_hiring_hall("odds", HouseRules(), number, kind)[0]


def test_the_usual_mix():
    assert_fits((member.kind for member in hall()), {"human": 8, "android": 1, "robot": 1})


def test_humans():
    humans = hall("human")
    assert_fits((member.sex for member in humans), {"male": 9, "female": 9, "neuter": 2})
    sexed = [member for member in humans if member.sex != "neuter"]
    exact = {
        "mentality": (3 @ d6) * 10,
        "psi": 3 @ d6,
        "physique": 3 @ d6,
        "health": 3 @ d6,
        "psi_use": d6,
        "psi_recovery": d6,
    }
    for attribute, die in exact.items():
        assert_fits((getattr(member, attribute) for member in sexed), die)
    assert len({member.name for member in humans}) == 1_000


def test_neuters():
    neuters = roll_hiring_hall("odds", HouseRules(neuter_one_in=1), 1_000, "human")[0]
    assert_fits((member.mentality for member in neuters), (3 @ d6) * 10 + 3)
    assert_fits((member.physique for member in neuters), (3 @ d6 + 1).clip(None, 18))
    assert_fits((member.health for member in neuters), 3 @ d6 + 1)


def test_androids():
    androids = hall("android")
    assert_fits((member.mentality for member in androids), (4 @ d6) * 10)
    assert_fits((member.physique for member in androids), 4 @ d6)
    assert_fits((member.health for member in androids), 4 @ d6)
    assert not any(member.psi or member.psi_use for member in androids)


def test_robots():
    robots = hall("robot")
    deck = [*range(1, 11), 9, 9, 9] * 4
    exact = Counter(100 if first == 10 else first * 10 + second % 10 for first, second in permutations(deck, 2))
    assert_fits((round(share * 100) for member in robots for share in (member.charge, member.efficiency)), exact)
    assert_fits((member.mentality for member in robots), (3 @ d6) * 50)
    assert {(member.psi, member.physique, member.health) for member in robots} == {(0, None, None)}


def test_shell_people_have_no_physique():
    assert all(member.physique is None and member.psi and member.health for member in hall("shell", 50))


def test_aliens_are_rolled_with_their_species_dice():
    aliens, peoples = roll_hiring_hall("odds", HouseRules(), 300, "alien")
    assert [alien.species for alien in aliens] == [species.id for species in peoples]
    assert_fits((alien.psi for alien, species in zip(aliens, peoples, strict=True) if species.psi == "1d6"), d6)


def test_used_ships():
    lot = roll_ship_lot("odds", HouseRules(), 1_000)
    for crystal in ("brahma", "shiva", "vishnu"):
        assert_fits((ship.crystal(crystal).rating for ship in lot), 3 @ d6)
    assert_fits((ship.warp for ship in lot), d6)
    assert_fits((ship.bions for ship in lot), (3 @ d6).map(lambda total: ceil(total / 2)))
    assert_fits((ship.cash for ship in lot), (3 @ d6) * 1000)
    assert_fits((len(ship.crew) - ship.bions for ship in lot), {0: 1, 1: 1})
    ids = [thing.id for ship in lot for thing in (ship, *ship.crew)]
    assert len(set(ids)) == len(ids)
    for ship in lot:
        value = 1000 * (ship.brahma.rating + ship.shiva.rating + ship.vishnu.rating) + 3000 * ship.warp + ship.cash
        assert (ship.loan.principal, ship.loan.owed) == (value, value * 6 // 5)
        assert len({member.look % 12 for member in ship.crew}) == len(ship.crew)
        _check_posts([member for member in ship.crew if member.kind != "shell"])


def _check_posts(hands):
    (captain,), (gunner,) = (
        [member for member in hands if member.occupation == post] for post in ("Captain", "Gunner")
    )
    if humans := [member.mentality for member in hands if member.kind == "human"]:
        assert (captain.kind, captain.mentality) == ("human", max(humans))
    assert gunner.psi == max(member.psi for member in hands if member is not captain)


def test_nobody_starts_a_campaign_in_a_coma():
    crew = [member for ship in rolled(stars=1, ships=3, crew=600).ships for member in ship.crew]
    assert len(crew) == 1_800
    assert min(member.health for member in crew if member.health is not None) == 4


@pytest.mark.parametrize("players", [5, 9])
def test_every_ship_has_room_for_the_players(players):
    assert all(ship.bions >= players for ship in rolled(stars=1, ships=8, players=players).ships)


def test_more_stars_or_ships_leave_the_first_ship_as_it_was():
    assert rolled(stars=60, ships=3).ships[0] == rolled().ships[0]
