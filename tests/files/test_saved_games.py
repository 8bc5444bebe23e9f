from pathlib import Path

import pytest

from sfprint.errors import UserError
from sfprint.files.saved_games import SavedGames

GAMES = SavedGames("game.yaml", "game", "games", companions=("log.yaml",))


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(folder, *files):
    Path(folder).mkdir(parents=True, exist_ok=True)
    for name in ("game.yaml", *files):
        Path(folder, name).touch()
    return Path(folder, "game.yaml")


def test_a_game_is_named_by_its_file_its_folder_or_its_name():
    file = saved("output/friday-game")
    assert {GAMES.find(given) for given in (file, file.parent, Path("Friday game"))} == {file}


def test_this_folder_comes_before_the_only_game_in_output():
    saved("output/other-kind")
    only = saved("output/one", "log.yaml")
    assert GAMES.find(None) == only
    here = saved(".")
    assert GAMES.find(None) == here


def test_no_game_or_several_is_explained():
    with pytest.raises(UserError, match="no game in this folder"):
        GAMES.find(None)
    for name in ("one", "two"):
        saved(f"output/{name}", "log.yaml")
    with pytest.raises(UserError, match="2 games"):
        GAMES.find(None)


@pytest.mark.parametrize(("given", "cure"), [("backup/friday", "Did you mean output.friday"), (".", "Check the name")])
def test_a_folder_with_no_game_never_stands_for_one_in_output(given, cure):
    saved("output/friday")
    saved("output/game")  # where a name with no Latin letters goes
    with pytest.raises(UserError, match=cure):
        GAMES.find(Path(given))


def test_a_folder_is_not_found_by_another_of_its_files():
    file = saved("mine", "copy.yaml")
    assert GAMES.find_folder(file) == Path("mine")
    with pytest.raises(UserError, match=r"not a game\.yaml"):
        GAMES.find_folder(Path("mine/copy.yaml"))


def test_a_game_is_found_from_inside_and_by_what_lies_inside(monkeypatch):
    file = saved("mine", "log.yaml").resolve()
    Path("mine/players/ark").mkdir(parents=True)
    Path("mine/players/ark/cards.pdf").touch()
    assert {
        GAMES.find(Path(given)).resolve() for given in ("mine/players", "mine/players/ark/cards.pdf", "mine/ ")
    } == {file}
    monkeypatch.chdir("mine/players/ark")
    assert GAMES.find(None) == file


@pytest.mark.parametrize("given", [None, Path()])
def test_a_file_that_an_editor_renamed_is_pointed_out_even_inside_another_game(given, monkeypatch):
    saved(".", "log.yaml")
    Path("old").mkdir()
    monkeypatch.chdir("old")
    Path("game.yaml.txt").touch()
    with pytest.raises(UserError, match=r"added \.txt"):
        GAMES.find(given)
