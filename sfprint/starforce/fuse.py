"""The fuse: a cup of chits, drawn one a turn, that decides when the Orions show their intent."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from sfprint.dice.streams import Dice

FUSE_CHITS = 14


class Fuse(NamedTuple):
    """`chits` is all that the cup began with, and `out` what now lies beside it."""

    chits: Sequence[int]
    out: tuple[int, ...] = ()

    @property
    def cup(self) -> list[int]:
        return sorted((Counter(self.chits) - Counter(self.out)).elements())

    @property
    def burnt(self) -> bool:
        """The cup may have begun with only one zero, so running dry counts too."""
        return self.out.count(0) >= 2 or not self.cup

    def drawn_from(self, dice: Dice) -> "Fuse":
        """The new chit is the last of those out."""
        return self._replace(out=(*self.out, dice.pick(self.cup)))
