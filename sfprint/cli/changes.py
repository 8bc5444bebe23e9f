"""What the commands that change a campaign share: load, revise, save, and say what is new to worry about."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shlex import quote

from sfprint.campaign.editing.revisions import Revision
from sfprint.campaign.folder import find_campaign
from sfprint.campaign.json_output import thing_json
from sfprint.campaign.record.history import replayed
from sfprint.campaign.record.sessions import ids_in_play, read_sessions
from sfprint.campaign.storage.saving import editing
from sfprint.cli.listings import list_crew, list_ship, list_systems
from sfprint.cli.terminal import say, show, show_json, show_table, warn
from sfprint.documents.parts.phrases import biology
from sfprint.errors import UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.species import Species
from sfprint.starfaring.systems import System
from sfprint.starfaring.warnings import warnings_about
from sfprint.starfaring.world import AnyThing, Campaign
from sfprint.wording import counted, those_true

_MOST_WARNINGS = 20


def _warn_of_new_warnings(before: Campaign, after: Campaign) -> None:
    known = {warning.cause for warning in warnings_about(before)}
    warnings = [warning for warning in warnings_about(after) if warning.cause not in known]
    for warning in warnings[:_MOST_WARNINGS]:
        warn(UserError(warning.cause, warning.cure))
    if warnings[_MOST_WARNINGS:]:
        say(f"sfprint check lists {counted(len(warnings) - _MOST_WARNINGS, 'more warning')}.")


@contextmanager
def revising(given: Path | None, *, dry_run: bool = False) -> Iterator[Revision]:
    """Nothing is written unless the whole block succeeds."""
    with editing(folder := find_campaign(given)) as file:
        today = replayed(file.world, sessions := read_sessions(folder)).campaign
        yield (revision := Revision(file.world, today, ids_in_play(folder)))
        changed = revision.finished()
        if not dry_run and changed != file.world:
            replayed(changed, sessions)  # refuses a change that recorded play could not be laid over
            file.save(changed)
    _warn_of_new_warnings(revision.world, changed)


def say_how_to_print(given: Path | None) -> None:
    say(f"To bring the pages up to date, run: sfprint print{f' {quote(str(given))}' if given else ''}")


def show_thing(thing: AnyThing, revision: Revision, *, as_json: bool) -> None:
    if as_json:
        show_json(thing_json(thing))
    elif isinstance(thing, System):
        list_systems([thing], revision.rules)
        show(thing.description)
    elif isinstance(thing, Ship):
        list_ship(thing, thing.crew)
    elif isinstance(thing, Character):
        list_crew([thing])
    elif isinstance(thing, Species):
        show(f"{thing.name}: {biology(thing.basis, thing.shape)}. {thing.body} {thing.custom}")
        show_table([name.replace("_", " ").title() for name in thing.dice], [list(thing.dice.values())])
    else:
        finds = ", ".join(those_true({"habitable": thing.habitable, "heavy metals": thing.heavy_metals}))
        show_table(
            ("Id", "Type", "Gravity", "Moons", "Finds"),
            [(thing.id, thing.type, thing.gravity or "–", thing.moons, finds)],
        )


def report(news: str, thing: AnyThing, revision: Revision, given: Path | None, *, as_json: bool) -> None:
    say(news)
    show_thing(thing, revision, as_json=as_json)
    if (
        isinstance(thing, System)
        and thing.intelligent
        and all(people.home != thing.id for people in revision.species.values())
    ):
        say(f"To give its intelligent life a name and customs, run: sfprint add species --home {thing.id}")
    say_how_to_print(given)
