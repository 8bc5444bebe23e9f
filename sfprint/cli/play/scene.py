"""`sfprint play scene`, and a scene's row of the trip sheet."""

import re
from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.play.actions import action
from sfprint.errors import WrongCall

app = typer.Typer()
_NEXT_EFFECT = re.compile(r"[,;]?\s+(?=[\w.]+[-+]?=)")
_VERDICTS = {"success": True, "made": True, "failure": False, "failed": False}


def _effects(text: str) -> dict[str, str]:
    """'money=500 gear=Alien flute'."""
    effects = {}
    for part in filter(None, _NEXT_EFFECT.split(text.strip())):
        if not (match := re.fullmatch(r"([\w.]+)([-+]?)=(.+)", part)):
            raise WrongCall(f"“{part}” is not an effect.", "Write EFFECT=VALUE, as in money=500 or wounds=1d6.")
        key, sign, value = match.groups()
        effects[key] = sign.strip("+") + value
    return effects


def scene_row(text: str) -> tuple[str, "api.SceneChoice"]:
    """'Medusa: 2 failure Ilsa wounds=4'."""
    if not (match := re.fullmatch(r"(.+?):\s*([0-9]{1,3})\b([^=]*?)(\s[\w.]+[-+]?=.*)?", text.strip())):
        cure = 'Write it as "SYSTEM: OPTION", then success or failure, who rolled, and any effects such as wounds=4.'
        raise WrongCall(f"--scene cannot read “{text}”.", cure)
    system, chosen, rest, effects = match.groups()
    words = rest.replace(",", " ").split()
    verdict = next((_VERDICTS[word.lower()] for word in words if word.lower() in _VERDICTS), None)
    who = " ".join(word for word in words if word.lower() not in _VERDICTS)
    return system, api.SceneChoice(int(chosen), who or None, success=verdict, effects=_effects(effects or ""))


@action(
    app,
    "scene",
    "scene --option 2 --who Ilsa",
    "scene --option 2 --who Ilsa --dice 3,4,...",
    'scene --option 1 --who Ilsa --on-success "money=500 contact=2" --on-failure wounds=1d6',
    'scene --option 1 money=-300 turns=2 --tell "They paid the ferryman."',
)
def scene(
    play: "api.Play",
    /,
    effects: Annotated[list[str] | None, argument("[EFFECT=VALUE]...", "In place of the scene’s own figures.")] = None,
    chosen: Annotated[int | None, number("The crew’s choice. Without it, the scene is shown.", "--option")] = None,
    who: Annotated[str | None, option("NAME", "Who rolls.  [default: whoever suits best]")] = None,
    others: Annotated[list[str] | None, option("NAME", "Who else is in it. May be repeated.", "--with")] = None,
    success: Annotated[bool | None, flag("--success/--failure", "Rule on the save, with no roll.")] = None,
    on_success: Annotated[str | None, option("EFFECTS", "Effects that follow if the save is made.")] = None,
    on_failure: Annotated[str | None, option("EFFECTS", "Effects that follow if it is not.")] = None,
    tell: Annotated[str | None, option("TEXT", "What happened, in your own words, for the journal.")] = None,
    **how: Any,
) -> "api.Played | api.Arrival":
    """Show the scene here, or play it.

    A scene that you wrote or edited has only the effects that you give: money, contact, wounds, heals, mentality,
    everyone, turns, gear, debt, damage.brahma, damage.engine, gains.vishnu and the like. A number may be dice.
    """
    if chosen is None:
        if effects or who or others or on_success or on_failure or tell or success is not None or "dice" in how:
            raise WrongCall("The crew’s choice is not given.", "Add --option, with its number.")
        return play.arrival(ship=how["ship"])
    given = {"effects": " ".join(effects or ()), "on_success": on_success, "on_failure": on_failure}
    how |= {name: _effects(text) for name, text in given.items() if text}
    return play.scene(chosen, who=who, others=others or (), success=success, story=tell or "", **how)
