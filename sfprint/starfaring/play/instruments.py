"""The psi nullifier and the star finder."""

from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import days
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.knowledge import sight, uncharted
from sfprint.starfaring.systems import CLOUDS
from sfprint.starfaring.travel import distance
from sfprint.wording import counted

FINDER_RANGE = 10  # parsecs


def _nullifier_for(ours: ShipInPlay, member: Character) -> int:
    """Its own points, and those in the stores that no shipmate is using."""
    own = {mate.id: equipment.count(mate.equipment, "psi-nullifier") for mate in ours.living}
    wearers = (mate for mate in ours.living if mate.state.nullifier_on and mate.id != member.id)
    lent = sum(max(0, mate.state.nullified - own[mate.id]) for mate in wearers)
    return own[member.id] + max(0, equipment.count(ours.ship.equipment, "psi-nullifier") - lent)


def nullify(ours: ShipInPlay, member: Character, points: int | None) -> None:
    """With no `points`, as far as the nullifier goes."""
    if not (member.alive and member.psi):
        raise UserError(f"{member.name} {'has no psi' if member.alive else 'is dead'}.", "Choose somebody else.")
    if not member.is_human:
        raise UserError(f"{member.name} is not human, and a nullifier works on no one else.", "Choose somebody else.")
    to_hand = _nullifier_for(ours, member)
    if not to_hand or (points or 0) > to_hand:
        cause = f"{member.name} has {counted(to_hand, 'point')} of psi nullifier to hand."
        raise UserError(
            cause, Cure("buy-more", "Buy more at home.", ware="psi-nullifier", count=(points or member.psi) - to_hand)
        )
    points = min(points or to_hand, member.psi)
    if member.state.recuperation and points < member.state.nullified:
        cause = f"{member.name} has yet to recover from a setting of {member.state.nullified}."
        raise UserError(cause, "Set it that high again, or leave it off until then.")
    member = marked(member, nullified=points, nullifier_on=True)
    ours.put(member)
    ours.tell("log", f"{member.name} switched on a nullifier, and is down to Psi {member.psi_now}.")


def switch_off(ours: ShipInPlay, member: Character) -> None:
    if not member.state.nullifier_on:
        raise UserError(f"{member.name} has no nullifier on.", Cure("switch-on", "Switch one on first."))
    left = member.state.recuperation
    ours.put(marked(member, nullifier_on=False, nullified=member.state.nullified if left else 0))
    recovery = f", and needs {days(left)} to recover" if left else ""
    ours.tell("log", f"{member.name} switched off the nullifier{recovery}.")


def find_star(ours: ShipInPlay) -> None:
    """It passes over the stars that are on the chart already."""
    ours.refuse_if_gone()
    if not equipment.aboard(ours, "star-finder"):
        raise UserError(f"{ours.name} has no star finder.", Cure("buy-star-finder", "Buy one at home."))
    if ours.state.space == "home":
        raise UserError(f"{ours.name} is at home, outside the cluster.", Cure("set-out", "Set out first."))
    if not ours.ship.rating_now("brahma"):
        raise UserError(f"{ours.name} has no power for its star finder.", "It needs a working Brahma crystal.")
    dark = [each for each in ours.game.systems.values() if uncharted(ours, each) and each.primary.type not in CLOUDS]
    nearest = min(dark, key=lambda system: distance(ours.state.position, system.position), default=None)
    if nearest is None or (parsecs := distance(ours.state.position, nearest.position)) > FINDER_RANGE:
        ours.tell("log", f"The star finder found no uncharted star within {FINDER_RANGE} parsecs.")
        return
    place = ", ".join(map(str, nearest.position))
    ours.tell("log", f"The star finder found a star at {place}, {parsecs:.1f} parsecs away.")
    sight(ours, nearest)
