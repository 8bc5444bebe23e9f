"""What a session file holds. `docs/session-format.md` describes it for other readers."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from sfprint.files.models.fields import Count, Id, Model, Term
from sfprint.starfaring.travel import Space

SESSION_FORMAT = 1
START = "start"
EventType = Literal[
    "start", "note", "undo", "set", "travel", "wait", "survey", "home", "resume", "resolve", "trip", "fight",
    "contact", "reveal", "share", "psi", "dose", "save", "nullify", "scan",
    "repay", "remortgage", "buy", "repair", "upgrade", "tune", "hire", "dismiss",
]  # fmt: skip
LineKind = Literal["log", "find", "hazard", "fight", "shot", "death", "money", "loan", "note", "ruling"]


class Throw(Model):
    """One roll of the dice, and why it was made."""

    reason: str
    dice: str
    faces: tuple[int, ...]
    total: int


class Line(Model):
    """One sentence of the story. Unless it is `secret`, its ship's players read it; with no ship, all do."""

    kind: Annotated[LineKind, Term]
    text: str
    ship: Id | None = None
    clock: Count | None = None
    amount: int | None = None
    secret: bool = False

    def known_to(self, ship_id: str) -> bool:
        return not self.secret and self.ship in (None, ship_id)


class Meeting(Model):
    """A black box on a hazard track."""

    space: Space
    turn: Count
    type: str


class Effect(Model):
    """A change to one field of a thing, or a whole thing made or removed."""

    id: Id
    field: str = ""
    old: Any = None
    new: Any = None
    aboard: Id | None = None
    made: dict[str, Any] | None = None
    removed: bool = False

    @model_validator(mode="after")
    def _do_one_thing(self) -> Self:
        if bool(self.field) + (self.made is not None) + self.removed != 1:
            raise ValueError("This effect does not say what it changes.", "Give it one of field, made and removed.")
        return self


class Event(Model):
    """The story comes last and is required, so that a file cut short in the middle of an event is noticed."""

    type: Annotated[EventType, Term]
    ship: Id | None = None
    title: str = ""
    date: str = ""
    about: tuple[Id, ...] = ()
    met: tuple[Meeting, ...] = ()
    settles: tuple[str, ...] = ()
    rolls: tuple[Throw, ...] = ()
    effects: tuple[Effect, ...] = ()
    story: Annotated[tuple[Line, ...], Field(min_length=1)]


class SessionFile(Model):
    format: int = Field(ge=1, le=SESSION_FORMAT)
    events: tuple[Event, ...]
