"""The figures that a ship's picture follows."""

from typing import NamedTuple

MOST_CABINS, MOST_COILS = 20, 10


class Hull(NamedTuple):
    look: int
    bions: int
    warp: int
    brahma: int
    shiva: int
    vishnu: int
    shell_person: bool
    master_computer: bool = True

    @property
    def cabins(self) -> int:
        return max(0, min(self.bions, MOST_CABINS))

    @property
    def coils(self) -> int:
        return max(0, min(self.warp, MOST_COILS))
