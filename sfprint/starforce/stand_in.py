"""An invented map with as many systems as the published one, for those who have not typed theirs in."""

from functools import cache

from sfprint.dice.streams import Dice
from sfprint.files.packaged import packaged_yaml
from sfprint.starforce.maps import Rank, StarMap, System
from sfprint.starforce.space import RIM, SOL, Grid, Hex, Lowered, Position

_RANKS: tuple[Rank, ...] = ("home",) * 2 + ("secondary",) * 6 + ("tertiary",) * 65
_FROM_SOL: dict[Rank, range] = {"home": range(8, 14), "secondary": range(5, 17), "tertiary": range(3, RIM)}
_HOMES_APART = 8  # hexes


@cache
def _names() -> list[str]:
    return list(packaged_yaml("starforce/tables/names.yaml", typed=False))


def roll_stand_in(seed: str, lowered: Lowered = "even") -> StarMap:
    dice = Dice(seed).at("starforce", "map")
    grid = Grid(lowered)
    systems = [System(name="Sol", hex=SOL.hex, height=SOL.height, rank="home")]
    # No two systems touch, which leaves each room for its name and its counters.
    taken = {SOL.hex, *grid.neighbours(SOL.hex)}

    def suits(place: Position, rank: Rank) -> bool:
        if place.hex in taken or grid.distance(SOL, place) not in _FROM_SOL[rank]:
            return False
        return rank != "home" or all(grid.hexes_between(place.hex, home.hex) >= _HOMES_APART for home in systems)

    for name, rank in zip(dice.at("names").shuffled(_names()), _RANKS, strict=False):
        place = roll_position(dice)
        while not suits(place, rank):
            place = roll_position(dice)
        systems.append(System(name=name, hex=place.hex, height=place.height, rank=rank))
        taken |= {place.hex, *grid.neighbours(place.hex)}
    return StarMap(stand_in=True, lowered=lowered, systems=tuple(sorted(systems, key=lambda system: system.name)))


def roll_position(dice: Dice) -> Position:
    """Anywhere in the cube that holds known space."""
    column, row, height = (dice.between(-RIM, RIM) for _ in range(3))
    return Position(Hex(SOL.hex.column + column, SOL.hex.row + row), height)
