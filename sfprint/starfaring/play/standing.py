"""How a ship and its crew stand, in words."""

from sfprint.starfaring.characters import Person
from sfprint.starfaring.play.clock import day_of, days
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.journeys import SPACE_TITLES, space_of
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import DEORS_A_DAY
from sfprint.wording import counted


def whereabouts(ours: ShipInPlay) -> str:
    state, journey, space = ours.state, ours.state.journey, SPACE_TITLES[space_of(ours)]
    if state.space == "home":
        place = f"at home, after {counted(state.trips, 'trip')}"
    elif journey and journey.task in ("travel", "home"):
        goal = ours.game.systems.get(journey.system or "")
        place = f"in Subspace, bound for {goal.name if goal else 'the Gate' if journey.end == GATE else journey.end}"
    else:
        near = ours.system.name if ours.system else "the Gate" if state.position == GATE else state.position
        place = f"{'surveying, ' * bool(journey and journey.task == 'survey')}in {space} at {near}"
    left = f", {counted(journey.turns - journey.done, 'turn')} to go" if journey else ""
    return f"{'LOST, ' * state.lost}{'SEIZED, ' * state.seized}{place}{left}; day {day_of(state.clock):,}"


def ailments(member: Person, clock: int) -> list[str]:
    state = member.state
    if not member.alive:
        return ["dead"]
    noted = {
        "run down" if member.kind == "robot" else "in a coma": member.helpless,
        f"wounds {state.wounds}": state.wounds,
        f"radiation {state.radiation}": state.radiation,
        f"{counted(member.psi_uses_left, 'psi use')} left": state.psi_spent,
        f"nullifier on at {state.nullified}": state.nullifier_on,
        f"Psi −{state.nullified} for {days(state.recuperation)}": state.nullified and not state.nullifier_on,
        f"owed {state.wages_due:,} mc.": state.wages_due,
    }
    drugs = (f"{dose.drug.title()} for {days(dose.taken + dose.days * DEORS_A_DAY - clock)}" for dose in state.doses)
    return [*(words for words, applies in noted.items() if applies), *drugs]
