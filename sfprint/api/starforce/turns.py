"""Plays the Orions. No result holds a hidden chit."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.results import Json, Listing, Summary
from sfprint.errors import Cure, Place, WrongCall
from sfprint.files.locks import locked
from sfprint.starforce.folders import find_game
from sfprint.starforce.games import Game, Played
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.maps import System
from sfprint.starforce.narration import force_rows, told_event, told_game
from sfprint.starforce.space import Position
from sfprint.starforce.turns import Orders, draw_fuse, place_force, play_meeting, play_turn


def _state_json(now: Invasion) -> Json:
    forces = [
        {"force": force.letter, "at": str(force.at), "home": force.home, "size": force.size}
        for force in now.forces.values()
    ]
    fuse = {"out": now.out, "in_cup": now.in_cup}
    return {
        "turn": now.turn,
        "intent": now.intent,
        "over": now.over,
        "alerted": now.alerted,
        "fuse": fuse,
        "forces": forces,
    }


def _state_summary(now: Invasion) -> Summary:
    if not now.over:
        yield ""
        yield Listing(["Force", "Position", "Size", "Course"], force_rows(now))
        out = " ".join(map(str, now.out)) or "none"
        yield f"Intent: {now.intent}." if now.intent else f"Chits out: {out}. In the cup: {now.in_cup}."


class Turn(NamedTuple):
    now: Invasion
    played: Played
    undone: bool = False

    def possible_meetings(self) -> Iterator[tuple[str, System]]:
        """Each force that has not fought, and is at a home system or has just reached another."""
        event = self.played.event
        moved, fought = {move.force for move in event.moves}, {combat.force for combat in event.combats}
        for letter, force in self.now.forces.items():
            system = self.now.setup.map.system_at(force.at)
            present = event.type == "turn" and not force.gone and letter not in fought
            if system and present and (system.rank == "home" or letter in moved):
                yield letter, system

    def json(self) -> Json:
        return {**_state_json(self.now), "undone" if self.undone else "event": self.played.event.data}

    def summary(self) -> Summary:
        title = f"{'Undone, from turn' if self.undone else 'Turn'} {self.played.event.turn}"
        yield "\n  ".join([title, *told_event(*self.played)])
        yield from _state_summary(self.now)


class Record(NamedTuple):
    now: Invasion
    history: list[Played]

    def json(self) -> Json:
        return {**_state_json(self.now), "events": [played.event.data for played in self.history]}

    def summary(self) -> Summary:
        for turn, lines in told_game(self.history).items():
            yield "\n  ".join([f"Turn {turn}" if turn else "Before the first turn", *lines])
        if not self.history:
            yield "Nothing has been played yet."
        yield from _state_summary(self.now)


def _letters(typed: Sequence[str]) -> tuple[str, ...]:
    """A force is its letter, in either case. The first five also answer to 1 to 5."""
    words = [word.strip().upper() for text in typed for word in text.split(",")]
    if wrong := [word for word in words if not re.fullmatch("[A-Z1-5]", word)]:
        raise WrongCall(f"“{wrong[0][:20]}” is not a force.", "Give its letter: the first five are A to E.")
    return tuple(word.translate(str.maketrans("12345", "ABCDE")) for word in words)


class OrionsGame:
    """By its kit's folder. With none: the one that we are in, or the only one in `output/`."""

    def __init__(self, folder: str | Path | None = None) -> None:
        self.folder = find_game(None if folder is None else Path(folder))

    def _step(self, step: Callable[[Game], Played]) -> Turn:
        with locked(self.folder):
            played = step(game := Game(self.folder))
        return Turn(game.now, played)

    @checked_arguments
    def turn(
        self,
        *,
        formed: Annotated[int, Between(0, 99)] = 0,
        returned: Annotated[int, Between(0, 9)] | None = None,
        contact: Sequence[str] = (),
        attack: Sequence[str] = (),
        hold: Sequence[str] = (),
    ) -> Turn:
        """The Orions' side of a turn, given what the player did in theirs."""
        orders = Orders(formed, returned, _letters(contact), _letters(attack), _letters(hold))
        if returned is not None and not formed:
            cure = Cure("formed", "Say how many you formed, or return no chit.")
            raise WrongCall("A chit goes back only when you form StarForces.", cure)
        return self._step(lambda game: game.record(play_turn(game.now, game.secrets, orders)))

    def draw_fuse(self) -> Turn:
        """Ahead of the turn, to see it before moving."""
        return self._step(lambda game: game.record(draw_fuse(game.now, game.secrets)))

    @checked_arguments
    def meet(self, *, contact: Sequence[str] = (), attack: Sequence[str] = ()) -> Turn:
        """Add a contact or a round of combat to the turn just played."""
        orders = Orders(0, None, _letters(contact), _letters(attack), ())
        return self._step(lambda game: game.record(play_meeting(game.now, game.secrets, orders)))

    def undo(self) -> Turn:
        return self._step(Game.undo)._replace(undone=True)

    @checked_arguments
    def place(
        self,
        force: str,
        *,
        at: str | None = None,
        size: Annotated[int, Between(0, 99)] | None = None,
        home: str | None = None,
    ) -> Turn:
        """Say where a force now is, as in 2326/+17, or its size, or its goal. A new letter splits one off."""
        letter, *others = _letters([force])
        if others or (at, size, home) == (None, None, None):
            raise WrongCall(
                "Name one force, and what has become of it.", Cure("place", "Give its place, size or goal.")
            )
        try:
            position = None if at is None else Position.parse(at)
        except ValueError as error:
            raise WrongCall(error.args[0], error.args[1], Place(field="at")) from None
        return self._step(lambda game: game.record(place_force(game.now, letter, position, size, home)))

    def record(self) -> Record:
        game = Game(self.folder)
        return Record(game.now, game.history)
