"""What a species of each shape may look like. Its bodies and crests are in `art/portrait-<shape>.yaml`."""

from typing import NamedTuple

from sfprint.drawing.pens import Colour
from sfprint.starfaring.systems import LifeShape


class Socket(NamedTuple):
    """An eye's place and radius. One that is off the centre line has a twin."""

    at: complex
    radius: float

    @property
    def lone(self) -> bool:
        return not self.at.real


Sockets = tuple[Socket, ...]

_ONE = (Socket(48j, 11),)
_PAIR = (Socket(11.5 + 48j, 7.2),)
_WIDE = (Socket(15 + 47j, 8.4),)
_THREE = (Socket(14 + 51j, 6.2), Socket(43j, 5.4))
_FOUR = (Socket(8 + 50j, 6), Socket(19 + 44j, 4.2))
_SIX = (Socket(8 + 51j, 7), Socket(20 + 48j, 3.8), Socket(14.5 + 39.5j, 3.4))


class Colouring(NamedTuple):
    hide: Colour
    shadow: Colour
    trim: Colour
    marking: Colour


_LIGHT = (
    Colouring("paper", "tint", "ink", "shade"),
    Colouring("paper", "shade", "spot", "shade"),
    Colouring("tint", "shade", "ink", "rule"),
    Colouring("tint", "shade", "spot", "rule"),
)
_ANY = (*_LIGHT, Colouring("shade", "rule", "ink", "paper"), Colouring("shade", "rule", "tint", "paper"))
_GLOWING = (Colouring("paper", "tint", "spot", "shade"), Colouring("paper", "tint", "shade", "shade"))


class Anatomy(NamedTuple):
    """`drop` lowers the face. A `capped` one has no brow to mark, and only a shape with `shoulders` can be dressed."""

    sockets: tuple[Sockets, ...]
    eyes: tuple[str, ...]
    colourings: tuple[Colouring, ...] = _ANY
    shoulders: bool = False
    capped: bool = False
    drop: float = 0


ANATOMIES: dict[LifeShape | None, Anatomy] = {
    "bacterial": Anatomy((_ONE, _PAIR, _THREE), ("round", "ringed", "bead"), drop=2),
    "amoeboid": Anatomy((_ONE, _PAIR, _THREE), ("round", "ringed", "barred")),
    "fungoid": Anatomy((_ONE, _PAIR), ("round", "bead", "barred"), capped=True, drop=7),
    "vegetable": Anatomy((_ONE, _PAIR), ("round", "bead", "ringed")),
    "insectoid": Anatomy((_WIDE,), ("compound", "bead", "almond"), _LIGHT),
    "arachnoid": Anatomy((_FOUR, _SIX), ("bead", "ringed"), _LIGHT),
    "ichthyoid": Anatomy((_WIDE, _THREE), ("round", "ringed", "barred"), shoulders=True),
    "reptilian": Anatomy((_WIDE, _PAIR, _FOUR), ("slit", "slit", "ringed"), shoulders=True, drop=-1),
    "avian": Anatomy((_PAIR, _WIDE), ("round", "ringed", "bead"), shoulders=True, drop=-1),
    "tentacled": Anatomy((_ONE, _WIDE, _WIDE, _THREE), ("barred", "almond", "slit"), drop=-1),
    "mammalian": Anatomy((_PAIR, _THREE), ("round", "slit", "barred", "bead"), shoulders=True),
    "humanoid": Anatomy((_PAIR, _THREE), ("almond", "slit", "ringed"), shoulders=True),
    None: Anatomy((_ONE, _PAIR, _THREE), ("blaze", "almond", "ringed"), _GLOWING, drop=3),
}
