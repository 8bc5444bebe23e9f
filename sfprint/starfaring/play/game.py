"""A campaign while one action is played on it."""

from functools import cached_property
from typing import Any, Literal, TypeVar

from sfprint.dice.expressions import parse_expression
from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.combat import Link, link_of
from sfprint.starfaring.play.effects import effects_between
from sfprint.starfaring.play.events import Effect, Event, EventType, Line, LineKind, Meeting, Throw
from sfprint.starfaring.play.table_dice import TableDice
from sfprint.starfaring.ships import Enemy, Opponent, Ship, ShipState
from sfprint.starfaring.story.models import as_in_events, event_id
from sfprint.starfaring.systems import Planet, Position, System
from sfprint.starfaring.things import Thing, changed
from sfprint.starfaring.travel import STANDARDS
from sfprint.starfaring.world import Campaign

Ending = Literal["win", "escape", "draw", "loss"]


C = TypeVar("C", bound=Character)


def marked(member: C, **state: Any) -> C:
    return changed(member, state=changed(member.state, **state))


class Game:
    """`transcript` has the story and the rolls in the order that they came."""

    def __init__(self, campaign: Campaign, dice: TableDice) -> None:
        self.before = campaign
        self.rules = campaign.house_rules
        self.dice = dice
        self.ships = {ship.id: ShipInPlay(self, ship) for ship in campaign.all_ships}
        self.systems = {system.id: system for system in campaign.cluster.systems}
        self.species = {species.id: species for species in campaign.species}
        self.threads = {thread.id: thread for thread in campaign.threads}
        self.cast = {member.id: member for member in campaign.cast}
        self.transcript: list[Line | Throw] = []
        self.met: list[Meeting] = []
        self.warnings: list[str] = []
        self.fields_set: list[tuple[str, str]] = []
        self.endings: dict[str, Ending] = {}
        self._about: dict[str, None] = {}

    @property
    def campaign(self) -> Campaign:
        """As it now stands."""
        ships = [afloat.ship for afloat in self.ships.values()]
        return changed(
            self.before,
            cluster=changed(self.before.cluster, systems=tuple(self.systems.values())),
            ships=tuple(ship for ship in ships if not isinstance(ship, Opponent)),
            opponents=tuple(ship for ship in ships if isinstance(ship, Opponent)),
            species=tuple(self.species.values()),
            threads=tuple(self.threads.values()),
            cast=tuple(self.cast.values()),
        )

    @property
    def fleet(self) -> list["ShipInPlay"]:
        """The players' ships."""
        return [self.ships[ship.id] for ship in self.before.ships]

    def fighters_in(self, battle: str) -> list["ShipInPlay"]:
        return [ship for ship in self.ships.values() if (fight := ship.state.fight) and fight.battle == battle]

    def system_at(self, position: Position) -> System | None:
        return next((system for system in self.systems.values() if system.position == position), None)

    def system_of(self, planet: Planet) -> System:
        return next(system for system in self.systems.values() if any(own.id == planet.id for own in system.planets))

    @cached_property
    def ids_before(self) -> set[str]:
        return {thing.id for thing in self.before.things()}

    def roll(self, expression: str, reason: str) -> int:
        throw = self.dice.throw(expression, reason)
        self.transcript.append(throw)
        return throw.total

    def amount(self, expression: str, reason: str) -> int:
        """A plain number, or dice, which are rolled. It is never below 0."""
        parsed = parse_expression(expression)
        return max(0, self.roll(expression, reason) if parsed.terms else parsed.bonus)

    def narrate(self, kind: LineKind, text: str, **particulars: Any) -> None:
        self.transcript.append(Line(kind=kind, text=text, **particulars))

    def confide(self, kind: LineKind, text: str) -> None:
        """For the GM alone."""
        self.narrate(kind, text, secret=True)

    def concerns(self, thing: Thing) -> None:
        """Name a thing that the event needs to exist, though it does not change it."""
        self._about[event_id(thing)] = None

    def launch(self, ship: Opponent) -> "ShipInPlay":
        self.ships[ship.id] = ShipInPlay(self, ship)
        return self.ships[ship.id]

    def _effects(self) -> list[Effect]:
        before, after = self.before, self.campaign
        return [
            *effects_between(before.cluster.systems, after.cluster.systems),
            *effects_between(before.all_ships, after.all_ships),
            *effects_between(before.species, after.species),
            *effects_between(
                as_in_events((*before.threads, *before.cast)), as_in_events((*after.threads, *after.cast))
            ),
        ]

    def event(self, kind: EventType, ship: str | None = None) -> Event:
        return Event(
            type=kind,
            ship=ship,
            about=tuple(self._about),
            met=tuple(self.met),
            rolls=tuple(entry for entry in self.transcript if isinstance(entry, Throw)),
            effects=tuple(self._effects()),
            story=tuple(entry for entry in self.transcript if isinstance(entry, Line)),
        )


class ShipInPlay:
    """`ship` is always the ship as it stands now."""

    def __init__(self, game: Game, ship: Ship) -> None:
        self.game = game
        self.rules = game.rules
        self.ship = ship
        self.is_opponent = isinstance(ship, Opponent)
        self._linked: tuple[Ship, Link] | None = None

    @property
    def name(self) -> str:
        return self.ship.name

    @property
    def state(self) -> ShipState:
        return self.ship.state

    @property
    def flown_by(self) -> Enemy:
        return self.ship.flown_by if isinstance(self.ship, Opponent) else "human"

    @property
    def soak_left(self) -> int:
        """The standards that a Slish ship or a Berserker can still take."""
        return self.ship.rating_now("vishnu") * STANDARDS - self.state.soaked

    @property
    def living(self) -> list[Character]:
        return [member for member in self.ship.crew if member.alive]

    @property
    def company(self) -> list["ShipInPlay"]:
        """Itself first, and then the ships that are still flying with it."""
        consorts = (self.game.ships[key] for key in self.state.consorts if key in self.game.ships)
        return [self, *(other for other in consorts if other.state.position == self.state.position and other.afloat)]

    @property
    def side(self) -> list["ShipInPlay"]:
        """Itself, and those of its company that are free to fight beside it."""
        free = (ship for ship in self.company[1:] if not (ship.state.hazard or ship.state.fight))
        return [
            self,
            *(ship for ship in free if ship.state.space == self.state.space and ship.ship.rating_now("brahma")),
        ]

    @property
    def afloat(self) -> bool:
        return not (self.state.lost or self.state.seized)

    @property
    def manned(self) -> bool:
        """Somebody is awake, or else the GM keeps no roster for it."""
        return not self.ship.crew or any(not member.helpless for member in self.ship.crew)

    @property
    def link(self) -> Link:
        """Worked out again only when the crew has changed, since a fight asks on every turn."""
        ship = self.ship
        if not (self._linked and self._linked[0].crew is ship.crew and self._linked[0].crowns == ship.crowns):
            self._linked = ship, link_of(ship.crew, ship.crowns)
        return self._linked[1]

    @property
    def system(self) -> System | None:
        """The one that it is in, or beside."""
        state = self.state
        if state.space == "home" or (state.journey and state.journey.task in ("travel", "home")):
            return None
        return self.game.system_at(state.position)

    def change(self, **fields: Any) -> None:
        self.ship = changed(self.ship, **fields)

    def mark(self, **state: Any) -> None:
        self.ship = changed(self.ship, state=changed(self.ship.state, **state))

    def remember(self, field: str, entry: str) -> None:
        """Add to one of the lists in its state, unless it is there already."""
        if entry not in (known := getattr(self.state, field)):
            self.mark(**{field: (*known, entry)})

    def member(self, member_id: str) -> Character:
        return next(member for member in self.ship.crew if member.id == member_id)

    def put(self, member: Character, cause: str = "") -> None:
        """Store a changed crew member, and record the death if the change is fatal."""
        dies = self.member(member.id).alive and not member.alive
        if dies:
            member = marked(member, dead=True)
        self.change(crew=tuple(member if mate.id == member.id else mate for mate in self.ship.crew))
        if dies:
            self._mourn(member, cause)
            if not self.living:
                self.lose("with nobody left alive")

    def _mourn(self, member: Character, cause: str) -> None:
        fate = "was destroyed" if member.kind == "robot" else "died"
        self.tell("death", f"{member.name}, {member.occupation}, {fate} {cause}".rstrip() + ".")

    def lose(self, how: str) -> None:
        """With all hands."""
        if self.state.lost:
            return
        self.mark(lost=True, journey=None, hazard=None, pursuer=None)
        self.log_position()
        for witness in self.company:
            witness.tell("hazard", f"{self.name} was lost {how}.")
        for member in self.living:
            self._mourn(member, "with the ship")
        self.change(crew=tuple(marked(member, dead=True) if member.alive else member for member in self.ship.crew))

    def log_position(self) -> None:
        if self.state.trail[-1:] != (self.state.position,):
            self.mark(trail=(*self.state.trail, self.state.position))

    def tell(self, kind: LineKind, text: str, **particulars: Any) -> None:
        """`particulars` are further fields of a `Line`, such as `secret` or `figures`."""
        self.game.narrate(kind, text, ship=self.ship.id, clock=self.state.clock, **particulars)

    def receive(self, amount: int, what: str) -> None:
        self.change(cash=self.ship.cash + amount)
        self.tell("money", what, amount=amount)

    def pay(self, amount: int, what: str) -> None:
        if amount > self.ship.cash:
            cause = f"{what} comes to {amount:,} mc., and {self.name} has {self.ship.cash:,}."
            raise UserError(cause, f"It is {amount - self.ship.cash:,} mc. short. Spend less, or earn more first.")
        self.receive(-amount, what)

    def refuse_if_gone(self) -> None:
        if not self.afloat:
            fate = "lost" if self.state.lost else "seized"
            cure = Cure("overrule-fate", "You can record a ruling that it has not.", ship=self.ship.id, fate=fate)
            raise UserError(f"{self.name} has been {fate}.", cure)

    def refuse_if_busy(self) -> None:
        self.refuse_if_gone()
        if self.state.fight:
            raise UserError(f"{self.name} is in a fight.", Cure("fight-on", "Go on with it."))
        if hazard := self.state.hazard:
            cure = Cure("resolve-hazard", "Play it, or skip it if you have dealt with it yourself.")
            raise UserError(f"{self.name} is stopped by a hazard: {hazard.title}, on turn {hazard.turn:,}.", cure)
