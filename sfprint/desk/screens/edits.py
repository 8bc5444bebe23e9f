"""The changes that World, Ships and Story share: setting, locking, rolling, adding, removing and undoing."""

from typing import Any

from flask import abort, g

from sfprint import api
from sfprint.desk import forms
from sfprint.desk.context import campaign_screen, desk, game, step, world
from sfprint.desk.replies import Reply, done

screen = campaign_screen("edits")
# For each kind of thing that can be added, the address that shows one.
_SHOWN_AT = {
    "system": "world?thing=",
    "species": "world?thing=",
    "ship": "ships?thing=",
    "crew": "ships?thing=",
    "thread": "story?thing=threads/",
    "cast": "story?thing=cast/",
    "handout": "story?thing=handouts/",
}


def _changed(
    made: "api.UndoStep", result: "api.Changed | api.Edited | api.Removed", message: str = "", go: str = ""
) -> Reply:
    made.title = message or getattr(result, "message", "")
    return done(made.title, result.warnings, go=go, undo=True)


@screen.get("/status")
def status() -> Reply:
    """Every open page asks for this, to learn of changes made elsewhere and of how printing goes."""
    return {"version": g.version, "progress": desk().progress.get(game().folder)}


@screen.post("/edit")
def edit() -> Reply:
    values: dict[str, Any]
    values, before = forms.edited_fields()
    if item := forms.typed("remove"):
        values = {item: None}
    if not values:
        return done()
    with step() as made:
        expected = None if forms.typed("overwrite") else before
        return _changed(made, api.change(game(), forms.typed("thing"), values, expected=expected))


@screen.post("/lock")
def lock() -> Reply:
    with step() as made:
        locked = forms.typed("locked") == "true"
        result = forms.call(api.lock_parts, game=game(), address=forms.typed("thing"), locked=locked)
        return _changed(made, result, f"{'Locked' if locked else 'Unlocked'} {forms.typed('what')}.")


@screen.post("/reroll")
def reroll() -> Reply:
    with step() as made:
        edited: api.Edited = forms.call(game().edit.reroll, dry_run=False)
        name = getattr(edited.thing, "name", "the planet")
        return _changed(made, edited, f"Rerolled {forms.typed('what') or name}.")


@screen.post("/picture")
def picture() -> Reply:
    field = "portrait" if forms.typed("field") == "portrait" else "image"
    with step() as made:
        return _changed(made, api.set_picture(game(), forms.typed("thing"), forms.upload("file"), field=field))


@screen.post("/add/planet")
def add_planet() -> Reply:
    with step() as made:
        return _changed(made, forms.call(game().edit.add_planet))


def added(made: "api.UndoStep", edited: "api.Edited", kind: str) -> Reply:
    thing = edited.thing
    return _changed(made, edited, f"Added {getattr(thing, 'name', '')}.", f"{g.here}/{_SHOWN_AT[kind]}{thing.id}")


@screen.post("/add/<kind>")
def add(kind: str) -> Reply:
    if kind not in _SHOWN_AT:
        abort(404)
    with step() as made:
        return added(made, forms.call(getattr(game().edit, f"add_{kind}")), kind)


@screen.post("/remove")
def remove() -> Reply:
    with step() as made:
        address = forms.typed("thing")
        thing_id = address.rpartition("/")[2]
        if thing_id != address and api.thing_at(world(), thing_id):  # the id would mean the world's thing
            thing_id = forms.typed("what")
        return _changed(made, game().edit.remove(thing_id), f"Removed {forms.typed('what')}.")


@screen.post("/undo")
def undo() -> Reply:
    with desk().changing:
        return done(f"Undone: {forms.call(api.undo_change, game=game())}")
