"""Putting equipment into a ship's stores or a character's kit, and taking it out."""

from collections.abc import Sequence

from sfprint.starfaring.book import ware_title
from sfprint.starfaring.characters import Character
from sfprint.starfaring.gear import count as count
from sfprint.starfaring.gear import is_ware
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.things import changed
from sfprint.wording import with_count


def with_more(equipment: Sequence[str], ware: str, number: int) -> tuple[str, ...]:
    """A negative number takes some away."""
    total = count(equipment, ware) + number
    at = next((at for at, line in enumerate(equipment) if is_ware(line, ware)), len(equipment))
    lines = [line for line in equipment if not is_ware(line, ware)]
    if total > 0:
        lines.insert(at, with_count(ware_title(ware), total))
    return tuple(lines)


def stow(ours: ShipInPlay, ware: str, number: int, owner: Character | None = None) -> None:
    """In the owner's kit, or else in the stores."""
    if owner:
        owner = ours.member(owner.id)
        ours.put(changed(owner, equipment=with_more(owner.equipment, ware, number)))
    else:
        ours.change(equipment=with_more(ours.ship.equipment, ware, number))


def aboard(ours: ShipInPlay, ware: str) -> int:
    """In the stores, or in anyone's kit."""
    return count(ours.ship.equipment, ware) + sum(count(member.equipment, ware) for member in ours.living)


def take(ours: ShipInPlay, member: Character, ware: str) -> bool:
    """Use one up: the member's own, or else one from the stores."""
    if count(ours.member(member.id).equipment, ware):
        stow(ours, ware, -1, member)
    elif count(ours.ship.equipment, ware):
        stow(ours, ware, -1)
    else:
        return False
    return True
