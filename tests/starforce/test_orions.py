from collections import Counter
from fractions import Fraction
from math import ceil, comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.starforce.fuse import Fuse
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.maps import StarMap, System
from sfprint.starforce.narration import force_rows, told_event
from sfprint.starforce.orions import Secrets, attack_points, draw_secrets, look_up_table, set_up
from sfprint.starforce.space import SOL, Position
from sfprint.starforce.stand_in import roll_stand_in
from sfprint.starforce.turns import Orders, draw_fuse, place_force, play_meeting, play_turn

MAP = roll_stand_in("42")
SETUP = set_up(MAP, "42")
START = Invasion.begun(SETUP)
# One zero in the cup, so these two fuses burn for all fourteen turns.
HOSTILE = Secrets(sizes=(3, 0, 5, 6, 8), intent=7, fuse=(1, 2, 4, 9, *range(10)))
PEACEFUL = Secrets(sizes=(3, 0, 5, 6, 8), intent=4, fuse=(1, 2, 7, 9, *range(10)))


def played(secrets, *turns, game=START):
    for orders in turns:
        game = game.after(event := play_turn(game, secrets, orders))
    return game, event


def test_three_starforces_and_a_four_attack_with_four_points():
    assert attack_points(3, 4) == 4
    assert all(attack_points(n, chit) == ceil(Fraction(3 * n * chit, 10)) for n in range(20) for chit in range(10))


@pytest.mark.parametrize("seed", [str(n) for n in range(20)])
def test_the_set_up_follows_the_scenario(seed):
    game, secrets, grid = set_up(MAP, seed), draw_secrets(seed), MAP.grid
    assert len({*secrets.sizes, secrets.intent}) == 6
    assert Counter([*secrets.sizes, secrets.intent, *secrets.fuse]) == dict.fromkeys(range(10), 2)
    assert (game.defence.starforces, game.defence.ships) == (3, 65 + 6 * 4)
    for force in game.forces:
        assert grid.distance(SOL, force.entry) == 20
        assert (force.entry.height > 0) == (game.side_chit % 2 == 1) == (game.side == "positive")
        to_homes = {home.name: grid.distance(force.entry, home.position) for home in MAP.ranked("home")}
        assert to_homes[force.home] == min(to_homes.values())
    table = look_up_table(game, secrets)
    assert tuple(table[force.key] for force in game.forces) == secrets.sizes
    assert (table[game.intent_key], tuple(map(table.get, game.fuse_keys))) == (secrets.intent, secrets.fuse)
    assert Counter(table.values()) == dict.fromkeys(range(10), 30)


def test_the_fuse_fits_its_exact_odds():
    """Four times in ten the cup has two zeros, and the later is at k with chance (k - 1) / 91. Else it runs dry."""
    games, lengths = 3000, Counter()
    for seed in map(str, range(games)):
        fuse, dice = Fuse(draw_secrets(seed).fuse), Dice(seed)
        while not fuse.burnt:
            fuse = fuse.drawn_from(dice)
        lengths[fuse.chits.count(0), len(fuse.out)] += 1
    odds = {(2, k): 0.4 * (k - 1) / comb(14, 2) for k in range(2, 15)} | {(1, 14): 0.6}
    assert lengths.keys() <= odds.keys()
    # The 99.9% point of chi-squared with 13 degrees of freedom.
    assert sum((lengths[case] - games * p) ** 2 / (games * p) for case, p in odds.items()) < 34.5


@pytest.mark.parametrize("seed", [str(n) for n in range(12)])
def test_the_program_shows_the_intent_at_the_second_zero_or_the_last_chit(seed):
    setup, secrets = SETUP.model_copy(update={"seed": seed}), draw_secrets(seed)
    game = Invasion.begun(setup)
    while not game.intent:
        assert game.out.count(0) < 2 and game.turn < 14
        game, event = played(secrets, Orders(held=tuple("ABCDE")), game=game)
    assert game.out.count(0) == 2 or sorted(game.out) == sorted(secrets.fuse)
    assert (event.shown_by, game.intent) == ("fuse", "hostile" if secrets.intent % 2 else "peaceful")
    assert not game.alerted and game.over == (game.intent == "peaceful")


@pytest.mark.parametrize(("formed", "shift"), [(0, 1), (1, 2), (3, 4), (4, 5), (9, 5)])
def test_forming_hurries_them_for_that_turn_and_stirs_the_fuse_once(formed, shift):
    game, event = played(HOSTILE, Orders(formed))
    assert (event.shift, len(game.out), event.redrawn is not None) == (shift, 1, formed > 0)
    assert [force.at for force in game.forces.values()] == [SETUP.course_of(one)[shift] for one in SETUP.forces]
    assert played(HOSTILE, Orders(), game=game)[1].shift == 1


def test_the_player_chooses_the_chit_that_goes_back():
    first, _ = played(HOSTILE, Orders())
    game, event = played(HOSTILE, Orders(1, first.out[0]), game=first)
    assert game.out == (event.drawn, event.redrawn)
    never_out = next(chit for chit in range(10) if chit not in (*first.out, event.drawn))
    with pytest.raises(UserError, match=f"No {never_out} lies outside"):
        play_turn(first, HOSTILE, Orders(1, never_out))


def test_seeing_the_fuse_first_changes_nothing():
    assert played(HOSTILE, Orders(2), game=START.after(draw_fuse(START, HOSTILE)))[0] == played(HOSTILE, Orders(2))[0]


def test_contact_shows_the_intent_and_one_size_and_speeds_them_from_the_next_turn():
    game, event = played(HOSTILE, Orders(contacts=("C",)))
    assert (game.intent, event.shift) == ("hostile", 1)
    assert [force.size for force in game.forces.values()] == [None, None, 5, None, None]
    _, event = played(HOSTILE, Orders(), game=game)
    assert (event.shift, event.drawn) == (5, None)


def test_peace_ends_the_game_unless_they_are_attacked_first():
    game, event = played(PEACEFUL, Orders(contacts=("A",)))
    assert game.over and not event.moves
    with pytest.raises(UserError, match="came in peace"):
        play_turn(game, PEACEFUL, Orders())
    game, event = played(PEACEFUL, Orders(attacks=("A",), contacts=("C",)))
    (combat,) = event.combats
    assert (game.intent, combat.strength, combat.attack) == ("hostile", 9, ceil(Fraction(9 * combat.chit, 10)))
    assert game.force("A").at == START.force("A").at


def test_each_round_of_combat_draws_afresh():
    game, _ = played(HOSTILE, Orders())
    chits = set()
    for _ in range(8):
        game = game.after(event := play_meeting(game, HOSTILE, Orders(attacks=("E",))))
        chits.add(event.combats[0].chit)
    assert game.turn == 1 and len(chits) > 2


def test_a_false_echo_leaves_the_map():
    game, event = played(HOSTILE, Orders(attacks=("B",)))
    assert not event.combats and "B" not in [row[0] for row in force_rows(game)]
    with pytest.raises(UserError, match="no longer on the map"):
        play_turn(game, HOSTILE, Orders(contacts=("B",)))


def test_entering_a_home_system_is_contact():
    home = MAP.named("Sol").position
    near = START.after(place_force(START, "D", Position(home.hex, 2), None))
    game, event = played(HOSTILE, Orders(4), game=near)
    assert (game.force("D").at, game.force("D").size, game.intent, game.alerted) == (home, 6, "hostile", True)
    assert "Force D enters Sol: it has 6 StarForces." in told_event(near, event)


def test_a_home_system_entered_on_the_way_to_another_is_the_one_named():
    far = System(name="Far", hex="2020", height=-9, rank="home")
    setup = SETUP.model_copy(update={"map": StarMap(systems=(*MAP.systems, far))})
    game = Invasion.begun(setup)
    game = game.after(place_force(game, "D", Position.parse("2020/+1"), None, "Far"))
    _, event = played(HOSTILE, Orders(), game=game)
    assert "Force D enters Sol: it has 6 StarForces." in told_event(game, event)


def test_scattered_parts_make_for_the_nearest_home_or_are_stranded():
    game = START.after(place_force(START, "F", Position.parse("2020/+4"), 2))
    game = game.after(place_force(game, "G", Position.parse("2020/+40"), 1))
    game, _ = played(HOSTILE, Orders(), game=game)
    assert (str(game.force("F").at), game.force("F").home, str(game.force("G").at)) == ("2020/+3", "Sol", "2020/+40")
    other = next(home.name for home in MAP.ranked("home") if home.name != "Sol")
    assert game.after(place_force(game, "F", None, None, other.upper())).force("F").home == other


@settings(max_examples=20)
@given(st.lists(st.integers(0, 6), min_size=8, max_size=16))
def test_they_never_overshift_and_keep_their_secrets_until_the_rules_tell(formings):
    game = START
    for formed in formings:
        before, (game, event) = game, played(HOSTILE, Orders(formed), game=game)
        assert all(MAP.grid.distance(before.force(move.force).at, move.to) <= event.shift <= 5 for move in event.moves)
        assert not Counter(game.out) - Counter(HOSTILE.fuse)
        for force in game.forces.values():
            assert (force.size is not None) == (force.at == MAP.named(force.home).position)
        assert (game.intent is not None) == (game.alerted or len(game.out) == 14)
