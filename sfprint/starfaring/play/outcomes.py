"""Applies an outcome to a ship and its crew."""

from collections.abc import Sequence

from sfprint.starfaring.characters import Character, master_of
from sfprint.starfaring.outcomes import Gains, Outcome
from sfprint.starfaring.play import equipment, journeys
from sfprint.starfaring.play.clock import adjusted, wounded
from sfprint.starfaring.play.damage import MACHINERY, hit_machinery
from sfprint.starfaring.play.events import Line
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.loans import change_debt
from sfprint.starfaring.play.tracks import roll_for_hazards
from sfprint.starfaring.ships import CRYSTALS, Damage
from sfprint.starfaring.things import changed


def _in_the_margin(ours: ShipInPlay, figure: str) -> None:
    """Beside the ship's latest sentence, which tells of the outcome."""
    transcript = ours.game.transcript
    for at, line in reversed(list(enumerate(transcript))):
        if isinstance(line, Line) and line.known_to(ours.ship.id) and line.kind not in ("money", "loan", "death"):
            transcript[at] = changed(line, figures=(*line.figures, figure))
            return
    ours.tell("log", f"{figure}.")


def _settle(ours: ShipInPlay, outcome: Outcome, what: str) -> None:
    """What the ship cannot pay is lent to it."""
    if (short := -outcome.money - ours.ship.cash) > 0:
        change_debt(ours, short)
        ours.receive(short, "Advanced by the lender, and added to the debt")
    if outcome.money:
        ours.receive(outcome.money, what)
    if outcome.debt:
        change_debt(ours, outcome.debt)
        ours.tell("loan", f"The debt {'rose' if outcome.debt > 0 else 'fell'} to {ours.ship.loan.owed:,} mc.")


def _damage(ours: ShipInPlay, damage: Damage) -> None:
    for part in MACHINERY:
        if hits := getattr(damage, part):
            _in_the_margin(ours, hit_machinery(ours, part, hits))


def _improve(ours: ShipInPlay, gains: Gains) -> None:
    for name in CRYSTALS:
        if points := getattr(gains, name):
            gem = ours.ship.crystal(name)
            natural = gem.natural if gains.tuned else gem.natural + points
            grown = changed(gem, natural=natural, rating=gem.rating + points, tuned=gem.tuned or gains.tuned)
            ours.change(**{name: grown})
            _in_the_margin(ours, f"{name.title()} +{points}")


def victims(ours: ShipInPlay, outcome: Outcome, who: Character | None, others: Sequence[Character]) -> list[Character]:
    by_name = {"actor": [who], "others": others, "party": [who, *others], "captain": [master_of(ours.ship.crew)]}
    return [member for member in (ours.living if outcome.everyone else by_name[outcome.victim]) if member]


def _affect(ours: ShipInPlay, member: Character, outcome: Outcome) -> None:
    """Each victim has dice of their own."""
    game, name = ours.game, member.name
    changes = []
    if member.state.wounds and (outcome.cures or outcome.heals):
        healed = game.amount(outcome.heals, f"Health regained by {name}") if outcome.heals else member.state.wounds
        healed = min(healed, member.state.wounds)
        member = marked(member, wounds=member.state.wounds - healed)
        changes.append(f"Health +{healed}")
    if outcome.wounds and member.health is not None and (lost := game.amount(outcome.wounds, f"Health lost by {name}")):
        member = wounded(member, lost)
        changes.append(f"Health −{lost}")
    if outcome.mentality and (lost := game.amount(outcome.mentality, f"Mentality lost by {name}")):
        member = adjusted(member, mentality=-lost)
        changes.append(f"Mentality −{lost}")
    if changes:
        _in_the_margin(ours, f"{name}: {', '.join(changes)}")
        ours.put(member, f"at {ours.system.name}" if ours.system else "of wounds")


def apply_outcome(
    ours: ShipInPlay,
    outcome: Outcome,
    what: str,
    who: Character | None = None,
    others: Sequence[Character] = (),
    *,
    on_paper: bool = False,
) -> None:
    """`what` heads its line in the accounts. Time passes last, since a hazard may cut it short."""
    _settle(ours, outcome, what)
    for ware in outcome.gear:
        equipment.stow(ours, ware, 1)
        _in_the_margin(ours, ware)
    _improve(ours, outcome.gains)
    _damage(ours, outcome.damage)
    for victim in victims(ours, outcome, who, others):
        _affect(ours, ours.member(victim.id), outcome)
    if outcome.ruling:
        ours.game.warnings.append(f"This is left to you. {outcome.ruling}")
    if ours.state.lost:
        return
    if turns := ours.game.amount(outcome.turns or "0", "Turns lost") + outcome.days * ours.rules.turns_a_day:
        journeys.lose_turns(ours, turns, on_paper=on_paper)
    if outcome.hazard_rolls and not ours.state.hazard and ours.state.space != "home":
        roll_for_hazards(ours, outcome.hazard_rolls, on_paper=on_paper)
