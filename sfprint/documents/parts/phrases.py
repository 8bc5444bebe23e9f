"""Starfaring's things in words, for pages and for the terminal alike."""

from sfprint.campaign.views import LifeView
from sfprint.starfaring.rewards import Payment
from sfprint.starfaring.systems import LifeBasis, LifeShape, Position
from sfprint.wording import capitalised, counted, signed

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


def life_story(life: LifeView, *, belt: bool = False) -> str:
    home = f"{'in belt' if belt else 'on planet'} {life.orbit}" if life.orbit else f"in {life.habitat or 'open space'}"
    return f"{capitalised(life.level)}, {biology(life.basis, life.shape)}. It lives {home}."


def payment(paid: Payment) -> str:
    """'3 other planets 300'."""
    noun = _PAYMENTS.get(paid.find, paid.find)
    what = (
        counted(paid.number, "planet") if noun == "planet" else noun if paid.number == 1 else f"{noun} ×{paid.number}"
    )
    return f"{what} {paid.amount:,}"
