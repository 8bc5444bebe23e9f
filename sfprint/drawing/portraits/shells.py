"""Shell people: a brain in one of twelve vessels, on a base that sees and speaks for it."""

from sfprint.dice.streams import Dice
from sfprint.drawing.portraits.canvas import PortraitCanvas
from sfprint.drawing.portraits.subject import PortraitSubject

# Each vessel, with the height and the size of the brain that it has room for.
_VESSELS = (
    ("bell", 44, 1.1),
    ("globe", 42, 1.15),
    ("canister", 42, 1.1),
    ("flask", 48, 0.95),
    ("crystal", 43, 1.1),
    ("tank", 46, 1.05),
    ("bulb", 34, 1.15),
    ("porthole", 42, 1),
    ("egg", 42, 1.1),
    ("lantern", 44, 1.1),
    ("valve", 44, 1),
    ("goblet", 36, 1),
)


def draw_shell(canvas: PortraitCanvas, dice: Dice, subject: PortraitSubject) -> None:
    shell = canvas.using("shells").coloured(hide="paper" if dice.at("finish").chance(2, 3) else "tint")
    vessel, height, size = _VESSELS[subject.variant]
    shell.add(f"vessel-{vessel}")
    shell.shifted(height * 1j).stretched(size, size).add_any(dice, "brain")
    shell.add_any(dice, "base")
    shell.shifted(87.5j).add_any(dice, "sensor")
