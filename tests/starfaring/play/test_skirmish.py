import icepool
import pytest

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.starfaring.play.clock import pass_time
from sfprint.starfaring.play.game import Game
from sfprint.starfaring.play.skirmish import Terms, skirmish
from sfprint.starfaring.play.table_dice import TableDice
from tests.odds import assert_fits
from tests.playing import game_of, person, scout, told

SAVED, FAILED = [6, 5], [1, 2]


def fought(crew, foe=None, *, dice=None, stores=(), foes=1, **terms):
    cast = [person(f"Gault{'I' * n}", **foe or {}) for n in range(foes)]
    ours = game_of(scout(crew=crew, equipment=stores), cast=cast, dice=dice).ships["foobis"]
    skirmish(ours, (), list(ours.game.cast.values()), Terms(**terms))
    ours.game.dice.refuse_leftovers()
    return ours


def rolls(ours):
    return [f"{part.reason} {part.dice}" for part in ours.game.transcript if hasattr(part, "dice")]


def test_the_handbooks_example():
    """Physique 12 saves on 8. Against a rifle that is 13, and in space armour it is 8 again."""
    ann = person("Ann", physique=12, equipment=["Space armour"])
    ours = fought([ann, person("Bob", physique=12)], foes=2, armed=("rifle",), rounds=1)
    assert {"Ann needs 8 against Gault’s rifle 2d6+", "Bob needs 13 against GaultI’s rifle 2d6+"} <= set(rolls(ours))


def test_no_physique_is_proof_against_fists():
    assert rolls(fought(["Ann"], {"physique": 18}, rounds=1))[0] == "Gault needs 6 against Ann’s bare hands 2d6+"


def test_blows_fall_at_once_and_the_dead_are_mourned():
    ours = fought(
        ["Ann", "Bob", "Cy"], armed=("rifle",), stores=["Rifle"], dice=[*FAILED, 6, 6, *SAVED, *SAVED, *FAILED, 5, 5]
    )
    assert (ours.game.cast["gault"].state.dead, ours.member("ann").alive) == (True, False)
    assert "Ann, Bob and Cy fought Gault on foot, and won. It was the end of Gault." in told(ours)
    assert ours.state.acquaintances == ("gault",)


def test_a_side_yields_when_half_of_it_is_down():
    ours = fought(["Ann", "Bob"], armed=("rifle",), dice=[*SAVED, *SAVED, *FAILED, 3, 4])
    assert "and had to yield. Ann lay senseless" in told(ours)


@pytest.mark.parametrize(
    ("kit", "terms", "weapon"),
    [
        (["Cannon"], {}, "bare hands"),
        (["Cannon", "Handgun"], {}, "handgun"),
        (["Cannon", "Exoskeleton"], {}, "cannon"),
        (["Cannon", "All-terrain vehicle"], {"vehicle": True}, "cannon"),
        (["Combat suit", "Suit weapon ×10"], {}, "rifle"),
        (["Suit weapon ×10", "Small arms"], {}, "small arms"),
    ],
)
def test_what_a_fighter_can_bring_to_bear(kit, terms, weapon):
    assert f"against Ann’s {weapon} " in rolls(fought([person("Ann", equipment=kit)], rounds=1, **terms))[0]


@pytest.mark.parametrize(("shield", "proof"), [(99, False), (100, True)])
def test_a_suits_shield_stops_a_beam_no_stronger_than_itself(shield, proof):
    ann = person("Ann", equipment=["Combat suit", f"Suit shield ×{shield}"])
    ours = fought([ann], {"equipment": ["Cannon", "Exoskeleton"]}, rounds=1)
    assert ("Ann is proof against Gault’s cannon" in told(ours)) is proof


@pytest.mark.parametrize(
    ("stores", "terms", "shots"),
    [
        ([], {}, 5),
        ([], {"far": True}, 3),
        (["All-terrain vehicle", "Fusion reactor"], {"far": True, "vehicle": True}, 5),
    ],
)
def test_a_beam_has_the_books_three_shots_without_power(stores, terms, shots):
    tough = {"health": 99, "physique": 1}
    ours = fought([person("Ann", **tough)], tough, stores=["Handgun", *stores], rounds=5, **terms)
    assert sum("Ann’s handgun" in roll for roll in rolls(ours)) == shots


def test_a_robot_loses_charge_until_its_ship_restores_it():
    ours = fought([person("Cog", kind="robot", charge=0.8)], armed=("handgun",), rounds=1, dice=[*SAVED, *FAILED, 6])
    assert ours.member("cog").charge == 0.5
    pass_time(ours, 1)
    assert ours.member("cog").charge == 0.8


def test_one_round_has_the_exact_odds():
    """A rifle against Physique 12 needs 13, and costs 2d6."""
    save = icepool.map(lambda a, b: a + b + (icepool.Again if a == b else 0), icepool.d6, icepool.d6, again_depth=6)
    world = game_of(scout(crew=[person("Ann", physique=12, health=18)]), cast=[person("Gault")]).before

    def wounds(seed):
        ours = Game(world, TableDice(Dice(seed))).ships["foobis"]
        skirmish(ours, (), world.cast, Terms(rounds=1, armed=("rifle",)))
        return ours.member("ann").state.wounds

    assert_fits(map(wounds, range(800)), (save < 13).if_else(2 @ icepool.d6, 0))


@pytest.mark.parametrize(
    ("crew", "foe", "terms", "why"),
    [
        ([person("Ann", health=3)], {}, {}, "fit to fight"),
        (["Ann"], {"health": 2}, {}, "in a coma"),
        (["Ann"], {}, {"vehicle": True}, "no vehicle"),
    ],
)
def test_an_impossible_fight_is_refused(crew, foe, terms, why):
    with pytest.raises(UserError, match=why):
        fought(crew, foe, **terms)
