"""Plays the hazard that has stopped a ship. A new hazard is one function here."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from sfprint.errors import Cure, UserError
from sfprint.starfaring.characters import Character
from sfprint.starfaring.hazards import (
    Berserker,
    Hazard,
    Impact,
    Kthulhu,
    Malfunction,
    Radiation,
    Slish,
    Supernova,
)
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import adjusted, wounded
from sfprint.starfaring.play.damage import strike
from sfprint.starfaring.play.enemies import from_hazard
from sfprint.starfaring.play.fights import can_flee, fight_on, open_fight, slip_away
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.jumps import can_jump
from sfprint.starfaring.play.power import Orders
from sfprint.starfaring.play.psi import calm, link_minds, spend_psi, stress
from sfprint.starfaring.play.remnants import explode
from sfprint.starfaring.play.tracks import bites, call_derbis, go_on, shield_now
from sfprint.starfaring.ships import HIGHEST_CRYSTAL_RATING
from sfprint.starfaring.things import changed
from sfprint.wording import listed


class Choices(NamedTuple):
    """What the players decide. Left alone, they are a careful crew, which leaves whenever it can."""

    stand: bool = False
    minds: Sequence[Character] = ()
    boost: int = 0
    orders: Orders = Orders()


def _radiation(ours: ShipInPlay, hazard: Radiation, choices: Choices) -> None:
    dose = hazard.dose
    ours.tell("hazard", f"Everyone: Health and Physique −{dose}, Mentality −{hazard.mentality}, Psi +{dose}.")
    for member in ours.living:
        psi = 0 if member.kind in ("android", "robot") else dose
        member = adjusted(member, physique=-dose, mentality=-hazard.mentality, psi=psi)
        sickness = 0 if member.health is None else member.state.radiation + dose
        ours.put(marked(member, radiation=sickness), "of core radiation")


def _impact(ours: ShipInPlay, hazard: Impact, choices: Choices) -> None:
    strike(ours, hazard, shield_now(ours))


def _malfunction(ours: ShipInPlay, hazard: Malfunction, choices: Choices) -> None:
    before = ours.ship.rating_now("brahma")
    gems = list(ours.ship.brahma.gems)
    at = next(at for at, gem in enumerate(gems) if gem.tuned)
    explodes = min(before, gems[at].rating) + hazard.change < 0
    gems[at] = changed(gems[at], rating=max(0, min(HIGHEST_CRYSTAL_RATING, gems[at].rating + hazard.change)))
    ours.change(brahma=changed(gems[0], parallel=tuple(gems[1:])))
    if explodes:
        ours.lose("when its Brahma crystal exploded")
    else:
        ours.tell("hazard", f"The Brahma crystal went from {before} to {ours.ship.rating_now('brahma')}.")


def _remembers_to_jump(ours: ShipInPlay, brain: Character | None) -> bool:
    rules = ours.rules
    return not ours.ship.crew or any(
        member.mentality_now > (rules.forgets_to_jump if brain and member.id == brain.id else rules.can_remind)
        for member in ours.living
        if not member.helpless
    )


def _supernova(ours: ShipInPlay, hazard: Supernova, choices: Choices) -> None:
    brains = [member for member in ours.living if member.kind == "shell"]
    brains += [member for member in ours.living if "captain" in member.occupation.casefold()]
    ours.tell("hazard", f"The star exploded. Everyone: Health −{hazard.health}, Mentality −{hazard.mentality}.")
    for member in ours.living:
        ours.put(wounded(adjusted(member, mentality=-hazard.mentality), hazard.health), "in the supernova")
    if ours.system:
        explode(ours.game, ours.system)
    if can_jump(ours) and not ours.state.lost and _remembers_to_jump(ours, next(iter(brains), None)):
        ours.tell("hazard", "Reached Subspace ahead of the blast.")
        slip_away(ours)
    else:
        ours.lose("in the supernova")


def _blast(ours: ShipInPlay, kthulhu: Kthulhu, choices: Choices) -> bool:
    """The strongest psi with a use left tries, unless others are named. A booster needs a human."""
    stress(ours)
    able = [member for member in ours.living if member.psi_now and member.psi_uses_left and not member.helpless]
    able.sort(key=lambda member: (bool(choices.boost) and not member.is_human, -member.psi_now))
    minds = [member for member in choices.minds if not ours.member(member.id).state.psi_frozen] or able[:1]
    calm(ours)
    if not minds:
        ours.tell("hazard", "Nobody had the psi to face it.")
        return False
    psi = link_minds(ours, minds, choices.boost)
    who = listed([member.name for member in minds])
    ours.tell("hazard", f"{who} {'drove it off' if psi > kthulhu.psi else 'could not drive it off'}, with Psi {psi}.")
    spend_psi(ours, minds, choices.boost)
    return psi > kthulhu.psi


def _kthulhu(ours: ShipInPlay, hazard: Kthulhu, choices: Choices) -> None:
    if _blast(ours, hazard, choices) or ours.state.lost:
        return
    drained = [(member, hazard.drain.on(member.psi_exposed)) for member in ours.living]
    if drained:
        ours.tell("hazard", f"It drained Mentality: {listed([f'{member.name} {loss}' for member, loss in drained])}.")
    for member, loss in drained:
        ours.put(adjusted(member, mentality=-loss))
    if ours.rules.escape_kthulhu and can_jump(ours) and ours.manned and not choices.stand:
        ours.tell("hazard", "Dropped out of Subspace to shake it off, and went back in.")
    else:
        ours.tell("hazard", "It follows, and calls a Derbis every turn.")
        ours.mark(pursuer=hazard)
        call_derbis(ours, hazard)


def _raiders(ours: ShipInPlay, hazard: Slish | Berserker, choices: Choices) -> None:
    ambush = ours.system is not None and any(planet.giant for planet in ours.system.planets)
    side = ours.side
    detector = any(equipment.aboard(ship, "slish-detector") for ship in side)
    stands = choices.stand or choices.orders.weapons  # a ship that flees feeds no weapons
    forewarned = isinstance(hazard, Slish) and detector and not ambush
    if forewarned and all(can_jump(ship) and ship.manned for ship in side) and not stands:
        for ship in side:
            ship.tell("hazard", "The detector rang in time, and the ship was in Subspace before they fired.")
            slip_away(ship)
    elif not ours.ship.rating_now("brahma"):
        ours.lose("with no power to defend itself")
    else:
        open_fight(side, from_hazard(ours.game, hazard))
        flee = all(map(can_flee, side)) and not stands
        orders = {ship.ship.id: (choices.orders if ship is ours else Orders())._replace(flee=flee) for ship in side}
        fight_on(ours, orders, to_the_end=True)


_RULES: dict[str, Callable[[ShipInPlay, Any, Choices], None]] = {
    "slish": _raiders,
    "radiation": _radiation,
    "meteor": _impact,
    "malfunction": _malfunction,
    "supernova": _supernova,
    "derbis": _impact,
    "kthulhu": _kthulhu,
    "berserker": _raiders,
}


def _refuse_choices(choices: Choices, hazard: Hazard | None, *, skip: bool) -> None:
    if (choices.minds or choices.boost) and not isinstance(hazard, Kthulhu):
        raise UserError("Psi is of use only against a Kthulhu.", Cure("no-psi", "Play the hazard without it."))
    if choices.orders != Orders() and (skip or not isinstance(hazard, Slish | Berserker)):
        raise UserError("Orders are for a fight with Slish or a Berserker.", "Give no warp, weapons or shields.")


def resolve(ours: ShipInPlay, choices: Choices, *, skip: bool = False, stay: bool = False) -> None:
    """The journey then goes on, unless the ship is to `stay`. With no hazard, a following Kthulhu is tried again."""
    hazard, pursuer = ours.state.hazard, ours.state.pursuer
    if ours.state.fight:
        ours.refuse_if_busy()
    _refuse_choices(choices, hazard or pursuer, skip=skip)
    ours.mark(hazard=None)
    if hazard is None:
        if pursuer is None:
            raise UserError(f"No hazard is facing {ours.name}.", Cure("see-status", "See where it stands."))
        if skip or _blast(ours, pursuer, choices):
            ours.mark(pursuer=None)
    if skip or (hazard and hazard.type not in _RULES):
        ours.tell("ruling", f"{hazard.title if hazard else 'Kthulhu'}: left to the GM.", secret=True)
    elif hazard and not bites(ours, hazard):
        why = "the Brahma crystal was never tuned" if isinstance(hazard, Malfunction) else "no unstable star is near"
        ours.tell("ruling", f"Nothing happens: {why}.", secret=True)
    elif hazard:
        _RULES[hazard.type](ours, hazard, choices)
    if not stay:
        go_on(ours)
