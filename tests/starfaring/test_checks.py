"""The worked examples of the book and of docs/rulings.md."""

import math

import pytest

from sfprint.starfaring import psi
from sfprint.starfaring.characters import Character, CharacterState
from sfprint.starfaring.combat import ALWAYS_HIT, ALWAYS_MISSED, Link, closing_ranges, damage_dice, ship_saving_roll
from sfprint.starfaring.hazards import Hit, Impact
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import statement, used_ship_value
from sfprint.starfaring.rewards import worth
from sfprint.starfaring.rolling.calculator import life_number, position_from, reachable_points
from sfprint.starfaring.rolling.characters import read_cards
from sfprint.starfaring.rolling.hazards import malfunction_change
from sfprint.starfaring.ships import Loan, Vessel
from sfprint.starfaring.systems import GATE, Life, Planet, System
from sfprint.starfaring.travel import distance, drive_power, parsecs_a_day, points_within, turns_for

RULES = HouseRules()


def system(*planets, **more):
    worlds = [Planet(id=f"p{at}", type="terrestrial", **planet) for at, planet in enumerate(planets)]
    return System(id="s", name="S", position=(1, 0, 0), planets=worlds, **more)


def test_calculator_242_gives_3_9_4():
    assert position_from(242) == (3, 9, 4)


def test_calculator_reaches_207_points_69_of_them_beyond_radius_10():
    points = {position_from(int(f"{a}{b}{c}")) for a in "123456" for b in "123456" for c in "123456"}
    assert len(points) == reachable_points() == 207
    assert sum(x * x + y * y + z * z > 100 for x, y, z in points) == 69


@pytest.mark.parametrize(
    ("primary", "stars", "number"),
    # The roots of 394 × 5, × 17, × 18, × 19 and × 20 are 44.384, 81.841, 84.214, 86.521 and 88.769.
    [("g", 1, 38), ("g", 2, 19), ("nova", 1, 84), ("black-hole", 1, 21), ("nebula", 1, 52), ("dust-cloud", 1, 76)],
)
def test_calculator_life(primary, stars, number):
    assert life_number((3, -9, 4), primary, stars) == number


def test_row_4_column_9_is_9_8():
    assert f"{distance(GATE, (4, 9, 0)):.1f}" == "9.8"


def test_room_in_a_cluster():
    cube = [(x, y, z) for x in range(-5, 6) for y in range(-5, 6) for z in range(-5, 6)]
    assert points_within(1) == 6
    assert points_within(5) == sum(0 < math.hypot(*point) <= 5 for point in cube)


def test_a_robot_of_500_at_half_charge_and_efficiency_acts_as_125():
    robot = Character(id="r", name="R", kind="robot", mentality=500, charge=0.5, efficiency=0.5)
    assert (robot.mentality_now, robot.saving_roll("mentality"), robot.saving_roll("health")) == (125, 8, None)


def test_a_robots_mentality_suffers_no_rounding_error():
    assert Character(id="r", name="R", kind="robot", mentality=100, charge=0.29, efficiency=1).mentality_now == 29


@pytest.mark.parametrize(("first", "second", "share"), [(10, 3, 1.0), (4, 10, 0.4), (1, 1, 0.11), (9, 9, 0.99)])
def test_two_cards(first, second, share):
    assert read_cards(first, second) == share


def test_saving_rolls_are_20_less_the_attribute():
    shan = Character(id="s", name="Sh’n", mentality=90, physique=14, health=14)
    assert [shan.saving_roll(attribute) for attribute in ("mentality", "physique", "health")] == [11, 6, 6]


def test_each_2_health_lost_takes_1_physique_and_3_is_coma():
    hurt = Character(id="s", name="S", physique=14, health=14, state=CharacterState(wounds=11))
    assert (hurt.health_now, hurt.physique_now, hurt.helpless, hurt.alive) == (3, 9, True, True)


def test_brahma_7_and_engine_5_make_warp_3():
    ship = Vessel(name="W", brahma=7, warp=5)
    assert (ship.top_speed(), parsecs_a_day(ship.top_speed()), ship.top_speed("normal")) == (3, 4, 5)


def test_the_books_power_table():
    assert [drive_power(warp, "normal") for warp in range(1, 6)] == [100, 200, 400, 600, 800]
    assert [drive_power(warp, "subspace") for warp in range(1, 7)] == [1000, 2000, 4000, 8000, 16000, 32000]


def test_turns_round_up():
    assert [turns_for(parsecs, 3) for parsecs in (4.0, 4.1, 0.4, 1.2)] == [10, 11, 1, 3]
    assert turns_for(4.1, 3, turns_a_day=1) == 2


def test_a_used_ships_loan():
    ship = Vessel(name="W", brahma=12, shiva=9, vishnu=7, warp=3, cash=10_000)
    ship = ship.model_copy(update={"loan": Loan.of(used_ship_value(ship, RULES) + ship.cash, 20)})
    assert (ship.loan.principal, ship.loan.owed, ship.half_due) == (47_000, 56_400, 28_200)
    assert [charge.amount for charge in statement(ship, RULES)] == [28_000, 9_000, 10_000, 9_400]


def test_a_new_ship_owes_120_000():
    assert Loan.of(RULES.price("new-ship-loan"), 20).owed == 120_000


def test_five_planets_one_habitable_and_one_with_metals_pay_11_800():
    assert worth(system({"habitable": True}, {"heavy_metals": True}, {}, {}, {}), RULES) == 11_800


def test_a_planet_pays_once():
    assert worth(system({"habitable": True, "heavy_metals": True}), RULES) == 11_000


@pytest.mark.parametrize(
    ("level", "pay"), [("non-intelligent", 0), ("interplanetary", 5_000), ("interstellar", 10_000)]
)
def test_contact_and_crystals(level, pay):
    assert worth(system(life=Life(level=level, basis="carbon"), crystals=True), RULES) == 101_000 + pay


@pytest.mark.parametrize(
    ("link", "miles", "warp", "needed"),
    [
        (Link(110, 10), 10_000, 1, 9),
        (Link(110, 10), 10_000, 3, ALWAYS_MISSED),
        (Link(110, 10), 1_000, 1, ALWAYS_HIT),
        (Link(110, 10), 1_000, 6, 17),
        (Link(110, 10), 10_000, 0, ALWAYS_HIT),
        (Link(0, 0), 10_000, 5, ALWAYS_HIT),
    ],
)
def test_a_ships_saving_roll(link, miles, warp, needed):
    assert ship_saving_roll(link, miles, warp) == needed


def test_1200_through_is_3_dice():
    assert [damage_dice(shot, 4_000) for shot in (5_200, 4_500, 4_501, 4_000, 100)] == [3, 1, 2, 0, 0]


def test_the_range_halves_to_1000():
    assert closing_ranges(10_000, 1_000) == [10_000, 5_000, 2_500, 1_250, 1_000]


def test_a_meteor_of_2200_against_1500_hits_two_systems():
    hits = [Hit(system=name, damage=1) for name in ("brahma", "shiva", "vishnu", "crew", "warpengine")]
    meteor = Impact(turn=1, type="meteor", dice=(), energy=2_200, hits=hits)
    assert [len(meteor.hits_through(shield)) for shield in (1_500, 1_700, 1_800, 2_200, 0)] == [2, 2, 1, 0, 5]


def test_a_crystal_of_12_falls_to_7_on_a_5_and_leaps_to_18_on_a_6():
    assert (12 + malfunction_change(5), 12 + malfunction_change(6)) == (7, 18)


def test_precognition():
    assert [psi.precognition(rating) for rating in (9, 10, 11, 12, 28, 46, 60)] == [0, 5, 5, 10, 50, 95, 95]
