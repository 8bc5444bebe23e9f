"""Text from word lists: `{rule}` draws from another list and `[a|b]` picks one alternative."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from sfprint.dice.streams import Dice

T = TypeVar("T")
_ALTERNATIVES = re.compile(r"\[([^][]*)\]")
_RULE = re.compile(r"\{([^{}]*)\}")
_MOST_TRIES = 200


def fill(text: str, dice: Dice, meaning: Callable[[str], str]) -> str:
    if "[" in text:
        text = _ALTERNATIVES.sub(lambda match: dice.pick(match[1].split("|")), text)
    return _RULE.sub(lambda match: meaning(match[1]), text) if "{" in text else text


class Grammar:
    def __init__(self, rules: Mapping[str, Sequence[str]]) -> None:
        self.rules = rules

    def draw(self, rule: str, dice: Dice) -> str:
        return self.fill(dice.pick(self.rules[rule]), dice)

    def fill(self, text: str, dice: Dice) -> str:
        return fill(text, dice, lambda rule: self.draw(rule, dice))


def draw_unused(used: set[str], draw: Callable[[], str]) -> str:
    """Draw again until the result is new in any letter case, and add it to `used`. A spent list repeats itself."""
    for _ in range(_MOST_TRIES):
        if (text := draw()).casefold() not in used:
            break
    used.add(text.casefold())
    return text
