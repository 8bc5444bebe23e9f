"""A ledger's events and standings."""

from typing import NamedTuple

from sfprint.api.results import Json, Listing, Summary
from sfprint.files.models.plain_data import plain
from sfprint.outreach.ledger.discoveries import WISDOM, describe_find
from sfprint.outreach.ledger.events import Event
from sfprint.outreach.ledger.game import Civilisation, Game, hex_key
from sfprint.outreach.levels import level_name
from sfprint.wording import counted, listed


def _event_json(event: Event) -> Json:
    changes = [{**plain(change), "gain": change.gain} for change in event.changes]
    return {**plain(event), "changes": changes, "doubtful": event.doubtful}


def _game_json(game: Game) -> Json:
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


def _event_summary(event: Event) -> Summary:
    yield f"{event.what}." if event.type in ("turn", "undo") else f"Turn {event.turn}: {event.title}."
    yield from (f"  {change.player}: {change.working or change.gain}" for change in event.changes)
    yield from (f"  {remark}" for remark in (*event.remarks, event.note) if remark)


def _figures(game: Game, player: Civilisation) -> tuple[str, str, str]:
    return f"{player.points:,}", level_name(game.level(player)), str(game.range(player))


class Standings(NamedTuple):
    """With `history`, its summary begins with every entry."""

    game: Game
    history: bool = False

    def json(self) -> Json:
        return {**_game_json(self.game), "events": list(map(_event_json, self.game.events))}

    def summary(self) -> Summary:
        game = self.game
        if self.history and game.events:
            yield from (*(line for event in game.events for line in _event_summary(event)), "")
        scenario = f", scenario {game.scenario.number}" if game.scenario.number else ""
        yield f"{game.ledger.name}{scenario}: turn {game.turn}, {counted(len(game.events), 'entry', 'entries')}\n"
        rows = [
            [player.name, *_figures(game, player), game.next_level_at(player), ", ".join(player.distinctions)]
            for player in game.players
        ]
        yield Listing(["Player", "Points", "Level", "Range", "Next level at", ""], rows)
        finds = [
            [find.hex, describe_find(find.letter), listed(game.paid_by(find)) or "nobody yet"]
            for find in game.finds.values()
        ]
        if finds:
            yield from ("", Listing(["Hex", "Holds", "Claimed by"], finds))


class Recorded(NamedTuple):
    """An event, and the game `before` it. It has a `seed` if one was given, or if sfprint rolled a die."""

    before: Game
    event: Event
    seed: str | None

    @property
    def found_wisdom(self) -> bool:
        return self.event.type == "explore" and self.event.find == WISDOM

    @property
    def explored_before(self) -> bool:
        """The same player has explored the same hex, which may be a slip."""
        if self.event.type != "explore" or not self.event.hex:
            return False
        entries = self.before.entries(self.before.player(self.event.changes[0].player))
        return hex_key(self.event.hex) in {hex_key(old.hex) for old, _ in entries if old.type == "explore" and old.hex}

    def json(self) -> Json:
        return {"event": _event_json(self.event), **_game_json(self.before.after(self.event))}

    def summary(self) -> Summary:
        """Ends with how each player whom it touched now stands."""
        yield from _event_summary(self.event)
        after = self.before.after(self.event)
        named = {change.player for change in self.event.changes}
        for was, now in zip(self.before.players, after.players, strict=True):
            pairs = list(zip(_figures(self.before, was), _figures(after, now), strict=True))
            if now.name in named or any(old != new for old, new in pairs):
                points, level, reach = (new if new == old else f"{new} (was {old})" for old, new in pairs)
                yield f"{now.name}: points {points}, level {level}, range {reach}"
