"""Rolls the two hazard tracks. Every turn has its own dice, so a track can be read from any point."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from sfprint.dice.streams import Dice
from sfprint.starfaring import book
from sfprint.starfaring.combat import DAMAGE_STEP
from sfprint.starfaring.hazards import (
    Berserker,
    Drain,
    Hazard,
    Hit,
    Impact,
    Invented,
    Kthulhu,
    Malfunction,
    Radiation,
    Raider,
    Slish,
    Supernova,
)
from sfprint.starfaring.house_rules import HouseRules, OwnHazard
from sfprint.starfaring.travel import STANDARDS, Space

_DERBIS_CALLED = 3


def _slish(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    count = dice.die()
    ships = (Raider(weapon=dice.roll("2d6") * STANDARDS, shield=dice.roll("2d6") * STANDARDS) for _ in range(count))
    return Slish(turn=turn, dice=(count,), ships=tuple(ships))


def _radiation(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    dose = dice.die()
    return Radiation(turn=turn, dice=(dose,), dose=dose, mentality=dose * rules.hazard_mentality_scale)


def _impact(kind: Literal["meteor", "derbis"], dice: Dice, turn: int, rules: HouseRules) -> Impact:
    size = dice.throw("2d6+x100" if kind == "meteor" else "3d6+x100")
    systems = dice.shuffled([row.result for row in book.table("hit_location").rows])[: 1 + size.total // DAMAGE_STEP]
    module = book.table("module_hit").roll(dice)
    hits = (
        Hit(system=system, damage=dice.die(), module=module if system == "computers" else None) for system in systems
    )
    return Impact(turn=turn, type=kind, dice=size.faces, energy=size.total, hits=tuple(hits))


def malfunction_change(die: int) -> int:
    return die if die == 6 else -die


def _malfunction(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    die = dice.die()
    return Malfunction(turn=turn, dice=(die,), change=malfunction_change(die))


def _supernova(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    blast = dice.throw("3d6")
    dulled = blast.total // 2 * rules.hazard_mentality_scale
    return Supernova(turn=turn, dice=blast.faces, health=blast.total, mentality=dulled)


def _kthulhu(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    psi = dice.throw("3d6+")
    scale = rules.hazard_mentality_scale
    drain = Drain(strong=dice.roll("2d6") * scale, middling=dice.roll("1d6") * scale, weak=scale)
    called = tuple(_impact("derbis", dice, turn + later, rules) for later in range(_DERBIS_CALLED))
    return Kthulhu(turn=turn, dice=psi.faces, psi=psi.total, drain=drain, derbis=called)


def _berserker(dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    weapon = dice.throw("3d6")
    return Berserker(
        turn=turn, dice=weapon.faces, weapon=weapon.total * STANDARDS, capacity=dice.roll("5d6") * STANDARDS
    )


def _invented(own: OwnHazard, dice: Dice, turn: int) -> Hazard:
    roll = dice.roll(own.dice) if own.dice else None
    text = own.text if roll is None else own.text.replace("{roll}", f"{roll:,}")
    return Invented(turn=turn, type=own.id, dice=(), name=own.name, roll=roll, text=text)


_STAT_BLOCKS: dict[str, Callable[[Dice, int, HouseRules], Hazard]] = {
    "slish": _slish,
    "radiation": _radiation,
    "meteor": partial(_impact, "meteor"),
    "malfunction": _malfunction,
    "supernova": _supernova,
    "derbis": partial(_impact, "derbis"),
    "kthulhu": _kthulhu,
    "berserker": _berserker,
}


def roll_stat_block(kind: str, dice: Dice, turn: int, rules: HouseRules) -> Hazard:
    if kind in _STAT_BLOCKS:
        return _STAT_BLOCKS[kind](dice, turn, rules)
    return _invented(next(own for own in rules.hazards if own.id == kind), dice, turn)


def hazard_on(seed: str, ship_id: str, space: Space, turn: int, rules: HouseRules) -> Hazard | None:
    dice = Dice(seed).at("hazards", ship_id, space, turn)
    if dice.die() + dice.die() < rules.hazard_roll:
        return None
    kind = rules.table("normal_hazards" if space == "normal" else "subspace_hazards").roll(dice)
    return roll_stat_block(kind, dice, turn, rules)


def roll_track(seed: str, ship_id: str, space: Space, turns: range, rules: HouseRules) -> list[Hazard]:
    """The troubled turns among `turns`, which count from 1."""
    return [hazard for turn in turns if (hazard := hazard_on(seed, ship_id, space, turn, rules))]
