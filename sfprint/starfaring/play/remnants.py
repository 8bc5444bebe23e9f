"""What a supernova leaves of a system, and who knows of it."""

from sfprint.starfaring.play.game import Game, ShipInPlay
from sfprint.starfaring.systems import System


def hear_of_remnant(ours: ShipInPlay, system: System) -> None:
    if system.exploded and system.id not in ours.state.remnants:
        ours.remember("remnants", system.id)
        ours.tell("find", f"Marked {system.name} on the chart as a supernova remnant, where nothing lives.")


def explode(game: Game, system: System) -> None:
    """Every survey of it goes out of date, but only the ships that are there see why."""
    game.systems[system.id] = remnant = system.as_remnant()
    game.confide("ruling", f"The remnant at {system.name} now holds Star Crystals.")
    for ours in game.fleet:
        # Crystals that a ship had already found there are still its own to report.
        if system.id in ours.state.surveyed and not system.crystals:
            ours.remember("outdated", system.id)
        if ours.system is remnant and not ours.state.lost:
            hear_of_remnant(ours, remnant)
