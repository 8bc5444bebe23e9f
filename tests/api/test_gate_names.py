import pytest

from sfprint import api


@pytest.mark.parametrize("name", ["gate", "The Gate", "Stargate", "the star-gate"])
def test_routes_and_journeys_know_the_gate_by_the_same_names(tmp_path, name):
    game = api.new_campaign("Small", tmp_path / "small", seed="1", stars=3, threads=0)
    assert api.route(game, ["s01", name]).flight.stops[-1].position == (0, 0, 0)
    game.play.trip(["s01"], stay_out=True)
    assert game.play.travel(name, dry_run=True).json() == game.play.travel("star gate", dry_run=True).json()
