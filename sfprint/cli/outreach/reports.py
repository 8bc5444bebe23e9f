"""A ledger's events and standings, as lines of text and as JSON."""

from collections.abc import Iterator
from pathlib import Path
from shlex import quote
from typing import Any

from sfprint.cli.terminal import show, show_table
from sfprint.files.models.plain_data import plain
from sfprint.outreach.ledger.discoveries import WISDOM, describe_find
from sfprint.outreach.ledger.events import Event
from sfprint.outreach.ledger.game import Civilisation, Game, hex_key
from sfprint.outreach.levels import level_name
from sfprint.wording import counted, listed


def event_data(event: Event) -> Any:
    changes = [{**plain(change), "gain": change.gain} for change in event.changes]
    return {**plain(event), "changes": changes, "doubtful": event.doubtful}


def game_data(game: Game) -> dict[str, Any]:
    players = [
        {
            "name": player.name,
            "points": player.points,
            "level": game.level(player),
            "range": game.range(player),
            "guardians": player.guardians,
            "x_chit": player.x_chit,
            "chits_kept": player.chits_kept,
            "bonuses": [event.hex for event in player.bonuses.values()],
        }
        for player in game.players
    ]
    finds = [{"hex": find.hex, "find": find.letter} for find in game.finds.values()]
    scenario = game.scenario.number or None
    return {"name": game.ledger.name, "scenario": scenario, "turn": game.turn, "players": players, "finds": finds}


def event_lines(event: Event) -> Iterator[str]:
    yield f"{event.what}." if event.type in ("turn", "undo") else f"Turn {event.turn}: {event.title}."
    yield from (f"  {change.player}: {change.working or change.gain}" for change in event.changes)
    yield from (f"  {remark}" for remark in (*event.remarks, event.note) if remark)


def _figures(game: Game, player: Civilisation) -> tuple[str, str, str]:
    return f"{player.points:,}", level_name(game.level(player)), str(game.range(player))


def news(before: Game, after: Game, event: Event) -> Iterator[str]:
    """How each player whom it touched now stands."""
    named = {change.player for change in event.changes}
    for was, now in zip(before.players, after.players, strict=True):
        pairs = list(zip(_figures(before, was), _figures(after, now), strict=True))
        if now.name in named or any(old != new for old, new in pairs):
            points, level, reach = (new if new == old else f"{new} (was {old})" for old, new in pairs)
            yield f"{now.name}: points {points}, level {level}, range {reach}"


def advice(before: Game, event: Event, folder: Path | None) -> Iterator[str]:
    """What the players should do next. `folder` is the ledger's, if they had to name it."""
    where = f" -C {quote(str(folder))}" if folder else ""
    if event.chit == "x-found":
        yield before.scenario.x_rule
    if event.type == "fate" and event.fate:
        yield "If it says to lose a level, run:"
        yield f"  sfprint outreach ledger fate {quote(event.changes[0].player)} --halve{where}"
    if event.type != "explore":
        return
    player = before.player(event.changes[0].player)
    claim = f"{quote(player.name)} --hex {quote(event.hex or 'HEX')}{where}"
    if event.find == WISDOM:
        yield "Draw a Wisdom chit. For its points, run this, with --x-chit if its back shows an X:"
        yield f"  sfprint outreach ledger wisdom {claim}"
    elif event.find:
        yield f"Look up {event.find} in 11.2, and put back any exploration chit. On making contact, run:"
        yield f"  sfprint outreach ledger contact {claim} --force {event.find}"
    explored = {hex_key(old.hex) for old, _ in before.entries(player) if old.type == "explore" and old.hex}
    if event.hex and hex_key(event.hex) in explored:
        yield f"Warning: {player.name} has explored hex {event.hex} before. If this is a slip, use `ledger undo`."


def show_standings(game: Game) -> None:
    scenario = f", scenario {game.scenario.number}" if game.scenario.number else ""
    show(f"{game.ledger.name}{scenario}: turn {game.turn}, {counted(len(game.events), 'entry', 'entries')}\n")
    rows = [
        [player.name, *_figures(game, player), game.next_level_at(player), ", ".join(player.distinctions)]
        for player in game.players
    ]
    show_table(["Player", "Points", "Level", "Range", "Next level at", ""], rows)
    if game.finds:
        show()
        finds = [
            [find.hex, describe_find(find.letter), listed(game.paid_by(find)) or "nobody yet"]
            for find in game.finds.values()
        ]
        show_table(["Hex", "Holds", "Claimed by"], finds)
