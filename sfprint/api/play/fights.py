"""Works out who is in a fight, and plays it or weighs it."""

from collections.abc import Mapping, Sequence
from typing import Annotated, NamedTuple, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions
from sfprint.api.play.reports import Played
from sfprint.api.results import Json, Summary
from sfprint.campaign.lookup import find_loosely, means_story
from sfprint.campaign.record.recording import Recorder
from sfprint.errors import Cure, Place, UserError, WrongCall, suggest
from sfprint.files.names import slug
from sfprint.starfaring import book
from sfprint.starfaring.designs import ware_called
from sfprint.starfaring.hazards import Berserker, Slish
from sfprint.starfaring.play.enemies import ROLLED, from_hazard, roll_enemies
from sfprint.starfaring.play.fights import AllOrders, allies_of, can_flee, enemies_of, fight_on, open_fight
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.odds import FightOdds, estimate
from sfprint.starfaring.play.power import Orders as Orders
from sfprint.starfaring.play.skirmish import LONGEST_SKIRMISH, Terms, skirmish
from sfprint.starfaring.play.tracks import go_on
from sfprint.starfaring.scenarios import can_fight
from sfprint.wording import listed

Standards = Annotated[int, Between(0, 10**8)]
FightingWarp = Annotated[int, Between(0, 5)]


class FightPlan:
    """`enemies` are ships, or slish, berserker, robot, warship or colony-ship to have `number` of them rolled. With
    none, it is the fight under way, the hazard that has stopped the ship, or the campaign's opponents.
    `others` are other ships' orders.
    """

    @checked_arguments
    def __init__(
        self,
        enemies: Sequence[str] = (),
        *,
        allies: Sequence[str] = (),
        number: Annotated[int, Between(1, 100)] | None = None,
        miles: Annotated[int, Between(1, 200_000)] | None = None,
        warp: FightingWarp | None = None,
        weapons: Standards | None = None,
        shields: Standards | None = None,
        target: str | None = None,
        flee: bool = False,
        others: Mapping[str, Orders] | None = None,
    ) -> None:
        self.enemies, self.allies, self.number, self.miles = enemies, allies, number, miles
        self.orders = Orders(warp, weapons, shields, target, flee)
        self.others = others or {}


def _enemies(action: Action, ours: ShipInPlay, plan: FightPlan) -> list[ShipInPlay]:
    game, hazard = action.game, ours.state.hazard
    if isinstance(hazard, Slish | Berserker) and [name.lower() for name in plan.enemies] in ([], [hazard.type]):
        return from_hazard(game, hazard)
    ours.refuse_if_busy()
    enemies = []
    for name in plan.enemies:
        kind = next((kind for kind in ROLLED if slug(name, "") in (kind, f"{kind}s") and kind not in game.ships), None)
        if not kind and means_story(game.before.things(), game.before.cast, name):
            raise UserError(f"“{name}” is one of the cast, not a ship.", Cure("on-foot", "Fight on foot.", name=name))
        enemies += roll_enemies(game, kind, plan.number) if kind else [action.any_ship(name)]
    enemies = enemies or [game.ships[ship.id] for ship in game.before.opponents if can_fight(ship) and not ship.passing]
    if not enemies:
        raise UserError(f"{ours.name} has nobody to fight.", f"Name a ship, or one of {listed(ROLLED)}.")
    return enemies


def _are_its_enemies(action: Action, ours: ShipInPlay, names: Sequence[str]) -> bool:
    """So that the call that opened a fight can be repeated for its next turn."""
    enemies = enemies_of(ours)
    kinds: set[str] = {enemy.flown_by for enemy in enemies}
    kinds |= {kind for kind in ROLLED for enemy in enemies if enemy.ship.id.startswith(f"passing-{kind}")}
    return all(slug(name, "").rstrip("s") in kinds or action.any_ship(name) in enemies for name in names)


def _join(action: Action, plan: FightPlan) -> ShipInPlay:
    """The ship that the plan is for, in its fight. In an attack, every defender turns out unless one is named."""
    fleet = action.game.fleet
    fighting = [ours for ours in fleet if ours.state.fight]
    defenders = [ours for ours in fleet if can_fight(ours.ship) and ours.state.space == "home"]
    muster = action.game.before.scenario.type == "attack" and not (action.named or fighting) and defenders
    one_battle = len({ours.state.fight.battle for ours in fighting if ours.state.fight}) == 1
    if muster or (one_battle and not action.named):
        ours = action.acting((fighting or defenders)[0])
    else:
        ours = action.ours(lambda ship: ship.state.hazard)
    if not ours.state.fight:
        consorts = () if plan.enemies else ours.side[1:]  # who turn out against a hazard's raiders
        side = defenders if muster else [ours, *([*map(action.any_ship, plan.allies)] or consorts)]
        open_fight(side, _enemies(action, ours, plan), plan.miles)
    elif plan.allies or plan.number or plan.miles or not _are_its_enemies(action, ours, plan.enemies):
        raise UserError(f"{ours.name} is already in a fight.", Cure("fight-on", "Go on with it."))
    return ours


def _opening(action: Action, plan: FightPlan, own: Orders) -> tuple[ShipInPlay, AllOrders]:
    def aimed(orders: Orders) -> Orders:
        return orders._replace(target=action.any_ship(orders.target).ship.id) if orders.target else orders

    ours = _join(action, plan)  # first, since a target may only now be rolled
    others = {action.any_ship(name).ship.id: aimed(orders) for name, orders in plan.others.items()}
    return ours, {ours.ship.id: aimed(own), **others}


class Odds(NamedTuple):
    """`plans` has "fighting", "fleeing" or both."""

    side: str
    plans: dict[str, FightOdds]

    def json(self) -> Json:
        (_, first), *others = self.plans.items()
        return {**first._asdict(), **{plan: odds._asdict() for plan, odds in others}}

    def summary(self) -> Summary:
        played = sum(odds.trials for odds in self.plans.values())
        margin = max(odds.margin for odds in self.plans.values())
        yield f"{self.side}, in {played:,} trials, good to about {max(1, 100 * margin):.0f} points:"
        for plan, odds in self.plans.items():
            shares = f"win {odds.win:.0%}, escape {odds.escape:.0%}, draw {odds.draw:.0%}, loss {odds.loss:.0%}"
            yield f"  {plan.title() + ':':<10}{shares}; {odds.deaths:.1f} of the crew die"


def _weapon_or_armour(typed: str) -> str:
    known = [ware.id for ware in book.store().values() if ware.group in ("Weapons", "Armour")]
    if (ware := ware_called(typed)) is None or ware not in known:
        raise WrongCall(f"“{typed}” is no weapon or armour.", suggest(typed, known), Place(field="armed"))
    return ware


class FightActions(Actions):
    def fight(
        self, plan: FightPlan | None = None, *, to_the_end: bool = False, **options: Unpack[ActionOptions]
    ) -> Played:
        """One turn, or every turn under the same orders."""
        plan = plan or FightPlan()
        with self._action("fight", options) as action:
            ours, orders = _opening(action, plan, plan.orders)
            fight_on(ours, orders, to_the_end=to_the_end)
            if not ours.state.fight:
                go_on(ours)
        return action.played

    @checked_arguments
    def skirmish(
        self,
        foes: Sequence[str],
        *,
        who: Sequence[str] = (),
        armed: Sequence[str] = (),
        rounds: Annotated[int, Between(1, LONGEST_SKIRMISH)] | None = None,
        vehicle: bool = False,
        far: bool = False,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """A fight on foot against members of the cast, each `armed` with those wares besides their own.

        `who` fights, or else all who can. They may ride in a `vehicle`, and be too `far` for the ship's power.
        """
        if not foes:
            raise WrongCall("Nobody is named to fight.", "Name one or more of the cast.", Place(field="foes"))
        terms = Terms(rounds or LONGEST_SKIRMISH, vehicle, far, tuple(map(_weapon_or_armour, armed)))
        with self._action("skirmish", options) as action:
            party = [action.member(name)[1] for name in who]
            cast = [find_loosely(action.game.cast.values(), name, "cast member") for name in foes]
            skirmish(action.acting_ship or action.ours(), party, cast, terms)
        return action.played

    @checked_arguments
    def odds(
        self,
        plan: FightPlan | None = None,
        *,
        ship: str | None = None,
        trials: Annotated[int, Between(10, 100_000)] | None = None,
    ) -> Odds:
        """Under the plan's orders and, for a ship that is alone and could flee, under those too."""
        asked = plan or FightPlan()
        recorder = Recorder(self.folder, dry_run=True)

        def under(own: Orders) -> FightOdds:
            today = recorder.history.campaign
            return estimate(today, lambda game: _opening(Action(recorder, game, ship), asked, own), trials)

        ours, _ = _opening(Action(recorder, recorder.game(), ship), asked, asked.orders)
        plans = {"fleeing" if asked.orders.flee else "fighting": under(asked.orders)}
        if not asked.orders.flee and can_flee(ours) and not allies_of(ours):
            plans["fleeing"] = under(Orders(flee=True))
        return Odds(f"{ours.name} and its allies" if allies_of(ours) else ours.name, plans)
