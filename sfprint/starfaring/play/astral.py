"""Scouting a star in the astral body, and the perils on the way."""

from collections.abc import Sequence
from math import ceil

from sfprint.errors import UserError
from sfprint.starfaring.characters import COMA, Character
from sfprint.starfaring.play.clock import days, wounded
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.knowledge import findings, sight
from sfprint.starfaring.play.psi import link_minds, saving_margin, spend_psi
from sfprint.starfaring.play.remnants import hear_of_remnant
from sfprint.starfaring.psi import powers
from sfprint.starfaring.systems import System
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import distance

PARSECS_TO_A_DIE = 3


def _meets_peril(ours: ShipInPlay, parsecs: float) -> bool:
    dice = range(ceil(parsecs / PARSECS_TO_A_DIE))
    return any(ours.game.roll("1d6", "A 1 brings an astral peril") == 1 for _ in dice)


def _gets_past(ours: ShipInPlay, scout: Character, psi: int) -> bool:
    """A weaker mind is turned back, and must save or be destroyed."""
    if psi > ours.game.roll("3d6+", "The peril’s Psi"):
        ours.tell("hazard", f"Something hunted {scout.name} across the astral plane, and was outfaced.")
        return True
    if saving_margin(ours.game, scout, "mentality") >= 0:
        ours.tell("hazard", f"Something hunted {scout.name} across the astral plane, and all the way back to the ship.")
    else:
        ours.tell("hazard", f"Something devoured the astral body of {scout.name}, who lay in a coma, all psi gone.")
        ours.put(wounded(changed(scout, psi=0), max(0, (scout.health_now or 0) - COMA)))
    return False


def scout_star(ours: ShipInPlay, minds: Sequence[Character], system: System, boost: int = 0) -> None:
    """The first of the minds goes. What it sees is no survey, and is not paid for."""
    if ours.state.space == "home":
        raise UserError(f"{ours.name} is at home, and no astral body can pass the Gate.", "Set out first.")
    psi, scout = link_minds(ours, minds, boost), minds[0]
    parsecs = round(distance(ours.state.position, system.position), 1)
    if psi < (needed := max(powers()["astral-projection"].psi, ceil(parsecs))):
        cause = f"Reaching {system.name}, {parsecs} parsecs away, takes Psi {needed}, and {scout.name} can raise {psi}."
        raise UserError(cause, "Go nearer, link more minds, or use a booster.")
    ours.game.concerns(system)
    trance = days(max(1, ceil(2 * parsecs)))  # a parsec a deor, there and back
    ours.tell("log", f"{scout.name} left the body behind, for a journey to {system.name} and back.", figures=(trance,))
    if not _meets_peril(ours, parsecs) or _gets_past(ours, scout, psi):
        sight(ours, system)
        hear_of_remnant(ours, system)
        ours.tell("log", f"{scout.name} woke, and told of {system.name}: {findings(system, crystals=system.crystals)}.")
    spend_psi(ours, [ours.member(member.id) for member in minds], boost)
