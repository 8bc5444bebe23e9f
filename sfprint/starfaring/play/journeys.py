"""What a ship may be told to spend its turns on: travel, a survey, the way home or a wait."""

from typing import NamedTuple

from sfprint.errors import Cure, UserError
from sfprint.starfaring.flights import cruising_warp
from sfprint.starfaring.play.clock import days, deors_in, pass_time
from sfprint.starfaring.play.companies import part_company
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.jumps import IF_STRANDED, can_jump, cross_into, space_of
from sfprint.starfaring.play.knowledge import knows
from sfprint.starfaring.play.tracks import go_on, go_on_paper
from sfprint.starfaring.ships import Journey, Task
from sfprint.starfaring.systems import GATE, Position, System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import Space, distance, turns_for


class Goal(NamedTuple):
    name: str
    position: Position
    system: System | None = None


THE_GATE = Goal("the Star Gate", GATE)


def goal_at(system: System) -> Goal:
    return Goal(system.name, system.position, system)


def _refuse_unless_ready(ours: ShipInPlay) -> None:
    for ship in ours.company:
        ship.refuse_if_busy()
        if not ship.manned:
            cure = Cure("heal", "Wait for them to heal, or record a ruling.")
            raise UserError(f"Nobody aboard {ship.name} is awake to fly it.", cure)


def _resumes(ours: ShipInPlay, task: Task, end: Position, warp: int | None = None) -> bool:
    journeys = [ship.state.journey for ship in ours.company]
    same = all(leg and (leg.task, leg.end) == (task, end) and warp in (None, leg.warp) for leg in journeys)
    if same and len({leg.turns - leg.done for leg in journeys if leg}) == 1:
        resume(ours)
        return True
    return False


def _set_out(ours: ShipInPlay, *, on_paper: bool) -> None:
    if on_paper:
        go_on_paper(ours)
    else:
        go_on(ours)


def _set_course(ours: ShipInPlay, task: Task, goal: Goal, warp: int | None, towing: str | None = None) -> None:
    company = ours.company
    for ship in company:
        if not can_jump(ship) and ship.state.space != "home":
            raise UserError(f"{ship.name} is stranded: it has no working engine, or no power.", IF_STRANDED)
    warp = min(cruising_warp(ship.ship, warp) for ship in company)
    for ship in company:
        _plot(ship, task, goal, warp, towing if ship is ours else None)


def _plot(ours: ShipInPlay, task: Task, goal: Goal, warp: int, towing: str | None) -> None:
    cross_into(ours, "subspace")
    ours.log_position()
    start, end = ours.state.position, goal.position
    parsecs = round(distance(start, end), 1)
    turns = turns_for(parsecs, warp, ours.rules.turns_a_day)
    if turns:
        time = days(deors_in(turns, ours.rules))
        ours.tell("log", f"Set course for {goal.name}: {parsecs} parsecs, {time} at warp {warp}.")
    leg = Journey(task=task, turns=turns, warp=warp, start=start, end=end, parsecs=parsecs, towing=towing)
    if goal.system:
        ours.game.concerns(goal.system)
        leg = changed(leg, system=goal.system.id)
    ours.mark(journey=leg)


def travel(ours: ShipInPlay, goal: Goal, warp: int | None = None, *, on_paper: bool = False) -> None:
    """It arrives in Subspace, beside its goal."""
    _refuse_unless_ready(ours)
    if not on_paper and _resumes(ours, "travel", goal.position, warp):
        return
    if ours.state.position == goal.position and ours.state.space != "home" and not ours.state.journey:
        cure = (
            Cure("look-round", "To look round, survey it.")
            if goal.system
            else Cure("end-trip", "To end the trip, go home.")
        )
        raise UserError(f"{ours.name} is already at {goal.name}.", cure)
    _set_course(ours, "travel", goal, warp)
    _set_out(ours, on_paper=on_paper)


def head_home(
    ours: ShipInPlay, warp: int | None = None, towing: ShipInPlay | None = None, *, on_paper: bool = False
) -> None:
    _refuse_unless_ready(ours)
    if ours.state.space == "home":
        raise UserError(f"{ours.name} is already at home.", Cure("start-trip", "Travel to a system to start a trip."))
    if not (on_paper or towing) and _resumes(ours, "home", GATE, warp):
        return
    if towing:
        towing.refuse_if_busy()
        part_company(towing)
        if towing is ours or towing.state.space == "home" or towing.state.position != ours.state.position:
            cure = Cure("go-to-ship", "Go to it first.", ship=towing.ship.id)
            raise UserError(f"{towing.name} is not alongside {ours.name}.", cure)
        ours.tell("log", f"Took {towing.name} in tow.")
    _set_course(ours, "home", THE_GATE, warp, towing.ship.id if towing else None)
    _set_out(ours, on_paper=on_paper)


def _hold_station(ours: ShipInPlay, task: Task, turns: int, warp: int = 0, system: str | None = None) -> None:
    here = ours.state.position
    ours.mark(journey=Journey(task=task, turns=turns, warp=warp, start=here, end=here, system=system))


def survey(ours: ShipInPlay, *, on_paper: bool = False) -> None:
    _refuse_unless_ready(ours)
    if (system := ours.system) is None:
        raise UserError(f"{ours.name} is not at any system.", Cure("go-to-system", "Go to one first."))
    if all(knows(ship, system) for ship in ours.company):
        raise UserError(f"{ours.name} has already surveyed {system.name}.", "Travel on, or go home.")
    if not on_paper and _resumes(ours, "survey", system.position):
        return
    ours.game.concerns(system)
    saved = sum(played.turns_saved for ship in ours.company for played in ship.state.scenes_this_trip(system.id))
    turns = max(0, ours.rules.survey_length(len(system.planets)) - saved)
    for ship in ours.company:
        cross_into(ship, "normal")
        if not (warp := ship.ship.top_speed("normal")):
            raise UserError(f"{ship.name} cannot move, so it cannot survey.", IF_STRANDED)
        _hold_station(ship, "survey", turns, warp, system.id)
    _set_out(ours, on_paper=on_paper)


def wait(ours: ShipInPlay, turns: int, space: Space | None = None) -> None:
    """At rest, so that all the power goes to the shield. At home no box is ticked."""
    for ship in ours.company:
        ship.refuse_if_busy()
    if ours.state.space == "home" and space is None:
        deors = deors_in(turns, ours.rules)
        for ship in ours.company:
            pass_time(ship, deors)
            ship.tell("log", f"Stayed {days(deors)} at home.")
        return
    if space not in (None, ours.state.space):
        _refuse_unless_ready(ours)
    for ship in ours.company:
        cross_into(ship, space or space_of(ours))
        ship.log_position()
        _hold_station(ship, "wait", turns)
    go_on(ours)


def lose_turns(ours: ShipInPlay, turns: int, *, on_paper: bool = False) -> None:
    """In normal space, if the ship can get there. A survey that was left waiting grows longer instead."""
    if ours.state.journey:
        for ship in ours.company:
            ship.mark(journey=(leg := ship.state.journey) and changed(leg, turns=leg.turns + turns))
    elif ours.state.space == "home":
        wait(ours, turns)
    else:
        for ship in ours.company:
            cross_into(ship, "normal" if can_jump(ship) and ship.manned else space_of(ship))
            _hold_station(ship, "wait", turns)
        _set_out(ours, on_paper=on_paper)


def resume(ours: ShipInPlay) -> None:
    """A ship of its company that has fallen out is left behind."""
    for ship in ours.company:
        ship.refuse_if_busy()
        if ship is not ours and not ship.state.journey:
            part_company(ship)
    if not ours.state.journey:
        raise UserError(
            f"{ours.name} has no journey to go on with.", Cure("start-journey", "Travel somewhere to start one.")
        )
    go_on(ours)
