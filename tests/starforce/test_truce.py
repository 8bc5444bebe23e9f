import pytest

from sfprint.starforce.truce import resolve, result_of, revolt_of

# Chit by chit, as the article prints it: asking, rejecting, and the revolt's percentage and ban on war.
TABLE = [
    ("revolt", "revolt", 10, True),
    ("honour-system", "must-accept", 10, False),
    ("honour-system", "must-accept", 20, False),
    ("honour-all", "no-effect", 25, True),
    ("honour-half", "no-effect", 30, False),
    ("no-effect", "no-effect", 40, False),
    ("no-effect", "no-effect", 50, False),
    ("no-effect", "no-effect", 50, False),
    ("no-effect", "no-effect", 60, False),
    ("no-effect", "no-effect", 75, False),
]


@pytest.mark.parametrize("chit", range(10))
def test_all_thirty_cells(chit):
    assert (result_of("request", chit), result_of("reject", chit), *revolt_of(chit)) == TABLE[chit]


def test_forty_at_half_leaves_twenty(sfprint):
    told = sfprint("starforce", "truce", "request", "--income", 40, "--chits", "0,6", "--json").json
    assert (told["income"], told["revolt"], told["chits"]) == (20, {"percent": 50, "no_war": False}, [0, 6])


def test_fractions_are_dropped_and_tribute_is_not_taken_from_income():
    assert resolve("reject", 39, 0, 9).income == 29
    assert [(one.income, one.most_tribute) for one in (resolve("request", 41, n) for n in (3, 4, 5))] == [
        (41, 41),
        (41, 20),
        (41, 0),
    ]


def test_a_revolt_is_followed_to_its_table_and_explained(sfprint):
    told = sfprint("starforce", "truce", "reject", "--income", 200, "--chits", 0, "--seed", 1, "--json").json
    assert told["income"] == 2 * TABLE[told["chits"][1]][2]
    words = sfprint("starforce", "truce", "reject", "--income", 40, "--chits", "0,3").out
    assert "may not declare war" in words and "10 MLC" in words


def test_a_seed_draws_the_same_chits(sfprint):
    def drawn(seed):
        return sfprint("starforce", "truce", "request", "--income", 9, "--seed", seed, "--json").json["chits"]

    assert drawn(1) == drawn(1)
    assert len({drawn(seed)[0] for seed in range(12)}) > 3


@pytest.mark.parametrize(
    ("chits", "cause"),
    [("10", "0 to 9"), ("0,10", "0 to 9"), ("-1", "0 to 9"), ("", "0 to 9"), ("5,2", "only after"), ("0,1,2", "two")],
)
def test_wrong_chits_are_explained(sfprint, chits, cause):
    assert cause in sfprint("starforce", "truce", "request", "--income", 40, "--chits", chits, code=2).err
