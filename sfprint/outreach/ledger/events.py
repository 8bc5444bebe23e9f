"""What a ledger's file holds. An event keeps its dice, its working and its totals, so replay needs no rule."""

from typing import Annotated, Any, Literal

from pydantic import Field, StringConstraints, field_validator

from sfprint.errors import UserError
from sfprint.files.models.fields import Count, Model, Name, Term
from sfprint.files.print_options import PrintOptions
from sfprint.limits import MOST_PLAYERS, MOST_TURNS
from sfprint.outreach.charts import DOUBTFUL
from sfprint.outreach.scenarios import STARTING_POINTS, scenario_named

FORMAT = 1
LONGEST_NOTE = 2_000
Kind = Literal["explore", "wisdom", "contact", "combat", "research", "fate", "adjust", "turn", "undo"]
Chit = Literal["x-found", "x-handed-in", "kept"]


class Player(Model):
    name: Name
    start: Count = STARTING_POINTS
    guardians: bool = False


class Change(Model):
    """`unremarked` says that its event's remarks concern only the other player's change."""

    player: Name
    old: Count
    new: Count
    working: str = ""
    unremarked: bool = False

    @property
    def gain(self) -> int:
        return self.new - self.old


class Event(Model):
    """`find` is what its hex holds, `fate` the letter rolled, and `remarks` name any doubtful or corrected cells."""

    type: Annotated[Kind, Term]
    turn: Annotated[int, Field(ge=1, le=MOST_TURNS)] = 1
    what: str = ""
    hex: Name | None = None
    find: Literal["G", "H", "I", "J", "W"] | None = None
    fate: str = ""
    chit: Annotated[Chit, Term] | None = None
    dice: dict[str, int] = Field(default_factory=dict)
    changes: tuple[Change, ...] = ()
    remarks: tuple[str, ...] = ()
    note: Annotated[str, StringConstraints(max_length=LONGEST_NOTE)] = ""

    @property
    def title(self) -> str:
        """An event written in by hand may not say what happened."""
        return self.what or self.type

    @property
    def doubtful(self) -> bool:
        return any(remark.startswith(DOUBTFUL) for remark in self.remarks)


class Ledger(Model):
    """`corrections` are checked against the tables when the file is opened."""

    format: Annotated[int, Field(ge=1)] = FORMAT
    name: Name
    scenario: str = ""
    players: Annotated[tuple[Player, ...], Field(min_length=1, max_length=MOST_PLAYERS)]
    print: PrintOptions = PrintOptions()
    corrections: Any = None
    events: tuple[Event, ...] = ()

    @field_validator("scenario")
    @classmethod
    def _is_known(cls, name: str) -> str:
        try:
            return name and scenario_named(name).number
        except UserError as error:
            raise ValueError(error.cause, error.cure) from None

    @field_validator("players")
    @classmethod
    def _differ(cls, players: tuple[Player, ...]) -> tuple[Player, ...]:
        names = [player.name.casefold() for player in players]
        for at, player in enumerate(players):
            if names[at] in names[:at]:
                raise ValueError(f"Two players are called {player.name}.", "Give each a name of their own.", at)
        return players
