"""What people carry and wear: weapons, armour, and whatever makes them stronger."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from sfprint.files.names import slug
from sfprint.starfaring import book
from sfprint.starfaring.characters import P, Person

WEAPONS = {"cannon": 100, "rifle": 10, "handgun": 1, "Arm gun": 1}  # in standards
ARMOUR = {"combat-suit": 10, "space-armor": 5, "Armoured skin": 5}
SPACESUITS = dict.fromkeys(("combat-suit", "space-armor", "softsuit", "Sealed lungs"), 1)
EXOSKELETON_STRENGTH = 10
POUNDS_TO_A_POINT = 10
ROBOT_POUNDS = 2_000
REACTOR_POWER = 500
_COUNTED = re.compile(r"(.+?)(?:\s*×|\s+x)\s*([0-9]{1,9})")


def read_line(line: str) -> tuple[str, int]:
    """A line of equipment reads like “Space armour ×3”."""
    match = _COUNTED.fullmatch(line)
    return (match[1], int(match[2])) if match else (line, 1)


def is_ware(line: str, ware: str) -> bool:
    name = read_line(line)[0]
    return name.casefold() == ware.casefold() or slug(name, name) in (ware, slug(book.ware_title(ware), ware))


def count(equipment: Sequence[str], ware: str) -> int:
    """`ware` is an id from the store, or any other name."""
    return sum(read_line(line)[1] for line in equipment if is_ware(line, ware))


def handed_out(
    people: Sequence[P],
    stores: Sequence[str],
    worth: Mapping[str, int],
    can_use: Callable[[P, int], bool] = lambda person, worth: True,
) -> list[int]:
    """The worth of what each one has: their own best, or a better from the stores, which go down the roster."""
    spare = [value for ware, value in worth.items() for _ in people[: count(stores, ware)]]
    held = []
    for person in people:
        own = (value for ware, value in worth.items() if count(person.equipment, ware) and can_use(person, value))
        best = max(own, default=0)
        if better := max((value for value in spare if value > best and can_use(person, value)), default=0):
            spare.remove(better)
        held.append(better or best)
    return held


def suit_fitting(person: Person, fitting: str) -> int:
    """The standards of a `suit-weapon` or `suit-shield`, which are nothing without the suit."""
    return count(person.equipment, fitting) if count(person.equipment, "combat-suit") else 0


def unsuited(people: Sequence[P], stores: Sequence[str]) -> list[P]:
    """Those who would have no air of their own."""
    breathers = [person for person in people if person.breathes]
    suits = handed_out(breathers, stores, SPACESUITS)
    return [person for person, suit in zip(breathers, suits, strict=True) if not suit]


def hull_firepower(crew: Sequence[Person], stores: Sequence[str]) -> int:
    """The standards that a crew can fire from outside, where only robots can go without a suit."""
    able = [member for member in crew if not member.helpless and member.kind != "shell"]
    indoors = unsuited(able, stores)
    outside = [member for member in able if member not in indoors]
    guns = handed_out(outside, stores, WEAPONS)
    return sum(max(gun, suit_fitting(member, "suit-weapon")) for member, gun in zip(outside, guns, strict=True))


def pounds_lifted(person: Person) -> int:
    if person.helpless:
        return 0
    if person.kind == "robot":
        return round(ROBOT_POUNDS * (person.charge or 0))
    helped = count(person.equipment, "exoskeleton") or count(person.equipment, "Steel muscles")
    return POUNDS_TO_A_POINT * ((person.physique_now or 0) + (EXOSKELETON_STRENGTH if helped else 0))


def strength(person: Person) -> int:
    """Physique, but for an exoskeleton or a robot's motors."""
    return pounds_lifted(person) // POUNDS_TO_A_POINT


def counts(equipment: Sequence[str]) -> Counter[str]:
    return sum((Counter({name: number}) for name, number in map(read_line, equipment)), Counter())
