"""Shows what an event did, and how things then stand."""

from collections.abc import Iterable
from typing import Any

from sfprint.campaign.hazard_odds import reprint_warnings
from sfprint.campaign.sessions import Entry
from sfprint.cli.play.table import Table
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.files.plain_data import plain
from sfprint.starfaring.hazard_words import summary_of
from sfprint.starfaring.hazards import Impact
from sfprint.starfaring.play.events import Line, Throw
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning
from sfprint.starfaring.play.journeys import bites, shield_now
from sfprint.starfaring.ships import CRYSTALS, is_raider
from sfprint.starfaring.travel import STANDARDS


def entry_shape(entry: Entry) -> dict[str, Any]:
    return {"session": entry.session.number, "number": entry.number, **plain(entry.event)}


def show_transcript(game: Game | None, transcript: Iterable[Line | Throw], margin: str = "") -> None:
    """With a game of several ships, each line says whose it is."""
    names = {key: f"{ours.name}: " for key, ours in game.ships.items()} if game and game.before.ships[1:] else {}
    for part in transcript:
        if isinstance(part, Throw):
            show(f"{margin}    {part.reason}. {part.dice}: {' '.join(map(str, part.faces))} = {part.total}")
        else:
            money = "" if part.amount is None else f": {part.amount:+,} mc."
            secret = "(GM) " if part.secret and part.kind != "shot" else ""
            indent = "  " if part.kind == "shot" and not part.text.startswith("Turn ") else ""
            whose = names.get(part.ship or "", "")
            show(f"{margin}{indent}{secret}{whose}{part.text.removeprefix(whose)}{money}")


def fighting_trim(ours: ShipInPlay) -> str:
    ship = ours.ship
    if is_raider(ship):
        left = ship.rating_now("vishnu") * STANDARDS - ship.state.soaked
        return f"weapon {ship.rating_now('shiva') * STANDARDS:,}, can take {max(0, left):,}"
    crystals = ", ".join(f"{name.title()} {ship.rating_now(name)}" for name in CRYSTALS)
    return f"{crystals}, engine {ship.warp_now}, {len(ours.living)} aboard"


def show_trouble(ours: ShipInPlay) -> None:
    """The stat block that it is stopped at, or the fight that it is in."""
    state = ours.state
    flag = f" --ship {ours.ship.id}" if ours.game.before.ships[1:] else ""
    if fight := state.fight:
        show(f"Turn {fight.turn + 1} of the fight will be at {fight.miles:,} miles.")
        for other in ours.game.ships.values():
            if other.state.fight and other.state.fight.battle == fight.battle:
                show(f"  {other.name}: {fighting_trim(other)}")
        say(f"Next: sfprint play fight{flag}, with --flee, --to-the-end or --odds if you like.")
    elif hazard := state.hazard:
        track = "Subspace" if state.space == "subspace" else "normal space"
        show(f"{hazard.title.upper()}, {track} turn {hazard.turn:,}")
        for detail in filter(None, summary_of(hazard).replace("\N{NO-BREAK SPACE}", " ").split("; ")):
            show(f"  {detail}")
        if isinstance(hazard, Impact):
            show(f"  Her shield is {shield_now(ours):,}.")
        elif not bites(ours, hazard):
            show("  That is not so here, and nothing will happen.")
        battle = (
            f" To give orders, or see the --odds: sfprint play fight{flag}"
            if hazard.type in ("slish", "berserker")
            else ""
        )
        say(f"Next: sfprint play resolve{flag}, or add --skip if you deal with it yourself.{battle}")
    elif state.journey:
        say(f"To go on: sfprint play resume{flag}")


def say_recorded(entry: Entry, *, dry_run: bool) -> None:
    if dry_run:
        say("This was a dry run: nothing is recorded.")
    elif entry.number == 1:
        say(f"Session {entry.session.number} is started, in {entry.session.path}.")


def report(table: Table, entry: Entry) -> None:
    game = table.game
    ours = game.ships.get(table.actor or "")
    for doubt in (*table.record.history.warnings(3), *reprint_warnings(table.record.folder, game.before)):
        if entry.type != "set":
            warn(doubt)
    for warning in game.warnings:
        warn(warning)
    if table.as_json:
        now = {"hazard": plain(ours.state.hazard), "state": plain(ours.state), "cash": ours.ship.cash} if ours else {}
        show_json(entry_shape(entry) | now | {"recorded": not table.record.dry_run, "warnings": game.warnings})
    else:
        show_transcript(game, game.transcript)
        if ours and any(line.amount is not None for line in entry.event.story):
            show(f"{ours.name} has {ours.ship.cash:,} mc., and owes {ours.ship.loan.owed:,}.")
        if ours and entry.type != "note":
            show_trouble(ours)
    if ours and (threat := lenders_warning(ours)) in (line.text for line in entry.event.story):
        warn(f"{threat} To pay, run: sfprint play repay")
    say_recorded(entry, dry_run=table.record.dry_run)
