"""Flying in company, transfers and lifeboats."""

import pytest

from sfprint.errors import UserError
from sfprint.starfaring.play import hazards, journeys, transfers
from sfprint.starfaring.play.companies import fly_together
from sfprint.starfaring.play.knowledge import contact
from sfprint.starfaring.rolling.hazards import hazard_on
from tests.playing import MEDUSA, game_of, person, scout

# A star, a habitable planet, one with heavy metals and three plain ones.
MEDUSA_PAYS = 1_000 + 10_000 + 500 + 3 * 100


def pair(rules=None, systems=(MEDUSA,), **second):
    game = game_of(scout("Foobis"), scout("Rival", ("Cy",), **second), rules=rules, systems=systems)
    return game.ships["foobis"], game.ships["rival"]


def to_medusa(ours):
    journeys.travel(ours, journeys.goal_at(ours.game.systems["medusa"]))


def test_a_company_keeps_one_clock_goes_at_the_slowest_and_shares_its_pay():
    ours, theirs = pair(warp=1, state={"clock": 25})
    fly_together([ours, theirs])
    to_medusa(ours)
    assert [ship.state.clock for ship in (ours, theirs)] == [25 + 40] * 2  # 4 parsecs at a parsec a day
    journeys.survey(ours)
    journeys.head_home(ours)
    assert [ship.ship.cash for ship in (ours, theirs)] == [10_000 + MEDUSA_PAYS // 2 - 10] * 2
    assert (ours.state.surveyed, theirs.state.surveyed, ours.company) == (("medusa",), ("medusa",), [ours])


def test_the_first_partner_home_reports_for_both_and_contact_is_shared():
    ours, theirs = pair(systems=[MEDUSA | {"planets": [], "life": {"level": "pre-atomic"}}])
    fly_together([ours, theirs])
    to_medusa(ours)
    journeys.survey(ours)
    contact(theirs, ours.system, friendly=True)
    fly_together([ours])
    journeys.head_home(ours)
    assert (theirs.state.space, theirs.ship.cash) == ("normal", 10_000 + (1_000 + 5_000) // 2)
    journeys.head_home(theirs)
    assert theirs.ship.cash == ours.ship.cash


def test_each_ship_of_a_company_meets_the_hazards_of_its_own_track_and_all_stop_for_them():
    ours, theirs = ships = pair(rules={"hazard_roll": 10})
    fly_together(ships)
    journeys.wait(ours, 40, "subspace")
    while stopped := [ship for ship in ships if ship.state.hazard]:
        assert ours.state.subspace_turn == theirs.state.subspace_turn == stopped[0].state.hazard.turn
        hazards.resolve(stopped[0], hazards.Choices(), skip=True)
    for ship in ships:
        track = [turn for turn in range(1, 41) if hazard_on("", ship.ship.id, "subspace", turn, ship.rules)]
        assert [met.turn for met in ours.game.met if met.ship == ship.ship.id] == track != []
    assert ours.state.clock == theirs.state.clock == 40


def test_ships_that_are_apart_neither_fly_together_nor_exchange_crew():
    ours, theirs = pair()
    to_medusa(ours)
    for act in (lambda: fly_together([ours, theirs]), lambda: transfers.transfer(ours, ours.living[0], theirs)):
        with pytest.raises(UserError, match="not alongside"):
            act()


def test_a_transfer_keeps_what_is_left_of_a_dose():
    dosed = person("Ann", state={"doses": [{"drug": "cleversniff", "taken": 90, "days": 3}]}, master=True)
    game = game_of(scout(crew=[dosed], state={"clock": 100}), scout("Rival", ("Cy",), state={"clock": 500}))
    ours, theirs = game.fleet
    transfers.transfer(ours, ours.living[0], theirs)
    ann = theirs.member("ann")
    assert (ours.ship.crew, ann.state.doses[0].taken, ann.master) == ((), 490, False)


def test_a_crew_outlasts_its_ship_and_its_finds_are_still_paid_for():
    ours, theirs = pair()
    to_medusa(ours)
    journeys.survey(ours)
    transfers.abandon(ours)
    assert (ours.state.lost, [member.name for member in ours.living]) == (True, ["Ann"])
    with pytest.raises(UserError, match="not alongside the lifeboats"):
        transfers.rescue(theirs, ours)
    to_medusa(theirs)
    transfers.rescue(theirs, ours)
    transfers.pay(ours, theirs, 10_000)
    journeys.head_home(theirs)
    assert (ours.state.lifeboats, ours.ship.cash, theirs.ship.cash) == (False, 0, 20_000 + MEDUSA_PAYS - 20)


def test_abandoning_a_ship_ends_her_fight(sfprint, folder):
    for command in ("wait --space subspace", "fight berserker --dice 1,1,1,1,1,1,...", "abandon"):
        result = sfprint("play", *command.split())
    assert "sfprint play rescue" in result.err
    now = sfprint("play", "status", "--json").json
    assert (now["opponents"], now["ships"][0]["state"]["fight"]) == ([], None)


def test_a_second_ship_is_refused_where_it_cannot_be_repeated(sfprint):
    sfprint("new", "Two", "--seed", 42, "--ships", 2, "--stars", 3, "--no-print")
    for command in ("play buy rifle", "play status", "add crew"):
        assert "more than once" in sfprint(*command.split(), "--ship", "Revenge", "--ship", "Courier", code=2).err
