"""Crossing between home, normal space and Subspace."""

from sfprint.errors import Cure, UserError
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import lenders_warning
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import Space

IF_STRANDED = Cure("tow", "With a Subspace communicator it can call a tow, or another ship can fetch it.")


def space_of(ours: ShipInPlay) -> Space:
    """The homeworld lies in normal space."""
    return "subspace" if ours.state.space == "subspace" else "normal"


def space_title(ours: ShipInPlay) -> str:
    return "Subspace" if ours.state.space == "subspace" else "normal space"


def can_jump(ours: ShipInPlay) -> bool:
    return ours.ship.top_speed() > 0


def _leave_home(ours: ShipInPlay) -> None:
    if warning := lenders_warning(ours):
        ours.game.warnings.append(warning)
    ours.mark(position=GATE)
    ours.log_position()
    ours.tell("log", f"Left {ours.game.before.homeworld.name} by the Star Gate on trip {ours.state.trips + 1}.")


def cross_into(ours: ShipInPlay, space: Space) -> None:
    if ours.state.space == space:
        return
    if not can_jump(ours):
        cure = "Repair it first." if ours.state.space == "home" else IF_STRANDED
        raise UserError(f"{ours.name} cannot jump: that takes a working engine and Brahma crystal.", cure)
    if ours.state.space == "home":
        _leave_home(ours)
    ours.mark(space=space)
    if ours.state.pursuer and ours.rules.escape_kthulhu:
        ours.mark(pursuer=None)
        ours.tell("hazard", "Left Subspace, and the Kthulhu behind.")
