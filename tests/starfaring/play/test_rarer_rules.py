import pytest

from sfprint.errors import UserError
from sfprint.starfaring import gear
from sfprint.starfaring.characters import Character, master_of
from sfprint.starfaring.play import dockyard, journeys
from sfprint.starfaring.play.astral import scout_star
from sfprint.starfaring.play.clock import pass_time
from sfprint.starfaring.play.crew import lift, promote
from sfprint.starfaring.play.damage import hit_machinery, strike
from sfprint.starfaring.play.enemies import roll_enemies
from sfprint.starfaring.play.fights import can_flee, fight_on, open_fight
from sfprint.starfaring.play.instruments import nullify
from sfprint.starfaring.play.power import Orders
from sfprint.starfaring.play.psi import dose, link_minds
from sfprint.starfaring.play.tracks import shield_now
from tests.playing import MEDUSA, afloat, game_of, person, scout, told
from tests.starfaring.play.test_fights import against_slish, first_orders
from tests.starfaring.play.test_hazards import SLISH, kthulhu, meet, rock

ROBOT = person("Cog", kind="robot", psi=0, charge=0.5, efficiency=0.8)
MASTER_OUT = {"damage": {"computers": ["master"]}}


def docked(*crew, dice=None, rules=None, **ship):
    return game_of(scout(crew=crew, **ship), dice=dice, rules=rules).ships["foobis"]


@pytest.mark.parametrize("who", [{"kind": "alien"}, {"kind": "shell", "species": "vrelo"}])
def test_boosters_and_nullifiers_work_only_on_humans(who):
    ours = afloat(crew=[person("Zo", **who), "Ann"], equipment=["Psi booster ×4", "Psi nullifier ×4"])
    zo, ann = ours.living
    with pytest.raises(UserError, match="not human"):
        link_minds(ours, [zo], boost=2)
    with pytest.raises(UserError, match="not human"):
        nullify(ours, zo, None)
    assert link_minds(ours, [ann, zo], boost=2) == 22


def test_a_boosted_blast_at_a_kthulhu_is_left_to_a_human():
    ours = afloat("subspace", crew=[person("Zo", kind="alien", psi=11), "Ann"], equipment=["Psi booster ×4"])
    assert "Ann drove it off, with Psi 14" in told(meet(ours, kthulhu(13), boost=4))


def test_resolve_takes_orders_and_power_to_the_weapons_means_standing():
    ours = meet(afloat(equipment=["Slish detector"]), SLISH, orders=Orders(warp=0, weapons=7_500))
    assert ("warp 0, weapons 7,500, shields 2,500" in told(ours), ours.state.kills) == (True, 1)
    with pytest.raises(UserError, match="Orders are for a fight"):
        meet(afloat(), rock(300), orders=Orders(warp=1))


def test_the_ship_master_is_the_one_promoted_or_else_the_captain_or_else_the_brightest():
    ours = docked(person("Ann", occupation="Captain", mentality=90), "Bob", person("Cy", mentality=120))
    assert master_of(ours.ship.crew).name == "Ann"
    promote(ours, ours.member("cy"))
    promote(ours, ours.member("bob"))
    assert [member.master for member in ours.ship.crew] == [False, True, False]
    assert "Bob became Ship Master of Foobis, in succession to Cy." in told(ours)
    assert master_of([member for member in ours.ship.crew if member.name != "Bob"]).name == "Ann"


@pytest.mark.parametrize(
    ("crew", "on", "dice", "health"),
    [
        ("A", True, [], 10),
        ("AB", False, [], 10),
        ("AB", True, [1, 2], 10),
        ("AB", True, [1, 1, 4], 6),
        ("ABCD", True, [2, 2, 3], 7),
        ("ABCD", True, [2, 3], 10),
        ("ABCDE", True, [5], 5),
    ],
)
def test_the_air_of_one_bion_is_rolled_for_each_night(crew, on, dice, health):
    ours = afloat(crew=crew, bions=1, rules={"overloaded_bions": on}, dice=dice)
    journeys.wait(ours, 10)
    ours.game.dice.refuse_leftovers()
    assert ours.member("a").health_now == health


def test_a_warship_has_a_hundred_bions_or_more_and_earns_no_reward():
    ours = afloat(brahma=999, shiva=999)
    (warship,), (colony,) = (roll_enemies(ours.game, kind, None) for kind in ("warship", "colony-ship"))
    assert warship.ship.bions in (100, 200, 300, 400, 500)
    assert (len(warship.ship.brahma.gems), colony.ship.bions, colony.ship.shiva.total) == (4, 100, 0)
    open_fight([ours], [colony])
    fight_on(ours, {}, to_the_end=True)
    assert (ours.game.endings["foobis"], ours.state.kills) == ("win", 0)


def test_an_exoskeleton_takes_strength_past_18_and_leaves_physique():
    ours = docked(person("Ann", physique=14))
    dockyard.buy(ours, "exoskeleton", owner=ours.member("ann"))
    assert (gear.strength(ours.member("ann")), ours.member("ann").physique_now, ours.ship.cash) == (24, 14, 9_950)


def test_an_androids_sealed_lungs_spare_it_decompression():
    ours = docked(person("Andy", kind="android"), dice=[5])
    dockyard.buy(ours, "implant", owner=ours.member("andy"))
    strike(ours, rock(300, ("shiva", 1)), shield=0)
    assert (ours.member("andy").equipment, ours.member("andy").health_now) == (("Sealed lungs",), 10)


@pytest.mark.parametrize(
    ("ware", "owner", "why"),
    [("implant", "ann", "no android"), ("suit-shield", "ann", "no combat suit"), ("exoskeleton", None, "to measure")],
)
def test_a_fitting_needs_the_right_owner(ware, owner, why):
    ours = docked("Ann")
    with pytest.raises(UserError, match=why):
        dockyard.buy(ours, ware, owner=owner and ours.member(owner))


@pytest.mark.parametrize(("charge", "pounds"), [(1, 2_000), (0.5, 1_000), (0.1, 0)])
def test_a_robot_lifts_the_books_2000_pounds_times_its_charge(charge, pounds):
    assert gear.pounds_lifted(Character(**ROBOT | {"charge": charge})) == pounds


@pytest.mark.parametrize(("pounds", "words"), [(1_100, "lifted a load"), (1_101, "could manage 1,100 lb")])
def test_lifters_add_their_strength(pounds, words):
    ours = docked("Ann", ROBOT)
    lift(ours, [*ours.living, *ours.living], pounds)
    assert words in told(ours)


@pytest.mark.parametrize(("on", "money", "efficiency"), [(False, 10, 0.8), (True, 0, 0.75)])
def test_a_robots_bills_take_its_wage(on, money, efficiency):
    ours = afloat(crew=["Ann", ROBOT], rules={"robot_bills": on})
    journeys.head_home(ours)
    assert (ours.member("cog").money, ours.member("cog").efficiency) == (money, efficiency)


def test_a_robot_pays_what_it_can_of_its_service():
    ours = docked(ROBOT | {"money": 500})
    dockyard.service(ours, ours.member("cog"))
    cog = ours.member("cog")
    assert (cog.charge, cog.efficiency, cog.money, ours.ship.cash) == (1, 1, 0, 10_000 - (5 + 20 * 100 - 500))


@pytest.mark.parametrize(
    ("on", "displays", "steers", "health"),
    [
        (False, [], True, 10),
        (True, [], False, 9),
        (True, ["astrogation"], True, 9),
        (True, ["life-support"], False, 10),
    ],
)
def test_without_a_display_lost_astrogation_and_life_support_tell(on, displays, steers, health):
    crew = ["Ann", person("Bob", equipment=["Softsuit"])]
    ours = afloat(crew=crew, displays=displays, state=MASTER_OUT, rules={"computer_failures": on})
    assert can_flee(against_slish(ours, weapon=1_000, shield=5_000, miles=10_000)) is steers
    fight_on(ours, {}, to_the_end=False)
    assert ("cannot evade" not in told(ours)) is steers
    assert [member.health_now for member in ours.living] == [health, 10]


def test_a_ship_with_no_astrogation_creeps_at_warp_1():
    ours = afloat("subspace", computers=["central-processor", "life-support"], rules={"computer_failures": True})
    journeys.head_home(ours)
    assert ours.state.subspace_turn == 40


@pytest.mark.parametrize(("on", "left"), [(False, 5_000), (True, 5_000 - 100 - 100 - 25)])
def test_a_crew_fires_from_the_hull_if_it_has_suits(on, left):
    """Ann has the stores’ suit, the robot needs none, and Bob stays indoors."""
    crew = ["Ann", "Bob", ROBOT, person("Di", equipment=["Combat suit", "Suit weapon ×25"])]
    stores = ["Softsuit", "Cannon ×2", "Rifle"]
    ours = afloat(crew=crew, equipment=stores, state=MASTER_OUT, rules={"hull_weapons": on})
    fight_on(against_slish(ours, weapon=1_000, shield=5_000), {}, to_the_end=False)
    assert ours.game.ships["passing-slish-1"].soak_left == left


@pytest.mark.parametrize(("on", "shield"), [(False, 2_000), (True, 3_000)])
def test_reactors_add_500_each(on, shield):
    ours = afloat(brahma=2, equipment=["Fusion reactor ×2"], rules={"reactor_power": on})
    assert shield_now(ours) == shield
    assert f"shields {shield:,}" in first_orders(against_slish(ours, 1_000, 5_000), Orders(0, 0))


def test_a_hit_on_brahma_may_crack_a_reactor():
    ours = afloat(equipment=["Fusion reactor ×2"], rules={"reactor_power": True}, dice=[2, 1, 3, 2])
    hit_machinery(ours, "brahma", 1)
    assert (ours.ship.equipment, ours.member("ann").health_now) == (("Fusion reactor",), 5)


@pytest.mark.parametrize(("on", "dice", "drove"), [(False, [1], True), (True, [1, 2], True), (True, [1, 1], False)])
def test_old_psicortone_may_fail_a_mind_that_faces_a_kthulhu(on, dice, drove):
    ours = afloat("subspace", rules={"psicortone_stress": on}, dice=dice)
    dose(ours, ours.member("ann"), "psicortone", free=True)
    pass_time(ours, 10)
    assert ("drove it off" in told(meet(ours, kthulhu(10)))) is drove
    assert ours.member("ann").psi_now == 11


def test_and_one_in_a_fight_until_it_is_over():
    ours = afloat(crew=[person("Ann", state={"psicortone": 6})], rules={"psicortone_stress": True})
    assert against_slish(ours, weapon=1_000, shield=2_000).link.psi == 0
    fight_on(ours, {}, to_the_end=True)
    assert ours.link.psi == 10


@pytest.mark.parametrize(
    ("dice", "sees", "psi", "health"),
    [
        ([2, 6], True, 12, 10),
        ([2, 1, 3, 3, 5], True, 12, 10),
        ([1, 3, 4, 5, 4, 5], False, 12, 10),
        ([1, 3, 4, 5, 3, 5], False, 0, 3),
    ],
)
def test_an_astral_journey_of_four_parsecs(dice, sees, psi, health):
    ours = afloat(crew=[person("Ann", psi=12)], state={"position": (0, 0, 0)}, dice=dice)
    scout_star(ours, ours.living, ours.game.systems["medusa"])
    ours.game.dice.refuse_leftovers()
    ann = ours.member("ann")
    assert ("5 planets" in told(ours), ann.psi, ann.health_now, ours.state.surveyed) == (sees, psi, health, ())
    assert ours.game.transcript[0].figures == ("0.8 days",)


def test_an_astral_body_goes_as_many_parsecs_as_its_psi():
    ours = afloat(crew=[person("Ann", psi=12)], state={"position": (0, 0, -9)}, systems=[MEDUSA])
    with pytest.raises(UserError, match="takes Psi 13"):
        scout_star(ours, ours.living, ours.game.systems["medusa"])


@pytest.mark.parametrize(
    ("on", "warp", "miles"), [(False, 5, 6_500), (True, 5, 10_000), (True, 1, 2_000), (True, 0, 1_000)]
)
def test_slish_at_065_c_close_on_a_slower_ship(on, warp, miles):
    ours = afloat(warp=5, rules={"swift_slish": on})
    fight_on(against_slish(ours, 1_000, 12_000, miles=13_000), {"foobis": Orders(warp, 0)}, to_the_end=False)
    assert ours.state.fight.miles == miles
