"""Records the form that follows the paper trip sheet: the trip, and then a ruling for each who has changed."""

from flask import request

from sfprint import api
from sfprint.desk import forms
from sfprint.errors import Place


def _rows(name: str) -> dict[str, str]:
    """The rows, by their numbers, in which this column is filled."""
    keys = (key for key in request.form if key.startswith(f"{name}.") and forms.typed(key))
    return {key.removeprefix(f"{name}."): forms.typed(key) for key in keys}


def _scene(row: str) -> "api.SceneChoice":
    wounds = {"wounds": lost} if (lost := forms.typed(f"wounds.{row}")) else {}
    return api.SceneChoice(
        option=forms.number(f"option.{row}", forms.typed(f"option.{row}")),
        who=forms.typed(f"who.{row}") or None,
        success={"true": True, "false": False}.get(forms.typed(f"success.{row}")),
        effects=wounds | forms.pairs(f"effects.{row}"),
    )


def _rulings(play: "api.Play") -> dict[str, list[str]]:
    """From fields such as `set.wayfarer.cash+=`. Each is tried first, so that a slip records nothing."""
    rulings: dict[str, list[str]] = {}
    for key, text in _rows("set").items():
        thing, _, field = key.partition(".")
        if text != "false":
            try:
                play.set(thing, [field + text], dry_run=True)
            except api.UserError as error:
                raise error.at(Place(field=f"set.{key}")) from None
            rulings.setdefault(thing, []).append(field + text)
    return rulings


def record(play: "api.Play", ship: str) -> "list[api.UserError | str]":
    """Returns the warnings."""
    if not (legs := _rows("system")):
        raise api.WrongCall("The trip has no system.", "Choose the first that it reached.", Place(field="system.1"))
    ticked = {
        column: [system for row, system in legs.items() if forms.typed(f"{column}.{row}") == "true"]
        for column in ("unsurveyed", "contact")
    }
    scenes = [(system, _scene(row)) for row, system in _rows("scene").items()]
    rulings = _rulings(play)
    warnings = list(forms.call(play.trip, systems=list(legs.values()), scenes=scenes, ship=ship, **ticked).warnings)
    for thing, values in rulings.items():
        try:
            warnings += play.set(thing, values).warnings
        except api.UserError as error:  # the trip stands, so the form must not be offered again
            warnings.append(error)
    return warnings
