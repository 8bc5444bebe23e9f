"""What a hit does to a ship, whether it came from a gun or a rock."""

from collections import Counter

from sfprint.starfaring import gear
from sfprint.starfaring.characters import Attribute, Character
from sfprint.starfaring.combat import SHELL_SURVIVES
from sfprint.starfaring.hazards import Impact
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.clock import wounded
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.ship_parts import Computer, Module, ShipSystem
from sfprint.starfaring.ships import CRYSTALS, Damage, Ship
from sfprint.starfaring.things import changed
from sfprint.wording import counted, listed

HITS_TO_A_WARP = 2
_AGAINST_DECOMPRESSION: tuple[Attribute, ...] = ("physique", "health")  # whichever is the better
MACHINERY: tuple[ShipSystem, ...] = (*CRYSTALS, "warpengine")


def damage_words(damage: Damage) -> str:
    parts = [f"{name.title()} −{points}" for name in CRYSTALS if (points := getattr(damage, name))]
    if damage.warpengine:
        parts.append(f"{counted(damage.warpengine, 'hit')} on the engine")
    return listed(parts + [f"{computer_title(computer)} out" for computer in damage.computers])


def computer_title(computer: Computer) -> str:
    return "master computer" if computer == "master" else f"{computer.replace('-', ' ')} module"


def _left_after(first: tuple[Computer, ...], second: tuple[Computer, ...]) -> tuple[Computer, ...]:
    return tuple((Counter(first) - Counter(second)).elements()) if first and second else first


def less(damage: Damage, mended: Damage) -> Damage:
    points = {part: max(0, getattr(damage, part) - getattr(mended, part)) for part in MACHINERY}
    return changed(damage, **points, computers=_left_after(damage.computers, mended.computers))


def plus(damage: Damage, more: Damage) -> Damage:
    points = {part: getattr(damage, part) + getattr(more, part) for part in MACHINERY}
    return changed(damage, **points, computers=(*damage.computers, *more.computers))


def working_computers(ship: Ship) -> tuple[Computer, ...]:
    return _left_after(ship.computers, ship.state.damage.computers)


def can_fire(ship: Ship) -> bool:
    """A gunnery module needs the central processor, unless it is a spare."""
    working = working_computers(ship)
    spare = "master" in ship.computers or ship.computers.count("gunnery") > 1
    return "master" in working or ("gunnery" in working and (spare or "central-processor" in working))


def has_failed(ours: ShipInPlay, module: Module) -> bool:
    """Under the house rule for it. A display lets the crew do by hand what a computer no longer does."""
    if not ours.rules.computer_failures or module in ours.ship.displays:
        return False
    working = working_computers(ours.ship)
    return not ("master" in working or (module in working and "central-processor" in working))


def _crack_reactors(ours: ShipInPlay) -> None:
    """They stand beside the Brahma crystal."""
    for _ in range(gear.count(ours.ship.equipment, "reactor") if ours.rules.reactor_power else 0):
        if ours.living and ours.game.roll("1d6", "A reactor cracks on a 1") == 1:
            equipment.stow(ours, "reactor", -1)
            health = ours.game.roll("2d6", "Health lost to the reactor")
            ours.tell("hazard", f"A fusion reactor cracked open, and everyone lost {health} Health.")
            for member in ours.living:
                ours.put(wounded(member, health), "when a reactor cracked")


def hit_machinery(ours: ShipInPlay, system: ShipSystem, hits: int) -> str:
    """A crystal or the engine. Damage stops at rating 0."""
    ship, damage = ours.ship, ours.state.damage
    most = ship.crystal(system).total if system in CRYSTALS else HITS_TO_A_WARP * ship.warp
    ours.mark(damage=changed(damage, **{system: min(most, getattr(damage, system) + hits)}))
    if system == "brahma":
        _crack_reactors(ours)
    if system in CRYSTALS:
        return f"{system.title()} −{hits}, leaving {ours.ship.rating_now(system)}"
    return f"{counted(hits, 'hit')} on the engine, leaving warp {ours.ship.warp_now}"


def hit_computers(ours: ShipInPlay, module: Module | None) -> str:
    """`module` is the one that fails, if the ship has no master computer."""
    struck: Computer | None = "master" if "master" in ours.ship.computers else module
    if struck is None or struck not in working_computers(ours.ship):
        return "a hit where no computer was working"
    ours.mark(damage=changed(ours.state.damage, computers=(*ours.state.damage.computers, struck)))
    for brain in (member for member in ours.living if member.kind == "shell" and struck == "master"):
        if ours.game.roll("2d6", f"{brain.name} needs {SHELL_SURVIVES} to outlive the computer") < SHELL_SURVIVES:
            ours.put(marked(brain, dead=True), "when the master computer was hit")
    return f"the {computer_title(struck)} out"


def restart_computers(ours: ShipInPlay, before: Damage) -> None:
    """Those knocked out since `before` work again, if the rules allow."""
    if ours.state.damage.computers == before.computers:
        return
    out = _left_after(ours.state.damage.computers, before.computers)
    still = tuple(computer for computer in out if computer != "master" and not ours.rules.modules_recover)
    ours.mark(damage=changed(ours.state.damage, computers=(*before.computers, *still)))


def shoot_crew(ours: ShipInPlay, hits: int, cause: str) -> str:
    """The lowest rolls die, one for each hit."""
    crew = [member for member in ours.living if member.kind != "shell"]
    exposed = list(zip(crew, gear.handed_out(crew, ours.ship.equipment, gear.ARMOUR), strict=True))

    def luck(wearer: tuple[Character, int]) -> int:
        member, bonus = wearer
        armour = f", +{bonus} for armour" if bonus else ""
        return ours.game.roll("2d6+", f"{member.name}’s luck{armour}") + bonus

    doomed = exposed if hits >= len(exposed) else sorted(exposed, key=luck)[:hits]
    for member, _ in doomed:
        ours.put(marked(member, dead=True), cause)
    return f"{len(doomed)} of the crew killed"


def _decompress(ours: ShipInPlay, killed: int, cause: str) -> None:
    def margin(member: Character) -> int:
        needed = min(roll for roll in map(member.saving_roll, _AGAINST_DECOMPRESSION) if roll is not None)
        return ours.game.roll("2d6+", f"{member.name} needs {needed} against decompression") - needed

    exposed = [member for member in ours.living if member.breathes and not gear.count(member.equipment, "Sealed lungs")]
    margins = [(margin(member), member) for member in exposed]
    for _, member in sorted(margins, key=lambda pair: pair[0])[:killed]:
        ours.put(marked(member, dead=True), cause)
    if killed or not ours.rules.decompression_wounds:
        return
    if hurt := [(-short, member) for short, member in margins if short < 0]:
        losses = listed([f"{member.name} {health}" for health, member in hurt])
        ours.tell("hazard", f"Health lost with the air: {losses}.")
    for health, member in hurt:
        ours.put(wounded(member, health), "of decompression")


def strike(ours: ShipInPlay, impact: Impact, shield: int) -> None:
    """A meteor or a Derbis."""
    rock = f"{'A meteor' if impact.type == 'meteor' else 'A Derbis'} of {impact.energy:,} standards"
    if not (hits := impact.hits_through(shield)):
        ours.tell("hazard", f"{rock} burnt up on a shield of {shield:,}.")
        return
    before = ours.state.damage
    killed = sum(hit.damage for hit in hits if hit.system == "crew")
    ours.tell("hazard", f"{rock} beat a shield of {shield:,} and holed the hull.")
    harm = [
        hit_computers(ours, hit.module) if hit.system == "computers" else hit_machinery(ours, hit.system, hit.damage)
        for hit in hits
        if hit.system != "crew"
    ]
    if harm:
        ours.tell("hazard", f"Damage: {'; '.join(harm)}.")
    _decompress(ours, killed, "when the hull was holed")
    restart_computers(ours, before)
