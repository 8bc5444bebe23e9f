"""The printed documents, the pages that have changed, and whatever else can be printed."""

from pathlib import Path
from typing import Any

from flask import Response, abort, g, request
from werkzeug.wrappers import Response as AnyResponse

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, desk, game, gm_page, served_file, step, world
from sfprint.desk.replies import Reply, done, files_ready

screen = campaign_screen("printing")
_PRINTED_IN = ("gm", "players", "solo", "export")


def brought_up_to_date(**request_: Any) -> "api.PrintRun":
    folder, progress = game().folder, desk().progress

    def follow(printed: "api.PrintStep") -> None:
        progress[folder] = progress.get(folder, (0, 0))[0] + 1, printed.of

    try:
        return game().print(workers=desk().workers, progress=follow, **request_)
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
        return gm_page("more.html", sessions=game().play.status().session)
    return gm_page("print.html", papers=api.printed_documents(game()), current=api.is_printed(game()))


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


@screen.post("/print/again")
def again() -> Reply:
    """Somebody's card, or everything as it stood after a session."""
    session = forms.number("session", forms.typed("session")) if forms.typed("session") else None
    if not (who := request.form.getlist("who")) and session is None:
        raise api.WrongCall("Nobody is ticked.", "Tick whose card you want.")
    steps = desk().workers.call(game().print, who=who, session=session).steps
    return ready([api.Written(game().folder / each.path, each.pages, each.warnings) for each in steps])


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
    function = getattr(api, kind)
    with step("Printed an extra."):
        file = file_for("", "calibration.pdf") if kind == "calibrate" else None
        return ready(forms.call(function, game=game(), file=file, workers=desk().workers).written)


def thumbnail_of(path: str) -> Response:
    try:
        picture = api.thumbnail(game(), path)
    except api.UserError:
        abort(404)
    return Response(picture, mimetype="image/png")


@screen.get("/thumbnail/<path:path>")
def thumbnail(path: str) -> Response:
    return thumbnail_of(path)


@screen.get("/paper/<path:path>")
def paper(path: str) -> AnyResponse:
    """A document as it is now, printed again first if it needs to be."""
    if (name := Path(path).stem) in api.document_names() and not api.is_printed(game()):
        brought_up_to_date(only=[name])
    return file(path)


@screen.get("/file/<path:path>")
def file(path: str) -> AnyResponse:
    return served_file(game().folder, path) if path.partition("/")[0] in _PRINTED_IN else abort(404)
