"""Starfaring's things in words, for pages and for the terminal alike."""

from collections import Counter
from collections.abc import Iterable

from sfprint.files.names import slug
from sfprint.starfaring import book
from sfprint.starfaring.gear import read_line
from sfprint.starfaring.house_rules import HouseRules
from sfprint.starfaring.rewards import Payment
from sfprint.starfaring.systems import LifeBasis, LifeShape, Position
from sfprint.wording import counted, signed, with_count

_BASES = {"robotic": "robotic", "ectoplasm": "ectoplasmic", "energy": "pure energy"}
_PAYMENTS = {"crystals": "crystals", "heavy-metals": "metals", "interstellar-contact": "contact"}


def coordinates(position: Position) -> str:
    return ", ".join(map(signed, position))


def tally(number: int, noun: str) -> tuple[int, str]:
    """A figure, and the word that goes under it."""
    return number, noun if number == 1 else f"{noun}s"


def biology(basis: LifeBasis, shape: LifeShape | None) -> str:
    """'methane-based, fungoid'."""
    return ", ".join(filter(None, (_BASES.get(basis, f"{basis}-based"), shape)))


def _payment(paid: Payment) -> str:
    noun = _PAYMENTS.get(paid.find, paid.find)
    if noun == "planet":
        return f"{counted(paid.number, noun)} {paid.amount:,}"
    return f"{with_count(noun, paid.number)} {paid.amount:,}"


def payments(paid: Iterable[Payment], rules: HouseRules) -> str:
    """'star 500 + 3 planets 300'."""
    return " + ".join(_payment(each) + rules.mark(each.find) for each in paid)


def _ware_named(name: str) -> book.Ware | None:
    key = slug(name, name)
    return next((ware for ware in book.store().values() if key in (ware.id, slug(ware.title, ware.id))), None)


def gear(equipment: Iterable[str]) -> list[tuple[str, book.Ware | None]]:
    """Each kind of thing once, as 'Rifle ×2', with the store's ware if it is one."""
    counts = Counter[book.Ware | str]()
    for name, count in map(read_line, equipment):
        counts[_ware_named(name) or name] += count
    return [
        (with_count(thing, count), None) if isinstance(thing, str) else (with_count(thing.title, count), thing)
        for thing, count in counts.items()
    ]
