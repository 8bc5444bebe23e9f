import pytest

from sfprint.errors import UserError
from sfprint.starfaring.play import journeys
from sfprint.starfaring.play.scenes import Decision, play_scene
from sfprint.starfaring.scenes.matching import script_of
from tests.playing import MEDUSA, afloat, person, told
from tests.starfaring.scenes.test_scripts import PROSE, scene_from

CREW = (
    person("Ann", occupation="Captain"),
    person("Bob", occupation="Pilot", mentality=50),
    person("Cy", mentality=170),
)


def at_scene(title, crew=CREW, **ship):
    scene = scene_from(PROSE[title]) if title in PROSE else {"title": title, "situation": "The cook is a spy."}
    return afloat(systems=[MEDUSA | {"scene": scene}], crew=crew, **ship)


def wounds(ours):
    return [member.state.wounds for member in ours.ship.crew]


@pytest.mark.parametrize("crew", [CREW, CREW[:1], [person("Tin", kind="robot")], ()], ids=len)
def test_every_result_of_every_scene_can_be_played_by_any_crew(crew):
    for title, prose in PROSE.items():
        for number, option in enumerate(script_of(scene_from(prose)).options, 1):
            for name, result in option.results.items():
                ours = at_scene(title, crew)
                play_scene(ours, Decision(number, success=None if name == "result" else name == "success"))
                assert "{" not in told(ours)
                assert ours.ship.cash == 10_000 + result.money


@pytest.mark.parametrize(
    ("title", "option", "dice", "hurt"),
    [
        ("Overboard", 1, [5], [0, 0, 5]),  # the one who is lost, and not whoever does the sum
        ("Perfect Contentment", 1, [2, 3], [0, 2, 3]),
        ("Things That Go Bump", 1, [4], [4, 0, 0]),
        ("Encore", 1, [1, 2, 3], [1, 2, 3]),
    ],
)
def test_wounds_fall_on_those_whom_the_scene_names(title, option, dice, hurt):
    ours = at_scene(title, dice=dice)
    _, bob, cy = ours.ship.crew
    play_scene(ours, Decision(option, bob, [cy], success=False))
    assert wounds(ours) == hurt


@pytest.mark.parametrize(("title", "rolls"), [("The Arch", "Bob needs 15"), ("The Mine", "Cy needs 3")])
def test_by_default_the_post_that_is_named_rolls_or_else_the_best(title, rolls):
    ours = at_scene(title, dice=[6, 5])
    play_scene(ours, Decision(1))
    assert ours.game.transcript[0].reason.startswith(rolls)


def test_what_the_ship_cannot_pay_goes_on_the_loan():
    ours = at_scene("Previous Visitors", cash=200, loan={"principal": 1_000, "owed": 1_200})
    play_scene(ours, Decision(1))
    assert (ours.ship.cash, ours.ship.loan.owed) == (0, 1_200 + 900 - 200)


@pytest.mark.parametrize(
    ("title", "natural", "rating", "tuned"), [("Free Tuning", 10, 12, True), ("Fixed", 11, 11, False)]
)
def test_a_crystal_is_tuned_or_grows(title, natural, rating, tuned):
    ours = at_scene(title)
    play_scene(ours, Decision(1, success=True))
    assert (ours.ship.brahma.natural, ours.ship.brahma.rating, ours.ship.brahma.tuned) == (natural, rating, tuned)


@pytest.mark.parametrize(("title", "turns"), [("The Slingshot", 8), ("The Grand Conjunction", 5)])
def test_a_short_cut_shortens_the_survey(title, turns):
    ours = at_scene(title, rules={"survey_turns": 5, "survey_turns_per_planet": 1})
    play_scene(ours, Decision(1, success=True))
    journeys.survey(ours)
    assert ours.state.normal_turn == turns


def test_an_extra_hazard_roll_takes_a_box_and_no_time_and_can_stop_the_ship():
    ours = at_scene("Loud Money", rules={"hazard_roll": 2})
    play_scene(ours, Decision(2))
    assert (ours.state.normal_turn, ours.state.clock, ours.state.hazard.turn) == (1, 0, 1)


def test_a_bonus_lasts_for_its_own_trip():
    ours = at_scene("The Vacancy")
    play_scene(ours, Decision(1))
    assert len(ours.state.scenes_this_trip("medusa")) == 1
    journeys.head_home(ours)
    assert ours.state.scenes_this_trip("medusa") == []


def test_a_scene_can_kill():
    ours = at_scene("Wild Shiva", dice=[6, 6])
    play_scene(ours, Decision(1, ours.ship.crew[1], success=False))
    assert "Bob, Pilot, died at Medusa." in told(ours)


def test_the_gms_own_scene_keeps_its_situation_from_the_players():
    ours = at_scene("Supper")
    with pytest.raises(UserError, match="no saving roll"):
        play_scene(ours, Decision(1, on_success={"money": 5}))
    play_scene(ours, Decision(1, effects={"money": -300}))
    assert (ours.ship.cash, "spy" in told(ours), "Supper." in told(ours)) == (9_700, False, True)
