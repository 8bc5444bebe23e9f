"""The list of campaigns, starting, continuing or restoring one, and quitting."""

from pathlib import Path
from threading import Timer
from typing import Any, NamedTuple

from flask import Blueprint, abort, redirect, render_template, request
from werkzeug.wrappers import Response

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import address_of, desk
from sfprint.desk.replies import Reply, done, shown
from sfprint.desk.state import LARGEST_ARCHIVE

screen = Blueprint("campaigns", __name__)
_TIME_TO_ANSWER = 0.3  # seconds, for the last page to reach the browser


class ListedCampaign(NamedTuple):
    """One that cannot be read has no `world`."""

    folder: Path
    address: str
    world: "api.World | None" = None
    sessions: int = 0
    printed: bool = False

    @property
    def first_page(self) -> str:
        """The World screen would spoil a solo game."""
        return f"{self.address}/{'solo' if self.world and self.world.print.solo else 'world'}"

    @property
    def choice(self) -> tuple[str, str]:
        return self.folder.name, self.world.name if self.world else self.folder.name


def _listed(folder: Path) -> ListedCampaign:
    game = api.Campaign(folder)
    try:
        status = game.play.status()
    except (api.UserError, OSError):
        return ListedCampaign(folder, address_of(folder))
    return ListedCampaign(folder, address_of(folder), status.game.before, status.session, (folder / "gm").is_dir())


@screen.get("/start")
def start() -> Response:
    games = desk().games_folder
    return redirect(_listed(games.folder / games.opened_campaign).first_page if games.opened_campaign else "/", 303)


@screen.get("/")
def page() -> str:
    campaigns = list(map(_listed, desk().games_folder.games("campaign").values()))
    return render_template(
        "campaigns.html", campaigns=campaigns, folder=desk().games_folder.folder, seed=api.seed_or_new()
    )


def _new_campaign(**fixed: Any) -> "api.NewCampaign":
    listing = forms.options(api.ListOptions)
    folder = desk().games_folder.unused_folder(fixed.get("name") or forms.typed("name"))
    model = desk().games_folder.games("campaign").get(forms.typed("rules_of"))
    rules = model and model / "campaign.yaml"
    made: api.NewCampaign = forms.call(api.new_campaign, folder=folder, rules=rules, list_options=listing, **fixed)
    return made


@screen.post("/preview")
def preview() -> Reply:
    seed = forms.typed("seed") if forms.typed("seed") and not forms.typed("another") else api.seed_or_new()
    made = _new_campaign(name="Preview", seed=seed, threads=0, dry_run=True)
    return shown("parts/preview.html", world=made.world) | {"fill": {"seed": [seed]}}


@screen.post("/new")
def new() -> Reply:
    with desk().changing:
        made = _new_campaign(dry_run=False)
    message = f"{made.world.name} is rolled." + ("" if made.world.print.solo else " Look it over, and then open Print.")
    return done(message, [*made.notes, *made.warnings], go=_listed(made.folder).first_page)


@screen.post("/sequel")
def sequel() -> Reply:
    games = desk().games_folder
    old = api.Campaign(games.games("campaign").get(forms.typed("of")) or abort(404))
    with desk().changing:
        made = forms.call(api.sequel, game=old, folder=games.unused_folder(forms.typed("name")))
    message = f"{made.world.name} is rolled, with the same crews."
    return done(message, made.warnings, go=_listed(made.folder).first_page)


@screen.post("/restore")
def restore() -> Reply:
    request.max_content_length = LARGEST_ARCHIVE
    file, salvage = forms.upload("file"), bool(forms.typed("salvage"))
    with desk().changing:
        folder = desk().games_folder.unused_folder(api.restore(file, None, salvage=salvage).name)
        restored = api.restore(file, folder, salvage=salvage)
    return done(f"{restored.name} is restored.", restored.warnings, go=_listed(folder).first_page)


@screen.post("/quit")
def quit_() -> Reply:
    Timer(_TIME_TO_ANSWER, desk().quitting.set).start()
    return {"last_page": render_template("closed.html")}
