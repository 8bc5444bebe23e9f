"""The Orions' side of a turn: fuse, the defender's move, their own move, combat. Each step adds to one event."""

from typing import Any, Literal, NamedTuple

from sfprint.dice.streams import Dice
from sfprint.errors import Cure, UserError
from sfprint.starforce.chits import CHITS
from sfprint.starforce.events import Combat, Event, Move, Sighting
from sfprint.starforce.fuse import Fuse
from sfprint.starforce.invasion import Invasion
from sfprint.starforce.orions import FORCES, STRENGTH, Secrets, attack_points, shift_for
from sfprint.starforce.space import Position
from sfprint.wording import listed


class Orders(NamedTuple):
    """What the defender did. Forces are given by their letters."""

    formed: int = 0
    returned: int | None = None
    contacts: tuple[str, ...] = ()
    attacks: tuple[str, ...] = ()
    held: tuple[str, ...] = ()


def draw_fuse(game: Invasion, secrets: Secrets) -> Event:
    """The start of a turn, for a player who wants to see the chit before moving."""
    _refuse_if_over(game)
    if game.mid_turn:
        raise UserError(
            f"Turn {game.turn}’s fuse is already drawn.", Cure("finish-turn", "Make your move, then finish the turn.")
        )
    if game.intent:
        raise UserError(
            "The Orions’ intent is known, so the fuse is spent.", Cure("no-fuse", "Play the turn without it.")
        )
    turn = _Turn(game, secrets, Event(type="fuse", turn=game.turn + 1))
    turn.draw("drawn")
    return turn.event


def play_turn(game: Invasion, secrets: Secrets, orders: Orders) -> Event:
    _check(game, orders)
    turn = _Turn(game, secrets, Event(type="turn", turn=game.turn if game.mid_turn else game.turn + 1))
    if not game.mid_turn:
        turn.draw("drawn")
    if not turn.now.over:
        turn.form(orders.formed, orders.returned)
    if not turn.now.over:
        turn.meet(orders)
    if not turn.now.over:
        # A force that is fighting sits still.
        turn.move(shift_for(orders.formed, alerted=game.alerted), held=orders.held + orders.attacks)
        turn.fight(orders.attacks)
    return turn.event


def play_meeting(game: Invasion, secrets: Secrets, orders: Orders) -> Event:
    """Contact or combat that comes of the Orions' own move, and so belongs to the turn just played."""
    _check(game, orders)
    if game.mid_turn or not game.turn:
        raise UserError("The Orions have not moved yet this turn.", Cure("new-turn", "Play the turn itself first."))
    turn = _Turn(game, secrets, Event(type="meeting", turn=game.turn))
    turn.meet(orders)
    turn.fight(orders.attacks)
    return turn.event


def place_force(game: Invasion, letter: str, at: Position | None, size: int | None, home: str | None = None) -> Event:
    """The player's word on scattering, regrouping and losses. A new letter is a part that has split off."""
    if game.intent == "peaceful":
        _refuse_if_over(game)
    if letter not in game.forces and (at is None or size is None):
        raise UserError(
            f"There is no force {letter} yet.",
            Cure("split-force", "To split one off, give both its place and its size."),
        )
    moves: tuple[Move, ...] = ()
    if at is not None or home is not None:
        star_map = game.setup.map
        at = at or game.force(letter).at
        goal = star_map.nearest(at, star_map.ranked("home")) if home is None else star_map.home_named(home)
        moves = (Move(force=letter, to=at, home=goal.name),)
    sightings = () if size is None else (Sighting(force=letter, size=size, by="player"),)
    return Event(type="place", turn=game.turn, moves=moves, sightings=sightings)


def _refuse_if_over(game: Invasion) -> None:
    if game.over:
        why = "the Orions came in peace" if game.intent == "peaceful" else "no Orion force is left"
        raise UserError(
            f"The game ended on turn {game.turn}: {why}.",
            Cure("game-over", "Undo that, or set up another game."),
        )


def _check(game: Invasion, orders: Orders) -> None:
    _refuse_if_over(game)
    for letter in (*orders.contacts, *orders.attacks, *orders.held):
        if game.force(letter).gone:
            left = [force.letter for force in game.forces.values() if not force.gone]
            raise UserError(f"Force {letter} is no longer on the map.", f"Name {listed(left, 'or')}.")
    if orders.returned is not None and game.intent:
        raise UserError("The Orions’ intent is known, so the fuse is spent.", Cure("no-return", "Return no chit."))


class _Turn:
    def __init__(self, game: Invasion, secrets: Secrets, event: Event) -> None:
        self.game = game
        self.secrets = secrets
        self.event = event
        # Keyed by the turn, so that undoing a turn and playing it again draws the same chits.
        self.dice = Dice(game.setup.seed).at("starforce", "orions", "turn", event.turn)

    @property
    def now(self) -> Invasion:
        return self.game.after(self.event)

    def note(self, **results: Any) -> None:
        self.event = self.event.model_copy(update=results)

    def draw(self, which: Literal["drawn", "redrawn"]) -> None:
        if self.now.intent:
            return
        fuse = Fuse(self.secrets.fuse, self.now.out)
        if not fuse.burnt:
            fuse = fuse.drawn_from(self.dice.at(which))
            self.note(**{which: fuse.out[-1]})
        if fuse.burnt:
            self._show_intent("fuse")

    def form(self, formed: int, returned: int | None) -> None:
        """However many StarForces were formed, one chit goes back and one more is drawn."""
        self.note(formed=formed)
        out = self.now.out
        if not formed or self.now.intent or not out:
            return
        if returned is not None and returned not in out:
            known = listed([str(chit) for chit in sorted(set(self.game.out))], "or")
            others = f", or return {known}" if known else ""
            cure = Cure("return-chit", f"Put back this turn’s chit{others}.", others=others)
            raise UserError(f"No {returned} lies outside the cup.", cure)
        self.note(returned=out[-1] if returned is None else returned)
        self.draw("redrawn")

    def meet(self, orders: Orders) -> None:
        if orders.attacks and not self.now.intent:
            self.note(intent="hostile", shown_by="attack")
        for letter in dict.fromkeys(orders.attacks + orders.contacts):
            self._sight(letter, "attack" if letter in orders.attacks else "contact")

    def move(self, shift: int, held: tuple[str, ...]) -> None:
        now = self.now
        ways = {letter: now.way_ahead(force) for letter, force in now.forces.items() if not force.gone}
        moves = [
            Move(force=letter, to=way[min(shift, len(way) - 1)])
            for letter, way in ways.items()
            if len(way) > 1 and letter not in held
        ]
        self.note(shift=shift, moves=tuple(moves))
        homes = [system.position for system in now.setup.map.ranked("home")]
        moved = {move.force for move in moves}
        for force in self.now.forces.values():
            if force.at in homes and (force.letter in moved or force.size is None):
                self._sight(force.letter, "home")

    def fight(self, attacks: tuple[str, ...]) -> None:
        for letter in dict.fromkeys(attacks):
            if size := self.now.force(letter).size:
                chit = self.dice.at("combat", self.now.combats).pick(CHITS)
                combat = Combat(force=letter, chit=chit, strength=size * STRENGTH, attack=attack_points(size, chit))
                self.note(combats=(*self.event.combats, combat))

    def _sight(self, letter: str, by: Literal["contact", "attack", "home"]) -> None:
        known = self.now.force(letter).size
        size = self.secrets.sizes[FORCES.index(letter)] if known is None else known
        self.note(sightings=(*self.event.sightings, Sighting(force=letter, size=size, by=by)))
        if not self.now.intent:
            self._show_intent("contact")

    def _show_intent(self, shown_by: Literal["fuse", "contact"]) -> None:
        self.note(intent="hostile" if self.secrets.hostile else "peaceful", shown_by=shown_by)
