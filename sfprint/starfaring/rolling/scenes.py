"""Gives a system a description and a scene that follow from what was rolled there."""

import re
from collections.abc import Mapping, Set
from functools import cache
from typing import NamedTuple

from sfprint.dice.grammars import fill
from sfprint.dice.streams import Dice
from sfprint.starfaring.rolling.tags import tags_of, word_for
from sfprint.starfaring.rolling.words import Taken, word_list
from sfprint.starfaring.systems import Scene, System
from sfprint.starfaring.things import changed
from sfprint.wording import capitalised

_OPENS_A_SENTENCE = re.compile(r"(^|(?<!mc)[.!?] )\{")
_bare_scene = cache(Scene)
_STRIKING = {"crystals": "crystals", "adrift": "adrift", "intelligent": "peoples", "wildlife": "wildlife"}


class SceneText(NamedTuple):
    key: str
    needs: frozenset[str]
    unless: frozenset[str]
    words: Mapping[str, str]


class Selection(NamedTuple):
    entries: list[SceneText]
    keys: frozenset[str]


class SceneIndex:
    """One list of texts, which remembers the ones that suit each set of tags."""

    def __init__(self, entries: list[SceneText]) -> None:
        self.entries = entries
        self._asked = frozenset(tag for entry in entries for tag in entry.needs | entry.unless)
        self._suiting: dict[frozenset[str], Selection] = {}

    def suiting(self, tags: Set[str]) -> Selection:
        has = self._asked.intersection(tags)
        if has not in self._suiting:
            entries = [entry for entry in self.entries if entry.needs <= has and has.isdisjoint(entry.unless)]
            self._suiting[has] = Selection(entries, frozenset(entry.key for entry in entries))
        return self._suiting[has]


def _marked(field: str, text: str) -> str:
    """`{^home}` takes a capital. A scene's `roll` only finishes a sentence."""
    return text if field == "roll" else _OPENS_A_SENTENCE.sub(r"\1{^", text)


def _entries(name: str) -> list[SceneText]:
    items = word_list(name) if name.startswith("scenes/") else word_list("descriptions")[name]
    return [
        SceneText(
            item.get("title") or item["text"],
            frozenset(item.get("needs", ())),
            frozenset(item.get("unless", ())),
            {field: _marked(field, text) for field, text in item.items() if field not in ("needs", "unless")},
        )
        for item in items
    ]


@cache
def scene_index(*names: str) -> SceneIndex:
    return SceneIndex([entry for name in names for entry in _entries(name)])


def _scene_shelves(tags: Set[str]) -> list[SceneIndex]:
    """From the one about the most striking thing in the system to the last resort."""
    striking = [scene_index(f"scenes/{name}") for tag, name in _STRIKING.items() if tag in tags]
    return [*striking, scene_index("scenes/worlds", "scenes/stars")]


def _choose(dice: Dice, shelves: list[SceneIndex], tags: Set[str], used: set[str]) -> SceneText:
    """An unused entry while any suits. One that asks for more is the likelier, as it says more about the place."""
    choices: list[SceneText] = []
    for each in shelves:
        entries, keys = each.suiting(tags)
        if not keys <= used:
            choices = [entry for entry in entries if entry.key not in used]
            break
        choices = choices or entries
    first, second = dice.pick(choices), dice.pick(choices)
    entry = second if len(second.needs) > len(first.needs) else first
    used.add(entry.key)
    return entry


def with_story(system: System, dice: Dice, taken: Taken) -> System:
    def meaning(part: str) -> str:
        word = word_for(system, part.removeprefix("^"))
        return capitalised(word) if part[0] == "^" else word

    dice = dice.at("story")
    tags = tags_of(system)
    used = taken.lines["stories"]
    lines = [_choose(dice, [scene_index(name)], tags, used).words["text"] for name in ("light", "worlds", "signs")]
    words = _choose(dice, _scene_shelves(tags), tags, used).words
    scene = changed(_bare_scene(), **{field: fill(text, dice, meaning) for field, text in words.items()})
    return changed(system, description=fill(" ".join(lines), dice, meaning), scene=scene)
