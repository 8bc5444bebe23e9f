"""The record of a game against the Orions. It holds results, and only those that the player has been told."""

from typing import Annotated, Any, Literal

from pydantic import Field

from sfprint.files.models.fields import Model, Name, Term
from sfprint.starforce.chits import Chit
from sfprint.starforce.orions import Letter
from sfprint.starforce.setups import FORMAT
from sfprint.starforce.space import WrittenPosition

Intent = Literal["hostile", "peaceful"]
MOST_STARFORCES = 99
Size = Annotated[int, Field(ge=0, le=MOST_STARFORCES)]


class Move(Model):
    """A force's new position. `home` is given when it sets a new course from there."""

    force: Letter
    to: WrittenPosition
    home: Name | None = None


class Sighting(Model):
    force: Letter
    size: Size
    by: Annotated[Literal["contact", "attack", "home", "player"], Term]


class Combat(Model):
    force: Letter
    chit: Chit
    strength: int
    attack: int


class Event(Model):
    """What one command did. A `turn` may follow its own `fuse`, and a `meeting` or a `place` adds to a turn."""

    type: Annotated[Literal["fuse", "turn", "meeting", "place", "undo"], Term]
    turn: Annotated[int, Field(ge=0)] = 0
    drawn: Chit | None = None
    formed: Size = 0
    returned: Chit | None = None
    redrawn: Chit | None = None
    shift: int = 0
    moves: tuple[Move, ...] = ()
    sightings: tuple[Sighting, ...] = ()
    intent: Annotated[Intent, Term] | None = None
    shown_by: Annotated[Literal["fuse", "contact", "attack"], Term] | None = None
    combats: tuple[Combat, ...] = ()

    @property
    def data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class Log(Model):
    format: int = FORMAT
    events: tuple[Event, ...] = ()
