"""The Arrival of the Orions: the set-up that the player sees, and the chits that they must not."""

from math import ceil
from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints, model_validator

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.models.fields import Model, Name, Term
from sfprint.starforce.chits import CHITS, Chit, is_odd
from sfprint.starforce.courses import LONGEST_SHIFT, course
from sfprint.starforce.fuse import FUSE_CHITS
from sfprint.starforce.maps import Rank, StarMap
from sfprint.starforce.setups import FORMAT, Setup
from sfprint.starforce.space import RIM, SOL, Position, WrittenPosition
from sfprint.starforce.stand_in import roll_position

FORCES = "ABCDE"
STRENGTH = 3  # of one Orion StarForce
SHIPS_TO_A_STARFORCE = 4
SHIPS: dict[Rank, int] = {"home": 0, "secondary": 4, "tertiary": 1}  # a home system has a StarForce instead
KEYS = range(100, 400)  # the numbers in the look-up table
_ENTRY_HEXES = range(9, 19)  # from Sol: far enough to show a course, and never in the plane
_ENTRIES_APART = 5
_KEYS_APART = 7  # so that the eye does not fall on one secret while looking up another

Letter = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]$", to_upper=True)]


class Arrival(Model):
    """`key` is where the look-up table gives this force's size."""

    force: Letter
    entry: WrittenPosition
    home: Name
    key: int


class Defence(Model):
    starforces: int
    ships: int


class Orions(Setup):
    """Nothing here depends on a hidden chit."""

    kit: Literal["orions"] = "orions"
    seed: str
    side_chit: Chit
    side: Annotated[Literal["positive", "negative"], Term]
    forces: Annotated[tuple[Arrival, ...], Field(min_length=len(FORCES), max_length=len(FORCES))]
    intent_key: int
    fuse_keys: tuple[int, ...]
    defence: Defence
    map: StarMap

    @model_validator(mode="after")
    def _forces_have_homes(self) -> Self:
        homes = [system.name for system in self.map.ranked("home")]
        for at, (letter, arrival) in enumerate(zip(FORCES, self.forces, strict=True)):
            if arrival.force != letter:
                raise ValueError("The forces are out of order.", "Letter them from A to E.", "forces", at)
            if arrival.home not in homes:
                cause = f"“{arrival.home}” is not a home system on this map."
                raise ValueError(cause, "Name one whose class is home.", "forces", at, "home")
        return self

    def course_of(self, arrival: Arrival) -> list[Position]:
        return course(self.map.grid, arrival.entry, self.map.named(arrival.home).position)


class Secrets(Model):
    format: int = FORMAT
    sizes: Annotated[tuple[Chit, ...], Field(min_length=len(FORCES), max_length=len(FORCES))]
    intent: Chit
    fuse: Annotated[tuple[Chit, ...], Field(min_length=FUSE_CHITS, max_length=FUSE_CHITS)]

    @property
    def hostile(self) -> bool:
        return is_odd(self.intent)


def shift_for(formed: int, *, alerted: bool = False) -> int:
    """Lites in a turn in which the defender formed so many StarForces."""
    return LONGEST_SHIFT if alerted else min(1 + formed, LONGEST_SHIFT)


def attack_points(starforces: int, chit: int) -> int:
    """The chit is the tenths of their strength that go to the attack, rounded up."""
    return ceil(starforces * STRENGTH * chit / 10)


def draw_secrets(seed: str) -> Secrets:
    """Six from one set of chits. The four left over join a fresh set in the cup."""
    dice = Dice(seed).at("starforce", "orions", "hidden")
    chits = dice.shuffled(CHITS)
    sizes = chits[: len(FORCES)]
    intent, *left_over = chits[len(FORCES) :]
    return Secrets(sizes=tuple(sizes), intent=intent, fuse=tuple(dice.shuffled([*left_over, *CHITS])))


def set_up(star_map: StarMap, seed: str) -> Orions:
    if not (homes := star_map.ranked("home")):
        cause = "The Orions make for home systems, and the map has none."
        raise UserError(cause, "Give at least one system the class “home”.", star_map.source)
    dice = Dice(seed).at("starforce", "orions")
    side_chit = dice.at("side").pick(CHITS)
    entries = _entries(star_map, dice.at("entries"), 1 if is_odd(side_chit) else -1)
    first_key = dice.at("first key").below(_KEYS_APART)
    keys = dice.at("keys").shuffled(KEYS[first_key::_KEYS_APART])
    intent_key, *spare_keys = keys[len(FORCES) :]
    return Orions(
        seed=seed,
        side_chit=side_chit,
        side="positive" if is_odd(side_chit) else "negative",
        forces=tuple(
            Arrival(force=letter, entry=entry, home=star_map.nearest(entry, homes).name, key=key)
            for letter, entry, key in zip(FORCES, entries, keys, strict=False)
        ),
        intent_key=intent_key,
        fuse_keys=tuple(sorted(spare_keys[:FUSE_CHITS])),
        defence=Defence(starforces=len(homes), ships=sum(SHIPS[system.rank] for system in star_map.systems)),
        map=star_map,
    )


def _entries(star_map: StarMap, dice: Dice, sign: int) -> list[Position]:
    grid = star_map.grid
    settled = {system.hex for system in star_map.systems}
    # An entry right over a home would make its course a dot. Avoiding more than three could leave no room.
    homes = [home.position for home in star_map.ranked("home")[:3]]
    entries: list[Position] = []
    while len(entries) < len(FORCES):
        place = roll_position(dice)
        on_rim = grid.distance(SOL, place) == RIM and grid.hexes_between(SOL.hex, place.hex) in _ENTRY_HEXES
        if not on_rim or place.height * sign < 0 or place.hex in settled:
            continue
        if all(grid.hexes_between(place.hex, other.hex) >= _ENTRIES_APART for other in homes + entries):
            entries.append(place)
    return sorted(entries, key=lambda entry: entry.hex)


def look_up_table(setup: Orions, secrets: Secrets) -> dict[int, int]:
    """The hidden chits among decoys. Every figure is equally common, so the page as a whole tells nothing."""
    hidden = dict(zip((arrival.key for arrival in setup.forces), secrets.sizes, strict=True))
    hidden |= {setup.intent_key: secrets.intent, **dict(zip(setup.fuse_keys, secrets.fuse, strict=True))}
    # The hidden chits are two whole sets between them, so the decoys are whole sets as well.
    sets = (len(KEYS) - len(hidden)) // len(CHITS)
    decoys = iter(Dice(setup.seed).at("starforce", "orions", "decoys").shuffled([*CHITS] * sets))
    return {key: hidden[key] if key in hidden else next(decoys) for key in KEYS}
