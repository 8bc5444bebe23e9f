"""The figures and tables that templates tell the rules from. The words are in rules.jinja and topics.jinja."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sfprint.documents.parts.evasion import hit_table, needed
from sfprint.starfaring import book, characters, combat, gear, hazards, on_foot, psi, rewards, ships, travel
from sfprint.starfaring.house_rules import HouseRules, OwnHazard
from sfprint.starfaring.play import astral, robots, towing
from sfprint.starfaring.world import HomeworldView


def _rolls_to_evade(links: Sequence[int], miles: int, warp: int) -> list[str]:
    return [needed(combat.Link(link, 0), miles, warp) for link in links]


_BOOK = {
    "ANDROID_HEALING": characters.ANDROID_HEALING,
    "COMA": characters.COMA,
    "FINEST_PHYSIQUE": characters.FINEST_PHYSIQUE,
    "LOWEST_SAVE": characters.LOWEST_SAVE,
    "STALL": characters.STALL,
    "ALWAYS_HIT": combat.ALWAYS_HIT,
    "ALWAYS_MISSED": combat.ALWAYS_MISSED,
    "DAMAGE_STEP": combat.DAMAGE_STEP,
    "SHELL_SURVIVES": combat.SHELL_SURVIVES,
    "WEAPON_RANGE": combat.WEAPON_RANGE,
    "CAN_DECIDE": hazards.CAN_DECIDE,
    "STRONG_PSI": hazards.STRONG_PSI,
    "WEAK_PSI": hazards.WEAK_PSI,
    "BOOSTER_LIMIT": psi.BOOSTER_LIMIT,
    "powers": psi.powers,
    "precognition": psi.precognition,
    "within_reach": psi.within_reach,
    "ALL_DUE_AFTER": ships.ALL_DUE_AFTER,
    "HALF_DUE_AFTER": ships.HALF_DUE_AFTER,
    "LARGEST_CRYSTAL": ships.LARGEST_CRYSTAL,
    "MOST_TO_A_BION": ships.MOST_TO_A_BION,
    "FASTEST_IN_NORMAL_SPACE": travel.FASTEST_IN_NORMAL_SPACE,
    "JUMP_POWER": travel.JUMP_POWER,
    "STANDARDS": travel.STANDARDS,
    "drive_power": travel.drive_power,
    "parsecs_a_day": travel.parsecs_a_day,
    "ARMOUR": gear.ARMOUR,
    "POUNDS_TO_A_POINT": gear.POUNDS_TO_A_POINT,
    "REACTOR_POWER": gear.REACTOR_POWER,
    "ROBOT_POUNDS": gear.ROBOT_POUNDS,
    "ARMS": on_foot.ARMS,
    "BEST_SAVE": on_foot.BEST_SAVE,
    "AVERAGE_SAVE": on_foot.AVERAGE_SAVE,
    "CHARGE_TO_A_WOUND": on_foot.CHARGE_TO_A_WOUND,
    "STORED_SHOTS": on_foot.STORED_SHOTS,
    "VEHICLE_ARMOUR": on_foot.VEHICLE_ARMOUR,
    "BATTERY": robots.BATTERY,
    "WEAR": robots.WEAR,
    "PARSECS_TO_A_DIE": astral.PARSECS_TO_A_DIE,
    "TUG_WARP": towing.TUG_WARP,
    "pounds_lifted": gear.pounds_lifted,
    "fittings": book.fittings,
    "large_ships": lambda: book.figures("ships")["large_ships"].values(),
    "store": book.store,
    "table": book.table,
    "character_dice": lambda: book.figures("characters"),
    "glossary": lambda: book.figures("glossary"),
    "INTEREST": HomeworldView().interest,
    "REWARDS": rewards.TITLES,
    "chance_of": combat.chance_of,
    "hit_table": hit_table,
    "rolls_to_evade": _rolls_to_evade,
}


def rule_facts(rules: HouseRules) -> dict[str, Any]:
    """A template's variables. `altered` names the house rules that the GM has changed."""
    altered = [name for name, value in rules if value != HouseRules.model_fields[name].default]
    return {"book": _BOOK, "rules": rules, "altered": altered}


class HazardRow(NamedTuple):
    id: str
    title: str
    rolls: str
    own: OwnHazard | None


def hazard_tables(rules: HouseRules) -> list[tuple[travel.Space, str, list[HazardRow]]]:
    """Each space, with the dice of its table and the hazards on it."""
    own = {hazard.id: hazard for hazard in rules.hazards}
    titles = hazards.TITLES | {hazard.id: f"{hazard.name}†" for hazard in rules.hazards}
    tables = []
    for space in travel.SPACES:
        name: book.TableName = "normal_hazards" if space == "normal" else "subspace_hazards"
        table = rules.table(name)
        spans = [(row.result, str(row.low) if row.low == row.high else f"{row.low}–{row.high}") for row in table.rows]
        rolls = {kind: ", ".join(span for result, span in spans if result == kind) for kind in table.odds}
        rows = [HazardRow(kind, titles[kind], rolls[kind], own.get(kind)) for kind in rolls]
        tables.append((space, table.dice if table is book.table(name) else f"{table.dice}†", rows))
    return tables
