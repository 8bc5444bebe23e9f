"""The campaign as one ship knows it. These pages are given that ship's view and nothing else, and change nothing."""

from typing import Any

from flask import Response, abort, g, render_template, request

from sfprint import api
from sfprint.desk.context import campaign_screen, game
from sfprint.desk.screens.journal import chapter_asked
from sfprint.desk.serving import served_file, served_thumbnail

screen = campaign_screen("seen_as")


def _documents(ship: str) -> "list[api.PrintedDocument]":
    folders = ("players", f"players/{ship}")
    theirs = (each for each in api.printed_documents(game()) if each.folder in folders)
    return [each._replace(changed=(), new_sentence="") for each in theirs]


@screen.get("/as/<ship>/<any(world, ships, story, print, journal):name>")
def page(ship: str, name: str) -> str:
    view = api.show_as(game(), ship).view
    g.seen_as = f"{g.here}/as/{view.ship.id}"
    own: dict[str, Any] = {"at": request.args.get("thing", 0, int)}
    if name == "print":
        own["documents"] = _documents(view.ship.id)
    if name == "journal":
        chapters = api.describing.journal(game(), view.ship.id).chapters
        own |= {"chapters": chapters, "chapter": chapter_asked(chapters)}
    return render_template("seen-as.html", view=view, screen=name, **own)


@screen.get("/as/<ship>/<any(thumbnail, paper):kind>/<path:path>")
def paper(ship: str, kind: str, path: str) -> Response:
    if path.rpartition("/")[0] not in ("players", f"players/{ship}"):
        abort(404)
    return (served_thumbnail if kind == "thumbnail" else served_file)(game().folder, path)
