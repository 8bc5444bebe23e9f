"""A hazard's figures in words."""

from typing import NamedTuple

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
from sfprint.wording import counted, signed


class ShieldOutcome(NamedTuple):
    """What is hit if the shield is no stronger than `shield`, besides all that comes before it."""

    shield: str
    effect: str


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


def outcomes_of(impact: Impact, *, master: bool = True) -> list[ShieldOutcome]:
    limits = [impact.energy - step * DAMAGE_STEP for step in range(1, len(impact.hits))]
    shields = [f"under {impact.energy:,}", *(f"{limit:,} or less" if limit else "at 0" for limit in limits)]
    return [
        ShieldOutcome(shield, effect_of(hit, master=master)) for shield, hit in zip(shields, impact.hits, strict=True)
    ]


def hazard_figures(hazard: Hazard) -> list[str]:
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
    return [figure for figure in (size_of(hazard), *details) if figure]


def summary_of(hazard: Hazard) -> str:
    """All of its figures, on one line."""
    return "; ".join(hazard_figures(hazard))
