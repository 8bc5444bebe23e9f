import pytest

from sfprint.errors import UserError
from sfprint.starfaring.flights import THE_GATE, Stop, cruising_warp, fly, round_trip
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.ships import Vessel

NEAR, FAR = Stop("Near", (3, 4, 0)), Stop("Far", (3, 4, 12))


def ship(**figures):
    return Vessel.model_validate({"name": "Wayfarer", **figures})


def test_legs_at_warp_three_cover_four_parsecs_a_day():
    flight = fly([THE_GATE, NEAR, FAR, THE_GATE], 3, HouseRules())
    assert [(leg.parsecs, leg.turns, leg.days, leg.power) for leg in flight.legs] == [
        (5.0, 13, 1.3, 4000),
        (12.0, 30, 3.0, 4000),
        (13.0, 33, 3.3, 4000),
    ]
    assert (flight.whole.parsecs, flight.whole.turns) == (30.0, 76)
    assert flight.whole.hazard_chance == pytest.approx(1 - (35 / 36) ** 76)


def test_house_rules_change_the_turns_and_the_odds():
    (leg,) = fly([THE_GATE, FAR], 3, HouseRules(turn="day", hazard_roll=11)).legs
    assert (leg.turns, leg.days) == (4, 4)
    assert leg.hazard_chance == pytest.approx(1 - (33 / 36) ** 4)


def test_a_round_trip_visits_each_stop_once():
    assert round_trip([FAR, THE_GATE, NEAR, FAR]) in ([THE_GATE, NEAR, FAR, THE_GATE], [THE_GATE, FAR, NEAR, THE_GATE])


def test_brahma_seven_with_engine_five_cruises_at_warp_three():
    assert cruising_warp(ship(brahma=7, warp=5), None) == 3


@pytest.mark.parametrize(
    ("figures", "wanted", "reason"),
    [
        ({"brahma": 7, "warp": 5}, 4, "8,000 standards a turn, and its Brahma crystal gives 7,000"),
        ({"brahma": 18, "warp": 2}, 3, "engine is rated at warp 2"),
        ({"brahma": 0, "warp": 2}, None, "cannot move"),
    ],
)
def test_a_speed_out_of_reach_gets_its_reason(figures, wanted, reason):
    with pytest.raises(UserError, match=reason):
        cruising_warp(ship(**figures), wanted)
