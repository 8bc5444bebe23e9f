"""Rolls dice."""

from typing import Annotated, NamedTuple

from sfprint.api.arguments import Between, checked_arguments, seed_or_new
from sfprint.api.results import Json, Summary
from sfprint.dice.expressions import Roll, parse_expression
from sfprint.dice.streams import Dice


class Rolls(NamedTuple):
    seed: str
    expression: str
    rolls: list[Roll]

    def json(self) -> Json:
        thrown = [{"total": total, "dice": faces} for total, faces in self.rolls]
        return {"seed": self.seed, "expression": self.expression, **thrown[0], "rolls": thrown}

    def summary(self) -> Summary:
        return (f"{total}  ({' '.join(map(str, faces))})" if faces else str(total) for total, faces in self.rolls)


@checked_arguments
def roll(expression: str, *, seed: str | None = None, count: Annotated[int, Between(1, 100_000)] = 1) -> Rolls:
    """Such as 3d6x10. With 2d6+, doubles add and roll again."""
    parsed = parse_expression(expression)
    dice = Dice(seed := seed_or_new(seed)).at("roll")
    return Rolls(seed, expression, [parsed.roll(dice.die) for _ in range(count)])
