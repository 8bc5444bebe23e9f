"""The record itself: start, note, status, log, undo and set."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sfprint.cli.options import FolderOption, JsonOption, examples, number, typeable
from sfprint.cli.play.actions import DryRunOption, ShipOption, action, play
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import WrongCall

if TYPE_CHECKING:
    from sfprint.campaign.record.sessions import RecordedEvent
    from sfprint.cli.play.table import Table


def _ship_id(folder: Path, ship: str | None) -> str | None:
    """Found without replaying, so that the log and undo still work when that fails."""
    from sfprint.campaign.lookup import find_ship
    from sfprint.campaign.storage.loading import load_world

    return None if ship is None else find_ship(load_world(folder), ship).id


def _report(entry: "RecordedEvent", *, dry_run: bool, as_json: bool) -> None:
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
    from sfprint.campaign.record.recording import recording
    from sfprint.files.models.fields import on_one_line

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
        table.game.narrate("note", words, secret=secret)
        if len(table.game.fleet) > 1 and not secret:
            say("Every ship’s journal has this note. For one ship alone, undo it and add --ship.")


@play.command(epilog=examples("play status", "play status --ship wayfarer --json"))
def status(ship: ShipOption = None, folder: FolderOption = None, as_json: JsonOption = False) -> None:
    """Show where each ship is, and how it stands."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.record.recording import Recorder
    from sfprint.campaign.record.sessions import stray_files
    from sfprint.cli.play.status import show_status, status_shape
    from sfprint.cli.play.table import Table

    record = Recorder(find_campaign(folder), dry_run=True)
    table = Table(record, record.game(), ship, as_json=as_json)
    for warning in (*table.doubts(), *stray_files(record.folder)):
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
    from sfprint.campaign.record.sessions import read_sessions, refuse_unknown_session
    from sfprint.cli.play.logs import listed_entries, show_log

    folder = find_campaign(folder)
    sessions = read_sessions(folder, cache=True)
    if session:
        refuse_unknown_session(folder, session, len(sessions))
    entries = listed_entries(sessions, session, _ship_id(folder, ship), everything=everything)
    show_log(entries, everything=everything, as_json=as_json)


@play.command(epilog=examples("play undo"))
def undo(
    ship: ShipOption = None, dry_run: DryRunOption = False, folder: FolderOption = None, as_json: JsonOption = False
) -> None:
    """Take back the latest event. Repeat to go further."""
    from sfprint.campaign.folder import find_campaign
    from sfprint.campaign.record.recording import recording

    with recording(find_campaign(folder), dry_run=dry_run) as record:
        entry = record.undo(_ship_id(record.folder, ship))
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
    found = table.thing(" ".join([thing, *values[:words]]))
    owner = owner_of(table.game, found)
    if owner and not owner.is_opponent:
        table.acting(owner)
    rule(table.game, found, [typeable(value) for value in values[words:]])
