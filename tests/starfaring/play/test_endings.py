import pytest

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.loans import statement
from sfprint.starfaring.play.fights import fight_on, open_fight
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.play.towing import call_tow
from sfprint.starfaring.rolling.campaigns import roll_campaign
from sfprint.starfaring.scenarios import can_fight, fate_of, outcome_of
from sfprint.starfaring.world import Recipe
from tests.playing import MEDUSA, afloat, game_of, person, scout

LOAN = {"principal": 40_000, "owed": 48_000}
WRECKED = {"damage": {"warpengine": 6}}
ADRIFT = {"space": "subspace", "position": MEDUSA["position"], **WRECKED}


@pytest.mark.parametrize(
    ("ship", "sister", "fate", "over"),
    [
        (scout(loan=LOAN, state=ADRIFT), None, "marooned", True),
        (scout(loan=LOAN, state=ADRIFT, equipment=["Subspace communicator"]), None, "stranded", False),
        (scout(loan=LOAN, state=ADRIFT), scout("Tug", ["Bob"]), "stranded", False),
        (scout(loan=LOAN, state=ADRIFT), scout("Tug", ["Bob"], state=ADRIFT), "marooned", True),
        (
            scout(loan=LOAN, crew=[person("Cog", kind="robot", charge=0.1)], state={"space": "normal"}),
            None,
            "marooned",
            True,
        ),
        (
            scout(loan=LOAN, crew=[person("Ann", state={"wounds": 8})], state={"space": "normal"}),
            None,
            "on trip 1",
            False,
        ),
        (scout(loan=LOAN, cash=749, state=WRECKED), None, "laid up", True),
        (scout(loan=LOAN, cash=750, state=WRECKED), None, "at home", False),
    ],
)
@pytest.mark.parametrize("scenario", ["exploration", "contest"])
def test_a_game_is_over_when_no_ship_has_a_way_on(ship, sister, fate, over, scenario):
    campaign = game_of(*filter(None, (ship, sister)), scenario={"type": scenario}).before
    outcome = outcome_of(campaign)
    assert (fate_of(campaign.ships[0], campaign), outcome.over) == (fate, over)
    assert fate in ("on trip 1", "at home") or fate in outcome.text.lower()


def test_a_tow_takes_the_messages_time_and_the_tugs_and_goes_on_the_debt():
    """Four parsecs: four days for the call, a day each way at warp 3, and ten of shore leave."""
    ours = afloat(loan=LOAN, equipment=["Subspace communicator"], state=WRECKED | {"surveyed": ["medusa"]})
    call_tow(ours)
    assert (ours.state.space, ours.state.trips, ours.state.clock) == ("home", 1, 160)
    assert (ours.ship.loan.owed, ours.ship.cash) == (48_000 + 4 * 500, 10_000 + 11_800 - 10)
    assert statement(ours.ship, ours.rules)[1:] == [("Interest, 20% of 40,000", 8_000), ("Added since", 2_000)]


@pytest.mark.parametrize(("state", "why"), [({}, "not stranded"), (WRECKED, "no Subspace communicator")])
def test_a_tow_is_refused(state, why):
    with pytest.raises(UserError, match=why):
        call_tow(afloat(state=state))


def test_attackers_that_cannot_get_through_withdraw():
    game = game_of(
        scout(brahma=25, shiva=3),
        opponents=[scout("Rival", ["Zed"], brahma=25, shiva=3)],
        scenario={"type": "attack"},
    )
    open_fight([game.ships["foobis"]], [game.ships["rival"]])
    fight_on(game.ships["foobis"], {}, to_the_end=True)
    over, headline, text = outcome_of(game.campaign)
    assert (over, headline) == (True, "Homeworld is saved")
    assert "Withdrawn: Rival." in text


@pytest.mark.parametrize("enemy", ["robot", "human", "slish"])
def test_every_attack_is_decided(enemy):
    """Insurance mends a fallen defender whose side made a kill, so it may take a battle for each attacker."""
    for seed in range(24):
        recipe = Recipe(seed=str(seed), stars=1, ships=1 + seed % 3, scenario="attack", enemy=enemy)
        game = Game(roll_campaign("Siege", recipe, HouseRules()), TableDice(Dice(seed)))
        for _ in game.before.opponents:
            able = [each for each in game.ships.values() if can_fight(each.ship)]
            ours, theirs = ([each for each in able if each.is_opponent is side] for side in (False, True))
            if ours and theirs:
                open_fight(ours, theirs)
                fight_on(ours[0], {}, to_the_end=True)
        assert outcome_of(game.campaign).over, seed
