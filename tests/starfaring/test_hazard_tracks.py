from icepool import d6

from sfprint.starfaring import book
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.hazards import roll_track
from tests.odds import assert_fits

NORMAL = {"slish": 12, "supernova": 4, "malfunction": 5, "meteor": 6, "radiation": 9}
SUBSPACE = {"derbis": 24, "kthulhu": 10, "berserker": 2}
EVERY_TURN = HouseRules(hazard_roll=2)


def track(space, turns, rules=EVERY_TURN, ship="wayfarer"):
    return roll_track("odds", ship, space, turns, rules)


def of(kind, hazards):
    return [hazard for hazard in hazards if hazard.type == kind]


def test_the_tables_have_the_books_odds():
    assert (book.table("normal_hazards").odds, book.table("subspace_hazards").odds) == (NORMAL, SUBSPACE)


def test_one_turn_in_36_is_troubled():
    troubled = {hazard.turn for hazard in track("normal", range(1, 30_001), HouseRules())}
    assert_fits((turn in troubled for turn in range(1, 30_001)), {True: 1, False: 35})


def test_normal_space():
    hazards = track("normal", range(1, 4_001))
    assert_fits((hazard.type for hazard in hazards), NORMAL)
    assert_fits((len(slish.ships) for slish in of("slish", hazards)), d6)
    raiders = [raider for slish in of("slish", hazards) for raider in slish.ships]
    assert_fits((figure for raider in raiders for figure in (raider.weapon, raider.shield)), (2 @ d6) * 1000)
    assert_fits((hazard.dose for hazard in of("radiation", hazards)), d6)
    assert_fits((hazard.change for hazard in of("malfunction", hazards)), dict.fromkeys((-1, -2, -3, -4, -5, 6), 1))
    assert_fits((hazard.health for hazard in of("supernova", hazards)), 3 @ d6)
    assert all(hazard.mentality == hazard.health // 2 for hazard in of("supernova", hazards))
    _check_impacts(of("meteor", hazards), 2)


def test_subspace():
    hazards = track("subspace", range(1, 4_001))
    assert_fits((hazard.type for hazard in hazards), SUBSPACE)
    assert_fits((hazard.weapon for hazard in of("berserker", hazards)), (3 @ d6) * 1000)
    assert_fits((hazard.capacity for hazard in of("berserker", hazards)), (5 @ d6) * 1000)
    assert_fits((hazard.drain.strong for hazard in of("kthulhu", hazards)), 2 @ d6)
    assert_fits((hazard.drain.middling for hazard in of("kthulhu", hazards)), d6)
    assert max(hazard.psi for hazard in of("kthulhu", hazards)) > 18
    _check_impacts(of("derbis", hazards), 3)


def _check_impacts(impacts, dice):
    assert_fits((impact.hits[0].damage for impact in impacts), d6)
    assert_fits((impact.hits[0].system for impact in impacts), book.table("hit_location").odds)
    for impact in impacts:
        assert impact.energy == 100 * sum(impact.dice)
        assert (len(impact.dice) > dice) == (len(set(impact.dice[:dice])) == 1)
        assert len({hit.system for hit in impact.hits}) == len(impact.hits) == min(6, 1 + impact.energy // 500)


def test_a_track_reads_the_same_from_any_turn_and_differs_by_ship():
    assert track("normal", range(1, 41))[20:] == track("normal", range(21, 41))
    assert track("normal", range(1, 41)) != track("normal", range(1, 41), ship="rival")


def test_the_crueller_scale_multiplies_only_mentality():
    cruel = track("normal", range(1, 60), HouseRules(hazard_roll=2, hazard_mentality_scale=10))
    pairs = list(zip(of("radiation", track("normal", range(1, 60))), of("radiation", cruel), strict=True))
    assert pairs
    assert all((harsh.dose, harsh.mentality) == (mild.dose, 10 * mild.dose) for mild, harsh in pairs)
