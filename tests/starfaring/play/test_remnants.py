import pytest

from sfprint.campaign.views import player_view
from sfprint.documents.atlas.subjects import for_a_ship, for_the_gm
from sfprint.errors import UserError
from sfprint.starfaring.hazards import Supernova
from sfprint.starfaring.play import journeys, knowledge
from sfprint.starfaring.play.hazards import Choices, resolve
from sfprint.starfaring.play.rulings import rule
from sfprint.starfaring.play.trips import TripSheet, type_up
from tests.playing import MEDUSA, afloat, game_of, person, scout, told

PEOPLED = MEDUSA | {"stars": [{"type": "b"}], "life": {"level": "pre-atomic"}, "description": "Green hills."}
KNOWN = {"surveyed": ["medusa"], "befriended": ["medusa"]}


def blast(ours, health=1):
    ours.mark(hazard=Supernova(turn=1, dice=(), health=health, mentality=0))
    resolve(ours, Choices())
    return ours


def witness_and_absentee():
    here = {"space": "normal", "position": MEDUSA["position"]}
    far = scout("Far", ["Bob"], state={"space": "subspace", **KNOWN})
    game = game_of(scout(state=here | KNOWN), far, systems=[PEOPLED])
    return blast(game.ships["foobis"]), game.ships["far"]


def medusa_as_known(ours):
    view = player_view(ours.game.campaign, ours.ship)
    return view.cluster.systems[0], for_a_ship(view).chart.systems[0]


def test_a_burnt_people_cannot_be_befriended():
    ours = blast(afloat(systems=[PEOPLED], state={"surveyed": ["medusa"]}))
    with pytest.raises(UserError, match="has exploded"):
        knowledge.contact(ours, ours.system, friendly=True)


def test_neither_they_nor_their_world_is_paid_for():
    """The star, a planet with metals and four plain ones, less a wage."""
    ours, _ = witness_and_absentee()
    journeys.head_home(ours)
    assert ours.ship.cash == 10_000 + 1_000 + 500 + 400 - 10


def test_the_remnants_crystals_take_a_new_survey_and_it_cannot_explode_again():
    ours, _ = witness_and_absentee()
    journeys.survey(ours)
    assert "Surveyed Medusa: 5 planets (1 with heavy metals); no life; Star Crystals." in told(ours)
    assert blast(ours, health=18).member("ann").alive


def test_only_those_who_know_have_the_remnant_on_their_charts_with_its_former_star():
    ours, far = witness_and_absentee()
    (seen, plot), (old, old_plot) = medusa_as_known(ours), medusa_as_known(far)
    assert (plot.marks, plot.star, seen.survey.life) == (("remnant",), "b", None)
    assert (old_plot.marks, old.survey.description) == (("intelligence", "habitable"), "Green hills.")
    assert "exploded=True" not in repr(old)
    assert for_the_gm(ours.game.campaign).chart.systems[0].marks == ("crystals", "remnant")


@pytest.mark.parametrize("how", ["share", "travel", "home"])
def test_another_ship_hears_of_it(how):
    ours, far = witness_and_absentee()
    if how == "share":
        knowledge.share(ours, far, ())
    elif how == "travel":
        journeys.travel(far, journeys.goal_at(ours.system))
    else:
        journeys.head_home(far)
    assert medusa_as_known(far)[1].marks == ("remnant",)


def test_a_witness_that_never_surveyed_it_charts_it_too():
    assert medusa_as_known(blast(afloat(systems=[PEOPLED])))[1].marks == ("remnant",)


def test_a_supernova_played_on_paper_is_pointed_out_and_can_be_ruled():
    only = {"normal_hazards": dict.fromkeys(("slish", "malfunction", "meteor", "radiation"), 0)}
    game = game_of(rules={"hazard_roll": 2, "odds": only}, systems=[PEOPLED])
    type_up(game.ships["foobis"], TripSheet([game.systems["medusa"]], stay_out=True))
    assert "supernova at Medusa" in game.warnings[0]
    rule(game, game.systems["medusa"], ["exploded=true"])
    assert (game.systems["medusa"].life, game.ships["foobis"].state.remnants) == (None, ("medusa",))


@pytest.mark.parametrize(
    ("mate", "lost"),
    [(person("Bob", health=9), True), (person("Bob", health=10), False), (person("Cog", kind="robot"), False)],
)
def test_somebody_must_be_awake_to_flee_the_blast(mate, lost):
    ours = afloat(crew=[person("Ann", occupation="Captain", health=8), mate], systems=[PEOPLED])
    assert blast(ours, health=6).state.lost is lost


def test_a_crew_in_a_coma_cannot_jump_by_waiting():
    with pytest.raises(UserError, match="awake"):
        journeys.wait(afloat(crew=[person("Ann", health=3)]), 1, "subspace")
