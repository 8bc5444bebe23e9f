"""The chart sheet's tables, read through the commands. Expected values are from the scan."""

import subprocess
import sys
from fractions import Fraction

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sfprint.outreach import resolvers
from sfprint.outreach.charts import scanned_charts
from sfprint.outreach.losses import losses

CHARTS = scanned_charts()
DICE = range(1, 7)
PERCENTS = [0, 10, 15, 20, 30, 40, 45, 50, 60, 75, 80, 100]


@pytest.fixture
def ask(sfprint):
    return lambda command, code=0: sfprint("outreach", *command.split(), code=code)


def results(question):
    return " ".join(question.answer(die).result for die in DICE)


@pytest.mark.parametrize(
    ("resolver", "highest_by_edge"),
    [
        (resolvers.explore, {1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 9: 4, 10: 5, 12: 5, 13: 6, 999: 6}),
        (resolvers.contact, {0: 0, 1: 1, 2: 2, 4: 2, 5: 3, 9: 3, 10: 4, 16: 4, 17: 5, 999: 5}),
        (resolvers.reduce, {-3: 0, -2: 1, 0: 1, 1: 2, 2: 2, 3: 3, 4: 3, 5: 4, 6: 4, 7: 5, 999: 5}),
    ],
)
def test_both_sides_of_every_boundary_succeed_on_the_right_dice(resolver, highest_by_edge):
    for number, highest in highest_by_edge.items():
        question = resolver(CHARTS, number)
        assert [die for die in DICE if question.answer(die).outcome.facts["success"]] == list(DICE[:highest]), number


def test_seven_fleets_explore_on_four_and_fail_on_five(ask):
    assert ask("explore --fleets 7 --die 4 --json").json["success"] is True
    assert ask("explore --fleets 7 --die 5 --json").json["success"] is False


@pytest.mark.parametrize(
    ("previous", "options"), [(None, "A A B B C C"), ("A", "A A A B B C"), ("B", "A B B B B C"), ("C", "A B B C C C")]
)
def test_autonomous_options(previous, options):
    assert results(resolvers.option(CHARTS, previous)) == options


def test_twelve_against_seven(ask):
    answer = ask("conflict --attacker 12 --defender 7 --die 3 --attacker-fleets 9 --defender-fleets 12 --json").json
    assert (answer["ratio"], answer["percent"], answer["lost"], answer["doubtful"]) == (171, [20, 40], [2, 5], False)
    said = ask("conflict --attacker 12 --defender 7 --die 2 --modifier 1").out
    assert all(part in said for part in ("150–199%", "171%", "+1", "2 + 1 = 3", "20/40"))


@pytest.mark.parametrize(
    ("low", "high", "column"),
    [
        (330, 659, "75/15 75/15 75/15 50/10 50/10 50/10 40/10 40/10 40/20 60/40 60/60 15/30"),
        (660, 999, "60/15 60/15 75/30 50/20 50/20 50/20 40/20 40/20 40/40 75/75 30/30 15/30"),
        (1000, 1499, "75/30 75/30 75/30 40/20 30/20 40/40 30/40 30/40 20/40 30/60 30/75 30/75"),
        (1500, 1999, "45/30 45/30 30/30 20/20 30/40 20/40 20/40 20/40 20/50 30/75 30/75 15/60"),
        (2000, 2999, "30/30 30/30 30/60 20/40 20/40 20/50 20/50 20/50 20/60 30/80 30/80 0/100"),
        (3000, 3999, "30/75 30/75 30/75 20/50 20/50 20/60 15/75 10/80 0/100 0/100 0/100 0/100"),
        (4000, 99999, " ".join(["0/100"] * 12)),
    ],
)
def test_conflict_columns_drop_the_ratios_fraction(low, high, column):
    for attacker in (low, high):
        assert " ".join(results(resolvers.conflict(CHARTS, attacker, 1000, shift)) for shift in (-3, 3)) == column


def test_modified_rolls_stay_on_the_table():
    assert resolvers.conflict(CHARTS, 3, 2, -20).answer(1).result == "45/30"
    assert resolvers.conflict(CHARTS, 3, 2, 20).answer(1).result == "15/60"
    assert resolvers.conflict(CHARTS, 3, 0).answer(1).result == "0/100"


@pytest.mark.parametrize(
    ("edges", "column"),
    [
        ([1], ". . . . . . . . . ."),
        ([2], "1/0 4/15 . . . . . . . ."),
        ([3], "1/0 3/10 5/20 . . . . . . ."),
        ([4], "1/0 2/10 3/10 4/15 . . . . . ."),
        ([5], "1/0 2/10 3/10 4/15 5/20 . . . . ."),
        ([6, 8], "3/10 4/10 5/15 6/20 7/30 8/30 . . . ."),
        ([9, 15], "6/20 7/30 8/40 8/40 9/45 10/50 11/50 . . ."),
        ([16, 24], "10/40 11/50 12/60 12/60 13/60 13/60 14/75 15/80 . ."),
        ([25, 999], "15/60 16/75 16/75 17/75 17/75 18/80 19/80 19/80 20/80 ."),
    ],
)
def test_scatter_columns(edges, column):
    for hexes in edges:
        rows = (resolvers.scatter(CHARTS, resolvers.Shift(hexes), shift).answer(1).result for shift in range(10))
        assert " ".join(rows) == column


@pytest.mark.parametrize(
    ("options", "modifier"),
    [("--explorers some", 1), ("--explorers all", 3), ("--level 0", 0), ("--gate --beacon --level 3", 4)],
)
def test_scatter_modifiers_add_up(ask, options, modifier):
    assert ask(f"scatter --hexes 9 --die 1 --json {options}").json["roll"] == 1 + modifier


def test_under_the_variant_players_lose_fleets_but_do_not_scatter(ask):
    plain, variant = (ask(f"scatter --hexes 9 --die 3 --fleets 12 --json {flag}").json for flag in ("", "--variant"))
    assert (plain["distance"], plain["lost"], variant["distance"], variant["lost"]) == (8, 5, 0, 5)


def test_fate_columns():
    columns = [
        ". . . . . . . H",
        ". . . . . . H G",
        "A . . . G H J I",
        "C A . G H J I K2",
        "E C A H J I G K2",
        "B E C A I G J K2",
        "D B E C A J L1 K2",
        "F D B E C A L1 K2",
        "A F D B E C L1 K2",
        "C A F D B E L1 K2",
        "E C A F D L L1 K2",
    ]
    for points in [*range(110), 999]:
        rows = (resolvers.fate(CHARTS, points, shift).answer(1).result for shift in range(8))
        assert " ".join(rows) == columns[min(points // 10, 10)], points


def test_each_row_of_the_new_fate_table_is_the_last_moved_right():
    for points in range(120):
        column = min(max(points // 10 - 1, 0), 9)
        expected = " ".join(("." * die + "ACEBDFACE")[column] for die in DICE)
        assert results(resolvers.fate(CHARTS, points, variant=True)) == expected, points


@pytest.mark.parametrize(("chits", "letter"), [("", "K"), ("--wisdom 1", None), ("--wisdom 2", "K")])
def test_a_fate_that_needs_wisdom(ask, chits, letter):
    answer = ask(f"fate --points 30 --die 6 --modifier 2 --json {chits}").json
    assert (answer["letter"], answer["wisdom_needed"]) == (letter, 2)


@pytest.mark.parametrize(
    ("fleets", "percent", "lost"),
    [(12, 40, 5), (2, 75, 2), (9, 0, 0), (77, 100, 77), (0, 80, 0), (50, 10, 5), (51, 80, 39), (112, 40, 43)],
)
def test_losses(ask, fleets, percent, lost):
    assert ask(f"losses --fleets {fleets} --percent {percent} --json").json["lost"] == lost


def test_losses_change_row_after_each_fifth_fleet():
    at_sixty = [2, 4, 7, 10, 13, 16, 19, 22, 25, 28]
    assert [losses(CHARTS, fleets, 60).lost for fleets in range(2, 51)] == [n for n in at_sixty for _ in range(5)][1:]


def test_losses_never_pass_the_fleets_and_never_fall():
    table = [[losses(CHARTS, fleets, percent).lost for percent in PERCENTS] for fleets in range(160)]
    assert all(row == sorted(row) and row[-1] == fleets for fleets, row in enumerate(table))
    assert all(list(column) == sorted(column) for column in zip(*table, strict=True))


@given(st.integers(0, 10**6), st.sampled_from(PERCENTS))
def test_losses_of_great_fleets_keep_rising(fleets, percent):
    assert losses(CHARTS, fleets, percent).lost <= losses(CHARTS, fleets + 1, percent).lost <= fleets + 1


def test_odds_are_exact(ask):
    column = {7: (30, 75), 8: (30, 75), 9: (15, 60), 6: (20, 50), 5: (20, 40)}
    exact = (icepool.d6 + 4).clip(-2, 9).map(lambda roll: "{}/{}".format(*column[roll]))
    odds = ask("conflict --attacker 12 --defender 7 --modifier 4 --odds --json").json["odds"]
    assert {one["result"]: Fraction(one["chance"]) for one in odds} == {
        result: exact.probability(result) for result in exact.outcomes()
    }
    assert "4 in 6" in ask("explore --fleets 7 --odds").out


@pytest.mark.parametrize(
    "command",
    [
        "conflict --attacker 7 --defender 10 --modifier -3 --die 1",
        "conflict --attacker 7 --defender 10 --modifier -3 --odds",
        "fate --points 100 --die 6",
        "fate --points 50 --die 6 --modifier 2",
    ],
)
def test_a_result_on_a_doubtful_cell_says_so(ask, command):
    assert "Doubtful" in ask(command).out
    assert ask(f"{command} --json").json["doubtful"] is True


def test_a_seed_repeats_and_seeds_differ(ask):
    dice = [ask(f"option --seed {seed} --json").json["die"] for seed in (0, 1, 2, 3, 4, 0, 1, 2, 3, 4)]
    assert dice[:5] == dice[5:] and len(set(dice)) > 1
    assert "--seed" in ask("option").err


@pytest.mark.parametrize(
    ("command", "code", "words"),
    [
        ("explore --fleets 3 --die 7", 2, "from 1 to 6"),
        ("explore --fleets 0", 1, "at least one"),
        ("contact --index -1", 2, "too low"),
        ("losses --fleets -1 --percent 10", 2, "too low"),
        ("losses --fleets 9 --percent 25", 2, "no column for 25%"),
        ("conflict --attacker 329 --defender 1000", 1, "at least 330"),
        ("conflict --attacker 0 --defender 0", 1, "no attack under 33%"),
        ("option --die 1 --odds", 2, "do not go together"),
    ],
)
def test_mistakes_are_explained(ask, command, code, words):
    result = ask(command, code)
    assert words in result.err and not result.out


def test_a_resolver_loads_nothing_heavy():
    script = (
        "import sys; from sfprint.cli.main import main; main('outreach option --die 1'.split());"
        "assert not {'pydantic', 'jinja2', 'weasyprint'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
