"""The dice of play: those that were rolled at the table, or else the campaign's own."""

from collections.abc import Sequence

from sfprint.dice.expressions import parse_expression
from sfprint.dice.streams import Dice
from sfprint.errors import Cure, Place, UserError
from sfprint.starfaring.play.events import Throw
from sfprint.wording import counted

_DICE = Place(field="dice")


class TableDice:
    """With `then_roll`, the stream takes over when the faces given run out."""

    def __init__(self, stream: Dice, faces: Sequence[int] = (), *, then_roll: bool = True) -> None:
        self.stream = stream
        self._faces = faces
        self._then_roll = then_roll
        self._used = 0

    def throw(self, expression: str, reason: str) -> Throw:
        roll = parse_expression(expression).roll(lambda sides: self._die(sides, f"{reason} ({expression})"))
        return Throw(reason=reason, dice=expression, faces=roll.faces, total=roll.total)

    def _die(self, sides: int, purpose: str) -> int:
        if self._used == len(self._faces):
            if self._then_roll:
                return self.stream.die(sides)
            cause = f"The list gives {counted(self._used, 'die', 'dice')}, and more are needed for: {purpose}."
            raise UserError(cause, Cure("more-dice", "Give them too, or have the rest rolled."), _DICE)
        face = self._faces[self._used]
        self._used += 1
        if not 1 <= face <= sides:
            cause = f"Die {self._used} of the list is {face}, which a die of {sides} sides cannot show."
            raise UserError(cause, f"It is for: {purpose}. Give each die by itself, not the total.", _DICE)
        return face

    def refuse_leftovers(self) -> None:
        if self._used < len(self._faces):
            cause = f"The list gives {counted(len(self._faces), 'die', 'dice')}, and this takes {self._used or 'none'}."
            raise UserError(cause, Cure("fewer-dice", "A dry run lists the rolls in order."), _DICE)
