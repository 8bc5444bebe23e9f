"""Kits and turns for StarForce, and the charts, tables and ledgers of Outreach."""

from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from flask import Blueprint, Response, abort, render_template, request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import desk
from sfprint.desk.replies import Reply, done, files_ready, summarised
from sfprint.desk.serving import served_file, served_thumbnail

screen = Blueprint("board_games", __name__, url_prefix="/games")
_SHEETS = "outreach-sheets"  # the folder for what belongs to no one game
_QUESTIONS = "scatter, explore, contact, option, conflict, losses, reduce, fate"
_ENTRIES = "explore, wisdom, meet_force, meet_player, combat, research, roll_fate, lose_level, adjust, turn, undo"


def _folder(kind: Literal["starforce", "outreach"], name: str) -> Path:
    return desk().games_folder.games(kind).get(name) or abort(404)


def _address(folder: Path) -> str:
    return f"/games/file/{quote(folder.name, safe='')}"


def _page_of(kind: str, folder: Path) -> str:
    return f"/games?{kind}={quote(folder.name, safe='')}"


def _page(template: str, **variables: Any) -> str:
    games = desk().games_folder.games
    return render_template(f"games/{template}.html", kits=games("starforce"), ledgers=games("outreach"), **variables)


@screen.get("")
def page() -> str:
    if name := request.args.get("kit"):
        kit = api.starforce.open_kit(folder := _folder("starforce", name))
        record = api.starforce.OrionsGame(folder).record() if kit.kind == "orions" else None
        return _page("kit", name=name, kit=kit, record=record, files=_address(folder))
    if name := request.args.get("ledger"):
        standings = api.outreach.Ledger(_folder("outreach", name)).standings()
        return _page("ledger", name=name, standings=standings, history=standings._replace(history=True))
    pane = request.args.get("do", "map")
    if pane in ("map", "maneuvers", "orions", "ledger"):
        return _page("new-kit", pane=pane)
    return _page(pane, pane=pane) if pane in ("truce", "charts", "tables", "new-ledger") else abort(404)


@screen.get("/file/<name>/<path:path>")
def file(name: str, path: str) -> Response:
    games = desk().games_folder
    folders = {_SHEETS: games.folder / _SHEETS} | games.games("starforce") | games.games("outreach")
    return served_file(folders.get(name) or abort(404), path)


@screen.get("/thumbnail/<name>/<path:path>")
def thumbnail(name: str, path: str) -> Response:
    return served_thumbnail(_folder("starforce", name), path)


@screen.post("/starforce/<any(map, maneuvers, orions, ledger):kind>")
def new_kit(kind: str) -> Reply:
    seed = forms.typed("seed") or api.seed_or_new()
    folder = desk().games_folder.unused_folder(f"starforce {kind} {seed}")
    settings = forms.arguments(api.starforce.KitPrinter, folder=folder, seed=seed)
    own = forms.arguments(getattr(api.starforce.KitPrinter, kind), self=None)
    del own["self"]  # the printer is made in the worker
    printed = desk().workers.call(_print_kit, kind, settings, own)
    warnings = [*printed.warnings, *(warning for each in printed.documents for warning in each.warnings)]
    return done("The kit is printed.", warnings, go=_page_of("kit", folder))


def _print_kit(kind: str, settings: dict[str, Any], own: dict[str, Any]) -> "api.starforce.PrintedKit":
    printed: api.starforce.PrintedKit = getattr(api.starforce.KitPrinter(**settings), kind)(**own)
    return printed


@screen.post("/starforce/truce")
def truce() -> Reply:
    return summarised(forms.call(api.starforce.truce))


@screen.post("/kit/<name>/<any(turn, draw_fuse, meet, place, undo):action>")
def orions(name: str, action: str) -> Reply:
    turn = forms.call(getattr(api.starforce.OrionsGame(_folder("starforce", name)), action))
    return done(str(next(turn.summary())))


@screen.post("/kit/<name>/record")
def orions_record(name: str) -> Reply:
    record = api.starforce.OrionsGame(folder := _folder("starforce", name)).record()
    written = api.starforce.write_record(record, folder / "record.pdf", workers=desk().workers)
    return files_ready(written, folder, _address(folder))


@screen.post("/outreach/<any(charts, blank_ledger):sheet>")
def outreach_sheet(sheet: str) -> Reply:
    folder, tables = desk().games_folder.folder / _SHEETS, forms.call(api.outreach.Tables)
    file = folder / f"{sheet.replace('_', '-')}.pdf"
    written = forms.call(getattr(api.outreach, f"write_{sheet}"), tables=tables, file=file, workers=desk().workers)
    return files_ready(written, folder, _address(folder))


@screen.post(f"/outreach/ask/<any({_QUESTIONS}):table>")
def ask(table: str) -> Reply:
    asked = forms.call(getattr(api.outreach.Tables(), table))
    if table == "losses":
        return summarised(asked)
    return summarised(asked.odds() if forms.typed("odds") else forms.call(asked.throw))


@screen.post("/outreach/ledger")
def new_ledger() -> Reply:
    folder = desk().games_folder.unused_folder(f"outreach {forms.typed('name')}")
    forms.call(api.outreach.new_ledger, folder=folder, tables=forms.call(api.outreach.Tables))
    return done("The ledger is open.", go=_page_of("ledger", folder))


@screen.post(f"/ledger/<name>/<any({_ENTRIES}):entry>")
def record_entry(name: str, entry: str) -> Reply:
    recorded = forms.call(getattr(api.outreach.Ledger(_folder("outreach", name)), entry))
    return done("\n".join(map(str, recorded.summary())))


@screen.post("/ledger/<name>/print")
def print_ledger(name: str) -> Reply:
    ledger = api.outreach.Ledger(folder := _folder("outreach", name))
    written = forms.call(api.outreach.write_ledger, ledger=ledger, file=None, workers=desk().workers)
    return files_ready(written, folder, _address(folder))
