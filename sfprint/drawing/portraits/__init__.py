"""Busts for the crew cards, in a frame 100 wide (x from -50) and 115 high, on layers 1 to 39."""

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Stamp
from sfprint.drawing.portraits.aliens import draw_alien
from sfprint.drawing.portraits.backdrops import draw_backdrop
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.humans import draw_android, draw_human
from sfprint.drawing.portraits.robots import draw_robot
from sfprint.drawing.portraits.shells import draw_shell
from sfprint.drawing.portraits.subject import PortraitSubject

__all__ = ["PortraitSubject", "draw_portrait"]

_PAINTERS = {
    "human": draw_human,
    "android": draw_android,
    "robot": draw_robot,
    "shell": draw_shell,
    "alien": draw_alien,
}
_INSET = 0.995  # shoulders end on the frame's foot, and their outline must not spill over it


def draw_portrait(stamp: Stamp, subject: PortraitSubject, *, backdrop: bool = True) -> None:
    dice = Dice(subject.look).at("portrait")
    canvas = PortraitCanvas(stamp).stretched(dice.at("facing").pick((-1, 1)), _INSET)
    if backdrop:
        draw_backdrop(canvas, dice.at("backdrop"))
    _PAINTERS[subject.kind](canvas, dice, subject)
