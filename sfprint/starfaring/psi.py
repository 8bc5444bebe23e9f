"""Psionic powers."""

from functools import cache
from typing import NamedTuple

from sfprint.starfaring import book

BOOSTER_LIMIT = 33


class PsiPower(NamedTuple):
    id: str
    title: str
    psi: int
    text: str


@cache
def powers() -> dict[str, PsiPower]:
    return {entry["id"]: PsiPower(**entry) for entry in book.figures("psi")}


def within_reach(psi: int) -> list[PsiPower]:
    return [power for power in powers().values() if power.psi <= psi]


def is_telepath(psi: int) -> bool:
    return psi >= powers()["read-mind"].psi


def precognition(psi: int) -> int:
    """The chance, per cent, that a vision comes true."""
    return max(0, min(95, (psi - 8) // 2 * 5))
