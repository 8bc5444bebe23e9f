"""Shows what an event did, and how things then stand."""

from collections.abc import Iterable
from typing import Any

from sfprint.campaign.record.sessions import RecordedEvent
from sfprint.cli.play.table import Table
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.files.models.plain_data import plain
from sfprint.starfaring.hazard_words import summary_of
from sfprint.starfaring.hazards import Hazard, Impact
from sfprint.starfaring.play.events import Line, Throw
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning
from sfprint.starfaring.play.jumps import space_title
from sfprint.starfaring.play.tracks import bites, shield_now
from sfprint.starfaring.ships import CRYSTALS, is_raider
from sfprint.starfaring.travel import STANDARDS


def entry_shape(entry: RecordedEvent) -> dict[str, Any]:
    return {"session": entry.session.number, "number": entry.number, **plain(entry.event)}


def show_transcript(game: Game | None, transcript: Iterable[Line | Throw], margin: str = "") -> None:
    """With a game of several ships, each line says whose it is."""
    names = {key: f"{ours.name}: " for key, ours in game.ships.items()} if game and len(game.fleet) > 1 else {}
    for part in transcript:
        if isinstance(part, Throw):
            show(f"{margin}    {part.reason}. {part.dice}: {' '.join(map(str, part.faces))} = {part.total}")
        else:
            money = "" if part.amount is None else f": {part.amount:+,} mc."
            secret = "(GM) " if part.secret and part.kind != "shot" else ""
            indent = "  " if part.kind == "shot" and not part.text.startswith("Turn ") else ""
            whose = names.get(part.ship or "", "")
            show(f"{margin}{indent}{secret}{whose}{part.with_figures.removeprefix(whose)}{money}")


def fighting_trim(ours: ShipInPlay) -> str:
    ship = ours.ship
    if is_raider(ship):
        return f"weapon {ship.rating_now('shiva') * STANDARDS:,}, can take {max(0, ours.soak_left):,}"
    crystals = ", ".join(f"{name.title()} {ship.rating_now(name)}" for name in CRYSTALS)
    return f"{crystals}, engine {ship.warp_now}, {len(ours.living)} aboard"


def _show_hazard(ours: ShipInPlay, hazard: Hazard) -> None:
    show(f"{hazard.title.upper()}, {space_title(ours)} turn {hazard.turn:,}")
    for detail in filter(None, summary_of(hazard).replace("\N{NO-BREAK SPACE}", " ").split("; ")):
        show(f"  {detail}")
    if isinstance(hazard, Impact):
        show(f"  Her shield is {shield_now(ours):,}.")
    elif not bites(ours, hazard):
        show("  That is not so here, and nothing will happen.")


def show_trouble(ours: ShipInPlay) -> None:
    """The stat block that it is stopped at, or the fight that it is in."""
    flag = f" --ship {ours.ship.id}" if len(ours.game.fleet) > 1 else ""
    if fight := ours.state.fight:
        show(f"Turn {fight.turn + 1} of the fight will be at {fight.miles:,} miles.")
        for other in ours.game.fighters_in(fight.battle):
            show(f"  {other.name}: {fighting_trim(other)}")
        say(f"Next: sfprint play fight{flag}, with --flee, --to-the-end or --odds if you like.")
    elif hazard := ours.state.hazard:
        _show_hazard(ours, hazard)
        advice = f"Next: sfprint play resolve{flag}, or add --skip if you deal with it yourself."
        if hazard.type in ("slish", "berserker"):
            advice += f" To give orders, or see the --odds: sfprint play fight{flag}"
        say(advice)
    elif ours.state.journey:
        say(f"To go on: sfprint play resume{flag}")


def say_recorded(entry: RecordedEvent, *, dry_run: bool) -> None:
    if dry_run:
        say("This was a dry run: nothing is recorded.")
    elif entry.number == 1:
        say(f"Session {entry.session.number} is started, in {entry.session.path}.")


def report(table: Table, entry: RecordedEvent) -> None:
    game = table.game
    ours = game.ships.get(table.actor or "")
    if entry.type != "set":  # which may have just settled them
        for doubt in table.doubts():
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
    threat = lenders_warning(ours) if ours else ""
    if threat and any(line.text == threat for line in entry.event.story):
        warn(f"{threat} To pay, run: sfprint play repay")
    say_recorded(entry, dry_run=table.record.dry_run)
