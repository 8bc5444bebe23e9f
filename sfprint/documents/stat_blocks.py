"""A hazard made ready to run: its dice, its boxes to tick, and what it does through each strength of shield."""

from typing import NamedTuple

from sfprint.drawing.boxes import BOX, draw_gauge
from sfprint.drawing.figure import Figure
from sfprint.drawing.icons import dice_icons
from sfprint.starfaring.combat import DAMAGE_STEP
from sfprint.starfaring.hazards import (
    Berserker,
    Hazard,
    Hit,
    Impact,
    Invented,
    Kthulhu,
    Malfunction,
    Radiation,
    Slish,
    Supernova,
)
from sfprint.starfaring.ships import Vessel
from sfprint.starfaring.travel import STANDARDS, Space
from sfprint.wording import counted, signed

_MOST_DICE_SHOWN = 6


class Outcome(NamedTuple):
    """What is hit if the shield is no stronger than `shield`, besides all that comes before it."""

    shield: str
    effect: str


class StatBlock(NamedTuple):
    """`shield` is the ship's at top speed, where there is a ship."""

    hazard: Hazard
    letter: str
    size: str
    dice: Figure
    boxes: Figure | None
    outcomes: list[Outcome]
    called: list[tuple[int, list[Outcome]]]
    shield: int | None

    @property
    def invented(self) -> bool:
        return isinstance(self.hazard, Invented)


def size_of(hazard: Hazard) -> str:
    """The figure that says how bad it is."""
    match hazard:
        case Slish():
            return counted(len(hazard.ships), "ship")
        case Impact():
            return f"{hazard.energy:,} standards"
        case Radiation():
            return f"dose {hazard.dose}"
        case Malfunction():
            return f"Brahma {signed(hazard.change)}"
        case Supernova():
            return f"Health {signed(-hazard.health)}"
        case Kthulhu():
            return f"Psi {hazard.psi}"
        case Berserker():
            return f"weapon {hazard.weapon:,}"
    return f"{hazard.roll:,}" if isinstance(hazard, Invented) and hazard.roll is not None else ""


def effect_of(hit: Hit, *, master: bool = True) -> str:
    if hit.system == "crew":
        return f"{hit.damage} crew {'dies' if hit.damage == 1 else 'die'}"
    if hit.system == "computers":
        return "computers out" if master else f"{str(hit.module).replace('-', ' ')} out"
    if hit.system == "warpengine":
        return f"engine, {counted(hit.damage, 'hit')}"
    return f"{hit.system.title()}\N{NO-BREAK SPACE}−{hit.damage}"


def outcomes_of(impact: Impact, *, master: bool = True) -> list[Outcome]:
    limits = [impact.energy - step * DAMAGE_STEP for step in range(1, len(impact.hits))]
    shields = [f"under {impact.energy:,}", *(f"{limit:,} or less" if limit else "at 0" for limit in limits)]
    return [Outcome(shield, effect_of(hit, master=master)) for shield, hit in zip(shields, impact.hits, strict=True)]


def summary_of(hazard: Hazard) -> str:
    """All of its figures, on one line."""
    match hazard:
        case Slish():
            details = [f"weapon {raider.weapon:,} shield {raider.shield:,}" for raider in hazard.ships]
        case Impact():
            details = [f"shield {outcome.shield}: {outcome.effect}" for outcome in outcomes_of(hazard)]
        case Radiation():
            details = [f"Health and Physique −{hazard.dose}, Mentality −{hazard.mentality}, Psi +{hazard.dose}"]
        case Malfunction():
            details = ["only if it is tuned"]
        case Supernova():
            details = [f"Mentality −{hazard.mentality}", "only at an O, B or A star or a B supergiant"]
        case Kthulhu():
            details = [f"drains {hazard.drain.strong}, {hazard.drain.middling} or {hazard.drain.weak} Mentality"]
        case Berserker():
            details = [f"soaks up {hazard.capacity:,}"]
        case _:
            details = [getattr(hazard, "text", "")]
    return "; ".join(filter(None, (size_of(hazard), *details)))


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
    return StatBlock(
        hazard=hazard,
        letter=letter,
        size=size_of(hazard),
        dice=dice_icons(hazard.dice if len(hazard.dice) <= _MOST_DICE_SHOWN else ()),
        boxes=_boxes(hazard, width),
        outcomes=outcomes_of(hazard, master=master) if isinstance(hazard, Impact) else [],
        called=[(derbis.energy, outcomes_of(derbis, master=master)) for derbis in called],
        shield=ship.shield_at(ship.top_speed(space), space) if ship else None,
    )
