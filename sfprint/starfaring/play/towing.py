"""The lender's tug, which a stranded ship can call with a Subspace communicator."""

from math import ceil

from sfprint.errors import Cure, UserError
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import days, pass_time
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.homecoming import come_home
from sfprint.starfaring.play.loans import change_debt
from sfprint.starfaring.scenarios import is_stranded
from sfprint.starfaring.systems import GATE
from sfprint.starfaring.travel import distance, turns_for

MESSAGE_WARP, TUG_WARP = 1, 3


def call_tow(ours: ShipInPlay) -> None:
    """A dead ship draws no notice, so no box is crossed off while it waits."""
    ours.refuse_if_busy()
    if not is_stranded(ours.ship):
        raise UserError(f"{ours.name} is not stranded.", "The tug comes only for a ship that cannot get home.")
    if not equipment.aboard(ours, "communicator"):
        cure = Cure("no-communicator", "Only another ship can fetch it.")
        raise UserError(f"{ours.name} has no Subspace communicator to call with.", cure)
    parsecs = round(distance(ours.state.position, GATE), 1)
    deors = turns_for(parsecs, MESSAGE_WARP) + 2 * turns_for(parsecs, TUG_WARP)
    fee = max(1, ceil(parsecs)) * ours.rules.price("tow")
    ours.log_position()
    ours.tell("log", "Called for help on the Subspace communicator, and settled down to wait.")
    pass_time(ours, deors)
    ours.tell("log", f"The lender’s tug hauled her back to the Gate, {days(deors)} after the call.")
    change_debt(ours, fee)
    ours.tell("loan", f"The tug’s fee of {fee:,} mc. was added to the debt.")
    come_home(ours)
