"""What a request is about: the desk, the campaign in its address, and that campaign's state."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from flask import Blueprint, abort, current_app, g, render_template

from sfprint import api
from sfprint.desk.state import Desk


def desk() -> Desk:
    running: Desk = current_app.extensions["desk"]
    return running


def address_of(folder: Path) -> str:
    return f"/c/{quote(folder.name, safe='')}"


def campaign_screen(name: str) -> Blueprint:
    """Its addresses begin with a campaign's, which templates have as `g.here`."""
    screen = Blueprint(name, __name__, url_prefix="/c/<campaign>")

    @screen.url_value_preprocessor
    def take_name(_: str | None, values: dict[str, Any] | None) -> None:
        g.campaign = (values or {}).pop("campaign")

    @screen.before_request
    def find_campaign() -> None:
        folder = desk().games_folder.games("campaign").get(g.campaign) or abort(404)
        g.game, g.folder, g.here = api.Campaign(folder), folder, address_of(folder)
        g.version = api.version_of(g.game)  # taken before anything is read, so that no change is missed

    return screen


def game() -> "api.Campaign":
    found: api.Campaign = g.game
    return found


def world() -> "api.World":
    if "world" not in g:
        g.world, g.warnings = api.show(game())
    today: api.World = g.world
    return today


def gm_page(template: str, **variables: Any) -> str:
    return render_template(template, world=world(), last_change=api.last_change(game()), **variables)


@contextmanager
def step(title: str = "") -> Iterator["api.UndoStep"]:
    """Whatever the block changes can be undone."""
    with desk().changing, api.undoable(game(), title) as made:
        yield made
