"""No page is set twice without need. WeasyPrint's log says what it sets."""

import logging

import pytest

from sfprint import api
from tests.pages import page_texts


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["reference", "ship-sheet"])
def test_each_page_is_set_once(tmp_path, caplog, name, paper):
    game = api.new_campaign("C", tmp_path / "c", seed="42", stars=1, paper=paper)
    with caplog.at_level(logging.INFO, "weasyprint.progress"):
        (path,) = game.print(only=[name]).printed
    pages = len(page_texts(game.folder / path))
    set_out = [line.rpartition(" - ")[2] for line in caplog.messages if "Creating layout" in line]
    assert set_out == [f"Page {number}" for number in range(1, pages + 1)]
