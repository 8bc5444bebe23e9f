import pytest

from sfprint.errors import UserError
from sfprint.starfaring.play import dockyard, hiring, journeys, knowledge, loans, psi
from sfprint.starfaring.play.clock import pass_time
from sfprint.starfaring.play.rulings import rule
from sfprint.starfaring.play.trips import TripSheet, type_up
from sfprint.starfaring.psi import powers
from sfprint.starfaring.scenarios import outcome_of
from tests.playing import MEDUSA, afloat, game_of, person, scout, told

PEOPLED = MEDUSA | {"life": {"level": "interstellar", "basis": "carbon"}}


def docked(**ship):
    return game_of(scout(**ship)).ships["foobis"]


def visit(ours, *systems):
    before = ours.ship.cash
    type_up(ours, TripSheet([ours.game.systems[key] for key in systems]))
    return ours.ship.cash - before


def test_the_worked_survey_pays_11800_once_and_only_to_the_first_ship_home():
    game = game_of(scout(), scout("Rival", ["Zed"]), rules={"wages": 0})
    assert [visit(game.ships[key], "medusa") for key in ("foobis", "rival", "foobis")] == [11_800, 0, 0]


@pytest.mark.parametrize(("turn", "boxes", "deors"), [("deor", (6, 20), 126), ("day", (6, 2), 180)])
def test_a_trip_spends_its_turns(turn, boxes, deors):
    visit(ours := game_of(rules={"turn": turn}).ships["foobis"], "medusa")
    assert ((ours.state.normal_turn, ours.state.subspace_turn), ours.state.clock) == (boxes, deors)


def test_the_first_colony_world_pays_the_bounty_and_later_ones_half():
    vega = {
        "id": "vega",
        "name": "Vega",
        "position": [1, 0, 0],
        "planets": [{"id": "v1", "type": "terrestrial", "habitable": True}],
    }
    contest = {"type": "contest", "bounty": 40_000}
    game = game_of(scout(), scout("Rival", ["Zed"]), rules={"wages": 0}, systems=[MEDUSA, vega], scenario=contest)
    assert visit(game.ships["rival"], "vega") == 41_000
    assert outcome_of(game.campaign)[:2] == (False, "Rival has won")
    assert visit(game.ships["foobis"], "vega", "medusa") == 1_800 + 20_000
    assert outcome_of(game.campaign)[:2] == (True, "Rival has won")


@pytest.mark.parametrize(("psi", "faces", "paid"), [(14, (3, 4), 0), (15, (3, 4), 10_000), (14, (4, 4), 10_000)])
def test_contact_needs_eight_and_a_telepath_helps(psi, faces, paid):
    ours = afloat(crew=[person("Ann", psi=psi)], dice=faces, systems=[PEOPLED], rules={"wages": 0})
    journeys.survey(ours)
    knowledge.contact(ours, ours.system)
    journeys.head_home(ours)
    assert ours.ship.cash == 10_000 + 11_800 + paid


def test_the_lender_warns_after_the_third_trip_and_the_fifth():
    ours, warnings = docked(cash=60_000, loan={"principal": 47_000, "owed": 56_400}), []
    for trip in range(1, 6):
        ours.game.transcript.clear()
        visit(ours, "medusa")
        warnings.append(" ".join(line.text for line in ours.game.transcript if line.kind == "loan"))
        if trip == 3:
            loans.repay(ours, 28_200)
    assert [bool(warning) for warning in warnings] == [False, False, True, False, True]
    assert "may be seized unless 28,200" in warnings[2]
    assert "will be seized unless the last 28,200" in warnings[4]
    loans.repay(ours, None)
    loans.remortgage(ours, 10_000)
    assert (ours.ship.loan.owed, ours.ship.half_due, ours.state.trips_on_loan) == (12_000, 6_000, 0)


def test_wages_that_cannot_be_paid_stay_due():
    ours = afloat(crew=["Ann", "Bob"], cash=14)
    journeys.head_home(ours)
    assert [(member.money, member.state.wages_due) for member in ours.living] == [(10, 0), (4, 6)]
    visit(ours, "medusa")
    assert [member.money for member in ours.living] == [20, 20]


@pytest.mark.parametrize(
    ("deal", "price"),
    [
        (lambda ours: dockyard.upgrade(ours, 5), 7_500),
        (lambda ours: dockyard.buy(ours, "engine", 3), 11_000),
        (lambda ours: dockyard.buy(ours, "shiva", 4, parallel=True), 9_000),
        (lambda ours: dockyard.buy(ours, "Space armour", 3), 30),
        (lambda ours: [dockyard.buy(ours, f"{unit} display") for unit in ("gunnery", "astrogation")], 750),
        (lambda ours: dockyard.tune(ours, "brahma", 10), 10_000),
        (lambda ours: dockyard.repair(ours, []), 3 * 500 + 2 * 750),
        (lambda ours: hiring.hire(ours, (), kind="shell"), 2_000),
    ],
)
def test_prices(deal, price):
    deal(ours := docked(cash=20_000, state={"damage": {"shiva": 3, "warpengine": 4}}))
    assert 20_000 - ours.ship.cash == price


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        (lambda ours: dockyard.tune(ours, "brahma", 11), "at most doubles"),
        (lambda ours: dockyard.buy(ours, "brahma", 26), "1 to 25"),
        (lambda ours: dockyard.buy(ours, "brahma", 11), "1,000 mc. short"),
        (lambda ours: dockyard.buy(ours, "rifel"), "Did you mean rifle"),
        (lambda ours: loans.remortgage(ours, 5), "still owes"),
        (lambda ours: loans.repay(ours, 101), "cannot repay 101"),
        (lambda ours: hiring.hire(ours, (), kind="human"), "is full"),
    ],
)
def test_refusals(deal, reason):
    with pytest.raises(UserError, match=reason):
        deal(docked(loan={"owed": 100}, bions=1, crew="ABCD"))


def test_the_house_may_shut_the_shops_before_the_first_trip():
    ours = game_of(rules={"shop_before_first_trip": False}).ships["foobis"]
    with pytest.raises(UserError, match="no shopping"):
        dockyard.buy(ours, "rifle")


def test_wounds_heal_by_the_day_however_the_time_is_cut_up():
    hurt = {"health": 18, "state": {"wounds": 9}}
    for steps in ([25], [1] * 25, [9, 9, 7]):
        ours = docked(crew=[person("Ann", **hurt), person("Andy", kind="android", **hurt)])
        for deors in steps:
            pass_time(ours, deors)
        assert [(member.health_now, member.physique_now) for member in ours.living] == [(11, 7), (17, 10)]


def test_all_psi_uses_return_five_days_after_the_last():
    ours = docked()
    for _ in range(2):
        psi.use_psi(ours, [ours.member("ann")], powers()["psychokinesis"], 0, passenger=False)
        pass_time(ours, 49)
    with pytest.raises(UserError, match=r"return in 0\.1 days"):
        psi.use_psi(ours, [ours.member("ann")], powers()["psychokinesis"], 0, passenger=False)
    pass_time(ours, 1)
    assert ours.member("ann").psi_uses_left == 2


def test_a_booster_stops_at_33_and_a_link_goes_past_it():
    ours = game_of(
        scout(crew=[person("Ann", psi=23), person("Bob", psi=13)], equipment=["Psi booster ×20"]), dice=[95]
    ).ships["foobis"]
    with pytest.raises(UserError, match="stops at Psi 33"):
        psi.link_minds(ours, ours.living, 11)
    psi.use_psi(ours, ours.living, powers()["precognition"], 10, passenger=False)
    assert "strength of 46" in told(ours)
    assert ("vision is true" in told(ours), ours.member("ann").health_now) == (True, 5)


@pytest.mark.parametrize(
    ("drug", "faces", "during", "after"),
    [
        ("cleversniff", [3], (210, 10, 10, 17), (120, 10, 10, 17)),
        ("megavitaplexxx", [1, 2], (88, 10, 12, 18), (110, 10, 13, 18)),
        ("psicortone", [3], (110, 0, 10, 17), (110, 13, 10, 17)),
    ],
)
def test_drugs_work_for_three_days(drug, faces, during, after):
    ours = afloat(crew=[person("Ann", physique=17)], equipment=[drug], dice=faces)
    psi.dose(ours, ours.member("ann"), drug)
    for deors, figures in ((29, during), (1, after)):
        pass_time(ours, deors)
        ann = ours.member("ann")
        assert (ann.mentality_now, ann.psi_now, ann.health_now, ann.physique_now) == figures


def test_a_packet_of_x2c_is_ten_doses_and_every_third_costs_five():
    ours = docked(equipment=["X2C"])
    for _ in range(10):
        psi.dose(ours, ours.member("ann"), "x2c")
    assert (ours.member("ann").mentality, ours.ship.equipment) == (95, ())


def test_a_robot_runs_down_without_power_and_recharges_at_home():
    ours = afloat(crew=["Ann", person("Cog", kind="robot", charge=0.5)], rules={"robots_keep_charge": False})
    pass_time(ours, 40)
    assert (ours.member("cog").charge, ours.member("cog").helpless) == (0.1, True)
    journeys.head_home(ours)
    assert ours.member("cog").charge == 0.5


def test_rulings_add_take_away_and_keep_text_as_text():
    ours = docked(equipment=["Rifle ×2"])
    rule(ours.game, ours.ship, ["cash-=1,500", "owed=7", "damage.engine+=2", "equipment-=rifle", "name=007"])
    ship = ours.ship
    assert (ship.cash, ship.loan.owed, ship.warp_now, ship.equipment, ship.name) == (8_500, 7, 2, ("Rifle",), "007")


def test_a_recruit_never_takes_a_shipmates_name():
    first = docked()
    hiring.hire(first, ())
    name = first.ship.crew[-1].name
    second = docked(crew=[person("Ann") | {"name": name}])  # and the same dice
    hiring.hire(second, ())
    assert second.ship.crew[-1].name != name
