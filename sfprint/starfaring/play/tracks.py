"""Spends a journey's turns along the ship's two hazard tracks."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import cast

from sfprint.starfaring.hazards import Berserker, Hazard, Invented, Kthulhu, Malfunction, Slish, Supernova
from sfprint.starfaring.play.clock import days, deors_in, pass_time
from sfprint.starfaring.play.damage import has_failed, strike
from sfprint.starfaring.play.events import Meeting
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import come_home, unreported
from sfprint.starfaring.play.jumps import space_of, space_title
from sfprint.starfaring.play.knowledge import counted_planets, knows, learn, sight
from sfprint.starfaring.play.life_support import breathe_since, turns_of_air
from sfprint.starfaring.play.power import reactor_power
from sfprint.starfaring.rolling.hazards import hazard_on
from sfprint.starfaring.ships import Journey, Task
from sfprint.starfaring.systems import GATE, Position
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import STANDARDS, turns_for
from sfprint.wording import counted, listed


def bites(ours: ShipInPlay, hazard: Hazard) -> bool:
    """Two hazards come to nothing unless their condition is met."""
    if isinstance(hazard, Supernova):
        return ours.system is not None and ours.system.unstable
    return not isinstance(hazard, Malfunction) or ours.ship.brahma.any_tuned


def shield_now(ours: ShipInPlay) -> int:
    space = space_of(ours)
    journey = ours.state.journey
    warp = min(journey.warp, ours.ship.top_speed(space)) if journey else 0
    shield = ours.ship.shield_at(warp, space) + reactor_power(ours.ship, ours.rules)
    return min(shield, ours.ship.rating_now("vishnu") * STANDARDS)


def _named(hazard: Hazard) -> str:
    if isinstance(hazard, Slish):
        return counted(len(hazard.ships), "Slish raider")
    if isinstance(hazard, Invented):
        return hazard.title
    if isinstance(hazard, Berserker | Kthulhu) or hazard.type == "derbis":
        return f"a {hazard.title}"
    return hazard.title.lower() if hazard.type == "radiation" else f"a {hazard.title.lower()}"


def _repeated(name: str, times: int) -> str:
    if times == 1:
        return name
    return f"{name} twice" if times == 2 else f"{name} {times:,} times"


def _meet(ours: ShipInPlay, hazards: Sequence[Hazard]) -> None:
    """One line tells of them all. Those that come to nothing get another, for the GM alone."""
    whose = ours.ship.id if ours.state.consorts else None
    ours.game.met += [Meeting(space=space_of(ours), turn=each.turn, type=each.type, ship=whose) for each in hazards]
    for harmless in (False, True):
        if tally := Counter(_named(hazard) for hazard in hazards if bites(ours, hazard) != harmless):
            where = f"at {ours.system.name}" if ours.system else f"in {space_title(ours)}"
            what = listed([_repeated(name, times) for name, times in tally.items()])
            ours.tell("hazard", f"Trouble {where}: {what}.", secret=harmless)


def _next_hazard(ours: ShipInPlay, most: int) -> Hazard | None:
    seed = ours.game.before.recipe.seed
    space = space_of(ours)
    ticked = int(getattr(ours.state, f"{space}_turn"))
    ahead = (hazard_on(seed, ours.ship.id, space, ticked + turn, ours.rules) for turn in range(1, most + 1))
    return next(filter(None, ahead), None)


def _tick(ours: ShipInPlay, journey: Journey, most: int) -> Hazard | None:
    """Cross off boxes as far as the first black one."""
    space = space_of(ours)
    ticked = int(getattr(ours.state, f"{space}_turn"))
    hazard = _next_hazard(ours, most)
    turns = hazard.turn - ticked if hazard else most
    journey = changed(journey, done=journey.done + turns)
    along = (round(a + (b - a) * journey.done / journey.turns) for a, b in zip(journey.start, journey.end, strict=True))
    ours.mark(journey=journey, position=cast(Position, tuple(along)), **{f"{space}_turn": ticked + turns})
    pass_time(ours, deors_in(turns, ours.rules))
    return hazard


def _top_speed(ours: ShipInPlay) -> int:
    top = ours.ship.top_speed(space_of(ours))
    return min(top, 1) if has_failed(ours, "astrogation") else top


def _keep_pace(ours: ShipInPlay, journey: Journey) -> Journey | None:
    """The journey as the ship can now make it, if it still can. A company goes at the speed of its slowest."""
    if journey.task == "wait":
        return journey
    top = _top_speed(ours) and min(filter(None, map(_top_speed, ours.company)))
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


def _turns_ahead(ours: ShipInPlay, journey: Journey) -> int:
    """That may pass before something must be looked at."""
    pursued = ours.state.pursuer and ours.state.space == "subspace"
    return min(journey.turns - journey.done, 1 if pursued else turns_of_air(ours))


def _turns_to_hazard(ours: ShipInPlay, most: int) -> int:
    hazard = _next_hazard(ours, most)
    return hazard.turn - int(getattr(ours.state, f"{space_of(ours)}_turn")) if hazard else most


def _fly(ours: ShipInPlay, journey: Journey, most: int) -> None:
    pursuer = ours.state.pursuer if ours.state.space == "subspace" else None
    clock = ours.state.clock
    hazard = _tick(ours, journey, most)
    breathe_since(ours, clock)
    if pursuer and not ours.state.lost:
        call_derbis(ours, pursuer)
    if hazard and not ours.state.lost:
        _meet(ours, [hazard])
        ours.mark(hazard=hazard)


def _under_way(ours: ShipInPlay) -> dict[ShipInPlay, Journey]:
    """Its company, with their journeys. It is empty if any is stopped, or has fallen out."""
    company = ours.company
    if any(ship.state.hazard or (ship is not ours and ship.state.fight) for ship in company):
        return {}
    journeys = {ship: ship.state.journey for ship in company if ship.state.journey}
    return journeys if len(journeys) == len(company) else {}


def go_on(ours: ShipInPlay) -> None:
    """To the journey's end, or to the next hazard. Ships in company all stop for the first that any of them meets."""
    while journeys := _under_way(ours):
        if journeys[ours].done >= journeys[ours].turns:
            for ship, journey in journeys.items():
                ship.mark(journey=None)
                _ENDINGS[journey.task](ship, journey)
            continue
        paced = {ship: leg for ship, journey in journeys.items() if (leg := _keep_pace(ship, journey))}
        if len(paced) < len(journeys):
            return
        most = min(_turns_ahead(ship, journey) for ship, journey in paced.items())
        if len(paced) > 1:
            most = min(_turns_to_hazard(ship, most) for ship in paced)
        for ship, journey in paced.items():
            _fly(ship, journey, most)


def go_on_paper(ours: ShipInPlay) -> None:
    """To the journey's end. Its hazards were played at the table, so they are only noted."""
    for ship in ours.company:
        _note_hazards(ship)
    go_on(ours)


def _note_hazards(ours: ShipInPlay) -> None:
    hazards = []
    while (journey := ours.state.journey) and journey.done < journey.turns and ours.manned:
        if hazard := _tick(ours, journey, journey.turns - journey.done):
            hazards.append(hazard)
    _meet(ours, hazards)
    if (system := ours.system) and any(isinstance(hazard, Supernova) and system.unstable for hazard in hazards):
        ours.game.warnings.append(
            f"The log has a supernova at {system.name}. If it happened, undo this, "
            f"record the ruling exploded=true for {system.name}, and type up the trip again."
        )


def roll_for_hazards(ours: ShipInPlay, rolls: int, *, on_paper: bool = False) -> None:
    """Cross off so many boxes, as far as the first black one, though no time passes."""
    track = f"{space_of(ours)}_turn"
    hazard = _next_hazard(ours, rolls)
    ours.mark(**{track: hazard.turn if hazard else getattr(ours.state, track) + rolls})
    if hazard:
        _meet(ours, [hazard])
        ours.mark(hazard=None if on_paper else hazard)


def _arrive(ours: ShipInPlay, journey: Journey) -> None:
    ours.log_position()
    if (system := ours.game.systems.get(journey.system or "")) is None:
        ours.tell("log", "Reached the Star Gate." if journey.end == GATE else "Reached the meeting place.")
        return
    sight(ours, system)
    sensed = "" if system.id in ours.state.surveyed else f" Sensors count {counted_planets(system)}."
    ours.tell("log", f"Reached {system.name}.{sensed}")


def _dock(ours: ShipInPlay, journey: Journey) -> None:
    come_home(ours)
    towed = ours.game.ships.get(journey.towing or "")
    # It may have gone home, or been lost, while a hazard held up its tug.
    if towed and towed.state.space != "home" and not towed.state.lost:
        towed.log_position()
        towed.tell("log", f"Taken in tow by {ours.name}.")
        come_home(towed)


def _finish_survey(ours: ShipInPlay, journey: Journey) -> None:
    if (system := ours.game.systems.get(journey.system or "")) and not knows(ours, system):
        learn(ours, system, "Surveyed")
        if ours.company[1:]:
            ours.remember("shares", f"{system.id}/{min(ship.ship.id for ship in ours.company)}")
    if (new := len(unreported(ours))) > ours.rules.systems_per_trip:
        charter = counted(ours.rules.systems_per_trip, "new system")
        ours.game.warnings.append(f"The charter covers {charter} a trip, and {ours.name} now has {new}.")


def _finish_waiting(ours: ShipInPlay, journey: Journey) -> None:
    ours.tell("log", f"Waited {days(deors_in(journey.turns, ours.rules))} in {space_title(ours)}.")


_ENDINGS: dict[Task, Callable[[ShipInPlay, Journey], None]] = {
    "travel": _arrive,
    "home": _dock,
    "survey": _finish_survey,
    "wait": _finish_waiting,
}
