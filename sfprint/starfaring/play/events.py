"""What a session file holds. `docs/session-format.md` describes it for other readers."""

from contextlib import suppress
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field, StringConstraints, model_validator

from sfprint.files.formats import FORMAT_2, format_needed
from sfprint.files.models.fields import Count, Id, Model, Term
from sfprint.starfaring.travel import Space

SESSION_FORMAT = 2  # the newest
START, AMEND = "start", "amend"
APPEND = ".+"  # after a field's name, in an effect that adds to a list
_Format1Type = Literal[
    "start", "note", "undo", "set", "travel", "wait", "survey", "home", "resume", "resolve", "trip", "fight",
    "contact", "reveal", "share", "psi", "dose", "save", "nullify", "scan",
    "repay", "remortgage", "buy", "repair", "upgrade", "tune", "hire", "dismiss",
]  # fmt: skip
EventType = Literal[
    _Format1Type,
    "amend", "transfer", "pay", "abandon", "rescue",
    "scene",
    "give", "thread",
    "tow", "promote", "skirmish", "service", "lift",
]  # fmt: skip
_Format1Kind = Literal["log", "find", "hazard", "fight", "shot", "death", "money", "loan", "note", "ruling"]
LineKind = Literal[_Format1Kind, "scene"]
Label = Annotated[str, StringConstraints(pattern=r"^[0-9]{1,6}\.[0-9]{1,9}$")]  # 2.5 is event 5 of session 2
SessionNumber = Annotated[int, Field(ge=1, le=999_999)]


class Throw(Model):
    """One roll of the dice, and why it was made."""

    reason: str
    dice: str
    faces: tuple[int, ...]
    total: int


class Line(Model):
    """One sentence of the story. Unless it is `secret`, its ship's players read it; with no ship, all do.

    It belongs to the career of everyone that it names in full, and of those in `who`. `figures` go in the margin.
    """

    kind: Annotated[LineKind, Term]
    text: str
    ship: Id | None = None
    clock: Count | None = None
    amount: int | None = None
    secret: bool = False
    who: Annotated[tuple[Id, ...], FORMAT_2] = ()
    figures: Annotated[tuple[str, ...], FORMAT_2] = ()

    @property
    def with_figures(self) -> str:
        """For where there is no margin."""
        return f"{self.text} ({'; '.join(self.figures)})" if self.figures else self.text

    def known_to(self, ship_id: str) -> bool:
        return not self.secret and self.ship in (None, ship_id)


class Meeting(Model):
    """A black box on a hazard track."""

    space: Space
    turn: Count
    type: str
    ship: Annotated[Id | None, FORMAT_2] = None  # where several fly together


class Effect(Model):
    """A change to one field of a thing, or a whole thing made, removed, or moved `aboard` another ship."""

    id: Id
    field: str = ""
    old: Any = None
    new: Any = None
    aboard: Id | None = None
    made: dict[str, Any] | None = None
    removed: bool = False
    moved: Annotated[bool, FORMAT_2] = False

    @model_validator(mode="after")
    def _do_one_thing(self) -> Self:
        if bool(self.field) + (self.made is not None) + self.removed + bool(self.moved and self.aboard) != 1:
            cure = "Give it one of field, made, removed, and moved with aboard."
            raise ValueError("This effect does not say what it changes.", cure)
        return self

    @property
    def target(self) -> str:
        """The field that it changes, even if by appending."""
        return self.field.removesuffix(APPEND)

    @property
    def added(self) -> list[Any]:
        """To a list. Nothing is added to any other value."""
        if not isinstance(self.new, list):
            return []
        return [item for item in self.new if not isinstance(self.old, list) or item not in self.old]

    @property
    def gain(self) -> int:
        """By how much a number rose, or 0 for any other change."""
        with suppress(TypeError, ValueError):
            return int(self.new) - int(self.old)
        return 0


class Amends(Model):
    """What an `amend` changes in the story of an earlier `event`. `text` is for one `line`, not counting shots."""

    event: Label
    text: str | None = None
    line: Annotated[int, Field(ge=1)] = 1
    title: str | None = None
    date: str | None = None
    session: SessionNumber | None = None


class Event(Model):
    """The story comes last and is required, so that a file cut short in the middle of an event is noticed."""

    type: Annotated[EventType, Term]
    ship: Id | None = None
    title: str = ""
    date: str = ""
    undoes: Annotated[Label | None, FORMAT_2] = None
    amends: Annotated[Amends | None, FORMAT_2] = None
    filed_under: Annotated[SessionNumber | None, FORMAT_2] = None
    about: tuple[Id, ...] = ()
    met: tuple[Meeting, ...] = ()
    settles: tuple[str, ...] = ()
    rolls: tuple[Throw, ...] = ()
    effects: tuple[Effect, ...] = ()
    story: Annotated[tuple[Line, ...], Field(min_length=1)]

    @property
    def deaths(self) -> list[str]:
        """The ids of those who died in it. A file gives its values as text."""
        return [each.id for each in self.effects if each.field == "state.dead" and str(each.new).lower() == "true"]

    @property
    def format(self) -> int:
        """The oldest that has its type and its keys. What its effects write is judged by `effects.format_of`."""
        old = self.type in get_args(_Format1Type) and all(line.kind in get_args(_Format1Kind) for line in self.story)
        return max(1 if old else 2, format_needed(self))


class SessionFile(Model):
    format: int = Field(ge=1, le=SESSION_FORMAT)
    events: tuple[Event, ...]
