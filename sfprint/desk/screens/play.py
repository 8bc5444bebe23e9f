"""An evening's play. Each action of `api.Play` has a form in `templates/play/actions/`."""

from typing import Any
from urllib.parse import quote

from flask import abort, g, request

from sfprint import api
from sfprint.desk import forms, trip_sheet
from sfprint.desk.context import campaign_screen, game, gm_page, step, world
from sfprint.desk.replies import Reply, done, shown, summarised
from sfprint.errors import Place
from sfprint.wording import shortened

screen = campaign_screen("play")
_RECORD_NOTHING = {"status", "log", "odds", "arrival"}
ACTIONS = {name for name in dir(api.Play) if not name.startswith("_")} - _RECORD_NOTHING
_LONGEST_TITLE = 70


def _stage(ours: "api.ShipInPlay", arrival: "api.Arrival | None") -> str:
    """What the ship has to do next."""
    state, system = ours.state, ours.system
    surveyed = system and system.id in state.surveyed
    pending = {
        "gone": state.lost or state.seized,
        "fight": state.fight,
        "resolve": state.hazard,
        "resume": state.journey,
        "port": state.space == "home",
        "scene": arrival and arrival.to_play and not surveyed,
        "survey": system and not surveyed,
        "contact": system and system.intelligent and system.id not in (*state.befriended, *state.rebuffed),
    }
    return next((stage for stage, due in pending.items() if due), "travel")


@screen.get("/play")
def page() -> str:
    play = game().play
    status = play.status()
    g.world, g.warnings = status.game.before, status.warnings
    if not status.ships:
        return gm_page("play/no-ship.html")
    active = [ours for ours in status.ships if not (ours.state.lost or ours.state.seized)] or status.ships
    ours = next((ours for ours in status.ships if ours.ship.id == request.args.get("ship")), active[0])
    arrival = api.Arrival.at(ours, ours.system) if ours.system else None
    stage = _stage(ours, arrival)
    events = [logged.entry for logged in play.log(session=status.session).events] if status.session else []
    pane = request.args.get("do", stage)
    now = {"status": status, "ours": ours, "arrival": arrival, "events": events}
    return gm_page("play/play.html", stage=stage, pane=pane, **now)


def _plan() -> "api.FightPlan":
    """Another ship's orders are in fields such as `wayfarer.warp`."""

    def orders(ship: str) -> "api.Orders":
        typed = {name: forms.typed(f"{ship}.{name}") for name in ("warp", "weapons", "shields")}
        figures: dict[str, Any] = {name: forms.number(f"{ship}.{name}", text) for name, text in typed.items() if text}
        return api.Orders(**figures, flee=forms.typed(f"{ship}.flee") == "true")

    others = {ship: given for ship in request.form.getlist("ordered") if (given := orders(ship)) != api.Orders()}
    plan: api.FightPlan = forms.call(api.FightPlan, others=others)
    return plan


def _rulings() -> list[str]:
    """Each such as cash+=500."""
    chosen = [forms.typed("field") + forms.typed("how") + forms.typed("value")] if forms.typed("value") else []
    if not (rulings := [*chosen, *filter(str.strip, forms.typed("values").splitlines())]):
        raise api.WrongCall("Nothing is ruled.", "Give a value.", Place(field="value"))
    return rulings


def _fixed(action: str) -> dict[str, Any]:
    """The arguments that no one field gives."""
    if action == "fight":
        return {"plan": _plan()}
    if action == "scene" and forms.typed("no_roll") == "true":
        return {"who": None, "dice": ()}
    if action == "scene" and forms.typed("success"):
        return {"dice": ()}
    if action == "set":
        return {"values": _rulings()}
    return {}


def _played(action: str) -> Any:
    try:
        return forms.call(getattr(game().play, action), **_fixed(action))
    except api.UserError as error:
        if action == "set" and not (error.field or error.file):
            raise error.at(Place(field="value" if forms.typed("value") else "values")) from None
        raise


def _title(result: "api.Played | api.Noted") -> str:
    return shortened(result.entry.event.story[0].text, _LONGEST_TITLE)


@screen.post("/play/<action>")
def act(action: str) -> Reply:
    if action not in ACTIONS:
        abort(404)
    with step() as made:
        result = _played(action)
        if not hasattr(result, "entry"):
            return summarised(result)
        made.title = _title(result)
    warnings = getattr(result, "warnings", ())
    if not result.recorded:
        return summarised(result, warnings, "This would happen. Nothing is recorded yet.")
    ship = request.args.get("then")
    return done(made.title if action in ("undo", "amend") else "", warnings, go=_page_of(ship) if ship else "")


def _page_of(ship: str) -> str:
    return f"{g.here}/play?ship={quote(ship)}"


@screen.post("/play/odds")
def odds() -> Reply:
    return shown("play/odds.html", odds=game().play.odds(_plan(), ship=forms.typed("ship") or None))


@screen.post("/play/route")
def route() -> Reply:
    here, there = forms.typed("from"), forms.typed("to")
    if not there or any(there == ship.id for ship in world().ships):
        return {"show": ""}
    places = ["gate" if place == "home" else place for place in (here, there)]
    flight = forms.call(api.route, game=game(), places=places, ship=request.form.get("ship")).flight
    return shown("play/route.html", leg=flight.whole, warp=flight.warp)


def _needed_in_scene(played: "api.Played", arrival: "api.Arrival") -> int:
    """On the dice, for the option and the character that the form has chosen."""
    assert arrival.script
    option = dict(enumerate(arrival.script.options, 1)).get(int(forms.typed("option")))
    if option and option.die_needs:
        return option.die_needs
    member = api.thing_at(played.game.before, forms.typed("who"))
    return api.describing.save_needed(member, arrival.script.scene.save or "mentality")


@screen.post("/play/outcome")
def outcome() -> Reply:
    """Of the scene, with the dice typed so far, or else those that the campaign would `roll`."""
    play, fixed, rolling = game().play, _fixed("scene"), bool(forms.typed("roll"))
    takes_dice = "dice" in request.form and "dice" not in fixed
    if takes_dice and not rolling and "" in request.form.getlist("dice"):
        return shown("play/outcome.html", played=None)
    played: api.Played = forms.call(play.scene, dry_run=True, **fixed | ({"dice": ()} if rolling else {}))
    arrival = play.arrival(ship=forms.typed("ship"))
    told = {"played": played, "script": arrival.script, "ruled": forms.typed("success")}
    if not (takes_dice and played.entry.event.rolls):
        return shown("play/outcome.html", **told)
    throw = played.entry.event.rolls[0]
    reply = shown("play/outcome.html", throw=throw, needs=_needed_in_scene(played, arrival), **told)
    return reply | ({"fill": {"dice": throw.faces}} if rolling else {})


@screen.post("/play/sheet")
def sheet() -> Reply:
    with step("Typed up a trip.") as made:
        warnings = trip_sheet.record(game().play, forms.typed("ship"))
    return done(made.title, warnings, go=_page_of(forms.typed("ship")), undo=True)
