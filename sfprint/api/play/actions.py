"""The path from an action's arguments to its event."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypedDict

from sfprint.api.arguments import Between
from sfprint.api.play.reports import Played, record_warnings
from sfprint.campaign.lookup import find_loosely, find_ship
from sfprint.campaign.record.recording import Recorder, recording
from sfprint.dice.expressions import parse_expression
from sfprint.errors import Place, UserError, WrongCall
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.companies import fly_together
from sfprint.starfaring.play.events import EventType
from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.systems import System
from sfprint.starfaring.world import AnyThing
from sfprint.wording import without_thousands_commas

Warp = Annotated[int, Between(1, 20)]
Boost = Annotated[int, Between(0, 33)]
TOGETHER = ("travel", "survey", "wait", "home", "resolve", "resume", "trip", "contact", "note")  # for several ships


class NumberOrDice(Between):
    """As in `Annotated[int | str, NumberOrDice(0, 99)]`. Dice, such as "1d6", are left to be rolled."""

    def check(self, value: object, field: str) -> Any:
        text = without_thousands_commas(str(value).strip())
        if re.fullmatch("[0-9]{1,15}", text):  # which may be larger than dice allow
            return super().check(int(text), field)
        try:
            expression = parse_expression(text)
        except WrongCall:
            cure = "Give a whole number, or dice such as 1d6."
            raise WrongCall(f"“{value}” is not a whole number.", cure, Place(field=field)) from None
        return text if expression.terms else super().check(expression.bonus, field)


MEGACREDITS = NumberOrDice(1, 10**12)
Megacredits = Annotated[int | str, MEGACREDITS]


class ActionOptions(TypedDict, total=False):
    """`ship` says which, where there are several. `dice` are the faces thrown at the table, and with `roll_rest` they
    need not be all. A `dry_run` records nothing. For a journey, `ship` may be a list of those that fly together.
    An event that was forgotten is filed under its own `session`.
    """

    ship: str | Sequence[str] | None
    session: int | None
    dice: Sequence[int]
    roll_rest: bool
    dry_run: bool


def ships_named(ship: str | Sequence[str] | None) -> Sequence[str]:
    return [ship] if isinstance(ship, str) else ship or ()


class Action:
    """Finds in the game the things that an action names. `actor` is the ship that the event is filed under."""

    played: Played  # once it is over

    def __init__(self, recorder: Recorder, game: Game, ship: str | Sequence[str] | None) -> None:
        self.recorder = recorder
        self.game = game
        names = ships_named(ship)
        self.all_named = list(dict.fromkeys(game.ships[find_ship(game.before, name).id] for name in names))
        self.named = next(iter(self.all_named), None)
        self.actor: str | None = None

    def acting(self, ours: ShipInPlay) -> ShipInPlay:
        self.actor = ours.ship.id
        return ours

    @property
    def acting_ship(self) -> ShipInPlay | None:
        """Once one is known."""
        return self.game.ships.get(self.actor or "")

    def ours(self, likely: Callable[[ShipInPlay], object] = lambda _: False) -> ShipInPlay:
        """The ship that was named; or else the only one that is `likely`, or the only one still afloat."""
        fleet = self.game.fleet
        candidates = [ours for ours in fleet if likely(ours)] or [ours for ours in fleet if ours.afloat]
        only = candidates[0] if len(candidates) == 1 else None
        return self.acting(self.named or only or self.game.ships[find_ship(self.game.before, None).id])

    def leader(self, likely: Callable[[ShipInPlay], object] = lambda ship: ship.afloat) -> ShipInPlay:
        """As `ours`, but any of one company will do."""
        candidates = [ours for ours in self.all_named or self.game.fleet if likely(ours)]
        if candidates and set(candidates) <= set(candidates[0].company):
            return self.acting(candidates[0])
        return self.ours(likely)

    def flying(self) -> ShipInPlay:
        """The first of those that are given an order. The ships that were named fly together, and with no other."""
        if self.all_named:
            fly_together(self.all_named)
        return self.leader()

    def rolled(self, amount: int | str, reason: str, *, least: int = 1) -> int:
        """A checked `NumberOrDice`."""
        if isinstance(amount, int):
            return amount
        if (total := self.game.amount(amount, reason)) < least:
            raise UserError(f"The dice, {amount}, came to nothing.", "Leave it unrecorded, or give a number.")
        return total

    def any_ship(self, wanted: str) -> ShipInPlay:
        return self.game.ships[find_loosely((ours.ship for ours in self.game.ships.values()), wanted, "ship").id]

    def system(self, wanted: str) -> System:
        return find_loosely(self.game.systems.values(), wanted, "system")

    def thing(self, wanted: str) -> AnyThing:
        return find_loosely(self.game.before.things(), wanted, "ship, character, system, planet or species")

    def member(self, wanted: str) -> tuple[ShipInPlay, Character]:
        """Aboard the ship that is acting, or else aboard any."""
        chosen = self.named or self.acting_ship
        ships = [chosen] if chosen else self.game.fleet
        aboard = {member.id: ours for ours in ships for member in ours.ship.crew}
        member = find_loosely((member for ours in ships for member in ours.ship.crew), wanted, "crew member")
        return self.acting(aboard[member.id]), member


class Actions:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @contextmanager
    def _action(self, kind: EventType, options: ActionOptions) -> Iterator[Action]:
        """Holds the campaign's lock, and records whatever the block does to the game."""
        faces, dry_run = options.get("dice", ()), options.get("dry_run", False)
        with recording(self.folder, dry_run=dry_run) as recorder:
            game = recorder.game(faces, then_roll=not faces or dry_run or options.get("roll_rest", False))
            action = Action(recorder, game, options.get("ship"))
            if action.all_named[1:] and kind not in TOGETHER:
                raise WrongCall("This is done by one ship at a time.", "Name only one.", Place(field="ship"))
            yield action
            entry = recorder.add(game, kind, action.actor, options.get("session"))
        earlier = [] if kind == "set" else record_warnings(recorder)  # a ruling may have just settled them
        ours = action.acting_ship
        stopped = next((ship for ship in ours.company if ship.state.hazard or ship.state.fight), ours) if ours else None
        action.played = Played(entry, game, stopped, not dry_run, [*earlier, *game.warnings])
