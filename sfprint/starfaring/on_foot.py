"""The figures of a fight on foot. The book has no such fight, so all of them are ours."""

from typing import NamedTuple

from sfprint.starfaring.characters import FINEST_PHYSIQUE, Person
from sfprint.starfaring.gear import strength

AVERAGE_SAVE = 10  # for those who have no Physique
BEST_SAVE = 6  # or a fine Physique would be proof against any number of fists
VEHICLE_ARMOUR = 5
STORED_SHOTS = 3  # the book's
CHARGE_TO_A_WOUND = 0.05


class Arm(NamedTuple):
    """A beam has `standards`. `harder` is added to the target's saving roll."""

    title: str
    standards: int
    harder: int
    wounds: str


BARE_HANDS = Arm("Bare hands", 0, 0, "1d3")
STRONG_HANDS = Arm(f"Hands, strength over {FINEST_PHYSIQUE}", 0, 0, "1d6")
SMALL_ARMS = Arm("Small arms", 0, 0, "1d6")
BEAMS = (Arm("Handgun", 1, 2, "1d6"), Arm("Rifle", 10, 5, "2d6"), Arm("Cannon", 100, 10, "4d6"))
ARMS = (BARE_HANDS, STRONG_HANDS, SMALL_ARMS, *BEAMS)


def is_strong(person: Person) -> bool:
    return strength(person) > FINEST_PHYSIQUE


def arm_of(person: Person, standards: int, *, small_arms: bool) -> Arm:
    """A beam counts as the heaviest of the store's that it equals."""
    if beams := [beam for beam in BEAMS if beam.standards <= standards]:
        return beams[-1]._replace(standards=standards)
    return SMALL_ARMS if small_arms else STRONG_HANDS if is_strong(person) else BARE_HANDS


def saving_roll_against(target: Person, arm: Arm, armour: int) -> int:
    """What the target needs on 2d6+."""
    physique = target.saving_roll("physique")
    return (AVERAGE_SAVE if physique is None else max(physique, BEST_SAVE)) + arm.harder - armour
