"""The printed documents, the pages that have changed, and whatever else can be printed."""

import re
from pathlib import Path
from typing import Any

from flask import Response, abort, g, request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, desk, game, gm_page, step, world
from sfprint.desk.replies import Reply, done, files_ready
from sfprint.desk.serving import served_file, served_thumbnail
from sfprint.errors import Place

screen = campaign_screen("printing")
_PRINTED_IN = re.compile(r"(gm|players|solo|export|after-session-\d+)/")


def brought_up_to_date(**options: Any) -> "api.PrintRun":
    folder, progress = game().folder, desk().progress

    def follow(printed: "api.PrintStep") -> None:
        progress[folder] = progress.get(folder, (0, 0))[0] + 1, printed.of

    try:
        return game().print(workers=desk().workers, progress=follow, **options)
    finally:
        progress.pop(folder, None)


def ready(written: "list[api.Written]") -> Reply:
    return files_ready(written, game().folder, f"{g.here}/file")


def file_for(ship: str, name: str) -> Path:
    """Among a ship's files, or with none among the GM's."""
    if ship and ship not in [each.id for each in world().ships]:
        abort(404)
    return game().folder / (f"players/{ship}" if ship else "gm") / name


@screen.get("/print")
def page() -> str:
    if request.args.get("do") == "more":
        return gm_page("print/more.html", sessions=game().play.status().session)
    return gm_page("print/print.html", documents=api.printed_documents(game()), current=api.is_printed(game()))


@screen.post("/print/run")
def run() -> Reply:
    return done(warnings=[warning for each in brought_up_to_date().steps for warning in each.warnings])


@screen.post("/print/pages")
def pages() -> Reply:
    """The ticked documents' changed pages, or the `whole` of them."""
    if not (paths := request.form.getlist("paths")):
        raise api.WrongCall("Nothing is ticked.", "Tick what you want to print.")
    brought_up_to_date()
    name = "all-pages.pdf" if forms.typed("whole") else "changed-pages.pdf"
    gathered: api.GatheredPages = forms.call(api.gather_pages, game=game(), file=file_for("", name), paths=paths)
    return ready([gathered.written]) | {"go": ""} if gathered.written else done("No page has changed.")


@screen.post("/print/companion")
def companion() -> Reply:
    with step("Asked for the phone companion."):
        api.change(game(), "", {"print.companion": True})
    made = brought_up_to_date(only=["companion"]).steps
    return ready([api.Written(game().folder / each.path) for each in made if each.path.endswith(".html")]) | {"go": ""}


def _reprinted(run: "api.PrintRun") -> Reply:
    return ready([api.Written(game().folder / each.path, each.pages, each.warnings) for each in run.steps])


@screen.post("/print/cards")
def cards() -> Reply:
    if not (who := request.form.getlist("who")):
        raise api.WrongCall("Nobody is ticked.", "Tick whose card you want.", Place(field="who"))
    return _reprinted(desk().workers.call(game().print, who=who))


@screen.post("/print/session")
def past_session() -> Reply:
    return _reprinted(brought_up_to_date(session=forms.number("session", forms.typed("session"))))


@screen.post("/print/chart")
def chart() -> Reply:
    suffix = forms.typed("kind") if forms.typed("kind") in ("png", "svg") else "pdf"
    file = file_for(forms.typed("ship"), f"chart.{suffix}")
    return ready(desk().workers.call(api.chart, **forms.arguments(api.chart, game=game(), file=file)).written)


@screen.post("/print/route")
def flight_plan() -> Reply:
    route: api.Route = forms.call(api.route, game=game(), tour=True)
    return ready(route.write(file_for("", "flight-plan.pdf"), workers=desk().workers))


@screen.post("/print/<any(deck, blank, calibrate):kind>")
def extra(kind: str) -> Reply:
    file = file_for("", "calibration.pdf") if kind == "calibrate" else None
    return ready(forms.call(getattr(api, kind), game=game(), file=file, workers=desk().workers).written)


def _printed(path: str) -> str:
    """And not the campaign's own files, nor its pictures."""
    return path if _PRINTED_IN.match(path) else abort(404)


@screen.get("/thumbnail/<path:path>")
def thumbnail(path: str) -> Response:
    return served_thumbnail(game().folder, _printed(path))


@screen.get("/paper/<path:path>")
def paper(path: str) -> Response:
    """As it is now, printed again first if it needs to be."""
    if (name := Path(path).stem) in api.document_names() and not api.is_printed(game()):
        brought_up_to_date(only=[name])
    return file(path)


@screen.get("/file/<path:path>")
def file(path: str) -> Response:
    return served_file(game().folder, _printed(path))
