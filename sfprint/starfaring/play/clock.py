"""What the passing of time does to a crew. Clocks count deors."""

from sfprint.starfaring.characters import (
    ANDROID_HEALING,
    FINEST_PHYSIQUE,
    Character,
    Dose,
    within_bounds,
)
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.play.game import C, ShipInPlay, marked
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import DEORS_A_DAY, day_of

RADIATION_DAYS = 10
CLEVERSNIFF_GAIN = 10
CHARGE_LOST_A_DAY = 0.1


def days(deors: int) -> str:
    """'1 day', '2.5 days'."""
    return f"{deors / DEORS_A_DAY:,.1f}".removesuffix(".0") + (" day" if deors == DEORS_A_DAY else " days")


def deors_in(turns: int, rules: HouseRules) -> int:
    return turns * DEORS_A_DAY // rules.turns_a_day


def adjusted(member: Character, **changes: int) -> Character:
    """Change attributes for good. None falls below 0, and one that the member lacks is left alone."""
    figures = {}
    for name, change in changes.items():
        if (value := getattr(member, name)) is not None:
            figures[name] = within_bounds(name, value + change)
    return changed(member, **figures)


def wounded(member: C, health: int) -> C:
    return member if member.health is None else marked(member, wounds=member.state.wounds + health)


def _periods(due: int, period: int, then: int, now: int) -> tuple[int, int]:
    """How many periods end by `now`, and when the next will. With none running, the first began `then`."""
    due = due if due > then else then + period
    ended = max(0, (now - due) // period + 1)
    return ended, due + ended * period


def _healed(member: Character, rules: HouseRules, then: int, now: int) -> Character:
    state = member.state
    android = member.kind == "android"
    if not (state.wounds or state.radiation):
        return member
    nights, heals_at = _periods(state.heals_at, DEORS_A_DAY, then, now)
    fadings, fades_at = _periods(state.radiation_fades_at, RADIATION_DAYS * DEORS_A_DAY, then, now)
    mended = nights * (ANDROID_HEALING if android else rules.healing)
    wounds = max(0, state.wounds - mended)
    # An android heals radiation as it does wounds, with what those leave over.
    faded = max(0, mended - state.wounds) if android else fadings
    radiation = max(0, state.radiation - faded)
    return marked(
        member,
        wounds=wounds,
        radiation=radiation,
        heals_at=heals_at if wounds or (android and radiation) else 0,
        radiation_fades_at=fades_at if radiation and not android else 0,
    )


def _rested(member: Character, then: int, now: int) -> Character:
    if not member.state.psi_spent:
        return member
    due = member.state.psi_returns_at or then + member.psi_recovery * DEORS_A_DAY
    return marked(member, psi_spent=0, psi_returns_at=0) if due <= now else marked(member, psi_returns_at=due)


def _recuperated(member: Character, deors: int) -> Character:
    """Each point that a nullifier holds down for a deor takes a deor to get over."""
    state = member.state
    if state.nullifier_on:
        return marked(member, recuperation=state.recuperation + state.nullified * deors)
    if not (state.nullified or state.recuperation):
        return member
    left = max(0, state.recuperation - deors)
    return marked(member, recuperation=left, nullified=state.nullified if left else 0)


def _dosed(ours: ShipInPlay, member: Character, dose: Dose, then: int, now: int) -> Character:
    before, after = (max(0, min(dose.days, (clock - dose.taken) // DEORS_A_DAY)) for clock in (then, now))
    if dose.drug == "megavitaplexxx":
        room = {name: FINEST_PHYSIQUE - (getattr(member, name) or 0) for name in ("health", "physique")}
        member = adjusted(member, **{name: max(0, min(after - before, left)) for name, left in room.items()})
    if after < dose.days:
        return member
    gains = {"cleversniff": {"mentality": CLEVERSNIFF_GAIN}, "psicortone": {"psi": dose.days}}
    ours.tell("log", f"{member.name}’s {dose.drug.title()} wore off.")
    member = adjusted(member, **gains.get(dose.drug, {}))
    return marked(member, doses=tuple(other for other in member.state.doses if other != dose))


def _run_down(ours: ShipInPlay, robot: Character, then: int, now: int) -> Character:
    full = robot.state.full_charge
    if ours.state.space == "home" or (ours.rules.robots_keep_charge and ours.ship.rating_now("brahma")):
        return robot if full is None else marked(changed(robot, charge=full), full_charge=None)
    if not (nights := day_of(now) - day_of(then)):
        return robot
    charge = round(max(0.0, (robot.charge or 0) - nights * CHARGE_LOST_A_DAY), 2)
    return marked(changed(robot, charge=charge), full_charge=robot.charge if full is None else full)


def pass_time(ours: ShipInPlay, deors: int) -> None:
    then = ours.state.clock
    now = then + deors
    ours.mark(clock=now)
    for was in ours.living:
        member = _healed(was, ours.rules, then, now)
        member = _rested(member, then, now)
        member = _recuperated(member, deors)
        for dose in member.state.doses:
            member = _dosed(ours, member, dose, then, now)
        if member.kind == "robot":
            member = _run_down(ours, member, then, now)
        if member is not was:
            ours.put(member)
