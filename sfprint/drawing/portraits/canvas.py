"""Places a portrait's parts and gives them their colours.

Beside the theme's colours, a part may name a role, such as `skin` or `hair`, that each subject fills differently.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sfprint.dice.streams import Dice
from sfprint.drawing.figure import Stamp
from sfprint.drawing.parts import part, part_names
from sfprint.drawing.pens import Colour, Pen
from sfprint.drawing.shapes import Shape


@dataclass(frozen=True)
class PortraitCanvas:
    stamp: Stamp
    file: str = ""
    roles: Mapping[str, Colour] = field(default_factory=dict)
    across: float = 1
    down: float = 1
    offset: complex = 0

    def using(self, file: str) -> "PortraitCanvas":
        """Take parts from `art/portrait-<file>.yaml`."""
        return replace(self, file=f"portrait-{file}")

    def coloured(self, **roles: Colour) -> "PortraitCanvas":
        return replace(self, roles={**self.roles, **roles})

    def stretched(self, across: float, down: float = 1) -> "PortraitCanvas":
        return replace(self, across=self.across * across, down=self.down * down)

    def shifted(self, by: complex) -> "PortraitCanvas":
        return replace(self, offset=self.offset + complex(by.real * self.across, by.imag * self.down))

    def draw(self, layer: float, pen: Pen, shape: Shape) -> None:
        inked = pen._replace(fill=self.roles.get(pen.fill, pen.fill), stroke=self.roles.get(pen.stroke, pen.stroke))
        self.stamp.draw(layer, inked, shape.stretched(self.across, self.down).moved(self.offset))

    def add(self, *names: str) -> None:
        for name in names:
            for stroke in part(self.file, name):
                self.draw(*stroke)

    def add_any(self, dice: Dice, family: str) -> None:
        """Draw one of the parts named `<family>-...`. The same dice always choose the same one."""
        self.add(dice.at(family).pick(self.family(family)))

    def family(self, family: str) -> list[str]:
        return part_names(self.file, f"{family}-")
