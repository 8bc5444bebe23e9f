"""A hazard made ready to run: its dice, its boxes to tick, and what it does through each strength of shield."""

from typing import NamedTuple

from sfprint.drawing.boxes import BOX, draw_gauge
from sfprint.drawing.figure import Figure
from sfprint.drawing.icons import dice_icons
from sfprint.starfaring.hazard_words import ShieldOutcome, outcomes_of, size_of
from sfprint.starfaring.hazards import Berserker, Hazard, Impact, Invented, Kthulhu, Malfunction, Slish
from sfprint.starfaring.ships import Vessel
from sfprint.starfaring.travel import STANDARDS, Space

_MOST_DICE_SHOWN = 6


class StatBlock(NamedTuple):
    """`shield` is the ship's at top speed, where there is a ship. One that is `harmless` to her is brief."""

    hazard: Hazard
    letter: str
    size: str
    dice: Figure
    boxes: Figure | None
    outcomes: list[ShieldOutcome]
    called: list[tuple[int, list[ShieldOutcome]]]
    shield: int | None
    harmless: bool = False
    read_aloud: str = ""

    @property
    def invented(self) -> bool:
        return isinstance(self.hazard, Invented)


def _boxes(hazard: Hazard, width: float) -> Figure | None:
    """A box for each 1,000 standards that an enemy can take."""
    figure = Figure(width, 0, "Boxes for the hits that it can take")
    if isinstance(hazard, Slish):
        for row, raider in enumerate(hazard.ships):
            draw_gauge(
                figure, complex(width - 12 * BOX - 0.2, 0.2 + row * 4.2), 12, raider.shield // STANDARDS, height=3.7
            )
        lines = (f"{n} weapon {ship.weapon:>6,} shield {ship.shield:>6,}" for n, ship in enumerate(hazard.ships, 1))
        figure.write(2.95j, "\n".join(lines), "figure", lead=4.2)
        figure.height = len(hazard.ships) * 4.2 + 0.2
    elif isinstance(hazard, Berserker):
        figure.height = draw_gauge(figure, 0.2 + 0.2j, 20, hazard.capacity // STANDARDS, height=4) + 0.4
    return figure if figure.height else None


def stat_block(hazard: Hazard, letter: str, ship: Vessel | None, space: Space, width: float) -> StatBlock:
    master = ship is None or "master" in ship.computers
    called = hazard.derbis if isinstance(hazard, Kthulhu) else ()
    shield = ship.shield_at(ship.top_speed(space), space) if ship else None
    stopped = isinstance(hazard, Impact) and shield is not None and shield >= hazard.energy
    return StatBlock(
        hazard=hazard,
        letter=letter,
        size=size_of(hazard),
        dice=dice_icons(hazard.dice if len(hazard.dice) <= _MOST_DICE_SHOWN else ()),
        boxes=_boxes(hazard, width),
        outcomes=outcomes_of(hazard, master=master) if isinstance(hazard, Impact) else [],
        called=[(derbis.energy, outcomes_of(derbis, master=master)) for derbis in called],
        shield=shield,
        harmless=stopped or (isinstance(hazard, Malfunction) and ship is not None and not ship.brahma.any_tuned),
    )
