"""Finds, in the game, the things that a command names."""

from collections.abc import Callable

from sfprint.campaign.lookup import find_loosely, find_ship
from sfprint.campaign.record.hazard_odds import reprint_warnings
from sfprint.campaign.record.recording import Recorder
from sfprint.errors import UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.systems import System
from sfprint.starfaring.world import AnyThing

_MOST_CONFLICTS_SHOWN = 3


class Table:
    """`actor` is the ship that the event is filed under. A command that has `answered` records nothing."""

    def __init__(self, record: Recorder, game: Game, ship: str | None, *, as_json: bool) -> None:
        self.record = record
        self.game = game
        self.as_json = as_json
        self.named = None if ship is None else game.ships[find_ship(game.before, ship).id]
        self.actor: str | None = None
        self.answered = False

    def doubts(self) -> list[UserError]:
        """Edits that play overrules, and a hazard log that is out of date."""
        conflicts = self.record.history.warnings(_MOST_CONFLICTS_SHOWN)
        return conflicts + reprint_warnings(self.record.folder, self.game.before)

    def acting(self, ours: ShipInPlay) -> ShipInPlay:
        self.actor = ours.ship.id
        return ours

    def ours(self, likely: Callable[[ShipInPlay], object] = lambda _: False) -> ShipInPlay:
        """The ship given by --ship; or else the only one that is `likely`, or the only one of all."""
        candidates = [ours for ours in self.game.fleet if likely(ours)]
        only = candidates[0] if len(candidates) == 1 else None
        return self.acting(self.named or only or self.game.ships[find_ship(self.game.before, None).id])

    def any_ship(self, wanted: str) -> ShipInPlay:
        return self.game.ships[find_loosely((ours.ship for ours in self.game.ships.values()), wanted, "ship").id]

    def system(self, wanted: str) -> System:
        return find_loosely(self.game.systems.values(), wanted, "system")

    def thing(self, wanted: str) -> AnyThing:
        return find_loosely(self.game.before.things(), wanted, "ship, character, system, planet or species")

    def member(self, wanted: str) -> tuple[ShipInPlay, Character]:
        """Aboard the ship that is acting, or else aboard any."""
        chosen = self.named or self.game.ships.get(self.actor or "")
        ships = [chosen] if chosen else self.game.fleet
        aboard = {member.id: ours for ours in ships for member in ours.ship.crew}
        member = find_loosely((member for ours in ships for member in ours.ship.crew), wanted, "crew member")
        return self.acting(aboard[member.id]), member
