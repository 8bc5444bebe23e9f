"""Who is being drawn."""

from typing import Literal, NamedTuple

from sfprint.starfaring.systems import LifeShape

VARIANTS = 12


class PortraitSubject(NamedTuple):
    """An alien with no `shape` is a being of pure energy. All of one species share a `species_look`."""

    look: int
    kind: Literal["human", "android", "robot", "shell", "alien"]
    sex: Literal["male", "female", "neuter"] | None = None
    occupation: str = ""
    shape: LifeShape | None = None
    species_look: int = 0

    @property
    def variant(self) -> int:
        """Crewmates never share this, so it picks the most visible feature."""
        return self.look % VARIANTS

    def works_as(self, job: str) -> bool:
        return job in self.occupation.casefold()
