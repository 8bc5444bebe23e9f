"""Serves what sfprint has printed or exported, and only from inside a game's folder."""

from pathlib import Path

from flask import Response, abort, send_file

from sfprint import api

_SERVED = {".pdf", ".png", ".svg", ".html", ".csv", ".xlsx", ".md"}


def _file_within(folder: Path, path: str) -> Path:
    # Judged as text first: on Windows, merely to resolve \\host\share would call that host.
    steps = path.replace("\\", "/").split("/")
    if "\0" in path or any(not name or name.startswith(".") for name in steps):
        abort(404)
    file = (folder / path).resolve()
    if not (file.is_relative_to(folder.resolve()) and file.suffix in _SERVED and file.is_file()):
        abort(404)
    return file


def served_file(folder: Path, path: str) -> Response:
    """A PDF opens, and the rest are saved."""
    file = _file_within(folder, path)
    response = send_file(file, as_attachment=file.suffix != ".pdf")
    response.headers["Cache-Control"] = "no-store"
    return response


def served_thumbnail(folder: Path, path: str) -> Response:
    try:
        return Response(api.thumbnail(_file_within(folder, path)), mimetype="image/png")
    except api.UserError:
        abort(404)
