"""The word lists, and a memory of what one campaign has taken from them."""

from collections import defaultdict
from functools import cache
from typing import Any

from sfprint.dice.grammars import Grammar, draw_unused
from sfprint.dice.streams import Dice
from sfprint.files.packaged import packaged_yaml

LOOKS = 9_000


@cache
def word_list(file: str) -> Any:
    return packaged_yaml(f"starfaring/words/v1/{file}.yaml", typed=False)


def draw(file: str, rule: str, dice: Dice) -> str:
    return Grammar(word_list(file)).draw(rule, dice)


def roll_look(dice: Dice) -> int:
    return dice.at("look").below(LOOKS)


class Taken:
    """What earlier things have used. In a clash the later one draws again, so adding a thing moves no other."""

    def __init__(self) -> None:
        self.names: set[str] = {"gate", "star gate", "home"}
        self.ids: set[str] = set()
        self.lines: defaultdict[str, set[str]] = defaultdict(set)

    def name(self, file: str, rule: str, dice: Dice) -> str:
        stream = dice.at("name")
        return draw_unused(self.names, lambda: draw(file, rule, stream))

    def line(self, file: str, rule: str, dice: Dice) -> str:
        """An entry that has not been used since the list last ran out."""
        entries = word_list(file)[rule]
        used = self.lines[rule]
        stream = dice.at(rule)
        fresh = [entry for entry in entries if entry not in used]
        if not fresh:
            used.clear()
        used.add(entry := stream.pick(fresh or entries))
        return Grammar(word_list(file)).fill(entry, stream)
