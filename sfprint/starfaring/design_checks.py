"""What the shipyard says of a design: what it refuses to build, and what it builds against its advice."""

from collections.abc import Iterator

from sfprint.starfaring.designs import MODULES, SHELLS, Design, Invoice
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.psi import BOOSTER_LIMIT
from sfprint.starfaring.ships import CRYSTALS, MOST_TO_A_BION, Vessel
from sfprint.starfaring.travel import STANDARDS, drive_power
from sfprint.starfaring.warnings import RuleWarning, crystal_warnings
from sfprint.wording import counted, listed, spelled


def refusals(design: Design, ship: Vessel, invoice: Invoice) -> Iterator[RuleWarning]:
    if design.berths > (most := SHELLS[design.size]):
        cause = f"The {design.size} shell holds {most} bions at most, not {design.berths}."
        yield RuleWarning(
            ("bions",), cause, "Order fewer" + ("." if design.size == "exorb" else ", or a larger shell.")
        )
    yield from crystal_warnings(ship)
    for name in CRYSTALS:
        if any(gem.rating < gem.natural for gem in ship.crystal(name).gems):
            cause = f"The {name.title()} crystal is rated below its natural size."
            yield RuleWarning((name,), cause, "Give its rating after tuning, or leave the rating out.")
    if (design.crew or 0) > design.berths * MOST_TO_A_BION:
        cause = f"A crew of {design.crew} is past the limit of {MOST_TO_A_BION} to a bion."
        yield RuleWarning(("crew",), cause, "Hire fewer, or order more bions.")
    if invoice.cash < 0:
        funds = f"the loan{' and savings' if invoice.savings else ''} of {invoice.total + invoice.cash:,}"
        cause = f"The ship costs {invoice.total:,} mc., which is {-invoice.cash:,} over {funds}."
        yield RuleWarning((), cause, "Order less, or enter the master’s own money under savings.")


def _power_mismatches(ship: Vessel) -> Iterator[RuleWarning]:
    power = ship.brahma.total
    if not ship.warp:
        yield RuleWarning(("warp",), "With no warpengine she will never go anywhere.", "Order warp 1 or more.")
    if not power:
        yield RuleWarning(("brahma",), "With no Brahma crystal nothing aboard has power.", "Order one.")
        return
    if ship.top_speed() < ship.warp:
        needed = drive_power(ship.warp, "subspace") // STANDARDS
        cause = f"Brahma {power} cannot feed an engine of warp {ship.warp}: she makes warp {ship.top_speed()}."
        yield RuleWarning(("warp",), cause, f"Raise Brahma to {needed:,}, or save on the engine.")
    elif ship.warp and ship.vishnu.total and not ship.shield_at(ship.warp, "subspace"):
        cause = f"At warp {ship.warp} in Subspace the drive takes all the power, and leaves none for the shield."
        yield RuleWarning(("brahma",), cause, "Raise Brahma, or fly a warp slower.")
    for name, use in zip(CRYSTALS[1:], ("weapons", "shield"), strict=True):
        if not (rating := ship.crystal(name).total):
            yield RuleWarning(
                (name,), f"With no {name.title()} crystal she has no {use}.", "Order one, or avoid trouble."
            )
        elif rating > power:
            cause = f"{name.title()} {rating} is more than Brahma {power} can ever feed."
            yield RuleWarning((name,), cause, f"Raise Brahma, or save on {name.title()}.")


def _computer_mismatches(design: Design) -> Iterator[RuleWarning]:
    if "master" in design.computers:
        return
    if not design.computers:
        yield RuleWarning(
            ("computers",), "With no computer she can neither steer nor fire.", "Order computers: [master]."
        )
    elif lacking := [module for module in MODULES if module not in design.computers]:
        unarmed = ", so she cannot fire" if {"gunnery", "central-processor"}.intersection(lacking) else ""
        cause = f"Her computers lack {listed([spelled(module).lower() for module in lacking])}{unarmed}."
        yield RuleWarning(("computers",), cause, "Order all six with computers: modules.")
    for module in dict.fromkeys(design.displays):
        if module not in design.computers:
            yield RuleWarning(("displays",), f"The {module} display has no module to show.", "Order the module too.")


def _store_mismatches(design: Design) -> Iterator[RuleWarning]:
    ordered = design.equipment
    if ordered.get("spaceworthy", 0) > ordered.get("vehicle", 0):
        yield RuleWarning(
            ("equipment", "spaceworthy"), "There are more spaceworthy refits than vehicles.", "Order one each."
        )
    if ordered.get("psi-booster", 0) > BOOSTER_LIMIT:
        cause = f"No booster raises Psi past {BOOSTER_LIMIT}."
        yield RuleWarning(("equipment", "psi-booster"), cause, "Order fewer points, or share them among several.")


def mismatches(design: Design, ship: Vessel, rules: HouseRules) -> Iterator[RuleWarning]:
    yield from _power_mismatches(ship)
    yield from _computer_mismatches(design)
    yield from _store_mismatches(design)
    aboard = (design.crew or 0) + design.shell_person * rules.machines_use_bions
    if design.berths < aboard <= design.berths * MOST_TO_A_BION:
        yield RuleWarning(
            ("crew",), f"{aboard} will be cramped in {counted(design.berths, 'bion')}.", "Order more bions."
        )
