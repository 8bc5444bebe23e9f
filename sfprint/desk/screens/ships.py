"""Ships and their crews, the used-ship lot, the hiring hall and the shipyard."""

import json
from pathlib import Path
from typing import Any

from flask import request

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, game, gm_page, step, world
from sfprint.desk.replies import Reply, shown
from sfprint.desk.screens.edits import added
from sfprint.errors import Place

screen = campaign_screen("ships")
_ON_THE_LOT, _IN_THE_HALL = 4, 12


@screen.get("/ships")
def page() -> str:
    """`thing` is a ship or one of a crew."""
    today, wanted, pane = world(), request.args.get("thing"), request.args.get("do")
    ships = [*today.ships, *(ship for ship in today.opponents if not ship.passing)]
    crews = {member.id: (ship, member) for ship in ships for member in ship.crew}
    named = next((ship for ship in ships if ship.id == wanted), next(iter(ships), None))
    ship, member = crews.get(wanted or "", (named, None))
    seed = request.args.get("seed") or api.seed_or_new()
    if pane == "yard":
        return gm_page("ships/yard.html", pane=pane)
    if pane == "lot" or ship is None:
        return gm_page("ships/lot.html", pane="lot", lot=api.roll_ships(seed=seed, count=_ON_THE_LOT))
    if pane == "hall":
        return gm_page("ships/hall.html", ship=ship, hall=api.roll_crew(seed=seed, count=_IN_THE_HALL))
    return gm_page("ships/ship.html", ship=ship, member=member, pane=pane)


def _design() -> Path:
    """The form as a design's file, of which JSON is one kind. Its fields are named by their paths in that."""
    design: dict[str, Any] = {
        "computers": request.form.getlist("computers"),
        "displays": request.form.getlist("displays"),
    }
    for name in request.form.keys() - {*design, "opponent", "extras"}:
        group, _, key = name.partition(".")
        if text := forms.typed(name):
            design[group] = {**design.get(group, {}), key: text} if key else text
    for crystal in ("brahma", "shiva", "vishnu"):
        if parallel := forms.typed(f"{crystal}.parallel"):
            design[crystal]["parallel"] = parallel.replace(",", " ").split()
    design["extras"] = [{"name": name, "price": price} for name, price in forms.pairs("extras").items()]
    if "name" not in design:
        raise api.WrongCall("She has no name.", "Give her one.", Place(field="name"))
    (file := forms.scratch_folder() / "design.yaml").write_text(json.dumps(design, ensure_ascii=False), "utf-8")
    return file


def _unplaced(problems: "list[api.UserError]") -> "list[api.UserError]":
    """The file is none of the GM's."""
    return [problem.at(Place()) for problem in problems]


@screen.post("/ships/yard/<any(quote, build):job>")
def shipyard(job: str) -> Reply:
    try:
        if job == "quote":
            order = api.Shipyard(game()).quote(_design()).order
            return shown("ships/invoice.html", order=order, faults=_unplaced([*order.problems, *order.warnings]))
        with step() as made:
            built = game().edit.add_ship(design=_design(), opponent=forms.typed("opponent") == "true")
            return added(made, built._replace(warnings=_unplaced(built.warnings)), "ship")
    except api.UserError as error:
        raise api.UserErrors(_unplaced(error.problems)) from None
