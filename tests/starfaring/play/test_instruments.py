import pytest

from sfprint.errors import UserError
from sfprint.starfaring.hazards import Drain, Kthulhu, Raider, Slish
from sfprint.starfaring.play.clock import pass_time
from sfprint.starfaring.play.hazards import Choices, resolve
from sfprint.starfaring.play.instruments import find_star, nullify, switch_off
from tests.playing import MEDUSA, afloat, person, told


def gifted(points=12):
    return afloat("subspace", crew=[person("Ann", psi=16), "Bob"], equipment=[f"Psi nullifier ×{points}"])


def test_four_points_for_three_deors_take_twelve_to_get_over():
    nullify(ours := gifted(), ours.member("ann"), 4)
    pass_time(ours, 3)
    switch_off(ours, ours.member("ann"))
    pass_time(ours, 11)
    assert ours.member("ann").psi_now == 12
    pass_time(ours, 1)
    assert ours.member("ann").psi_now == 16


@pytest.mark.parametrize(("on", "loss"), [(True, 1), (False, 9)])
def test_a_nullifier_protects_from_a_kthulhu_only_while_it_is_on(on, loss):
    nullify(ours := gifted(), ours.member("ann"), 10)
    pass_time(ours, 1)
    if not on:
        switch_off(ours, ours.member("ann"))
    ours.mark(hazard=Kthulhu(turn=1, dice=(), psi=18, drain=Drain(strong=9, middling=4, weak=1), derbis=()))
    resolve(ours, Choices())
    assert [member.mentality for member in ours.living] == [110 - loss, 110 - 4]


def test_shipmates_share_the_points_in_the_stores():
    nullify(ours := gifted(), ours.member("ann"), 9)
    with pytest.raises(UserError, match="3 points"):
        nullify(ours, ours.member("bob"), 4)
    nullify(ours, ours.member("bob"), None)
    assert ours.member("bob").psi_now == 7


def test_a_star_finder_charts_dark_stars_nearest_first_out_to_ten_parsecs():
    places = {"edge": [0, 6, 12], "near": [3, 4, 4], "beyond": [1, 6, 12]}  # 10, 5 and 10.05 from Medusa
    dark = [{"id": name, "name": name, "position": at, "hidden": True} for name, at in places.items()]
    ours = afloat(systems=[MEDUSA, *dark], equipment=["Star finder"])
    for _ in range(3):
        find_star(ours)
    assert (ours.state.sighted, ours.state.surveyed) == (("near", "edge"), ())
    assert "beyond" not in told(ours)
    with pytest.raises(UserError, match="no star finder"):
        find_star(afloat())


def test_a_slish_detector_is_no_use_with_nobody_awake():
    ours = afloat(crew=[person("Ann", health=3)], equipment=["Slish detector"])
    ours.mark(hazard=Slish(turn=1, dice=(), ships=(Raider(weapon=2_000, shield=2_000),)))
    resolve(ours, Choices())
    assert ours.state.space == "normal"
