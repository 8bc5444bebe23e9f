"""Gives a system a description and a scene that follow from what was rolled there."""

import re
from collections.abc import Mapping
from functools import cache
from operator import attrgetter
from typing import NamedTuple

from sfprint.dice.grammars import fill
from sfprint.dice.streams import Dice
from sfprint.starfaring.rolling.tags import tags_of, word_for
from sfprint.starfaring.rolling.words import Taken, word_list
from sfprint.starfaring.systems import Scene, System
from sfprint.wording import capitalised

_OPENS_A_SENTENCE = re.compile(r"(^|(?<!mc)[.!?] )\{")
_KEY = attrgetter("key")


class Entry(NamedTuple):
    key: str
    needs: frozenset[str]
    unless: frozenset[str]
    words: Mapping[str, str]


class Shelf:
    """One list of texts, which remembers the ones that suit each set of tags."""

    def __init__(self, entries: list[Entry]) -> None:
        self.entries = entries
        self._asked = frozenset(tag for entry in entries for tag in entry.needs | entry.unless)
        self._suiting: dict[frozenset[str], list[Entry]] = {}

    def suiting(self, tags: set[str]) -> list[Entry]:
        if (has := self._asked & tags) not in self._suiting:
            self._suiting[has] = [
                entry for entry in self.entries if entry.needs <= has and has.isdisjoint(entry.unless)
            ]
        return self._suiting[has]


def _marked(field: str, text: str) -> str:
    """`{^home}` takes a capital. A scene's `roll` only finishes a sentence."""
    return text if field == "roll" else _OPENS_A_SENTENCE.sub(r"\1{^", text)


@cache
def shelf(name: str) -> Shelf:
    items = word_list(name) if name.startswith("scenes/") else word_list("descriptions")[name]
    return Shelf(
        [
            Entry(
                item.get("title") or item["text"],
                frozenset(item.get("needs", ())),
                frozenset(item.get("unless", ())),
                {field: _marked(field, text) for field, text in item.items() if field not in ("needs", "unless")},
            )
            for item in items
        ]
    )


def _shelves_for(tags: set[str]) -> list[list[str]]:
    """Groups of lists, from the one about the most striking thing in the system to the last resort."""
    striking = {"crystals": "crystals", "adrift": "adrift", "intelligent": "peoples", "wildlife": "wildlife"}
    return [*([f"scenes/{name}"] for tag, name in striking.items() if tag in tags), ["scenes/worlds", "scenes/stars"]]


def _choose(dice: Dice, groups: list[list[str]], tags: set[str], taken: Taken) -> Entry:
    """An unused entry while any suits. One that asks for more is the likelier, as it says more about the place."""
    used, choices = taken.lines["stories"], list[Entry]()
    for group in groups:
        suiting = (
            [entry for name in group for entry in shelf(name).suiting(tags)]
            if group[1:]
            else shelf(group[0]).suiting(tags)
        )
        if not used.issuperset(map(_KEY, suiting)):
            choices = [entry for entry in suiting if entry.key not in used]
            break
        choices = choices or suiting
    first, second = dice.pick(choices), dice.pick(choices)
    entry = second if len(second.needs) > len(first.needs) else first
    used.add(entry.key)
    return entry


def with_story(system: System, dice: Dice, taken: Taken) -> System:
    def meaning(part: str) -> str:
        word = word_for(system, part.removeprefix("^"))
        return capitalised(word) if part[0] == "^" else word

    tags, dice = tags_of(system), dice.at("story")
    lines = [_choose(dice, [[name]], tags, taken).words["text"] for name in ("light", "worlds", "signs")]
    words = _choose(dice, _shelves_for(tags), tags, taken).words
    scene = Scene.model_validate({field: fill(text, dice, meaning) for field, text in words.items()})
    return system.model_copy(update={"description": fill(" ".join(lines), dice, meaning), "scene": scene})
