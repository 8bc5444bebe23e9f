import shutil

import pytest
import yaml

from sfprint.campaign.record.recording import recording
from sfprint.campaign.storage.loading import load_campaign
from tests.promises.surface import HERE

SHIP = "harriets-revenge"


def format_of(path):
    return yaml.safe_load(path.read_text())["format"]


def test_the_released_commands_go_on_writing_format_1(sfprint, tmp_path):
    kept = shutil.copytree(HERE / "format-1", tmp_path / "output" / "kept")
    ship = load_campaign(kept).ships[0].id
    for call in ("start", "note Hello", f"set {ship} cash+=5", "undo", "resolve --stay", f"fight robot --ship {ship}"):
        sfprint("play", *call.split())
    assert format_of(kept / "sessions" / "003.yaml") == 1
    assert "acquaintances" not in (kept / "sessions" / "003.yaml").read_text()


NOVELTIES = {
    "type": ("pay", lambda game: game.narrate("log", "Paid.")),
    "kind of line": ("note", lambda game: game.narrate("scene", "A scene.")),
    "key of a line": ("note", lambda game: game.narrate("log", "Hurt.", figures=("Health −2",))),
    "field": ("set", lambda game: (game.ships[SHIP].remember("handouts", "h1"), game.narrate("log", "Given."))),
}


@pytest.mark.parametrize("novelty", NOVELTIES)
def test_a_sessions_format_rises_only_when_something_new_is_written_into_it(sfprint, folder, novelty):
    sfprint("play", "note", "Before.")
    first = folder / "sessions" / "001.yaml"
    before = first.read_text()
    kind, act = NOVELTIES[novelty]
    with recording(folder) as record:
        act(game := record.game())
        record.add(game, kind, SHIP)
    assert first.read_text().startswith(before.replace("format: 1", "format: 2"))
    sfprint("play", "start")
    sfprint("play", "buy", "rifle")
    assert format_of(folder / "sessions" / "002.yaml") == 1
