"""Buying, mending and improving, all of which is done at home."""

from collections.abc import Sequence
from math import ceil
from typing import Any, get_args

from sfprint.errors import Cure, UserError, suggest
from sfprint.files.names import slug
from sfprint.starfaring import book
from sfprint.starfaring.characters import Character
from sfprint.starfaring.designs import ware_called
from sfprint.starfaring.play import equipment
from sfprint.starfaring.play.damage import HITS_TO_A_WARP, computer_title
from sfprint.starfaring.play.game import ShipInPlay, marked
from sfprint.starfaring.play.loans import refuse_unless_home
from sfprint.starfaring.play.robots import pay_bill, service_price
from sfprint.starfaring.ship_parts import Computer, CrystalName, Module
from sfprint.starfaring.ships import CRYSTALS, HIGHEST_CRYSTAL_RATING, LARGEST_CRYSTAL, Crystal, Gem
from sfprint.starfaring.things import changed
from sfprint.wording import counted

FASTEST_ENGINE = 20
_MOST_IN_PARALLEL = 20
_COMPUTERS: dict[str, Computer] = {"master-computer": "master", **{module: module for module in get_args(Module)}}
_DISPLAYS: dict[str, Module] = {f"{module}-display": module for module in get_args(Module)}


def refuse_unless_open(ours: ShipInPlay) -> None:
    refuse_unless_home(ours)
    if not (ours.state.trips or ours.rules.shop_before_first_trip):
        raise UserError("The house rules allow no shopping before the first trip.", "Make a trip first.")


def wares() -> list[str]:
    return [*book.store(), *book.fittings(), *CRYSTALS, "engine", "crown", *_COMPUTERS, *_DISPLAYS]


def _undamaged(ours: ShipInPlay, **mended: Any) -> None:
    ours.mark(damage=changed(ours.state.damage, **mended))


def _buy_crystal(ours: ShipInPlay, name: CrystalName, size: int | None, *, parallel: bool) -> None:
    crystal, rules = ours.ship.crystal(name), ours.rules
    if size is None or size > LARGEST_CRYSTAL:
        cure = Cure("crystal-size", "Give one, such as 14.", name=name)
        raise UserError(f"A crystal has a natural size from 1 to {LARGEST_CRYSTAL}.", cure)
    if not parallel:
        ours.pay(size * rules.price("crystal"), f"{name.title()} crystal of {size}, in place of the old")
        ours.change(**{name: Crystal.untuned(size)})
        _undamaged(ours, **{name: 0})
        return
    if len(crystal.parallel) >= _MOST_IN_PARALLEL:
        raise UserError(f"{_MOST_IN_PARALLEL} crystals in parallel is the limit.", "Tune those that it has.")
    if not any(ours.ship.crystal(other).parallel for other in CRYSTALS):
        ours.pay(rules.price("parallel-fitting"), "Fitting the shell for parallel crystals")
    ours.pay(size * rules.price("crystal"), f"{name.title()} crystal of {size}, in parallel")
    ours.change(**{name: changed(crystal, parallel=(*crystal.parallel, Gem(natural=size, rating=size)))})


def _buy_engine(ours: ShipInPlay, warp: int | None) -> None:
    if warp is None or warp > FASTEST_ENGINE:
        cure = Cure("engine-warp", "Give one, such as 3.")
        raise UserError(f"An engine has a warp from 1 to {FASTEST_ENGINE}.", cure)
    ours.pay(ours.rules.price("basic-engine") + (warp - 1) * ours.rules.price("warp"), f"New engine, warp {warp}")
    ours.change(warp=warp)
    _undamaged(ours, warpengine=0)


def _buy_instrument(ours: ShipInPlay, ware: str, number: int) -> None:
    ship, price = ours.ship, ours.rules.price
    if number > 1 and ware != "crown":
        raise UserError("Computers and displays are fitted one at a time.", "Leave out the number.")
    if ware == "crown":
        ours.pay(number * price(ware), counted(number, "more crown"))
        ours.change(crowns=ship.crowns + number)
    elif ware in _COMPUTERS:
        ours.pay(price(ware), f"New {computer_title(_COMPUTERS[ware])}")
        ours.change(computers=(*ship.computers, _COMPUTERS[ware]))
    elif (module := _DISPLAYS[ware]) in ship.displays:
        raise UserError(f"{ship.name} already has that display.", "One is all that it needs.")
    else:
        ours.pay((price(module) + 1) // 2, f"Display for {module.replace('-', ' ')}")
        ours.change(displays=(*ship.displays, module))


def _buy_stores(ours: ShipInPlay, ware: str, number: int, price: int, owner: Character | None) -> None:
    what = book.ware_title(ware) + (f" ×{number:,}" if number > 1 else "")
    ours.pay(number * price, what + (f", for {owner.name}" if owner else ""))
    equipment.stow(ours, ware, number, owner)


def _buy_fitting(ours: ShipInPlay, ware: str, number: int, owner: Character | None) -> None:
    title = book.ware_title(ware).lower()
    if owner is None:
        raise UserError(f"The {title} is made to measure.", Cure("for-whom", "Say whom it is for.", ware=ware))
    if ware.startswith("suit-") and not equipment.count(owner.equipment, "combat-suit"):
        raise UserError(f"{owner.name} has no combat suit to build it into.", f"Buy {owner.name} one first.")
    if ware == "exoskeleton" and owner.physique is None:
        raise UserError(f"{owner.name} has no limbs that an exoskeleton would help.", "Choose somebody else.")
    if ware != "implant":
        _buy_stores(ours, ware, number, ours.rules.price(ware), owner)
        return
    if owner.kind != "android":
        raise UserError(f"{owner.name} is no android, and only they take implants.", "Choose somebody else.")
    for _ in range(number):
        implant = book.table("implants").look_up(ours.game.roll("1d6", "Which implant"))
        _buy_stores(ours, implant, 1, ours.rules.price(ware), owner)


def buy(
    ours: ShipInPlay,
    typed: str,
    number: int | None = None,
    owner: Character | None = None,
    *,
    price: int | None = None,
    parallel: bool = False,
) -> None:
    """`number` is a crystal's size or an engine's warp. With a `price`, it may be anything at all."""
    refuse_unless_open(ours)
    ware = ware_called(typed) or slug(typed, "").removesuffix("-crystal").removesuffix("-module")
    if parallel and ware not in CRYSTALS:
        raise UserError("Only crystals go in parallel.", Cure("not-parallel", "Buy it in the ordinary way."))
    if ware in book.store():
        _buy_stores(ours, ware, number or 1, ours.rules.price(ware) if price is None else price, owner)
    elif ware in book.fittings() and price is None:
        _buy_fitting(ours, ware, number or 1, owner)
    elif ware not in wares() or ware in book.fittings():
        if price is None:
            near = suggest(ware, wares())
            cure = Cure("give-price", f"{near} For anything else, give a price.", near=near)
            raise UserError(f"The store sells no “{typed}”.", cure)
        _buy_stores(ours, typed, number or 1, price, owner)
    elif owner or price is not None:
        raise UserError(
            "That is fitted to the ship, at the listed price.", Cure("listed-price", "Give it no owner and no price.")
        )
    elif ware in CRYSTALS:
        _buy_crystal(ours, ware, number, parallel=parallel)
    elif ware == "engine":
        _buy_engine(ours, number)
    else:
        _buy_instrument(ours, ware, number or 1)


def repair(ours: ShipInPlay, parts: Sequence[str], most: int | None = None) -> None:
    """The parts named, or else all that are damaged. `most` limits the points or warps mended of each."""
    refuse_unless_home(ours)
    before, price = ours.state.damage, ours.rules.price
    for name in CRYSTALS:
        if (points := getattr(before, name)) and name in (parts or CRYSTALS):
            mended = min(points, most or points)
            ours.pay(mended * price("mending"), f"Mending {counted(mended, 'point')} of {name.title()}")
            _undamaged(ours, **{name: points - mended})
    if (warps := ceil(before.warpengine / HITS_TO_A_WARP)) and (not parts or "engine" in parts):
        mended = min(warps, most or warps)
        ours.pay(mended * price("engine-fee"), f"Repairing {counted(mended, 'warp')} of the engine")
        _undamaged(ours, warpengine=max(0, before.warpengine - HITS_TO_A_WARP * mended))
    if not parts or "computers" in parts:
        for computer in before.computers:
            ours.pay(0 if computer == "master" else price(computer), f"Restoring the {computer_title(computer)}")
        _undamaged(ours, computers=())
    if ours.state.damage == before:
        raise UserError(f"{ours.name} has no such damage to repair.", Cure("see-damage", "See what damage it has."))


def service(ours: ShipInPlay, robot: Character) -> None:
    refuse_unless_home(ours)
    if robot.kind != "robot" or not robot.alive:
        raise UserError(f"{robot.name} is not a working robot.", "Choose somebody else.")
    if robot.charge == robot.efficiency == 1:
        raise UserError(f"{robot.name} is in perfect order.", "There is nothing to service.")
    bill = service_price(robot, ours.rules)
    ours.tell("log", f"{robot.name} was charged and overhauled, at the robots’ rate of {bill:,} mc.")
    robot = pay_bill(ours, robot, bill, "Electricity and repairs")
    ours.put(marked(changed(robot, charge=1.0, efficiency=1.0), full_charge=None))


def upgrade(ours: ShipInPlay, to: int | None) -> None:
    refuse_unless_open(ours)
    was = ours.ship.warp
    to = to or was + 1
    if not was < to <= FASTEST_ENGINE:
        cause = f"{ours.name}’s engine is rated at warp {was}, so it cannot be upgraded to {to}."
        raise UserError(cause, f"Give the warp that it should reach, which is {FASTEST_ENGINE} at most.")
    ours.pay((to - was) * ours.rules.further_warp, f"Upgrading the engine from warp {was} to {to}")
    ours.change(warp=to)
    if (top := ours.ship.top_speed()) < ours.ship.warp_now:
        ours.game.warnings.append(f"Its Brahma crystal can feed only warp {top} in Subspace.")


def tune(ours: ShipInPlay, name: CrystalName, points: int) -> None:
    refuse_unless_open(ours)
    crystal = ours.ship.crystal(name)
    room = min(crystal.ceiling, HIGHEST_CRYSTAL_RATING) - crystal.total
    if points > room:
        cure = f"It can take {counted(room, 'more point')}." if room > 0 else "Buy a bigger one."
        raise UserError(f"Tuning at most doubles a crystal, and this one is at {crystal.total}.", cure)
    gems = []
    left = points
    for gem in crystal.gems:
        gain = max(0, min(left, 2 * gem.natural - gem.rating))
        left -= gain
        gems.append(changed(gem, rating=gem.rating + gain, tuned=gem.tuned or gain > 0))
    what = f"Tuning {name.title()} from {crystal.total} to {crystal.total + points}"
    ours.pay(points * ours.rules.price("tuning"), what)
    ours.change(**{name: changed(gems[0], parallel=tuple(gems[1:]))})
    if name == "brahma" and not crystal.any_tuned:
        ours.game.warnings.append("A Brahma crystal that has once been tuned can malfunction.")
