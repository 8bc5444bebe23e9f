"""An evening's play. Each action of `api.Play` has a form in `templates/play/actions.html`."""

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
    return gm_page("play/play.html", status=status, ours=ours, arrival=arrival, stage=stage, pane=pane, events=events)


def _plan() -> "api.FightPlan":
    """Another ship's orders are in fields such as `wayfarer.warp`."""

    def orders(ship: str) -> "api.Orders":
        typed = {name: forms.typed(f"{ship}.{name}") for name in ("warp", "weapons", "shields")}
        figures: dict[str, Any] = {name: forms.number(f"{ship}.{name}", text) for name, text in typed.items() if text}
        return api.Orders(**figures, flee=forms.typed(f"{ship}.flee") == "true")

    others = {ship: given for ship in request.form.getlist("ordered") if (given := orders(ship)) != api.Orders()}
    plan: api.FightPlan = forms.call(api.FightPlan, others=others)
    return plan


def _fixed(action: str) -> dict[str, Any]:
    """The arguments that no one field gives."""
    if action == "fight":
        return {"plan": _plan()}
    if action == "scene" and forms.typed("no_roll") == "true":
        return {"who": None, "dice": ()}
    if action == "scene" and forms.typed("success"):
        return {"dice": ()}
    if action == "set":
        chosen = [f"{forms.typed('field')}{forms.typed('how')}{forms.typed('value')}"] if forms.typed("value") else []
        if not (values := [*chosen, *filter(str.strip, forms.typed("values").splitlines())]):
            raise api.WrongCall("Nothing is ruled.", "Give a value.", Place(field="value"))
        return {"values": values}
    return {}


def _title(result: "api.Played | api.Noted") -> str:
    return shortened(result.entry.event.story[0].text, _LONGEST_TITLE)


@screen.post("/play/<action>")
def act(action: str) -> Reply:
    if action not in ACTIONS:
        abort(404)
    with step() as made:
        result = forms.call(getattr(game().play, action), **_fixed(action))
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


@screen.post("/play/outcome")
def outcome() -> Reply:
    """Of the scene, with the dice typed so far, or else those that the campaign would `roll`."""
    play, fixed = game().play, _fixed("scene")
    rolled_for, rolling = "dice" in request.form and not fixed, bool(forms.typed("roll"))
    if rolled_for and not rolling and "" in request.form.getlist("dice"):
        return shown("play/outcome.html", played=None)
    played: api.Played = forms.call(play.scene, dry_run=True, **fixed | ({"dice": ()} if rolling else {}))
    script, member = play.arrival(ship=forms.typed("ship")).script, api.thing_at(played.game.before, forms.typed("who"))
    throw = next(iter(played.entry.event.rolls), None) if rolled_for else None
    needs = None
    if script and throw:
        option = dict(enumerate(script.options, 1)).get(int(forms.typed("option")))
        needs = (option and option.die_needs) or member.saving_roll(script.scene.save)
    reply = shown(
        "play/outcome.html", played=played, script=script, throw=throw, needs=needs, ruled=forms.typed("success")
    )
    return reply | ({"fill": {"dice": throw.faces}} if rolling and throw else {})


@screen.post("/play/sheet")
def sheet() -> Reply:
    with step("Typed up a trip.") as made:
        warnings = trip_sheet.record(game().play, forms.typed("ship"))
    return done(made.title, warnings, go=_page_of(forms.typed("ship")), undo=True)
