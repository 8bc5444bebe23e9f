"""Tells the player how a game against the Orions stands. Nothing here is given a hidden chit."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sfprint.cli.terminal import say, show, show_json, show_table
from sfprint.starforce.games import Game, Played
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.narration import force_rows, told_event, told_game


def report(game: Game, played: Played, folder: Path | None, *, undone: bool, as_json: bool) -> None:
    """`folder` is the kit's, if the player had to name it."""
    if as_json:
        show_json({**_state(game.now), "undone" if undone else "event": played.event.data})
        return
    _show_turn(f"{'Undone, from turn' if undone else 'Turn'} {played.event.turn}", told_event(*played))
    _show_state(game.now)
    if not undone:
        for hint in _hints(game.now, played, folder):
            say(hint)


def report_game(game: Game, *, as_json: bool) -> None:
    if as_json:
        show_json({**_state(game.now), "events": [played.event.data for played in game.history]})
        return
    for turn, lines in told_game(game.history).items():
        _show_turn(f"Turn {turn}" if turn else "Before the first turn", lines)
    if not game.history:
        show("Nothing has been played yet.")
    _show_state(game.now)


def _state(now: Invasion) -> dict[str, Any]:
    forces = [
        {"force": force.letter, "at": str(force.at), "home": force.home, "size": force.size}
        for force in now.forces.values()
    ]
    return {
        "turn": now.turn,
        "intent": now.intent,
        "over": now.over,
        "alerted": now.alerted,
        "fuse": {"out": now.out, "in_cup": now.in_cup},
        "forces": forces,
    }


def _show_turn(title: str, lines: list[str]) -> None:
    show("\n  ".join([title, *lines]))


def _show_state(now: Invasion) -> None:
    if now.over:
        return
    show()
    show_table(["Force", "Position", "Size", "Course"], force_rows(now))
    out = " ".join(map(str, now.out)) or "none"
    show(f"Intent: {now.intent}." if now.intent else f"Chits out: {out}. In the cup: {now.in_cup}.")


def _hints(now: Invasion, played: Played, folder: Path | None) -> Iterator[str]:
    """The program does not know where the player's own ships are, so it asks."""
    if now.over:
        return
    turn = "sfprint starforce turn" + (f" -C {shlex.quote(str(folder))}" if folder else "")
    if now.mid_turn:
        yield f"Make your move, then finish the turn with: {turn}"
    if played.event.type != "turn":
        return
    moved = {move.force for move in played.event.moves}
    fought = {combat.force for combat in played.event.combats}
    for letter, force in now.forces.items():
        system = now.setup.map.system_at(force.at)
        if not system or force.gone or letter in fought:
            continue
        if system.rank == "home":
            yield f"To fight at {system.name}, allocate, then run: {turn} --same-turn --attack {letter}"
        elif letter in moved:
            yield f"Force {letter} is at {system.name}. If you have anything there, run:"
            yield f"  {turn} --same-turn --contact {letter}"
