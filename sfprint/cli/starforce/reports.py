"""Tells the player how a game against the Orions stands. Nothing here is given a hidden chit."""

from collections.abc import Iterator
from typing import Any

from sfprint.cli.terminal import say, show, show_json, show_table
from sfprint.starforce.folders import Game, Played
from sfprint.starforce.fuse import FUSE_CHITS
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.narration import force_rows, told_event, told_game


def report(game: Game, played: Played, *, undone: bool, as_json: bool) -> None:
    if as_json:
        show_json({**_state(game.now), "undone" if undone else "event": played.event.data})
        return
    _show_turn(f"{'Undone, from turn' if undone else 'Turn'} {played.event.turn}", told_event(*played))
    _show_state(game.now)
    if not undone:
        for hint in _hints(game.now, played):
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
        "fuse": {"out": now.out, "in_cup": FUSE_CHITS - len(now.out)},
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
    show(f"Intent: {now.intent}." if now.intent else f"Chits out: {out}. In the cup: {FUSE_CHITS - len(now.out)}.")


def _hints(now: Invasion, played: Played) -> Iterator[str]:
    """The program does not know where the player's own ships are, so it asks."""
    if now.over:
        return
    if now.mid_turn:
        yield "Make your move, then finish the turn with: sfprint starforce turn"
    if played.event.type != "turn":
        return
    for move in played.event.moves:
        system = now.setup.map.system_at(move.to)
        if not system or now.force(move.force).gone:
            continue
        if system.rank == "home":
            yield f"To fight at {system.name}, allocate, then run this with: --same-turn --attack {move.force}"
        else:
            yield (
                f"Force {move.force} is at {system.name}. "
                f"If you have anything there, run this with: --same-turn --contact {move.force}"
            )
