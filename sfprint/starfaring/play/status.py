"""How a ship and its crew stand, in words."""

from sfprint.starfaring.characters import Person
from sfprint.starfaring.play.clock import days
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.jumps import space_title
from sfprint.starfaring.scenarios import is_stranded
from sfprint.starfaring.systems import GATE, Position, System
from sfprint.starfaring.travel import DEORS_A_DAY
from sfprint.wording import counted, listed, those_true


def _landmark(system: System | None, position: Position) -> str:
    if system:
        return system.name
    return "the Gate" if position == GATE else str(position)


def _place(ours: ShipInPlay) -> str:
    journey = ours.state.journey
    if ours.state.space == "home":
        return f"at home, after {counted(ours.state.trips, 'trip')}"
    if journey and journey.task in ("travel", "home"):
        return f"in Subspace, bound for {_landmark(ours.game.systems.get(journey.system or ''), journey.end)}"
    place = f"in {space_title(ours)} at {_landmark(ours.system, ours.state.position)}"
    return f"surveying, {place}" if journey and journey.task == "survey" else place


def whereabouts(ours: ShipInPlay) -> str:
    state = ours.state
    parts = those_true(
        {
            "LOST": state.lost,
            "her crew in the lifeboats": state.lifeboats,
            "SEIZED": state.seized,
            "STRANDED": is_stranded(ours.ship),
        }
    )
    parts.append(_place(ours))
    if consorts := listed([ship.name for ship in ours.company[1:]]):
        parts.append(f"in company with {consorts}")
    if journey := state.journey:
        parts.append(f"{counted(journey.turns - journey.done, 'turn')} to go")
    return f"{', '.join(parts)}; day {state.day:,}"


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
