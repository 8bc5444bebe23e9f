"""People and money that pass from one ship to another, and crews that outlast their ships."""

from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.play.companies import part_company
from sfprint.starfaring.play.fights import give_up
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.hiring import make_room, refuse_if_full
from sfprint.starfaring.ships import KNOWLEDGE
from sfprint.starfaring.things import changed
from sfprint.wording import listed

_READINGS = ("heals_at", "radiation_fades_at", "psi_returns_at")


def _refuse_apart(ours: ShipInPlay, theirs: ShipInPlay) -> None:
    """`theirs` is the ship that is boarded."""
    if theirs is ours:
        raise UserError(f"That is {ours.name} twice.", "Name another ship.")
    if theirs.is_opponent:
        raise UserError(f"{theirs.name} is one of the GM’s ships.", "Name one of the players’.")
    theirs.refuse_if_busy()
    if ours.afloat:
        ours.refuse_if_busy()
    at_home = {ship.state.space == "home" for ship in (ours, theirs)}
    if ours.state.position != theirs.state.position or len(at_home) > 1:
        cure = Cure("fly-to-ship", "Bring them to the same place first.", ship=ours.ship.id, other=theirs.ship.id)
        raise UserError(
            f"{theirs.name} is not alongside {'the lifeboats of ' * ours.state.lifeboats}{ours.name}.", cure
        )


def on_another_clock(member: Character, ahead: int) -> Character:
    """Whatever was counting down goes on by a clock that is so many deors `ahead`."""
    readings = {name: max(1, due + ahead) for name in _READINGS if (due := getattr(member.state, name))}
    doses = tuple(changed(dose, taken=max(0, dose.taken + ahead)) for dose in member.state.doses)
    return marked(member, **readings, doses=doses)


def _move(ours: ShipInPlay, member: Character, theirs: ShipInPlay) -> None:
    newcomer = on_another_clock(changed(member, master=False), theirs.state.clock - ours.state.clock)
    ours.change(crew=tuple(mate for mate in ours.ship.crew if mate.id != member.id))
    theirs.change(crew=(*theirs.ship.crew, newcomer))
    if member.species in ours.state.peoples:
        theirs.remember("peoples", member.species)
    if ours.state.lifeboats and not ours.living:
        ours.mark(lifeboats=False)


def transfer(ours: ShipInPlay, member: Character, theirs: ShipInPlay) -> None:
    """With their kit, their money, and any wages that are owed to them."""
    if not member.alive:
        raise UserError(f"{member.name} is dead.", "Only the living change ships.")
    _refuse_apart(ours, theirs)
    make_room(theirs, member)
    _move(ours, member, theirs)
    for ship in (ours, theirs):
        ship.tell("log", f"{member.name} left {ours.name}, and carried a kitbag across to {theirs.name}.")


def pay(ours: ShipInPlay, theirs: ShipInPlay, amount: int, why: str = "") -> None:
    """It goes through the bank, so the ships may be anywhere, and one that is lost can still empty its account."""
    if theirs is ours:
        raise UserError(f"{ours.name} cannot pay itself.", "Name another ship.")
    if theirs.state.lost:
        theirs.refuse_if_gone()
    what = f"{ours.name} paid {theirs.name}" + (f" ({why})" if why else "")
    ours.pay(amount, what)
    theirs.receive(amount, what)


def abandon(ours: ShipInPlay) -> None:
    """The ship is lost. Her crew waits where she was, and no time passes for them."""
    ours.refuse_if_gone()
    if ours.state.space == "home":
        raise UserError(f"{ours.name} is safe at home.", Cure("leave-at-home", "Transfer or dismiss her crew instead."))
    if not (ours.living and ours.manned):
        raise UserError(f"Nobody aboard {ours.name} is awake to launch the lifeboats.", "Another ship can tow her.")
    company = ours.company
    part_company(ours)
    ours.mark(lost=True, lifeboats=True, journey=None, hazard=None, pursuer=None)
    if ours.state.fight:
        give_up(ours)
    ours.log_position()
    near = f"off {ours.system.name}" if ours.system else "a long way from any star"
    crew = tuple(member.id for member in ours.living)
    for witness in company:
        witness.tell("hazard", f"The crew abandoned {ours.name} {near}, and took to the lifeboats.", who=crew)


def rescue(ours: ShipInPlay, wreck: ShipInPlay) -> None:
    """The survivors bring their charts and papers. Finds that they had not been paid for can still be taken home."""
    if not wreck.state.lifeboats:
        raise UserError(f"Nobody is waiting in the lifeboats of {wreck.name}.", "Name a ship that was abandoned.")
    _refuse_apart(wreck, ours)
    survivors, theirs, known = wreck.living, wreck.state, ours.state
    refuse_if_full(ours, survivors)
    for member in survivors:
        _move(wreck, member, ours)
    news = [key for key in theirs.surveyed if key not in known.surveyed]
    ours.mark(outdated=(*known.outdated, *(key for key in theirs.outdated if key in news)))
    for field in (*KNOWLEDGE, "reported"):
        for entry in getattr(theirs, field):
            ours.remember(field, entry)
    names = listed([member.name for member in survivors])
    for ship in (ours, wreck):
        ship.tell("log", f"{ours.name} found the lifeboats of {wreck.name}, and took aboard {names}.")
    if charts := listed([ours.game.systems[key].name for key in news if key in ours.game.systems]):
        ours.tell("find", f"The survivors had saved their survey of {charts}.")
