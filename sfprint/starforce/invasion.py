"""Where a game against the Orions stands: the set-up with its record applied. This draws no chit."""

from dataclasses import dataclass, replace

from sfprint.errors import UserError, suggest
from sfprint.starforce.courses import course
from sfprint.starforce.events import Event, Intent, Move
from sfprint.starforce.fuse import FUSE_CHITS
from sfprint.starforce.orions import Orions
from sfprint.starforce.space import Position


@dataclass(frozen=True)
class Force:
    """Its course runs from `origin` to `home`. Its size is None until the player knows it."""

    letter: str
    at: Position
    origin: Position
    home: str
    size: int | None = None

    @property
    def gone(self) -> bool:
        return self.size == 0


@dataclass(frozen=True)
class Invasion:
    """All that the player knows. `mid_turn` is after a turn's fuse and before its moves."""

    setup: Orions
    forces: dict[str, Force]
    turn: int = 0
    mid_turn: bool = False
    out: tuple[int, ...] = ()
    intent: Intent | None = None
    alerted: bool = False
    combats: int = 0

    @classmethod
    def begun(cls, setup: Orions) -> "Invasion":
        return cls(setup, {one.force: Force(one.force, one.entry, one.entry, one.home) for one in setup.forces})

    @property
    def over(self) -> bool:
        return self.intent == "peaceful" or all(force.gone for force in self.forces.values())

    @property
    def in_cup(self) -> int:
        return FUSE_CHITS - len(self.out)

    def force(self, letter: str) -> Force:
        if letter not in self.forces:
            raise UserError(f"There is no force “{letter[:20]}”.", suggest("", list(self.forces)))
        return self.forces[letter]

    def way_ahead(self, force: Force) -> list[Position]:
        """From where it is to its home system. One thrown out of known space stays where it is."""
        star_map = self.setup.map
        if not star_map.in_known_space(force.at):
            return [force.at]
        home = star_map.named(force.home).position
        plotted = course(star_map.grid, force.origin, home)
        return plotted[plotted.index(force.at) :] if force.at in plotted else course(star_map.grid, force.at, home)

    def after(self, event: Event) -> "Invasion":
        forces = self.forces | {move.force: self._moved(move) for move in event.moves}
        moved = replace(self, forces=forces)
        forces |= {seen.force: replace(moved.force(seen.force), size=seen.size) for seen in event.sightings}
        return replace(
            self,
            forces=forces,
            turn=event.turn,
            mid_turn={"fuse": True, "turn": False}.get(event.type, self.mid_turn),
            out=self._out_after(event),
            intent=event.intent or self.intent,
            alerted=self.alerted or any(seen.by != "player" for seen in event.sightings),
            combats=self.combats + len(event.combats),
        )

    def _moved(self, move: Move) -> Force:
        if move.home is None:
            return replace(self.force(move.force), at=move.to)
        home = self.setup.map.home_named(move.home)
        size = self.forces[move.force].size if move.force in self.forces else 0
        return Force(move.force, move.to, move.to, home.name, size)

    def _out_after(self, event: Event) -> tuple[int, ...]:
        out = self.out if event.drawn is None else (*self.out, event.drawn)
        if event.returned is not None:
            if event.returned not in out:
                raise UserError(f"Chit {event.returned} goes back, but was not out.", "Put back what the file said.")
            at = out.index(event.returned)
            out = out[:at] + out[at + 1 :]
        return out if event.redrawn is None else (*out, event.redrawn)
