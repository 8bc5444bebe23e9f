import re

import icepool
import pytest

from sfprint.errors import UserError
from sfprint.starfaring.hazards import Berserker, Slish
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play.damage import can_fire
from sfprint.starfaring.play.enemies import from_hazard
from sfprint.starfaring.play.fights import fight_on, open_fight
from sfprint.starfaring.play.journeys import head_home
from sfprint.starfaring.play.odds import estimate
from sfprint.starfaring.play.power import Orders, allocate, power_plant
from sfprint.starfaring.ships import Ship
from tests.playing import afloat, game_of, person, scout, told

NO_ORDERS = Orders()
STILL = Orders(warp=0)  # a ship at rest is always hit, so no die is needed for that


def against_slish(ours, weapon, shield, miles=None):
    hazard = Slish(turn=1, dice=(), ships=[{"weapon": weapon, "shield": shield}])
    open_fight([ours], from_hazard(ours.game, hazard), miles)
    return ours


def duel(dice, shot, **target):
    """One shot at a ship that has its shield up and holds its fire."""
    game = game_of(scout(**target), scout("Rival", ["Zed"], brahma=30, shiva=30), dice=dice)
    open_fight([ours := game.ships["foobis"]], [game.ships["rival"]])
    fight_on(ours, {"foobis": Orders(0, 0, 2_000), "rival": Orders(weapons=shot)}, to_the_end=False)
    game.dice.refuse_leftovers()
    return ours


def test_the_books_slish_shield_survives_one_hit_of_4000_and_not_a_second():
    ours = against_slish(afloat(shiva=4), weapon=2_000, shield=7_000)
    fight_on(ours, {"foobis": STILL}, to_the_end=False)
    assert "it can take 3,000 more" in told(ours)
    assert told(ours).count("the shield holds") == 5
    fight_on(ours, {"foobis": STILL}, to_the_end=False)
    assert (ours.state.fight, ours.state.kills) == (None, 1)


def test_the_books_saving_roll_is_nine():
    ours = against_slish(afloat(warp=1, dice=[4, 5] * 4 + [3, 5]), weapon=1_000, shield=12_000, miles=10_000)
    fight_on(ours, {"foobis": Orders(weapons=0)}, to_the_end=False)
    assert told(ours).count("Slish 1 hits") == 1


def test_1200_through_is_three_dice_on_one_system():
    assert duel([2, 1, 2, 4], 3_200).ship.rating_now("shiva") == 3


def test_the_lowest_rolls_die_and_armour_counts():
    crew = [person("Ann", equipment=["Space armour"]), "Bob", "Cy", person("Brain", kind="shell")]
    ours = duel([5, 2, *(1, 2), *(3, 4), *(1, 1, 1, 3)], 2_100, crew=crew)
    assert [member.name for member in ours.living] == ["Ann", "Brain"]


@pytest.mark.parametrize(("faces", "alive"), [((4, 6), True), ((4, 5), False)])
def test_a_shell_person_needs_ten_to_outlive_the_master_computer(faces, alive):
    ours = duel([6, *faces], 2_100, crew=["Ann", person("Brain", kind="shell")])
    assert (ours.member("brain").alive, can_fire(ours.ship)) == (alive, False)


@pytest.mark.parametrize(
    ("computers", "out", "fires"),
    [
        (["master", "gunnery"], ["master"], True),
        (["gunnery", "central-processor"], ["central-processor"], False),
        (["gunnery", "central-processor"], ["gunnery"], False),
        (["gunnery", "gunnery", "central-processor"], ["gunnery"], True),
        (["gunnery", "central-processor", "library"], ["library"], True),
    ],
)
def test_what_it_takes_to_fire(computers, out, fires):
    assert can_fire(Ship.model_validate(scout(computers=computers, state={"damage": {"computers": out}}))) is fires


@pytest.mark.parametrize(
    ("orders", "house", "power"),
    [
        (Orders(), {}, (3, 5_000, 3_000)),
        (Orders(flee=True), {}, (3, 0, 7_000)),
        (Orders(shields=9_000), {}, (2, 1_000, 9_000)),
        (Orders(), {"power_order": ["shields", "weapons", "drive"]}, (0, 2_000, 10_000)),
    ],
)
def test_power_goes_where_it_is_ordered_and_then_down_the_houses_list(orders, house, power):
    ship = Ship.model_validate(scout(brahma=12, shiva=5))
    assert allocate(power_plant(ship, "subspace", HouseRules(**house)), orders) == power


@pytest.mark.parametrize(
    ("orders", "reason"),
    [(Orders(3, 9_000, 9_000), "draw 22,000"), (Orders(warp=4), "warp to 4"), (Orders(flee=True), "tractor beam")],
)
def test_impossible_orders_are_refused(orders, reason):
    ours = afloat("subspace")
    open_fight([ours], from_hazard(ours.game, Berserker(turn=1, dice=(), weapon=3_000, capacity=5_000)))
    with pytest.raises(UserError, match=reason):
        fight_on(ours, {"foobis": orders}, to_the_end=False)


def test_a_fight_in_which_nobody_can_be_hurt_is_a_draw():
    game = game_of(scout(brahma=25, shiva=3), scout("Rival", ["Zed"], brahma=25, shiva=3))
    open_fight([game.ships["foobis"]], [game.ships["rival"]])
    fight_on(game.ships["foobis"], {}, to_the_end=True)
    assert game.endings == {"foobis": "draw", "rival": "draw"}


@pytest.mark.parametrize(
    ("orders", "left", "cash"), [(Orders(0, 9_000, 900), 2, 10_490), (Orders(0, 0, 900, flee=True), 7, 9_990)]
)
def test_insurance_covers_only_that_fights_damage_and_only_after_a_kill(orders, left, cash):
    ours = afloat(dice=[3, 1] * 5, state={"damage": {"vishnu": 2}})
    fight_on(against_slish(ours, weapon=1_000, shield=2_000), {"foobis": orders}, to_the_end=True)
    head_home(ours)
    assert (ours.state.damage.vishnu, ours.ship.cash) == (left, cash)


def test_the_odds_agree_with_exact_ones():
    """One Berserker shot, which must be evaded on 9, or else wrecks the Brahma crystal or kills the crew."""
    doubles = icepool.Die(
        [a + b + icepool.Again if a == b else a + b for a in range(1, 7) for b in range(1, 7)], again_depth=4
    )
    exact = float((doubles < 9).probability(True)) * 2 / 6

    def opening(game):
        ours = game.ships["foobis"]
        open_fight([ours], from_hazard(game, Berserker(turn=1, dice=(), weapon=18_000, capacity=5_000)))
        return ours, {}

    odds = estimate(afloat("subspace", warp=1).game.before, opening, 1_500)
    assert odds.loss == pytest.approx(exact, abs=0.03)
    assert odds.win + odds.loss == pytest.approx(1)


def first_orders(ours, orders=NO_ORDERS):
    fight_on(ours, {"foobis": orders}, to_the_end=False)
    return re.search("Foobis: (warp .*?);", told(ours))[1]


def against_a_berserker(weapon, **ship):
    ours = afloat("subspace", **ship)
    open_fight([ours], from_hazard(ours.game, Berserker(turn=1, dice=(), weapon=weapon, capacity=15_000)))
    return ours


def test_a_captain_slows_down_sooner_than_leave_nothing_to_fire_with():
    """Warp 4 would take all 8,000. At warp 3 the link needs 10,000,000 ÷ (120 × 10,000 × 3), which is always made."""
    assert first_orders(against_a_berserker(12_000, brahma=8, warp=4)) == "warp 3, weapons 4,000, shields 0"


def test_a_captain_who_can_stop_every_shot_and_still_fire_does_so():
    ours = against_slish(afloat(brahma=9, dice=[]), weapon=7_000, shield=12_000, miles=1_000)
    assert first_orders(ours, Orders(warp=0)) == "warp 0, weapons 2,000, shields 7,000"


def test_a_captain_never_overrules_an_order_or_the_gms_own_order_of_power():
    assert first_orders(against_a_berserker(12_000, brahma=8, warp=4), Orders(warp=4)).startswith("warp 4, weapons 0")
    house = {"power_order": ["drive", "shields", "weapons"]}
    assert first_orders(against_a_berserker(12_000, brahma=8, warp=4, rules=house)).startswith("warp 4, weapons 0")


@pytest.mark.parametrize("brahma", range(1, 19))
def test_a_ship_that_can_fire_on_a_berserker_always_does(brahma):
    for warp in range(1, 7):
        assert "weapons 0" not in first_orders(against_a_berserker(9_000, brahma=brahma, warp=warp))


def test_a_captain_passes_over_a_target_whose_shield_cannot_be_beaten():
    game = game_of(scout(shiva=5), scout("Rock", [], brahma=30, shiva=0), scout("Reed", [], shiva=0, vishnu=1))
    open_fight([ours := game.ships["foobis"]], [game.ships["rock"], game.ships["reed"]])
    fight_on(ours, {}, to_the_end=False)
    assert "Foobis hits Reed" in told(ours)


def test_a_captain_expects_an_enemy_to_slow_down_and_fire():
    out = {"space": "subspace"}
    game = game_of(scout(brahma=20, shiva=20, warp=0, state=out), scout("Rival", [], brahma=8, warp=4, state=out))
    open_fight([ours := game.ships["foobis"]], [game.ships["rival"]])
    assert first_orders(ours) == "warp 0, weapons 16,000, shields 4,000"
