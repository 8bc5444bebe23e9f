"""The ledger, through its commands. Expected values are worked by hand from the variant's rules."""

import shlex
import subprocess
import sys
from pathlib import Path

import pytest

FILE = Path("output/game/ledger.yaml")


class Table:
    def __init__(self, sfprint):
        self.sfprint = sfprint

    def __call__(self, command, code=0):
        return self.sfprint("outreach", "ledger", *shlex.split(command), code=code)

    def start(self, options="", **totals):
        self(f"new Game --players Ann,Bob {options}")
        for name, total in totals.items():
            self(f"adjust {name} --to {total}")

    def gains(self, command):
        return [change["gain"] for change in self(f"{command} --json").json["event"]["changes"]]

    def players(self, key="points"):
        return [player[key] for player in self("show --json").json["players"]]

    def refuses(self, command, words, code=1):
        before = FILE.read_bytes()
        assert words in self(command, code).err
        assert FILE.read_bytes() == before


@pytest.fixture
def ledger(sfprint):
    return Table(sfprint)


def test_guardians_start_ahead_and_gain_at_half_rate(ledger):
    ledger.start("--guardians bob")
    assert (ledger.players(), ledger.players("level"), ledger.players("range")) == ([500, 2000], [1, 3], [1, 9])
    assert ledger.gains("research Bob --resources 100") == [16]


def test_exploring_shows_its_arithmetic_and_the_new_level(ledger):
    ledger.start(Ann=1990)
    said = ledger("explore ann --value 7 --percentile 99").out
    assert "system value 7 × 10 ÷ level 2 = 35" in said
    assert "points 2,025 (was 1,990), level 3 (was 2), range 9 (was 8)" in said


@pytest.mark.parametrize(("total", "level"), [(499, 0), (249, -1)])
def test_a_level_under_one_counts_as_one(ledger, total, level):
    ledger.start(Ann=total)
    assert ledger.players("level")[0] == level
    assert ledger.gains("combat Bob --against Ann --regulars 1") == [3]
    assert ledger.gains("research Ann --resources 7") == [7]


def test_table_3_and_what_each_force_pays(ledger):
    ledger.start()
    for d20, find, points in [
        (4, "G", 100),
        (5, "H", 200),
        (7, "H", 200),
        (8, "I", 400),
        (9, "I", 400),
        (10, "J", 800),
    ]:
        event = ledger(f"explore Ann --hex {d20} --percentile 00 --d20 {d20} --json").json["event"]
        assert (event["find"], event["changes"][0]["gain"]) == (find, 0)
        assert ledger.gains(f"contact Bob --hex {d20}") == [points]
        ledger("undo")
    found = ledger("explore Ann --hex 11 --percentile 00 --d20 11 --value 3")
    assert "= 30" in found.out and "ledger wisdom Ann --hex 11" in found.err


def test_a_hint_can_be_run_as_it_stands(ledger):
    name, folder = shlex.quote('Ann "the Bold"'), shlex.quote("my $games")
    ledger(f"new Game --players {name} --out {folder}")
    found = ledger(f"explore {name} --hex 'K 9' --percentile 00 --d20 1 -C {folder}")
    hint = found.err.splitlines()[-1].removeprefix("  sfprint outreach ledger ")
    assert ledger.gains(hint) == [100]


def test_table_4a(ledger):
    ledger.start(Ann=1000)
    for roll, points in {1: 80, 50: 80, 51: 2000, 75: 2000, 76: 3000, 90: 3000, 91: 5000, 99: 5000, 0: 10000}.items():
        event = ledger(f"wisdom Ann --hex 1 --percentile {roll} --json").json["event"]
        assert (event["changes"][0]["gain"], event["doubtful"]) == (points // 2, points == 80)
        ledger("undo")


def test_a_hex_pays_each_player_once(ledger):
    ledger.start()
    ledger("wisdom Ann --hex 0412")
    ledger("contact Ann --hex 9 --force g")
    ledger.refuses("wisdom Ann --hex 412", "only once")
    ledger.refuses("contact Ann --hex 9", "only once")
    ledger.refuses("contact Bob --hex 9 --force J", "holds autonomous force G")
    ledger.refuses("contact Bob --hex 412", "no autonomous force")
    ledger.refuses("explore Bob --hex 412 --percentile 00", "already known")
    assert ledger.gains("wisdom Bob --hex 412 --percentile 60") == [2000]


def test_the_variants_example_of_contact(ledger):
    ledger.start(Ann=2000, Bob=1990)
    # Bob reaches level 3 by it, but gives at level 2: 4 × 50 × 2/3.
    assert ledger.gains("contact Ann Bob --options A,B --dice 5,4") == [133, 750]
    assert ledger.players() == [2133, 2740]


def test_a_gift_is_held_to_the_donors_total_and_option_c_gives_nothing(ledger):
    ledger.start(Ann=300)
    assert ledger.gains("contact Ann Bob --options a,c --dice 10,10") == [0, 300]


def test_combat(ledger):
    ledger.start(Ann=1000, Bob=2000)
    spoils = "--dreadnoughts 1 --regulars 2 --explorers 3 --stargate 2 --stargate 0"
    assert ledger.gains(f"combat Ann --against Bob {spoils}") == [(8 + 6 + 15 + 18 + 10) * 3 // 2]
    assert ledger.gains("combat Bob --level 1 --dreadnoughts 1") == [2]


def test_fate_is_rolled_and_then_halves(ledger):
    ledger.start(Ann=1001)
    assert "fate C" in ledger("fate Ann --points 45 --die 2").out
    assert ledger.players()[0] == 1001
    ledger("fate Ann --halve")
    assert ledger.players()[0] == 500


def test_scenario_one_awards_nothing_and_has_no_wisdom(ledger):
    ledger.start("--scenario 18.14")
    assert ledger.gains("explore Ann --value 5 --percentile 1") == [0]
    ledger.refuses("explore Ann --percentile 00 --d20 11", "Roll the d20 again")
    assert all(ledger("explore Ann --percentile 00 --seed 1 --json").json["event"]["find"] != "W" for _ in range(8))


def test_scenario_two_ignores_a_w(ledger):
    ledger.start("--scenario 18.2 --guardians Bob")
    event = ledger("explore Ann --percentile 00 --d20 20 --value 5 --json").json["event"]
    assert (event["find"], event["changes"][0]["gain"]) == (None, 50)
    ledger.refuses("wisdom Ann --hex 1", "no Wisdom hexes")


def test_in_scenario_four_the_x_doubles_later_wisdom_until_it_is_handed_in(ledger):
    ledger.start("--scenario 4")
    ledger.refuses("wisdom Ann --hex 1 --hand-in", "no X chit")
    claims = ["1 --x-chit", "2", "3 --hand-in", "4"]
    assert [ledger.gains(f"wisdom Ann --percentile 1 --hex {claim}") for claim in claims] == [[80], [160], [80], [80]]
    ledger("wisdom Bob --hex 1")
    assert ledger.players("x_chit") == [False, True]


def test_in_scenario_five_the_x_doubles_range_and_keeps_later_chits(ledger):
    ledger.start("--scenario 18.5", Ann=920)
    ledger("wisdom Ann --hex 1 --percentile 1 --x-chit")
    assert ledger.gains("wisdom Ann --hex 2") == [0]
    assert [ledger.players(key)[0] for key in ("points", "level", "range", "chits_kept")] == [1000, 2, 9, 1]
    ledger.refuses("wisdom Bob --hex 2", "off the map")


def test_undo_takes_back_turns_and_entries_but_keeps_their_record(ledger):
    ledger.start()
    ledger("research Ann --resources 5 --note 'No: # 1e3'")
    ledger("turn")
    assert ledger("research Bob --resources 5 --turn 4 --json").json["turn"] == 4
    ledger.refuses("research Ann --resources 5 --turn 3", "passed turn 3")
    assert [ledger("undo --json").json["turn"] for _ in range(2)] == [2, 1]
    assert "No: # 1e3" in ledger("show --history").out
    ledger("undo")
    assert ledger.players() == [500, 500] and "Bob spends 5" in FILE.read_text("utf-8")
    ledger.refuses("undo", "nothing to undo")


@pytest.mark.parametrize(
    ("command", "words", "code"),
    [
        ("research Anne --resources 5", "Did you mean Ann?", 1),
        ("research Ann --resources -5", "too low", 2),
        ("explore Ann", "--value", 2),
        ("explore Ann --value 1 --d20 3", "only after a 00", 2),
        ("wisdom Ann --hex ' '", "empty", 2),
        ("fate Ann --points 40 --die 7", "from 1 to 6", 2),
        ("fate Ann", "--halve", 2),
        ("contact Ann Ann --options A,B", "named twice", 2),
        ("contact Ann Bob", "--options is missing", 2),
        ("contact Ann Bob --options A,B --dice 11,1", "--dice cannot be", 2),
        ("combat Ann --against Bob", "Nothing was destroyed", 2),
        ("combat Ann --against Bob --regulars -1", "too low", 2),
        ("adjust Ann --by -501", "only 500", 1),
        ("new game --players Cy", "already", 1),
        ("new Other --players Cy,cy", "Two players", 2),
        ("new Other --players Cy --guardians Di", "not among", 2),
        ("new Other --players Cy --scenario 19", "18.1", 2),
    ],
)
def test_a_mistake_is_explained_and_records_nothing(ledger, command, words, code):
    ledger.start()
    ledger.refuses(command, words, code)
    assert not Path("output/other").exists()


def test_corrections_are_kept_and_do_not_rewrite_history(ledger):
    Path("mine.yaml").write_text("wisdom: {01-50: '1,000'}")
    ledger.start("--corrections mine.yaml")
    Path("mine.yaml").write_text("wisdom: {1-50: 300}")
    assert ledger.gains("wisdom Ann --hex 1 --percentile 1") == [1000]
    assert ledger.gains("wisdom Bob --hex 1 --percentile 1 --corrections mine.yaml") == [300]
    assert ledger.players() == [1500, 800]


def test_an_edited_file_keeps_its_comments_and_its_faults_are_placed(ledger):
    ledger.start(Ann=600)
    text = FILE.read_text("utf-8")
    FILE.write_text("# Mine\n" + text.replace("start: 500", "start: 550", 1), "utf-8")
    assert "line" in ledger("research Ann --resources 1").err
    assert FILE.read_text("utf-8").startswith("# Mine") and ledger.players() == [601, 500]
    for old, new, words in [("name: Ann", "name: Cy", "rename"), ("new: 600", "new: lots", "whole number")]:
        FILE.write_text(text.replace(old, new), "utf-8")
        ledger.refuses("undo", words)
        assert "ledger.yaml, line" in ledger("show", 1).err


def test_one_of_several_ledgers_must_be_chosen(ledger):
    assert "ledger new" in ledger("show", 1).err
    ledger.start()
    ledger("new 007 --players No,1e3")
    assert "-C" in ledger("show", 1).err
    assert [player["name"] for player in ledger("show -C 007 --json").json["players"]] == ["No", "1e3"]


def test_commands_run_at_once_lose_nothing(ledger):
    ledger.start()
    command = [sys.executable, "-m", "sfprint", "outreach", "ledger", "research", "Ann", "--resources", "1"]
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in running] == [0, 0]
    assert ledger.players() == [502, 500]
