"""Takes a design's file through the shipyard, to a ship with its crew and its invoice."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from sfprint.dice.streams import Dice
from sfprint.errors import UserError
from sfprint.files.models.validation import validated
from sfprint.files.names import slug
from sfprint.files.yaml.reading import YamlFile
from sfprint.limits import MOST_CREW
from sfprint.starfaring import book
from sfprint.starfaring.characters import Kind
from sfprint.starfaring.design_checks import mismatches, refusals
from sfprint.starfaring.designs import SHELLS, Design, Invoice, invoice_for, vessel_from
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rolling.crews import roll_crew
from sfprint.starfaring.rolling.words import Taken, roll_look
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.things import changed
from sfprint.starfaring.warnings import RuleWarning

_EXAMPLE = """\
# A new ship for Starfaring. Change what you like, then price it with: sfprint build THIS-FILE
# Prices are in megacredits. You borrow {new-ship-loan}, and keep what you do not spend.
name: Wayfarer

# Shells: {shells}
shell: small
bions: 5

# {warp} a warp. Subspace takes 1 of Brahma’s rating at warp 1, then 2, 4, 8, 16 and 32.
warp: 4

# {crystal} a point of natural size, to 25. Tuning costs {tuning} a point and at most doubles it, but a tuned
# Brahma may malfunction. To link more crystals, for a fitting of {parallel-fitting}: {{natural: 25, parallel: [10]}}
brahma: 20                            # power
shiva: {{natural: 8, rating: 10}}       # weapons
vishnu: 12                            # shield

# [master] is one unit, for {master-computer}. The word modules orders all six of these, or list your own:
# {modules}
computers: [master]
displays: [gunnery, astrogation]      # each is half the price of its module
shell_person: false                   # {shell-link} to wire one into the computer
crowns: 2                             # one comes with an armed ship, and others cost {crown} each

# From the store. Set a number for each thing that you want.
equipment:
{store}

# Anything else, at the GM’s price, as in [{{name: Cloaking field, price: 5000}}]
extras: []
savings: 0                            # the master’s own money, on top of the loan
crew: 5                               # how many are rolled; 0 leaves the roster blank
"""
_COMMENT_COLUMN = 38
_PACKED = {"handgun": 5, "softsuit": 5, "slish-detector": 1, "star-finder": 1}


class ShipOrder(NamedTuple):
    """With any `problems`, the yard will not build it."""

    ship: Ship
    invoice: Invoice
    problems: list[UserError]
    warnings: list[UserError]


def example_design(rules: HouseRules) -> str:
    prices = {ware: f"{rules.price(ware):,}{rules.mark(ware)}" for ware in book.figures("prices")["prices"]}
    store = (
        f"  {key}: {_PACKED.get(key, 0)}".ljust(_COMMENT_COLUMN)
        + f"# {prices[key]} {f'for {ware.each}' if ware.each else 'each'}"
        for key, ware in book.store().items()
    )
    modules = (row.result for row in book.table("module_hit").rows)
    lists = {
        "shells": ", ".join(f"{shell} {prices[f'{shell}-shell']} (to {most} bions)" for shell, most in SHELLS.items()),
        "modules": ", ".join(f"{module} {prices[module]}" for module in modules),
        "store": "\n".join(store),
    }
    return _EXAMPLE.format_map(prices | lists) + "\n# † A house rule, and not the book’s price.\n"


def _crew_kinds(design: Design, rules: HouseRules) -> list[Kind | None]:
    """None is left to the dice. Unless the design says how many, they fill the berths."""
    berths = min(design.berths, max(SHELLS.values()))
    if design.shell_person and rules.machines_use_bions:
        berths -= 1
    kinds: list[Kind | None] = [None] * (berths if design.crew is None else design.crew)
    if design.shell_person:
        kinds.append("shell")
    return kinds[-MOST_CREW:]


def order_from(
    path: Path, rules: HouseRules, interest: int, seed: str | None = None, crew: int | None = None
) -> ShipOrder:
    """With no seed, the ship's name picks its looks and its crew, so the same file always gives the same ship."""
    file = YamlFile.read(path)
    design = validated(Design, file)
    if crew is not None:
        design = changed(design, crew=crew)
    invoice = invoice_for(design, rules, interest)
    vessel = vessel_from(design, invoice)
    dice = Dice(design.name if seed is None else seed).at("new ship")
    ship_id = slug(design.name, "ship")
    look = design.look or roll_look(dice)
    members = roll_crew(dice.at("crew"), rules, Taken(), ship_id, _crew_kinds(design, rules), fit=True)
    ship = Ship.model_validate({**dict(vessel), "id": ship_id, "look": look, "crew": members, "state": {}})

    def placed(warnings: Iterable[RuleWarning]) -> list[UserError]:
        return [UserError(cause, cure, file.place(steps) if steps else file.name) for steps, cause, cure in warnings]

    return ShipOrder(
        ship, invoice, placed(refusals(design, vessel, invoice)), placed(mismatches(design, vessel, rules))
    )
