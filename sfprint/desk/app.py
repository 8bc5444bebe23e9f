"""Puts the screens together, and turns whatever goes wrong into a page or a reply."""

import mimetypes
from collections.abc import Callable
from typing import Any

from flask import Flask, g, render_template, request, send_file, send_from_directory
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from sfprint import api, wording
from sfprint.desk import cures, forms, replies
from sfprint.desk.guard import guard
from sfprint.desk.screens import (
    board_games,
    campaigns,
    edits,
    journal,
    play,
    printing,
    seen_as,
    ships,
    solo,
    story,
    world,
)
from sfprint.desk.state import LARGEST_UPLOAD, Desk
from sfprint.errors import Place

_SCREENS = (campaigns, edits, world, ships, story, play, solo, printing, journal, seen_as, board_games)
_KEPT_FOR = 3_600  # seconds, by the browser
_FILTERS: dict[str, Callable[..., Any]] = {
    "thousands": wording.thousands,
    "markdown": lambda text: api.describing.markdown(text),
    "counted": wording.counted,
    "capitalised": wording.capitalised,
    "in_words": wording.in_words,
    "listed": wording.listed,
    "shortened": wording.shortened,
    "spelled": wording.spelled,
    "choices": forms.choices_of,
    "place": cures.place_of,
    "cure": cures.cure_of,
    "worded": cures.worded,
    "named": lambda things: [(thing.id, thing.name) for thing in things],
    "numbered": lambda things: list(enumerate(things, 1)),
}


def _mistake(error: api.UserError) -> ResponseReturnValue:
    if request.method == "POST":
        return replies.refused(error)
    # What is wrong with a file may quote a secret from it.
    return render_template("broken.html", problems=[] if request.blueprint in ("seen_as", "solo") else error.problems)


def _system_error(error: OSError) -> ResponseReturnValue:
    cure = "Check the folder and your permissions, and try again."
    return _mistake(api.UserError(f"The system says: {error.strerror}.", cure, str(error.filename or "")))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if error.code == 413:
        cause = f"That passes the limit of {(request.max_content_length or 0) / 1e6:,.0f} MB."
        return replies.refused(api.UserError(cause, "Send a smaller file.", Place(field="file"))), 413
    return render_template("refused.html", code=error.code), error.code or 500


def create_app(desk: Desk) -> Flask:
    for suffix, kind in {".js": "text/javascript", ".css": "text/css"}.items():
        mimetypes.add_type(kind, suffix)  # the registry of Windows may say otherwise, and a browser would refuse them
    app = Flask(__name__)
    app.extensions["desk"] = desk
    app.config.update(MAX_CONTENT_LENGTH=LARGEST_UPLOAD, MAX_FORM_MEMORY_SIZE=LARGEST_UPLOAD, MAX_FORM_PARTS=20_000)
    app.jinja_options = {
        "trim_blocks": True,
        "lstrip_blocks": True,
        "optimized": False,
        "extensions": ["jinja2.ext.do"],
    }
    app.jinja_env.filters |= _FILTERS
    app.jinja_env.globals |= {"api": api}
    guard(app, desk)
    for screen in _SCREENS:
        app.register_blueprint(screen.screen)
    app.register_error_handler(api.UserError, _mistake)
    app.register_error_handler(OSError, _system_error)
    app.register_error_handler(HTTPException, _http_error)

    @app.get("/static/chart.js")
    def chart_script() -> ResponseReturnValue:
        return send_file(api.drawings.CHART_SCRIPT, "text/javascript")

    @app.get("/favicon.ico")
    def icon() -> ResponseReturnValue:
        """For a PDF's tab, which has no page to name one."""
        return app.send_static_file("icon.svg")

    @app.get("/fonts/<name>")
    def font(name: str) -> ResponseReturnValue:
        return send_from_directory(api.drawings.FONTS, name, max_age=_KEPT_FOR)

    @app.teardown_request
    def clear_uploads(_: BaseException | None) -> None:
        if "scratch" in g:
            g.pop("scratch").cleanup()

    return app
