"""The arithmetic of an award, with its working in words."""

from fractions import Fraction
from typing import NamedTuple

from sfprint.outreach.ledger.events import Change
from sfprint.outreach.ledger.game import Civilisation, Game
from sfprint.outreach.levels import counts_as, level_name


class Sum(NamedTuple):
    value: Fraction
    working: str

    @classmethod
    def of(cls, value: int, working: str = "") -> "Sum":
        return cls(Fraction(value), working or f"{value:,}")

    def times(self, factor: int, words: str = "") -> "Sum":
        return Sum(self.value * factor, f"{self.working} × {words or factor}")

    def over(self, divisor: int, words: str) -> "Sum":
        return Sum(self.value / divisor, f"{self.working} ÷ {words}")

    def times_level(self, level: int) -> "Sum":
        return self.times(counts_as(level), _level_words(level))


def _level_words(level: int) -> str:
    return f"level {level}" if level == counts_as(level) else f"1 (level {level_name(level)} counts as 1)"


def award(game: Game, player: Civilisation, basic: Sum) -> Change:
    """Every award is divided by the player's level, and drops its fraction at the end."""
    if not game.scenario.awards:
        return no_award(player, "no points are awarded in this scenario (18.14)")
    level = game.level(player)
    total = basic.over(counts_as(level), _level_words(level))
    if player.guardians:
        total = total.over(2, "2 for the guardians")
    gain = int(total.value)
    working = f"{total.working} = {gain:,}" + (", dropping the fraction" if gain != total.value else "")
    return Change(player=player.name, old=player.points, new=player.points + gain, working=working)


def no_award(player: Civilisation, reason: str) -> Change:
    return Change(player=player.name, old=player.points, new=player.points, working=reason)
