"""A ship as the drawings of hulls want it."""

from sfprint.campaign.views import ShipView
from sfprint.drawing.hulls import Hull
from sfprint.starfaring.ships import CRYSTALS


def hull_of(ship: ShipView) -> Hull:
    brahma, shiva, vishnu = (ship.crystal(name).total for name in CRYSTALS)
    brain = any(member.kind == "shell" for member in ship.crew)
    return Hull(ship.look, ship.bions, ship.warp, brahma, shiva, vishnu, brain, "master" in ship.computers)
