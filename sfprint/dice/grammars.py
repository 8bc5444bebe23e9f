"""Text from word lists: `{rule}` draws from another list and `[a|b]` picks one alternative."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from sfprint.dice.streams import Dice

_ALTERNATIVES = re.compile(r"\[([^][]*)\]")
_RULE = re.compile(r"\{([^{}]*)\}")
_MOST_TRIES = 200


@lru_cache(maxsize=4_096)
def _in_parts(pattern: re.Pattern[str], text: str) -> tuple[str, ...]:
    return tuple(pattern.split(text))


def fill(text: str, dice: Dice, meaning: Callable[[str], str]) -> str:
    if "[" in text:
        parts = list(_in_parts(_ALTERNATIVES, text))
        parts[1::2] = [dice.pick(alternatives.split("|")) for alternatives in parts[1::2]]
        text = "".join(parts)
    if "{" in text:
        parts = list(_in_parts(_RULE, text))
        parts[1::2] = map(meaning, parts[1::2])
        text = "".join(parts)
    return text


class Grammar:
    def __init__(self, rules: Mapping[str, Sequence[str]]) -> None:
        self.rules = rules

    def draw(self, rule: str, dice: Dice) -> str:
        return self.fill(dice.pick(self.rules[rule]), dice)

    def fill(self, text: str, dice: Dice) -> str:
        if "{" not in text and "[" not in text:  # as most entries are plain
            return text
        return fill(text, dice, lambda rule: self.draw(rule, dice))


def draw_unused(used: set[str], draw: Callable[[], str]) -> str:
    """Draw again until the result is new in any letter case, and add it to `used`. A spent list repeats itself."""
    for _ in range(_MOST_TRIES):
        if (text := draw()).casefold() not in used:
            break
    used.add(text.casefold())
    return text
