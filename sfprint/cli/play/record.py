"""The record itself: start, note, status, log, undo and set."""

from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import FolderOption, JsonOption, examples, number, typeable
from sfprint.cli.play.actions import DryRunOption, ShipOption, action, play
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.campaign.sessions import Entry
    from sfprint.cli.play.table import Table


def _report(entry: "Entry", *, dry_run: bool, as_json: bool) -> None:
    from sfprint.cli.play.reports import entry_shape, say_recorded

    if as_json:
        show_json(entry_shape(entry) | {"recorded": not dry_run})
    else:
        show(entry.event.story[0].text)
    say_recorded(entry, dry_run=dry_run)


@play.command(epilog=examples('play start --title "First light" --date "12 May"'))
def start(
    title: Annotated[str, typer.Option(metavar="TEXT", help="Its heading in every journal.")] = "",
    date: Annotated[str, typer.Option(metavar="TEXT", help="When it was played, written as you like.")] = "",
    ship: Annotated[str | None, typer.Option("--ship", hidden=True)] = None,
    dry_run: DryRunOption = False,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """Begin a new session."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.recording import recording
    from sfprint.files.fields import on_one_line

    with recording(find_campaign(folder), dry_run=dry_run) as record:
        entry = record.start(on_one_line(title), on_one_line(date))
    _report(entry, dry_run=dry_run, as_json=as_json)


@action('note "The captain lost the toss."', 'note --secret "The cook is a spy."')
def note(
    table: "Table",
    text: Annotated[list[str], typer.Argument(metavar="TEXT", help="Markdown.")],
    secret: Annotated[bool, typer.Option("--secret", help="For the GM’s journal alone.")] = False,
) -> None:
    """Write in the journals: all, or with --ship just one."""
    if not (words := typeable(" ".join(text)).strip()):
        raise WrongCall("The note is empty.", 'Put its words in quotes: sfprint play note "Like this."')
    if table.named:
        table.ours().tell("note", words, secret=secret)
    else:
        (table.game.confide if secret else table.game.announce)("note", words)
        if table.game.before.ships[1:] and not secret:
            say("Every ship’s journal has this note. For one ship alone, undo it and add --ship.")


@play.command(epilog=examples("play status", "play status --ship wayfarer --json"))
def status(ship: ShipOption = None, folder: FolderOption = None, as_json: JsonOption = False) -> None:
    """Show where each ship is, and how it stands."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.hazard_odds import reprint_warnings
    from sfprint.campaign.recording import Record
    from sfprint.campaign.sessions import stray_files
    from sfprint.cli.play.status import show_status, status_shape
    from sfprint.cli.play.table import Table

    record = Record(find_campaign(folder), dry_run=True)
    table = Table(record, record.game(), ship, as_json=as_json)
    for warning in (
        *record.history.warnings(3),
        *stray_files(record.folder),
        *reprint_warnings(record.folder, table.game.before),
    ):
        warn(warning)
    if as_json:
        show_json(status_shape(table))
    else:
        show_status(table)


@play.command(epilog=examples("play log", "play log --session 2 --all"))
def log(
    session: Annotated[int | None, number(1, 999_999, "Just this session.", "--session")] = None,
    everything: Annotated[bool, typer.Option("--all", help="With every roll, and what was undone.")] = False,
    ship: ShipOption = None,
    folder: FolderOption = None,
    as_json: JsonOption = False,
) -> None:
    """List what has been recorded."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.loading import load_world
    from sfprint.campaign.lookup import find_loosely
    from sfprint.campaign.sessions import entries_of, read_sessions
    from sfprint.cli.play.reports import entry_shape, show_transcript
    from sfprint.files.event_log import standing

    sessions = read_sessions(folder := find_campaign(folder), cache=True)
    if session and session > len(sessions):
        read_sessions(folder, session)
    ship_id = None if ship is None else find_loosely(load_world(folder).ships, ship, "ship").id
    entries = entries_of(sessions)
    kept = {id(entry) for entry in standing(entries)}
    shown = [
        (entry, id(entry) not in kept and entry.type != "undo")
        for entry in entries
        if (everything or id(entry) in kept) and session in (None, entry.session.number)
        if ship_id is None or any(line.ship in (None, ship_id) for line in entry.event.story)
    ]
    if as_json:
        show_json({"events": [entry_shape(entry) | {"undone": undone} for entry, undone in shown]})
        return
    for entry, undone in shown:
        event = entry.event
        show(f"{entry.session.number}.{entry.number} {event.type} {event.ship or ''}".strip() + " (undone)" * undone)
        told = [line for line in event.story if everything or line.kind != "shot"]
        show_transcript(None, [*told, *(event.rolls if everything else ())], "    ")
    if not shown:
        say("Nothing is recorded. Begin with: sfprint play start")


@play.command(epilog=examples("play undo"))
def undo(
    ship: ShipOption = None, dry_run: DryRunOption = False, folder: FolderOption = None, as_json: JsonOption = False
) -> None:
    """Take back the latest event. Repeat to go further."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.loading import load_world
    from sfprint.campaign.lookup import find_loosely
    from sfprint.campaign.recording import recording

    with recording(folder := find_campaign(folder), dry_run=dry_run) as record:
        entry = record.undo(None if ship is None else find_loosely(load_world(folder).ships, ship, "ship").id)
    _report(entry, dry_run=dry_run, as_json=as_json)


@action(
    "set Ilsa wounds=3 mentality-=4",
    "set Ilsa dead=true",
    "set Wayfarer damage.shiva=2 damage.engine=1 cash+=500",
    'set Wayfarer "equipment+=Alien flute"',
    "set Medusa crystals=true",
)
def set_(
    table: "Table",
    thing: Annotated[str, typer.Argument(metavar="THING", help="A ship, character, system, planet or species.")],
    values: Annotated[list[str], typer.Argument(metavar="FIELD=VALUE...", help="+= adds, and -= takes away.")],
) -> None:
    """Record whatever you rule.

    Any key of campaign.yaml can be set, and so can a character’s wounds, radiation, psi_spent and dead, and a
    ship’s damage.brahma, damage.shiva, damage.vishnu, damage.engine, kills, owed, lost and seized.
    """
    from sfprint.starfaring.play.rulings import owner_of, rule

    # A name of several words may come without its quotes.
    words = next((at for at, value in enumerate(values) if "=" in value), 0)
    found, values = table.thing(" ".join([thing, *values[:words]])), values[words:]
    if (owner := owner_of(table.game, found)) and owner.ship in table.game.before.ships:
        table.acting(owner)
    rule(table.game, found, [typeable(value) for value in values])
