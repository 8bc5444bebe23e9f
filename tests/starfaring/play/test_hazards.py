import pytest

from sfprint.errors import UserError
from sfprint.starfaring.hazards import Berserker, Impact, Kthulhu, Malfunction, Radiation, Slish, Supernova
from sfprint.starfaring.play import journeys
from sfprint.starfaring.play.clock import pass_time
from sfprint.starfaring.play.damage import strike
from sfprint.starfaring.play.hazards import Choices, resolve
from sfprint.starfaring.play.trips import TripSheet, type_up
from sfprint.starfaring.ships import Journey
from tests.playing import MEDUSA, afloat, game_of, person, scout, told

AT = {"turn": 1, "dice": ()}
BLUE_STAR = [MEDUSA | {"stars": [{"type": "b"}]}]
SLISH = Slish(**AT, ships=[{"weapon": 2_000, "shield": 7_000}])


def rock(energy, *hits, kind="meteor"):
    return Impact(**AT, type=kind, energy=energy, hits=[{"system": system, "damage": die} for system, die in hits])


def meet(ours, hazard, **choices):
    ours.mark(hazard=hazard)
    resolve(ours, Choices(**choices))
    return ours


def test_the_books_meteor_leaves_the_two_best_margins():
    rolls = [(1, 2), (6, 5), (1, 3), (2, 3), (1, 4), (6, 6, 1, 2), (2, 4), (3, 4)]
    ours = afloat(crew="ABCDEFGH", warp=1, dice=[face for roll in rolls for face in roll])
    strike(ours, rock(2_200, ("warpengine", 6), ("crew", 6), ("brahma", 6)), shield=1_500)
    assert [member.name for member in ours.living] == ["B", "F"]
    assert (ours.ship.warp_now, ours.ship.rating_now("brahma")) == (0, 10)


@pytest.mark.parametrize(("house", "health"), [({}, 7), ({"decompression_wounds": False}, 12)])
def test_a_failed_save_costs_its_margin_and_robots_make_none(house, health):
    ours = afloat(crew=[person("Ann", health=12, physique=9), person("Cog", kind="robot")], dice=[1, 2], rules=house)
    strike(ours, rock(300, ("shiva", 2)), shield=0)
    assert ours.member("ann").health_now == health


@pytest.mark.parametrize(("rating", "change", "after"), [(12, -5, 7), (12, 6, 18), (5, -5, 0), (4, -5, None)])
def test_a_tuned_crystal_changes_and_explodes_below_zero(rating, change, after):
    ours = meet(afloat(brahma={"rating": rating, "tuned": True}), Malfunction(**AT, change=change))
    assert (None if ours.state.lost else ours.ship.brahma.rating) == after


def test_a_hazard_whose_condition_fails_does_nothing_and_the_players_never_hear():
    for hazard in (Malfunction(**AT, change=-5), Supernova(**AT, health=18, mentality=9)):
        ours = meet(afloat(), hazard)
        assert ours.ship == ours.game.before.ships[0]
        assert all(line.secret for line in ours.game.transcript)


def test_radiation_is_for_good_but_for_health_which_returns_one_in_ten_days():
    ours = meet(afloat(crew=["Ann", person("Andy", kind="android", psi=0)]), Radiation(**AT, dose=3, mentality=3))
    ann = ours.member("ann")
    assert (ann.health_now, ann.physique_now, ann.mentality, ann.psi) == (7, 7, 107, 13)
    pass_time(ours, 99)
    assert (ours.member("ann").health_now, ours.member("andy").health_now, ours.member("andy").psi) == (7, 10, 0)
    pass_time(ours, 1)
    assert (ours.member("ann").health_now, ours.member("ann").physique_now) == (8, 7)


@pytest.mark.parametrize(("brain", "mate", "lost"), [(9, 3, False), (8, 10, True), (8, 11, False)])
def test_a_dulled_brain_must_be_told_to_flee_a_supernova(brain, mate, lost):
    crew = [person("Ann", occupation="Captain", mentality=brain, health=18), person("Bob", mentality=mate, health=18)]
    ours = meet(afloat(crew=crew, systems=BLUE_STAR), Supernova(**AT, health=6, mentality=3))
    assert (ours.state.lost, ours.game.systems["medusa"].crystals) == (lost, True)
    assert lost or ours.state.space == "subspace"


def kthulhu(psi):
    drain = {"strong": 9, "middling": 4, "weak": 1}
    return Kthulhu(turn=0, dice=(), psi=psi, drain=drain, derbis=[rock(300, ("shiva", 1), kind="derbis")])


@pytest.mark.parametrize(("psi", "minds"), [(14, [110, 110, 110]), (15, [101, 106, 109])])
def test_a_kthulhu_goes_only_for_a_higher_psi(psi, minds):
    ours = meet(afloat("subspace", crew=[person("Ann", psi=15), "Bob", person("Cy", psi=6)]), kthulhu(psi))
    assert [member.mentality for member in ours.living] == minds
    assert (ours.member("ann").psi_uses_left, ours.state.pursuer) == (1, None)


def test_a_kthulhu_that_is_not_shaken_off_calls_a_derbis_every_turn_until_the_ship_leaves():
    ours = meet(afloat("subspace"), kthulhu(30), stand=True)
    journeys.wait(ours, 4)
    journeys.survey(ours)
    assert (told(ours).count("A Derbis of 300"), ours.state.pursuer) == (5, None)


@pytest.mark.parametrize(
    ("equipment", "planet", "miles"),
    [([], "airless", "2,500"), (["Slish detector"], "jovian", "5,000"), (["Slish detector"], "airless", None)],
)
def test_a_detector_lets_a_ship_leave_unless_there_is_a_giant_planet(equipment, planet, miles):
    system = MEDUSA | {"planets": [{"id": "p1", "type": planet}]}
    ours = meet(afloat(equipment=equipment, systems=[system]), SLISH)
    assert (f"at {miles} miles" in told(ours)) if miles else "Engaged" not in told(ours)
    assert (ours.state.space, ours.state.kills, list(ours.game.ships)) == ("subspace", 0, ["foobis"])


def test_where_the_house_forbids_escape_slish_must_be_fought():
    assert meet(afloat(rules={"escape_slish": False}), SLISH).state.kills == 1


@pytest.mark.parametrize(("capacity", "turns"), [(5_000, "1 turn"), (6_000, "2 turns")])
def test_a_berserker_bursts_only_past_its_capacity(capacity, turns):
    ours = meet(afloat("subspace", brahma=30, shiva=6), Berserker(**AT, weapon=3_000, capacity=capacity))
    assert f"Held the field after {turns}" in told(ours)


def test_damage_on_the_way_slows_the_rest_of_the_leg():
    ours = game_of(scout(crew=[person("Cog", kind="robot")], brahma=4)).ships["foobis"]
    leg = {"task": "travel", "turns": 10, "done": 5, "warp": 3, "end": (0, 0, 4), "parsecs": 4, "system": "medusa"}
    ours.mark(space="subspace", subspace_turn=5, journey=Journey(**leg))
    meet(ours, rock(300, ("warpengine", 2), kind="derbis"))
    assert (ours.state.subspace_turn, ours.system.name) == (5 + 10, "Medusa")  # two parsecs, at two a day


def test_a_stranded_ship_waits_for_a_tow():
    out = {"space": "subspace", "position": MEDUSA["position"]}
    game = game_of(scout(state=out | {"damage": {"warpengine": 6}}), scout("Tug", ["Bob"], state=out))
    with pytest.raises(UserError, match="stranded"):
        journeys.head_home(game.ships["foobis"])
    journeys.head_home(game.ships["tug"], towing=game.ships["foobis"])
    assert [(ours.state.space, ours.state.trips) for ours in game.ships.values()] == [("home", 1), ("home", 1)]


def test_a_ship_that_got_home_before_its_tug_ends_its_trip_once():
    out = {"space": "subspace", "position": MEDUSA["position"]}
    towing = {"task": "home", "turns": 10, "done": 5, "warp": 3, "towing": "foobis"}
    game = game_of(scout(state=out), scout("Tug", ["Bob"], state=out | {"journey": towing}))
    journeys.head_home(game.ships["foobis"])
    journeys.resume(game.ships["tug"])
    assert (game.ships["foobis"].state.trips, game.ships["foobis"].ship.cash) == (1, 10_000 - 10)


def test_a_leg_typed_up_from_paper_tells_its_troubles_in_one_line():
    """Four parsecs at warp 3 take ten turns, and here each brings a Derbis."""
    only_derbis = {"subspace_hazards": {"derbis": 1, "kthulhu": 0, "berserker": 0}}
    ours = game_of(rules={"hazard_roll": 2, "odds": only_derbis}).ships["foobis"]
    medusa = ours.game.systems["medusa"]
    type_up(ours, TripSheet([medusa], unsurveyed=[medusa], stay_out=True))
    troubles = [line.text for line in ours.game.transcript if line.kind == "hazard"]
    assert (troubles, len(ours.game.met)) == (["Trouble in Subspace: a Derbis 10 times."], 10)
