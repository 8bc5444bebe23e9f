"""The rules that come up seldom, each once through the command line on seed 42."""

import pytest


@pytest.fixture
def play(sfprint, folder):
    return lambda line, code=0: sfprint("play", *line.split(), code=code)


def test_a_remnant_is_replayed_and_undone(sfprint, play):
    def borone():
        return next(each for each in sfprint("show", "--json").json["cluster"]["systems"] if each["name"] == "Borone")

    before = borone()
    for line in ("travel Borone", "wait 33 --space normal", "resolve"):
        play(line)
    assert (borone()["exploded"], borone()["life"], borone()["stars"]) == (True, None, before["stars"])
    assert sfprint("check", "--json").json["warnings"] == []
    play("undo")
    assert borone() == before


def test_a_stranded_ship_is_told_of_the_tow_and_takes_it(play):
    play("buy communicator")
    play("travel Borone")
    assert "sfprint play tow" in play("set harriets-revenge damage.engine=12").err
    assert "able to call a tow" in play("status").out
    assert play("tow --json").json["state"]["space"] == "home"


def test_a_skirmish_wounds_the_cast_for_good(sfprint, play):
    foe = next(one for one in sfprint("show", "--json").json["cast"] if one["kind"] == "human")
    assert "play skirmish" in play(f"fight {foe['id']}", code=1).err
    assert "Did you mean rifle?" in play(f"skirmish {foe['id']} --armed riffle", code=2).err
    play("buy rifle --for Tavita")
    play(f"skirmish {foe['id']} --who Tavita --armed handgun --rounds 1 --dice 1,2,1,2,6,5,...")
    after = next(one for one in sfprint("show", "--json").json["cast"] if one["id"] == foe["id"])
    assert after["state"]["wounds"] == 3


def test_the_crews_own_commands(play):
    assert "in succession to Yusufu Saidi" in play("promote Kajal").out
    assert "Pivot lifted a load of 1,100 lb" in play("lift 1,100 Pivot").out
    assert "rate of 2,205 mc." in play("service Pivot").out  # 5 standards, and 0.22 of Efficiency
    assert "Only an astral body" in play("psi Kajal precognition --to Ebb", code=2).err
    play("travel Borone")
    assert "told of Ebb: 3 planets" in play("psi Kajal ap --to Ebb --dice 2,2,2,2").out
    assert "Orders are for a fight" in play("resolve --warp 0", code=1).err


def test_a_cluster_is_dealt_from_cards(sfprint):
    systems = sfprint("cluster", "--method", "cards", "--seed", 1, "--radius", 1, "--json").json["systems"]
    assert max(abs(size) for system in systems for size in system["position"]) == 9


def test_every_sum_of_money_may_be_dice(sfprint, folder):
    def paid(command):
        return [line["amount"] for line in sfprint("play", *command.split(), "--json").json["story"] if line["amount"]]

    assert paid("repay 2d6x100 --dice 3,4") == [-700]
    assert paid("repay 1,000") == [-1_000]
    assert paid("buy Tea 2 --price 1d6 --dice 5") == [-10]
    assert "came to nothing" in sfprint("play", "repay", "1d6-3", "--dice", 2, code=1).err
    assert "not a whole number" in sfprint("play", "repay", "1,5", code=2).err
    sfprint("play", "set", "Revenge", "owed=0")
    assert paid("remortgage 1d6x1,000 --dice 6") == [6_000]
    sfprint("add", "ship", "Rival")
    assert paid("pay Rival 1d6 --dice 4") == [-4, 4]
