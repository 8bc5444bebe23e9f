"""What the commands that record an action share: their options, and what is said afterwards."""

import re
from typing import Annotated, Any

from sfprint import api
from sfprint.cli.cures import CURES
from sfprint.cli.options import FolderOption, JsonOption, family
from sfprint.cli.parameters import Command, argument, call_on, flag, number, option
from sfprint.cli.terminal import say, show_result, warn
from sfprint.errors import WrongCall

_DICE = "Dice rolled at the table, in the order that --dry-run lists. End with ,... to have the rest rolled."
ShipOption = Annotated[str | None, option("SHIP", "Which ship, where there are several.", "--ship")]
_ShipsOption = Annotated[list[str] | None, option("SHIP", "Which ship. Repeat it for several together.", "--ship")]
DryRunOption = Annotated[bool, flag("--dry-run", "Show what would happen, and record nothing.")]
WhoArgument = Annotated[str, argument("WHO", "A crew member: an id, a name, or one word of it.")]
BoostOption = Annotated[int, number("Points of psi booster. Every 2 cost 1 Health.", "--boost")]


def _table_dice(text: str | None) -> "api.ActionOptions":
    if text is None:
        return {}
    given = re.sub(r"(\.\.\.|…)$", "", text.strip())
    if not re.fullmatch(r"([0-9]{1,4}([,\s]+|$))+", given):
        raise WrongCall(f"--dice cannot read “{text}”.", "Give each die’s face, with commas between: --dice 3,4")
    return {"dice": [int(face) for face in re.findall(r"[0-9]+", given)], "roll_rest": given != text.strip()}


def _ship_option(ours: "api.ShipInPlay | None") -> str:
    """For a hint, where there are several ships."""
    return f" --ship {ours.ship.id}" if ours and ours.game.fleet[1:] else ""


def say_what_next(ours: "api.ShipInPlay") -> None:
    which = _ship_option(ours)
    if ours.state.fight:
        say(f"Next: sfprint play fight{which}, with --flee, --to-the-end or --odds if you like.")
    elif hazard := ours.state.hazard:
        orders = f" To fight turn by turn, or see the --odds: sfprint play fight{which}"
        advice = f"Next: sfprint play resolve{which}, or add --skip if you deal with it yourself."
        say(advice + orders if hazard.type in ("slish", "berserker") else advice)
    elif ours.state.lifeboats:
        say(f"Another ship can travel to {ours.ship.id}, and then: sfprint play rescue {ours.ship.id}")
    elif ours.afloat and ours.state.space != "home" and not ours.ship.top_speed():
        say(f"She is stranded. {CURES['tow']}")
    elif waiting := [ship for ship in ours.company if ship.state.journey]:
        say(f"To go on: sfprint play resume{_ship_option(waiting[0])}")


def _offer_scene(arrival: "api.Arrival") -> None:
    if arrival.to_play:
        say(f"To play it: sfprint play scene{_ship_option(arrival.ship)} --option N --who NAME")


def _offer_story(played: "api.Played") -> None:
    cues = dict.fromkeys(played.cues)
    which = _ship_option(played.ship)
    for cue in cues:
        if cue.kind == "site":
            say(f"To roll it and hand over what is there: sfprint play thread {cue.id}{which} --site {cue.system}")
        elif cue.kind == "ending":
            say(f"When they have chosen: sfprint play thread {cue.id}{which} --ending N")
    if handouts := dict.fromkeys(cue.id for cue in cues if cue.kind == "handout"):
        say(f"To record what you hand over: sfprint play give {' '.join(handouts)}{which}")


def _say_recorded(result: "api.Played | api.Noted") -> None:
    if not result.recorded:
        say("This was a dry run: nothing is recorded.")
    elif result.entry.number == 1:
        say(f"Session {result.entry.session.number} is started, in {result.entry.session.path}.")


def _report(played: "api.Played", as_json: bool) -> None:
    warn(*played.warnings)
    show_result(played, as_json)
    if not as_json:
        if played.ship and played.entry.type != "note":
            say_what_next(played.ship)
        if played.arrival:
            _offer_scene(played.arrival)
        _offer_story(played)
    if played.lenders_warning:
        warn(f"{played.lenders_warning} To pay, run: sfprint play repay")
    _say_recorded(played)


def _act(
    function: Command,
    /,
    ship: ShipOption = None,
    dice: Annotated[str | None, option("3,4", _DICE)] = None,
    dry_run: DryRunOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    session: Annotated[int | None, number("File it under this earlier session, where it was forgotten.")] = None,
    **own: Any,
) -> None:
    how = {"ship": ship, "dry_run": dry_run, "session": session, **_table_dice(dice)}
    result = call_on(api.open_campaign(folder).play, function, **own, **how)
    (_report if isinstance(result, api.Played) else show_result)(result, as_json)
    if isinstance(result, api.Arrival) and not as_json:
        _offer_scene(result)


def _keep_record(
    function: Command,
    /,
    dry_run: DryRunOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
    **own: Any,
) -> None:
    noted = call_on(api.open_campaign(folder).play, function, dry_run=dry_run, **own)
    show_result(noted, as_json)
    _say_recorded(noted)


action = family(_act, "play ")
joint_action = family(_act, "play ", ship=_ShipsOption)
record_keeping = family(_keep_record, "play ")
