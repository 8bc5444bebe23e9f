"""A fight on foot, between some of a crew and some of the cast."""

from collections.abc import Sequence
from typing import NamedTuple

from sfprint.errors import UserError
from sfprint.starfaring import gear, on_foot
from sfprint.starfaring.characters import LOWEST_SAVE, Character
from sfprint.starfaring.on_foot import Arm
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import wounded
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.psi import refuse_helpless
from sfprint.starfaring.play.story import put_cast
from sfprint.starfaring.story.models import CastMember
from sfprint.starfaring.things import changed
from sfprint.wording import counted, in_words, listed

LONGEST_SKIRMISH = 20  # rounds
_MOST_NAMED = 3
_CANNON = gear.WEAPONS["cannon"]


class Terms(NamedTuple):
    """The crew is `far` if the ship's power does not reach it. Each foe is `armed` with these, besides its own."""

    rounds: int = LONGEST_SKIRMISH
    vehicle: bool = False
    far: bool = False
    armed: tuple[str, ...] = ()


class _Fighter:
    def __init__(self, person: Character, beam: int, armour: int, *, small_arms: bool) -> None:
        self.before = self.person = person
        self.beam = max(beam, gear.suit_fitting(person, "suit-weapon"))
        self.armour = armour
        self.small_arms = small_arms

    def arm(self, *, powered: bool) -> Arm:
        return on_foot.arm_of(self.person, self.beam if powered else 0, small_arms=self.small_arms)


def _equipped(people: Sequence[Character], stores: Sequence[str], *, vehicle: bool) -> list[_Fighter]:
    def can_carry(person: Character, standards: int) -> bool:
        return standards < _CANNON or vehicle or on_foot.is_strong(person)

    beams = gear.handed_out(people, stores, gear.WEAPONS, can_carry)
    suits = gear.handed_out(people, stores, gear.ARMOUR)
    cover = on_foot.VEHICLE_ARMOUR if vehicle else 0
    return [
        _Fighter(one, beam, max(suit, cover), small_arms=gear.count((*stores, *one.equipment), "small-arms") > 0)
        for one, beam, suit in zip(people, beams, suits, strict=True)
    ]


def _hurt(person: Character, points: int) -> Character:
    if person.kind != "robot":
        return wounded(person, points)
    charge = round(max(0.0, (person.charge or 0) - points * on_foot.CHARGE_TO_A_WOUND), 2)
    return marked(changed(person, charge=charge), full_charge=person.state.full_charge or person.charge)


def _strike(ours: ShipInPlay, attacker: Character, arm: Arm, target: Character, armour: int) -> int:
    """The Health that it costs."""
    game, blow = ours.game, f"{attacker.name}’s {arm.title.split(',')[0].lower()}"
    needed = on_foot.saving_roll_against(target, arm, armour)
    if 0 < arm.standards <= gear.suit_fitting(target, "suit-shield") or needed <= LOWEST_SAVE:
        game.confide("shot", f"{target.name} is proof against {blow}.")
        return 0
    if game.roll("2d6+", f"{target.name} needs {needed} against {blow}") >= needed:
        return 0
    return game.roll(arm.wounds, f"Harm to {target.name}")


def _standing(side: Sequence[_Fighter]) -> list[_Fighter]:
    return [fighter for fighter in side if not fighter.person.helpless]


def _play_round(ours: ShipInPlay, crew: Sequence[_Fighter], foes: Sequence[_Fighter], *, powered: bool) -> None:
    """All at once: nobody's wounds count until every blow is struck."""
    blows = []
    for side, others in ((_standing(crew), _standing(foes)), (_standing(foes), _standing(crew))):
        for at, fighter in enumerate(side):
            target, arm = others[at % len(others)], fighter.arm(powered=powered or fighter in foes)
            blows.append((target, _strike(ours, fighter.person, arm, target.person, target.armour)))
    for target, points in blows:
        if points:
            target.person = _hurt(target.person, points)


def _yields(side: Sequence[_Fighter]) -> bool:
    return 2 * len(_standing(side)) <= len(side)


def _loss(fighter: _Fighter) -> str:
    before, after = fighter.before, fighter.person
    if before.kind == "robot":
        return f"{after.name}: Charge −{(before.charge or 0) - (after.charge or 0):.2f}"
    return f"{after.name}: Health −{(before.health_now or 0) - (after.health_now or 0)}"


def _tell_the_end(ours: ShipInPlay, crew: Sequence[_Fighter], foes: Sequence[_Fighter], rounds: int) -> None:
    us, them = (listed([fighter.person.name for fighter in side]) for side in (crew, foes))
    if len(crew) > _MOST_NAMED:
        us = f"A party of {in_words(len(crew))}"
    ending = {
        (False, True): "and won",
        (True, False): "and had to yield",
        (True, True): "until neither side could go on",
        (False, False): "and neither side gave way",
    }[_yields(crew), _yields(foes)]
    losses = [_loss(fighter) for fighter in crew if fighter.person is not fighter.before]
    figures, who = (counted(rounds, "round"), *losses), tuple(fighter.person.id for fighter in crew)
    ours.tell("fight", f"{us} fought {them} on foot, {ending}.", figures=figures, who=who)
    if down := [each.person.name for each in (*crew, *foes) if each.person.alive and each.person.helpless]:
        ours.tell("fight", f"{listed(down)} lay senseless when it was over.")
    if dead := [foe.person.name for foe in foes if not foe.person.alive]:
        ours.tell("fight", f"It was the end of {listed(dead)}.")
    if wounds := [_loss(foe) for foe in foes if foe.person is not foe.before]:
        ours.game.confide("shot", f"{'; '.join(wounds)}.")


def _refuse_unfit(ours: ShipInPlay, party: Sequence[Character], foes: Sequence[CastMember], terms: Terms) -> None:
    ours.refuse_if_busy()
    if not party:
        raise UserError(f"Nobody aboard {ours.name} is fit to fight on foot.", "Let them heal first.")
    if len({one.id for one in party}) < len(party) or len({one.id for one in foes}) < len(foes):
        raise UserError("Somebody is named twice in this fight.", "Name each once.")
    for person in (*party, *foes):
        refuse_helpless(person)
    if terms.vehicle and not equipment.aboard(ours, "vehicle"):
        raise UserError(f"{ours.name} carries no vehicle.", "Buy one at home, or go on foot.")


def skirmish(ours: ShipInPlay, party: Sequence[Character], foes: Sequence[CastMember], terms: Terms) -> None:
    """With no `party`, it is all who are awake and can leave the ship."""
    party = party or [member for member in ours.living if not member.helpless and member.kind != "shell"]
    _refuse_unfit(ours, party, foes, terms)
    crew = _equipped(party, ours.ship.equipment, vehicle=terms.vehicle)
    cast = _equipped(foes, terms.armed * len(foes), vehicle=False)
    broadcast = ours.ship.rating_now("brahma") and not terms.far
    powered = bool(broadcast or (terms.vehicle and equipment.aboard(ours, "reactor")))
    rounds = 0
    while rounds < terms.rounds and not (_yields(crew) or _yields(cast)):
        rounds += 1
        ours.game.confide("shot", f"Round {rounds}.")
        _play_round(ours, crew, cast, powered=powered or rounds <= on_foot.STORED_SHOTS)
    _tell_the_end(ours, crew, cast, rounds)
    for foe in cast:
        ours.remember("acquaintances", foe.person.id)
        put_cast(ours.game, changed(ours.game.cast[foe.person.id], state=foe.person.state, charge=foe.person.charge))
    for fighter in crew:
        ours.game.concerns(fighter.person)
        ours.put(fighter.person, "in a fight on foot")
