"""Gives a system a description and a scene that follow from what was rolled there."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from sfprint.dice.grammars import fill
from sfprint.dice.streams import Dice
from sfprint.starfaring.rolling.tags import tags_of, word_for
from sfprint.starfaring.rolling.words import Taken, word_list
from sfprint.starfaring.systems import Scene, System
from sfprint.starfaring.things import changed

_SENTENCE_START = re.compile(r"(?:^|[.!?] )[a-z]")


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


@cache
def shelf(name: str) -> Shelf:
    items = word_list(name) if name.startswith("scenes/") else word_list("descriptions")[name]
    return Shelf(
        [
            Entry(
                item.get("title") or item["text"],
                frozenset(item.get("needs", ())),
                frozenset(item.get("unless", ())),
                {field: text for field, text in item.items() if field not in ("needs", "unless")},
            )
            for item in items
        ]
    )


def _shelves_for(tags: set[str]) -> list[list[str]]:
    """Groups of lists, from the one about the most striking thing in the system to the last resort."""
    striking = {"crystals": "crystals", "adrift": "adrift", "intelligent": "peoples", "wildlife": "wildlife"}
    return [*([f"scenes/{name}"] for tag, name in striking.items() if tag in tags), ["scenes/worlds", "scenes/stars"]]


def _choose(dice: Dice, groups: list[list[str]], tags: set[str], used: set[str]) -> Entry:
    """An unused entry while any suits. One that asks for more is the likelier, as it says more about the place."""
    spent: list[Entry] = []
    for group in groups:
        suiting = [entry for name in group for entry in shelf(name).suiting(tags)]
        if not used.issuperset(entry.key for entry in suiting):
            spent = [entry for entry in suiting if entry.key not in used]
            break
        spent = spent or suiting
    entry = max(dice.pick(spent), dice.pick(spent), key=lambda entry: len(entry.needs))
    used.add(entry.key)
    return entry


def _told(text: str, dice: Dice, system: System, *, sentence: bool = True) -> str:
    filled = fill(text, dice, lambda part: word_for(system, part))
    return _SENTENCE_START.sub(lambda start: start[0].upper(), filled) if sentence and "{" in text else filled


def with_story(system: System, dice: Dice, taken: Taken) -> System:
    tags, used, dice = tags_of(system), taken.lines["stories"], dice.at("story")
    lines = [_choose(dice, [[name]], tags, used).words["text"] for name in ("light", "worlds", "signs")]
    words = _choose(dice, _shelves_for(tags), tags, used).words
    scene = {field: _told(text, dice, system, sentence=field != "roll") for field, text in words.items()}
    return changed(system, description=_told(" ".join(lines), dice, system), scene=Scene.model_validate(scene))
