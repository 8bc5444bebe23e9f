"""Spending turns along a ship's two hazard tracks."""

from collections.abc import Callable
from typing import NamedTuple, cast

from sfprint.errors import UserError
from sfprint.starfaring.flights import cruising_warp
from sfprint.starfaring.hazards import Berserker, Hazard, Invented, Kthulhu, Malfunction, Slish, Supernova
from sfprint.starfaring.play.clock import days, deors_in, pass_time
from sfprint.starfaring.play.damage import strike
from sfprint.starfaring.play.events import Meeting
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import come_home, lenders_warning, unreported
from sfprint.starfaring.play.knowledge import knows, learn, sight
from sfprint.starfaring.rolling.hazards import hazard_on
from sfprint.starfaring.ships import Journey, Task
from sfprint.starfaring.systems import GATE, Position, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import Space, distance, turns_for
from sfprint.wording import counted

SPACE_TITLES = {"normal": "normal space", "subspace": "Subspace"}
_STRANDED = "Another ship can fetch it with sfprint play home --tow, or you can rule with sfprint play set."


class Goal(NamedTuple):
    name: str
    position: Position
    system: System | None = None


THE_GATE = Goal("the Star Gate", GATE)


def goal_at(system: System) -> Goal:
    return Goal(system.name, system.position, system)


def space_of(ours: ShipInPlay) -> Space:
    return "subspace" if ours.state.space == "subspace" else "normal"


def can_jump(ours: ShipInPlay) -> bool:
    return ours.ship.top_speed() > 0


def cross_into(ours: ShipInPlay, space: Space) -> None:
    if ours.state.space == space:
        return
    if not can_jump(ours):
        cure = "Repair it first." if ours.state.space == "home" else _STRANDED
        raise UserError(f"{ours.name} cannot jump: that takes a working engine and Brahma crystal.", cure)
    if ours.state.space == "home":
        ours.game.warnings += filter(None, [lenders_warning(ours)])
        ours.mark(position=GATE)
        ours.log_position()
        home = ours.game.before.homeworld.name
        ours.tell("log", f"Left {home} by the Star Gate on trip {ours.state.trips + 1}.")
    ours.mark(space=space)
    if ours.state.pursuer and ours.rules.escape_kthulhu:
        ours.mark(pursuer=None)
        ours.tell("hazard", "Left Subspace, and the Kthulhu behind.")


def bites(ours: ShipInPlay, hazard: Hazard) -> bool:
    """Two hazards come to nothing unless their condition is met."""
    if isinstance(hazard, Supernova):
        return ours.system is not None and ours.system.unstable
    return not isinstance(hazard, Malfunction) or ours.ship.brahma.any_tuned


def shield_now(ours: ShipInPlay) -> int:
    space, journey = space_of(ours), ours.state.journey
    top = ours.ship.top_speed(space)
    return ours.ship.shield_at(min(journey.warp, top) if journey else 0, space)


def _meet(ours: ShipInPlay, hazard: Hazard) -> None:
    ours.game.met.append(Meeting(space=space_of(ours), turn=hazard.turn, type=hazard.type))
    if isinstance(hazard, Slish):
        what = counted(len(hazard.ships), "Slish raider")
    elif isinstance(hazard, Invented):
        what = hazard.title
    else:
        proper = isinstance(hazard, Berserker | Kthulhu) or hazard.type == "derbis"
        what = "a " * (hazard.type != "radiation") + (hazard.title if proper else hazard.title.lower())
    where = f"at {ours.system.name}" if ours.system else f"in {SPACE_TITLES[space_of(ours)]}"
    ours.tell("hazard", f"Trouble {where}: {what}.", secret=not bites(ours, hazard))


def _tick(ours: ShipInPlay, journey: Journey, most: int) -> Hazard | None:
    """Cross off boxes as far as the first black one."""
    seed, space = ours.game.before.recipe.seed, space_of(ours)
    ticked = int(getattr(ours.state, f"{space}_turn"))
    ahead = (hazard_on(seed, ours.ship.id, space, ticked + turn, ours.rules) for turn in range(1, most + 1))
    hazard = next(filter(None, ahead), None)
    turns = hazard.turn - ticked if hazard else most
    journey = changed(journey, done=journey.done + turns)
    along = (round(a + (b - a) * journey.done / journey.turns) for a, b in zip(journey.start, journey.end, strict=True))
    ours.mark(journey=journey, position=cast(Position, tuple(along)), **{f"{space}_turn": ticked + turns})
    pass_time(ours, deors_in(turns, ours.rules))
    return hazard


def _keep_pace(ours: ShipInPlay, journey: Journey) -> Journey | None:
    """The journey as the ship can now make it, if it still can."""
    if journey.task == "wait":
        return journey
    top = ours.ship.top_speed(space_of(ours))
    if not (top and ours.manned):
        ours.mark(journey=None)
        ours.log_position()
        ours.tell("hazard", "Adrift, with nobody awake." if top else "Stranded: the ship cannot move.")
        return None
    if journey.warp > top and journey.task != "survey":
        parsecs = round(journey.parsecs * (1 - journey.done / journey.turns), 1)
        turns = max(1, turns_for(parsecs, top, ours.rules.turns_a_day))
        journey = changed(journey, warp=top, start=ours.state.position, parsecs=parsecs, turns=turns, done=0)
        ours.tell("log", f"Slowed to warp {top}, with {parsecs} parsecs to go.")
    return journey


def call_derbis(ours: ShipInPlay, kthulhu: Kthulhu) -> None:
    if kthulhu.derbis:
        strike(ours, kthulhu.derbis[(ours.state.subspace_turn - kthulhu.turn) % len(kthulhu.derbis)], shield_now(ours))


def go_on(ours: ShipInPlay, *, pass_over: bool = False) -> None:
    """To the journey's end, or to the next hazard. Those that were played on paper are passed over."""
    while (journey := ours.state.journey) and not ours.state.hazard:
        if journey.done >= journey.turns:
            ours.mark(journey=None)
            _ENDINGS[journey.task](ours, journey)
        elif journey := _keep_pace(ours, journey):
            pursuer = None if pass_over or ours.state.space != "subspace" else ours.state.pursuer
            hazard = _tick(ours, journey, 1 if pursuer else journey.turns - journey.done)
            if pursuer:
                call_derbis(ours, pursuer)
            if hazard and not ours.state.lost:
                _meet(ours, hazard)
                ours.mark(hazard=None if pass_over else hazard)


def _arrive(ours: ShipInPlay, journey: Journey) -> None:
    ours.log_position()
    if (system := ours.game.systems.get(journey.system or "")) is None:
        ours.tell("log", "Reached the Star Gate." if journey.end == GATE else "Reached the meeting place.")
        return
    sight(ours, system)
    planets = counted(len(system.planets), "planet") if system.planets else "no planets"
    sensed = "" if system.id in ours.state.surveyed else f" Sensors count {planets}."
    ours.tell("log", f"Reached {system.name}.{sensed}")


def _dock(ours: ShipInPlay, journey: Journey) -> None:
    come_home(ours)
    if (towed := ours.game.ships.get(journey.towing or "")) and not towed.state.lost:
        towed.log_position()
        towed.tell("log", f"Taken in tow by {ours.name}.")
        come_home(towed)


def _finish_survey(ours: ShipInPlay, journey: Journey) -> None:
    if system := ours.game.systems.get(journey.system or ""):
        learn(ours, system, "Surveyed")
    if (new := len(unreported(ours))) > ours.rules.systems_per_trip:
        charter = counted(ours.rules.systems_per_trip, "new system")
        ours.game.warnings.append(f"The charter covers {charter} a trip, and {ours.name} now has {new}.")


def _finish_waiting(ours: ShipInPlay, journey: Journey) -> None:
    ours.tell("log", f"Waited {days(deors_in(journey.turns, ours.rules))} in {SPACE_TITLES[space_of(ours)]}.")


_ENDINGS: dict[Task, Callable[[ShipInPlay, Journey], None]] = {
    "travel": _arrive,
    "home": _dock,
    "survey": _finish_survey,
    "wait": _finish_waiting,
}


def _refuse_unless_ready(ours: ShipInPlay) -> None:
    ours.refuse_if_busy()
    if not ours.manned:
        cure = "Let them heal with sfprint play wait, or rule on it with sfprint play set."
        raise UserError(f"Nobody aboard {ours.name} is awake to fly it.", cure)


def _resumes(ours: ShipInPlay, task: Task, end: Position, warp: int | None = None) -> bool:
    journey = ours.state.journey
    if journey and (journey.task, journey.end) == (task, end) and warp in (None, journey.warp):
        resume(ours)
        return True
    return False


def _set_course(ours: ShipInPlay, task: Task, goal: Goal, warp: int | None, towing: str | None) -> None:
    if not can_jump(ours) and ours.state.space != "home":
        raise UserError(f"{ours.name} is stranded: it has no working engine, or no power.", _STRANDED)
    warp, (name, end, system) = cruising_warp(ours.ship, warp), goal
    cross_into(ours, "subspace")
    ours.log_position()
    start = ours.state.position
    parsecs = round(distance(start, end), 1)
    turns = turns_for(parsecs, warp, ours.rules.turns_a_day)
    if turns:
        time = days(deors_in(turns, ours.rules))
        ours.tell("log", f"Set course for {name}: {parsecs} parsecs, {time} at warp {warp}.")
    if system:
        ours.game.concerns(system)
    leg = Journey(task=task, turns=turns, warp=warp, start=start, end=end, parsecs=parsecs, towing=towing)
    ours.mark(journey=changed(leg, system=system.id if system else None))


def travel(ours: ShipInPlay, goal: Goal, warp: int | None = None, *, pass_over: bool = False) -> None:
    """It arrives in Subspace, beside its goal."""
    _refuse_unless_ready(ours)
    if not pass_over and _resumes(ours, "travel", goal.position, warp):
        return
    if ours.state.position == goal.position and ours.state.space != "home" and not ours.state.journey:
        cure = "To look round, run: sfprint play survey" if goal.system else "To end the trip, run: sfprint play home"
        raise UserError(f"{ours.name} is already at {goal.name}.", cure)
    _set_course(ours, "travel", goal, warp, None)
    go_on(ours, pass_over=pass_over)


def head_home(
    ours: ShipInPlay, warp: int | None = None, towing: ShipInPlay | None = None, *, pass_over: bool = False
) -> None:
    _refuse_unless_ready(ours)
    if ours.state.space == "home":
        raise UserError(f"{ours.name} is already at home.", "Start a trip with: sfprint play travel SYSTEM")
    if not (pass_over or towing) and _resumes(ours, "home", GATE, warp):
        return
    if towing:
        towing.refuse_if_busy()
        if towing is ours or towing.state.space == "home" or towing.state.position != ours.state.position:
            cure = f"Go to it first: sfprint play travel {towing.ship.id}"
            raise UserError(f"{towing.name} is not alongside {ours.name}.", cure)
        ours.tell("log", f"Took {towing.name} in tow.")
    _set_course(ours, "home", THE_GATE, warp, towing.ship.id if towing else None)
    go_on(ours, pass_over=pass_over)


def _hold_station(ours: ShipInPlay, task: Task, turns: int, warp: int = 0, system: str | None = None) -> None:
    here = ours.state.position
    ours.mark(journey=Journey(task=task, turns=turns, warp=warp, start=here, end=here, system=system))


def survey(ours: ShipInPlay, *, pass_over: bool = False) -> None:
    _refuse_unless_ready(ours)
    if (system := ours.system) is None:
        raise UserError(f"{ours.name} is not at any system.", "Go to one first: sfprint play travel SYSTEM")
    if knows(ours, system):
        raise UserError(f"{ours.name} has already surveyed {system.name}.", "Travel on, or go home.")
    if not pass_over and _resumes(ours, "survey", system.position):
        return
    cross_into(ours, "normal")
    if not (warp := ours.ship.top_speed("normal")):
        raise UserError(f"{ours.name} cannot move, so it cannot survey.", _STRANDED)
    ours.game.concerns(system)
    _hold_station(ours, "survey", ours.rules.survey_length(len(system.planets)), warp, system.id)
    go_on(ours, pass_over=pass_over)


def wait(ours: ShipInPlay, turns: int, space: Space | None = None) -> None:
    """At rest, so that all the power goes to the shield. At home no box is ticked."""
    ours.refuse_if_busy()
    if ours.state.space == "home" and space is None:
        pass_time(ours, deors := deors_in(turns, ours.rules))
        ours.tell("log", f"Stayed {days(deors)} at home.")
        return
    cross_into(ours, space or space_of(ours))
    ours.log_position()
    _hold_station(ours, "wait", turns)
    go_on(ours)


def resume(ours: ShipInPlay) -> None:
    ours.refuse_if_busy()
    if not ours.state.journey:
        raise UserError(f"{ours.name} has no journey to go on with.", "Start one with: sfprint play travel SYSTEM")
    go_on(ours)
