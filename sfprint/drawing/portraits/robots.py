"""Robots: one of twelve heads, fitted with whatever parts it has room for."""

from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.drawing.pens import Colour
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.subject import PortraitSubject


class _Head(NamedTuple):
    """The height at which each fitting goes, or None where the head has its own."""

    name: str
    aerial: float | None = None
    eyes: float | None = None
    mouth: float | None = None


_FINISHES: tuple[tuple[Colour, Colour], ...] = (("paper", "tint"), ("paper", "shade"), ("tint", "shade"))
_HEADS = (
    _Head("box", aerial=22, eyes=45, mouth=68),
    _Head("helm", mouth=68),
    _Head("dome", aerial=24, eyes=47, mouth=73),
    _Head("screen", aerial=26),
    _Head("ball", aerial=23, eyes=45, mouth=68),
    _Head("cone", aerial=17, eyes=50, mouth=70),
    _Head("binocular", mouth=69.5),
    _Head("wedge", aerial=24, eyes=44, mouth=67),
    _Head("mask", eyes=47, mouth=71),
    _Head("saucer", eyes=49.5, mouth=70),
    _Head("camera", mouth=73.5),
    _Head("jaw", aerial=21, eyes=44),
)


def draw_robot(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    hide, shadow = dice.at("finish").pick(_FINISHES)
    robot = canvas.using("robots").coloured(hide=hide, shadow=shadow)
    for family in ("neck", "torso", "panel"):
        robot.add_any(dice, family)
    head = _HEADS[subject.variant]
    robot.add(f"head-{head.name}")
    for family, height in (("aerial", head.aerial), ("eyes", head.eyes), ("mouth", head.mouth)):
        if height is not None:
            robot.shifted(height * 1j).add_any(dice, family)
    if head.name == "screen":
        robot.add_any(dice, "display")
