"""Adds an event to a ledger, and says what came of it."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from sfprint.cli.options import chosen_seed
from sfprint.cli.terminal import say, show, show_json, warn
from sfprint.errors import UserError, WrongCall

if TYPE_CHECKING:
    from sfprint.outreach.ledger.events import Event
    from sfprint.outreach.ledger.game import Game
    from sfprint.outreach.ledger.throws import Throws


class Entry(NamedTuple):
    """What the user has said about an event, apart from what happened."""

    folder: Path | None
    corrections: Path | None
    as_json: bool
    turn: int | None = None
    note: str = ""
    seed: str | None = None

    def record(self, decide: Callable[["Game", "Throws"], "Event"]) -> None:
        from sfprint.cli.outreach import reports
        from sfprint.outreach.ledger import storage

        path = storage.LEDGERS.find(self.folder)
        before, event = storage.record(path, lambda game: self._completed(game, decide), self.corrections)
        after = before.after(event)
        for warning in before.warnings:
            warn(warning)
        if self.as_json:
            show_json({"event": reports.event_data(event), **reports.game_data(after)})
            return
        show("\n".join([*reports.event_lines(event), *reports.news(before, after, event)]))
        for advice in reports.advice(before, event, self.folder):
            say(advice)

    def _completed(self, game: "Game", decide: Callable[["Game", "Throws"], "Event"]) -> "Event":
        from sfprint.dice.streams import Dice
        from sfprint.files.models.fields import on_one_line
        from sfprint.outreach.ledger.events import LONGEST_NOTE
        from sfprint.outreach.ledger.throws import Throws

        note = on_one_line(self.note)
        if len(note) > LONGEST_NOTE:
            raise WrongCall(f"--note passes the limit of {LONGEST_NOTE:,} letters.", "Shorten it.")
        if self.turn and self.turn < game.turn:
            cure = "Leave out the turn to record it now, or go back with `ledger undo`."
            raise UserError(f"The game has passed turn {self.turn}, and is in turn {game.turn}.", cure)
        throws = Throws(lambda: Dice(chosen_seed(self.seed)).at("outreach", "ledger", len(game.events)))
        event = decide(game, throws)
        turn = max(event.turn, self.turn or game.turn)
        return event.model_copy(update={"turn": turn, "note": note, "dice": throws.faces})
