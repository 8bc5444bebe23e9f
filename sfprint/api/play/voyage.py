"""Journeys and their hazards."""

from collections.abc import Sequence
from typing import Annotated, Unpack

from sfprint.api.arguments import Between, checked_arguments
from sfprint.api.play.actions import Action, ActionOptions, Actions, Boost, NumberOrDice, Warp
from sfprint.api.play.fights import FightingWarp, Orders, Standards
from sfprint.api.play.reports import Played
from sfprint.api.play.scenes import SceneChoice, decision_of
from sfprint.campaign.lookup import answering, as_typed, is_called, means_the_gate
from sfprint.errors import WrongCall
from sfprint.limits import MOST_TURNS
from sfprint.starfaring.play import hazards, journeys, transfers
from sfprint.starfaring.play.trips import TripSheet, type_up
from sfprint.starfaring.travel import Space

_Box = Annotated[int, Between(0, 10**9)]


def _goal(action: Action, to: str) -> journeys.Goal | None:
    """None is home. A system's own name comes before any other meaning."""
    typed = as_typed(to)
    systems = action.game.systems.values()
    if means_the_gate(to, systems):
        return journeys.THE_GATE
    if not any(is_called(system, typed) for system in systems):
        if typed == "home":
            return None
        ships = action.game.before.ships
        if any(is_called(ship, typed) for ship in ships) or (answering(ships, to) and not answering(systems, to)):
            other = action.any_ship(to)
            there = action.game.system_at(other.state.position)
            return journeys.goal_at(there) if there else journeys.Goal(other.name, other.state.position)
    return journeys.goal_at(action.system(to))


class VoyageActions(Actions):
    @checked_arguments
    def travel(self, to: str, *, warp: Warp | None = None, **options: Unpack[ActionOptions]) -> Played:
        """To a system, the Gate, home or another ship, as far as the first hazard."""
        with self._action("travel", options) as action:
            ours = action.flying()
            if goal := _goal(action, to):
                journeys.travel(ours, goal, warp)
            else:
                journeys.head_home(ours, warp)
        return action.played

    def survey(self, **options: Unpack[ActionOptions]) -> Played:
        with self._action("survey", options) as action:
            journeys.survey(action.flying())
        return action.played

    @checked_arguments
    def wait(
        self,
        turns: Annotated[int | str, NumberOrDice(1, MOST_TURNS)] | None = None,
        *,
        days: Annotated[int | str, NumberOrDice(1, MOST_TURNS // 10)] | None = None,
        space: Space | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """By default one turn. With a `space`, the ship jumps there first."""
        if turns and days:
            raise WrongCall("The length of the wait is given twice.", "Give turns or days, not both.")
        with self._action("wait", options) as action:
            count = action.rolled(days or turns or 1, "Days to wait" if days else "Turns to wait")
            count *= action.game.rules.turns_a_day if days else 1
            journeys.wait(action.flying(), Between(1, MOST_TURNS).check(count, "days" if days else "turns"), space)
        return action.played

    @checked_arguments
    def home(self, *, warp: Warp | None = None, tow: str | None = None, **options: Unpack[ActionOptions]) -> Played:
        with self._action("home", options) as action:
            ours, towed = action.flying(), None if tow is None else action.any_ship(tow)
            if towed and towed.state.lifeboats:
                transfers.rescue(ours, towed)
                towed = None
            journeys.head_home(ours, warp, towed)
        return action.played

    @checked_arguments
    def resolve(
        self,
        *,
        skip: bool = False,
        stand: bool = False,
        stay: bool = False,
        who: Sequence[str] = (),
        boost: Boost = 0,
        warp: FightingWarp | None = None,
        weapons: Standards | None = None,
        shields: Standards | None = None,
        **options: Unpack[ActionOptions],
    ) -> Played:
        """Play the hazard, or `skip` it, and go on unless told to `stay`.

        The crew runs, unless told to `stand` or to feed the `weapons`. Orders hold for the whole of a fight.
        """
        with self._action("resolve", options) as action:
            ours = action.leader(lambda ship: ship.state.hazard or ship.state.pursuer)
            orders = Orders(warp, weapons, shields)
            choices = hazards.Choices(stand, [action.member(name)[1] for name in who], boost, orders)
            hazards.resolve(ours, choices, skip=skip, stay=stay)
        return action.played

    def resume(self, **options: Unpack[ActionOptions]) -> Played:
        with self._action("resume", options) as action:
            journeys.resume(action.leader(lambda ship: ship.state.journey))
        return action.played

    @checked_arguments
    def trip(
        self,
        systems: Sequence[str],
        *,
        warp: Warp | None = None,
        unsurveyed: Sequence[str] = (),
        contact: Sequence[str] = (),
        kills: Annotated[int, Between(0, 1_000)] = 0,
        normal: _Box | None = None,
        subspace: _Box | None = None,
        stay_out: bool = False,
        scenes: Sequence[tuple[str, SceneChoice]] = (),
        **options: Unpack[ActionOptions],
    ) -> Played:
        """A whole trip that was played on paper. `normal` and `subspace` are the last boxes crossed off."""
        with self._action("trip", options) as action:
            visited, missed, friends = (list(map(action.system, names)) for names in (systems, unsurveyed, contact))
            ours = action.flying()
            played = [(action.system(name), decision_of(action, choice)) for name, choice in scenes]
            type_up(ours, TripSheet(visited, missed, friends, warp, kills, normal, subspace, stay_out, played))
        return action.played
