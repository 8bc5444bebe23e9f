"""The record itself: start, note, status, log, undo, amend and set."""

from typing import Annotated, Any

import typer

from sfprint import api
from sfprint.cli.options import FolderOption, JsonOption, command
from sfprint.cli.parameters import argument, flag, number, option
from sfprint.cli.play.actions import ShipOption, action, joint_action, record_keeping, say_what_next
from sfprint.cli.terminal import say, show_result, warn

app = typer.Typer()


@record_keeping(app, 'start --title "First light" --date "12 May"')
def start(
    play: "api.Play",
    /,
    title: Annotated[str, option("TEXT", "Its heading in every journal.")] = "",
    date: Annotated[str, option("TEXT", "When it was played, written as you like.")] = "",
    ship: Annotated[str | None, typer.Option("--ship", hidden=True)] = None,
    **how: Any,
) -> "api.Noted":
    """Begin a new session."""
    return play.start(title, date, **how)


@joint_action(app, 'note "The captain lost the toss."', 'note --secret "The cook is a spy."')
def note(
    play: "api.Play",
    /,
    text: Annotated[list[str], argument("TEXT", "Markdown.")],
    secret: Annotated[bool, flag("--secret", "For the GM’s journal alone.")] = False,
    **how: Any,
) -> "api.Played":
    """Write in the journals: all, or with --ship just one."""
    played = play.note(" ".join(text), secret=secret, **how)
    if played.game.fleet[1:] and not (played.ship or secret):
        say("Every ship’s journal has this note. For one ship alone, undo it and add --ship.")
    return played


@command(app, "play status", "play status --ship wayfarer --json")
def status(ship: ShipOption = None, folder: FolderOption = None, as_json: JsonOption = False) -> None:
    """Show where each ship is, and how it stands."""
    now = api.open_campaign(folder).play.status(ship)
    warn(*now.warnings)
    show_result(now, as_json)
    for ours in () if as_json else now.ships:
        if ours.state.pursuer:
            say(f"To try to drive the Kthulhu off {ours.name}: sfprint play resolve")
        say_what_next(ours)


@command(app, "play log", "play log --session 2 --all")
def log(
    session: Annotated[int | None, number("Just this session.")] = None,
    everything: Annotated[bool, flag("--all", "With every roll, and what was undone.")] = False,
    ship: ShipOption = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """List what has been recorded."""
    recorded = api.open_campaign(folder).play.log(session=session, ship=ship, everything=everything)
    show_result(recorded, as_json)
    if not (recorded.events or as_json):
        say("Nothing is recorded. Begin with: sfprint play start")


@record_keeping(app, "undo", "undo 2.5")
def undo(
    event: Annotated[str | None, argument("[EVENT]", "Its number in play log.  [default: the latest]")] = None,
    force: Annotated[bool, flag("--force", "Even if later events rest on it. They stay as they are.")] = False,
    ship: ShipOption = None,
) -> None:
    """Take back the latest event, or any other."""


@record_keeping(app, 'amend 2.1 --title "Landfall"', 'amend 2.7 "The cook did it."', "amend 3.2 --session 2")
def amend(
    play: "api.Play",
    /,
    event: Annotated[str, argument("EVENT", "Its number in play log.")],
    words: Annotated[list[str] | None, argument("[TEXT]", "New words for a note, or for any other line.")] = None,
    text: Annotated[str | None, option("TEXT", "The same as TEXT.", "--text")] = None,
    line: Annotated[int, number("Which of the event’s lines.")] = 1,
    title: Annotated[str | None, option("TEXT", "For a session’s start.", "--title")] = None,
    date: Annotated[str | None, option("TEXT", "For a session’s start.", "--date")] = None,
    session: Annotated[int | None, number("The session in whose story it belongs.")] = None,
    **how: Any,
) -> "api.Noted":
    """Reword an event, or move it to another session."""
    text = " ".join(words) if words else text
    return play.amend(event, text, line=line, title=title, date=date, session=session, **how)


@action(
    app,
    "set Ilsa wounds=3 mentality-=4",
    "set Ilsa dead=true",
    "set Wayfarer damage.shiva=2 damage.engine=1 cash+=500",
    'set Wayfarer "equipment+=Alien flute"',
    'set Ilsa wounds+=1d6 --why "Ilsa held the airlock door."',
    "set Medusa crystals=true",
)
def set_(
    play: "api.Play",
    /,
    thing: Annotated[str, argument("THING", "A ship, character, system, planet or species.")],
    values: Annotated[list[str], argument("FIELD=VALUE...", "+= adds, and -= takes away. A number may be dice.")],
    why: Annotated[str | None, option("TEXT", "What happened, for the journal and the accounts.")] = None,
    **how: Any,
) -> "api.Played":
    """Record whatever you rule.

    Any key of campaign.yaml can be set, and so can a character’s wounds, radiation, psi_spent and dead, and a
    ship’s damage.brahma, damage.shiva, damage.vishnu, damage.engine, kills, owed, lost and seized.
    """
    words = next((at for at, value in enumerate(values) if "=" in value), 0)  # a name may come without its quotes
    return play.set(" ".join([thing, *values[:words]]), values[words:], why=why or "", **how)
