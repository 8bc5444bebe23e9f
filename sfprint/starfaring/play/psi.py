"""Psi, drugs and saving rolls."""

from collections.abc import Sequence

from sfprint.errors import Cure, UserError
from sfprint.starfaring import book
from sfprint.starfaring.characters import Attribute, Character, Dose, LastingDrug
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import adjusted, days, wounded
from sfprint.starfaring.play.game import Game, ShipInPlay, marked
from sfprint.starfaring.psi import BOOSTER_LIMIT, PsiPower, precognition
from sfprint.starfaring.travel import DEORS_A_DAY
from sfprint.wording import counted, listed

DRUG_DAYS: dict[LastingDrug, str] = {"cleversniff": "1d6", "megavitaplexxx": "2d6", "psicortone": "1d6"}
_DOSES_TO_A_PACKET = {"megavitaplexxx": 5, "x2c": 10}
_X2C_HABIT, _X2C_COST = 3, 5  # every third dose costs five Mentality
_BOOST_TO_A_WOUND = 2


def refuse_helpless(member: Character) -> None:
    if not member.alive:
        raise UserError(f"{member.name} is dead.", "Choose somebody else.")
    if member.helpless:
        state = "has run down" if member.kind == "robot" else "is in a coma"
        raise UserError(f"{member.name} {state}.", "Choose somebody else, or let time pass.")


def _refuse_spent(ours: ShipInPlay, member: Character) -> None:
    refuse_helpless(member)
    if not (member.psi_now and member.psi_use):
        if member.state.under("psicortone"):
            why = "is under Psicortone"
        elif member.psi_use and member.state.nullified:
            why = "has had all psi nullified"
        else:
            why = "has no psi"
        raise UserError(f"{member.name} {why}.", "Choose somebody else.")
    if not member.psi_uses_left:
        due = member.state.psi_returns_at or ours.state.clock + member.psi_recovery * DEORS_A_DAY
        raise UserError(f"{member.name} has no psi uses left.", f"They return in {days(due - ours.state.clock)}.")


def _refuse_boost(ours: ShipInPlay, member: Character, boost: int) -> None:
    if boost and not member.is_human:
        raise UserError(f"{member.name} is not human, and a booster works on no one else.", "Name a human first.")
    points = equipment.count(member.equipment, "psi-booster") + equipment.count(ours.ship.equipment, "psi-booster")
    if boost > points:
        cause = f"{member.name} has {counted(points, 'point')} of psi booster to hand, not {boost}."
        raise UserError(cause, Cure("buy-more", "Buy more at home.", ware="psi-booster", count=boost - points))
    if boost and member.psi_now + boost > BOOSTER_LIMIT:
        most = max(0, BOOSTER_LIMIT - member.psi_now)
        raise UserError(f"A booster stops at Psi {BOOSTER_LIMIT}.", f"{member.name} can take {most} at most.")


def link_minds(ours: ShipInPlay, minds: Sequence[Character], boost: int = 0) -> int:
    """Their Psi added up, the first with a booster. Nothing is spent yet."""
    if len({member.id for member in minds}) < len(minds):
        raise UserError("Somebody is named twice in the link.", "Name each mind once.")
    for member in minds:
        _refuse_spent(ours, member)
    _refuse_boost(ours, minds[0], boost)
    return sum(member.psi_now for member in minds) + boost


def spend_psi(ours: ShipInPlay, minds: Sequence[Character], boost: int = 0) -> None:
    for member in minds:
        due = ours.state.clock + member.psi_recovery * DEORS_A_DAY
        ours.put(marked(member, psi_spent=member.state.psi_spent + 1, psi_returns_at=due))
    if cost := boost // _BOOST_TO_A_WOUND:
        ours.tell("log", f"The booster cost {minds[0].name} {cost} Health.")
        ours.put(wounded(ours.member(minds[0].id), cost), "under a psi booster")


def use_psi(ours: ShipInPlay, minds: Sequence[Character], power: PsiPower, boost: int, *, passenger: bool) -> None:
    if passenger and not power.id.startswith("teleport"):
        raise UserError("Only a teleport takes a passenger.", Cure("no-passenger", "Use the power without one."))
    psi = link_minds(ours, minds, boost)
    needed = 2 * power.psi if passenger else power.psi
    who = listed([member.name for member in minds])
    if psi < needed:
        cure = Cure("more-psi", "Link more minds, or use a booster.")
        raise UserError(f"{power.title} takes Psi {needed}, and {who} can raise {psi}.", cure)
    feat = f"{power.title}, with a passenger" if passenger else power.title
    ours.tell("log", f"{who} used psi, at a strength of {psi}: {feat}.")
    if power.id == "precognition":
        true = ours.game.roll("1d100", f"The vision is true on {precognition(psi)} or less") <= precognition(psi)
        ours.tell("ruling", "The vision is true." if true else "The vision is false.", secret=True)
    spend_psi(ours, minds, boost)


def _draw_dose(ours: ShipInPlay, member: Character, drug: str) -> None:
    """What is left of an opened packet is kept as loose doses."""
    loose = f"{book.ware_title(drug)} dose"
    owner = member if equipment.count(member.equipment, drug) else None
    if equipment.take(ours, member, loose):
        return
    if not equipment.take(ours, member, drug):
        cure = Cure("buy-drug", "Buy it at home, or say that it came from elsewhere.", drug=drug)
        raise UserError(f"Neither {member.name} nor the stores have any {book.ware_title(drug)}.", cure)
    equipment.stow(ours, loose, _DOSES_TO_A_PACKET.get(drug, 1) - 1, owner)


def dose(ours: ShipInPlay, member: Character, drug: str, *, free: bool = False) -> None:
    title = book.ware_title(drug)
    lasting = next((name for name in DRUG_DAYS if name == drug), None)
    if not member.alive or member.kind == "robot":
        raise UserError(f"{member.name} is {'a robot' if member.alive else 'dead'}.", "Drugs work only on the living.")
    if lasting and member.state.under(lasting):
        raise UserError(f"{member.name} is still under {title}.", "Let it wear off first.")
    if drug == "psicortone" and not member.psi:
        raise UserError(f"{member.name} has no psi for {title} to work on.", "Choose somebody else.")
    if not free:
        _draw_dose(ours, member, drug)
    member = ours.member(member.id)
    if lasting:
        span = ours.game.roll(DRUG_DAYS[lasting], f"Days that {title} lasts")
        if lasting == "psicortone" and ours.rules.psicortone_stress:
            member = marked(member, psicortone=member.state.psicortone + 1)
        ours.put(marked(member, doses=(*member.state.doses, Dose(drug=lasting, taken=ours.state.clock, days=span))))
        ours.tell("log", f"{member.name} took {title}, which will work for {counted(span, 'day')}.")
    else:
        cost = 0 if (member.state.x2c + 1) % _X2C_HABIT else _X2C_COST
        ours.put(marked(adjusted(member, mentality=-cost), x2c=member.state.x2c + 1))
        harm = f", and lost {cost} Mentality" if cost else ""
        ours.tell("log", f"{member.name} took {title}{harm}.")


def stress(ours: ShipInPlay) -> None:
    """A fight or a Kthulhu: whoever has taken Psicortone loses all Psi on a die of no more than their doses."""
    for member in ours.living if ours.rules.psicortone_stress else ():
        doses = member.state.psicortone
        if doses and member.psi_now and ours.game.roll("1d6", f"{member.name}’s psi fails on {doses} or less") <= doses:
            ours.put(marked(member, psi_frozen=True))
            ours.tell("hazard", f"Under the strain, the old Psicortone shut down {member.name}’s psi.")


def calm(ours: ShipInPlay) -> None:
    for member in ours.ship.crew:
        if member.state.psi_frozen:
            ours.put(marked(member, psi_frozen=False))


def saving_margin(game: Game, member: Character, attribute: Attribute, bonus: int = 0) -> int:
    """Rolls a save, which is made if the margin is 0 or more."""
    if not member.alive:
        refuse_helpless(member)
    if (needed := member.saving_roll(attribute)) is None:
        raise UserError(f"{member.name} has no {attribute.title()} to save on.", "Choose another attribute.")
    game.concerns(member)
    reason = f"{member.name} needs {needed} on {attribute.title()}" + (f", with {bonus:+}" if bonus else "")
    return game.roll("2d6+", reason) + bonus - needed


def save(ours: ShipInPlay, member: Character, attribute: Attribute, bonus: int = 0, wounds: int | str = 0) -> None:
    """`wounds` is the Health that failure costs: a number, or dice."""
    margin = saving_margin(ours.game, member, attribute, bonus)
    result = "made" if margin >= 0 else "failed"
    hurt = margin < 0 and member.health is not None
    cost = ours.game.amount(str(wounds), f"Health lost by {member.name}") if hurt else 0
    by = f" by {abs(margin)}" if margin else " exactly"
    harm = f", and lost {cost} Health" if cost else ""
    ours.tell("log", f"{member.name} {result} a saving roll on {attribute.title()}{by}{harm}.")
    ours.put(wounded(member, cost), "of wounds")
