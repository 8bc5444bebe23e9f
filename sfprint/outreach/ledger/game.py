"""A game as it stands: the ledger's events, applied in order."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil

from sfprint.errors import Cure, Place, UserError, suggest
from sfprint.files.event_log import not_undone
from sfprint.files.names import on_one_line
from sfprint.files.yaml.reading import Steps
from sfprint.outreach.charts import Charts
from sfprint.outreach.ledger.events import Change, Event, Ledger
from sfprint.outreach.levels import level_at, points_for_level, points_for_range, range_at
from sfprint.outreach.scenarios import SCENARIOS, Scenario
from sfprint.wording import counted


def hex_key(name: str) -> str:
    """0412 and 412 are one hex."""
    return "".join(name.casefold().split()).lstrip("0")


@dataclass
class Civilisation:
    """`bonuses` are the events that have paid it a once-only bonus, by hex."""

    name: str
    start: int
    guardians: bool
    points: int
    x_chit: bool = False
    chits_kept: int = 0
    bonuses: dict[str, Event] = field(default_factory=dict)

    @property
    def distinctions(self) -> list[str]:
        kept = f"{counted(self.chits_kept, 'Wisdom chit')} kept"
        marks = {"guardians": self.guardians, "X chit": self.x_chit, kept: self.chits_kept}
        return [mark for mark, held in marks.items() if held]


@dataclass
class Find:
    """What an extraordinary hex holds."""

    hex: str
    letter: str
    x_chit: bool = False
    kept_by: str = ""


class Game:
    """`place` says where a part of the ledger stands in its file."""

    def __init__(self, ledger: Ledger, charts: Charts, place: Callable[[Steps], Place] = lambda _: Place()) -> None:
        self.ledger = ledger
        self.charts = charts
        self._place = place
        self.scenario = SCENARIOS.get(ledger.scenario, Scenario())
        self.players = [Civilisation(one.name, one.start, one.guardians, one.start) for one in ledger.players]
        self.finds: dict[str, Find] = {}
        self.warnings: list[UserError] = []
        self.turn = 1
        self.events = not_undone(ledger.events)
        positions = {id(event): at for at, event in enumerate(ledger.events)}
        for event in self.events:
            self.turn = max(self.turn, event.turn)
            for at, change in enumerate(event.changes):
                self._apply(event, change, ["events", positions[id(event)], "changes", at])

    def after(self, event: Event) -> "Game":
        return Game(self.ledger.model_copy(update={"events": (*self.ledger.events, event)}), self.charts)

    def player(self, name: str) -> Civilisation:
        wanted = on_one_line(name).casefold()
        for player in self.players:
            if player.name.casefold() == wanted:
                return player
        names = [player.name for player in self.players]
        raise UserError(f"There is no player called “{name[:100]}” in {self.ledger.name}.", suggest(name[:100], names))

    def level(self, player: Civilisation) -> int:
        return level_at(self.charts, player.points)

    def range_factor(self, player: Civilisation) -> int:
        return 2 if player.x_chit and self.scenario.x_chit == "doubles-range" else 1

    def range(self, player: Civilisation) -> int:
        return range_at(self.charts, player.points * self.range_factor(player))

    def next_level_at(self, player: Civilisation) -> int:
        return points_for_level(self.charts, self.level(player) + 1)

    def next_range_at(self, player: Civilisation) -> int:
        return ceil(points_for_range(self.charts, self.range(player) + 1) / self.range_factor(player))

    def paid_by(self, find: Find) -> list[str]:
        """The players who have had its bonus."""
        return [player.name for player in self.players if hex_key(find.hex) in player.bonuses]

    def entries(self, player: Civilisation) -> list[tuple[Event, Change]]:
        name = player.name.casefold()
        return [
            (event, change) for event in self.events for change in event.changes if change.player.casefold() == name
        ]

    def points_by_turn(self, player: Civilisation) -> dict[int, int]:
        """The total at the end of each turn that had an entry. Turn 0 is the start."""
        totals = {0: player.start}
        turn = 1
        for event, change in self.entries(player):
            turn = max(turn, event.turn)
            totals[turn] = change.new
        return totals

    def _apply(self, event: Event, change: Change, steps: Steps) -> None:
        try:
            player = self.player(change.player)
        except UserError as error:
            cure = f"{error.cure} To rename a player, change the name all through the file."
            raise UserError(error.cause, cure, self._place(steps)) from None
        if change.old != player.points:
            cause = f"This starts {player.name} from {change.old:,} points, but the lines above give {player.points:,}."
            adjust = Cure("adjust-total", "Its own figures stand. Put the edited line back, and record an adjustment.")
            self.warnings.append(UserError(cause, adjust, self._place(steps)))
        player.points = change.new
        if event.chit == "kept":
            player.chits_kept += 1
        elif event.chit:
            player.x_chit = event.chit == "x-found"
        if event.hex and event.find:
            find = self.finds.setdefault(hex_key(event.hex), Find(event.hex, event.find))
            if event.chit == "x-found":
                find.x_chit = True
            elif event.chit == "kept":
                find.kept_by = player.name
            if event.type != "explore":
                player.bonuses[hex_key(event.hex)] = event
