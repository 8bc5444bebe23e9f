"""Ships that fly together. They keep one clock, and each crosses off its own hazard tracks."""

from collections.abc import Sequence

from sfprint.errors import Cure, UserError
from sfprint.starfaring.play.clock import days, pass_time
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.wording import listed


def part_company(ours: ShipInPlay) -> None:
    for other in ours.game.ships.values():
        if ours.ship.id in other.state.consorts:
            other.mark(consorts=tuple(key for key in other.state.consorts if key != ours.ship.id))
    if ours.state.consorts:
        ours.mark(consorts=())


def fly_together(ships: Sequence[ShipInPlay]) -> None:
    """These and no others, so that one ship leaves any company. Those whose clocks are behind wait for the rest."""
    first = ships[0]
    if set(first.company) == set(ships):
        return
    for ours in ships:
        if ours.state.position != first.state.position:
            cure = Cure("go-to-ship", "Go to it first.", ship=ours.ship.id)
            raise UserError(f"{ours.name} is not alongside {first.name}, so they cannot fly together.", cure)
        part_company(ours)
    latest = max(ships, key=lambda ship: ship.state.clock)
    for ours in ships if ships[1:] else ():
        ours.refuse_if_busy()
        if behind := latest.state.clock - ours.state.clock:
            pass_time(ours, behind)
            ours.tell("log", f"{ours.name} waited for {latest.name}.", figures=(days(behind),))
    for ours in ships if ships[1:] else ():
        ours.mark(consorts=tuple(other.ship.id for other in ships if other is not ours))
        ours.tell(
            "log", f"{listed([ship.name for ship in ships])} agreed to fly in company, and to share what they found."
        )
