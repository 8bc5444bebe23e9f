import re
import subprocess
import sys
from pathlib import Path

import pytest

from sfprint import api
from tests.pages import text_of

ROOT = Path(__file__).parents[2]


@pytest.fixture
def game(folder):
    return api.open_campaign(folder)


def test_the_manuals_examples_run(sfprint):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S)
    exec("\n".join(blocks), {})
    (sheet,) = Path("games/far-reach/players").glob("*/ship-sheet.pdf")
    assert "Far Reach".upper() in text_of(sheet).upper()


@pytest.mark.parametrize("package", [api, api.starforce, api.outreach])
def test_every_listed_name_can_be_loaded(package):
    assert all(getattr(package, name) is not None for name in package.__all__)


def test_nothing_is_written_to_the_terminal(game, capsys):
    capsys.readouterr()
    game.edit.add_crew("Ilsa")
    game.play.start("One")
    game.play.travel("s01")
    game.print(only=["briefing"])
    api.export_tables(game)
    api.outreach.new_ledger("Rim", ["Ann"]).explore("Ann", 6)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda game: api.new_campaign("B", stars=10_001), "stars"),
        (lambda game: api.new_campaign("B", stars="many"), "stars"),
        (lambda game: api.new_campaign("B", scenario="picnic"), "scenario"),
        (lambda game: api.new_campaign(" "), "name"),
        (lambda game: game.edit.add_system(position=(1, 2)), "position"),
        (lambda game: game.play.travel("s01", warp=0), "warp"),
        (lambda game: game.play.repay(-5), "amount"),
        (lambda game: game.play.repair(["wings"]), "parts"),
        (lambda game: api.chart(game, "chart.png", dpi=5), "dpi"),
        (lambda game: api.outreach.Tables().explore(-1), "fleets"),
    ],
)
def test_a_wrong_argument_is_named_and_changes_nothing(game, tmp_path, call, field):
    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    before = files()
    with pytest.raises(api.WrongCall) as refusal:
        call(game)
    assert (refusal.value.field, files()) == (field, before)


def test_one_name_will_do_for_a_list_and_any_case_for_a_choice(game):
    game.play.trip("s01")
    assert game.state().ships[0].state.surveyed == ("s01",)
    assert game.edit.add_crew(kind="ROBOT").thing.kind == "robot"


@pytest.mark.parametrize("target", ["players", "players/book.pdf", "gm/../players/sub/book.pdf"])
def test_the_gms_archive_is_kept_from_the_players_folder(game, target):
    with pytest.raises(api.WrongCall, match="holds your secrets"):
        api.archive(game, game.folder / target)


@pytest.mark.parametrize(
    ("call", "unwanted"),
    [
        ("api.roll('2d6')", "pydantic"),
        ("api.open_campaign().print()", "pydantic"),
        ("api.open_campaign().play.status()", "jinja2"),
        ("api.open_campaign().play.status()", "sfprint.press"),
        ("api.open_campaign().play.status()", "sfprint.documents"),
        ("api.open_campaign().play.status()", "sfprint.drawing"),
        ("api.open_campaign().edit.add_crew()", "jinja2"),
    ],
)
def test_a_call_loads_only_what_it_needs(sfprint, printed, call, unwanted):
    sfprint("print")
    script = f"import sys; from sfprint import api; {call}; assert {unwanted!r} not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
