"""The Ship Master's place, and what a crew can lift."""

from collections.abc import Sequence

from sfprint.errors import UserError
from sfprint.starfaring.characters import Character, master_of
from sfprint.starfaring.gear import pounds_lifted
from sfprint.starfaring.play.game import ShipInPlay
from sfprint.starfaring.play.psi import refuse_helpless
from sfprint.starfaring.things import changed
from sfprint.wording import listed


def promote(ours: ShipInPlay, member: Character) -> None:
    """The ship, her cash and her debt pass to the new master."""
    ours.refuse_if_gone()
    if not member.alive:
        refuse_helpless(member)
    if member.master:
        raise UserError(f"{member.name} is already the Ship Master of {ours.name}.", "Choose somebody else.")
    former = master_of(ours.ship.crew)
    for mate in ours.ship.crew:
        if mate.master or mate.id == member.id:
            ours.put(changed(mate, master=mate.id == member.id))
    succeeds = f", in succession to {former.name}" if former and former.id != member.id else ""
    ours.tell("log", f"{member.name} became Ship Master of {ours.name}{succeeds}.")


def lift(ours: ShipInPlay, lifters: Sequence[Character], pounds: int) -> None:
    lifters = list({member.id: member for member in lifters}.values())
    for member in lifters:
        refuse_helpless(member)
        ours.game.concerns(member)
    most = sum(map(pounds_lifted, lifters))
    deed = "lifted" if most >= pounds else f"could manage {most:,} lb, and so could not lift"
    ours.tell("log", f"{listed([member.name for member in lifters])} {deed} a load of {pounds:,} lb.")
