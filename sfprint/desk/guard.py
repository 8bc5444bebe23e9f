"""Keeps the GM's secrets from other people at this computer, and from other pages in the browser."""

from secrets import compare_digest

from flask import Flask, Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from sfprint.desk.state import Desk

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _refuse_strangers(desk: Desk) -> None:
    """A foreign Host is a name that has been pointed at this computer. Another port's page is foreign too."""
    host = request.headers.get("Host")
    if host not in (f"127.0.0.1:{desk.port}", f"localhost:{desk.port}"):
        abort(403)
    if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
        abort(403)
    writes = request.method != "GET" or request.endpoint == "printing.paper"
    if writes and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403)


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def guard(app: Flask, desk: Desk) -> None:
    @app.before_request
    def admit() -> AnyResponse | None:
        _refuse_strangers(desk)
        cookie = f"sfprint-{desk.port}"  # a browser shares its cookies among a host's ports
        arriving = request.path == "/" and request.method == "GET" and "token" in request.args
        given = request.args["token"] if arriving else request.cookies.get(cookie, "")
        if arriving and any(_same(given, ticket) for ticket in desk.tickets):
            desk.tickets.remove(given)
        elif not _same(given, desk.token):
            abort(403)
        if not arriving:
            return None
        response = redirect("/start", 303)
        response.set_cookie(cookie, desk.token, httponly=True, samesite="Lax")
        return response

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        if response.mimetype == "application/pdf":  # some browsers hold their own viewer to the policy
            response.headers["Content-Security-Policy"] = "frame-ancestors 'none'"
        response.headers.setdefault("Cache-Control", "no-store")
        return response
