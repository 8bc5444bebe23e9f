"""Finds the script of a scene in a campaign, which stores only the prose, and may have been edited."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from sfprint.files.packaged import packaged_yaml
from sfprint.starfaring.rolling.words import word_list
from sfprint.starfaring.scenes.models import Option, Script
from sfprint.starfaring.systems import Scene
from sfprint.wording import capitalised

FILES = ("worlds", "stars", "wildlife", "peoples", "adrift", "crystals")
_PARTS = ("situation", "choice", "save", "roll", "stake")  # a new title changes nothing in play
_GAP = re.compile(r"(\{[\w-]+\}|\[[^][]*\])")
_PLAIN = str.maketrans("‘’“”−–", "''\"\"--")


def _plain(text: str) -> str:
    """As it might come back from a spreadsheet or an editor."""
    return " ".join(text.translate(_PLAIN).split())


@cache
def scripts(file: str) -> Any:
    return packaged_yaml(f"starfaring/scenes/scripts/{file}.yaml", typed=False)


def _words_in(text: str, template: str) -> dict[str, str] | None:
    """What fills each gap of the template, if the text is the template with its gaps filled."""
    parts = _GAP.split(_plain(template))
    gaps = parts[1::2]
    parts[0::2] = map(re.escape, parts[0::2])
    parts[1::2] = (r"([^.,;:]{1,40}?)" if gap[0] == "{" else f"({gap[1:-1]})" for gap in gaps)
    if not (match := re.fullmatch("".join(parts), _plain(text))):
        return None
    names = (gap if gap[0] == "{" else "{alt}" for gap in gaps)
    return {name: re.sub("^The ", "the ", word) for name, word in zip(names, match.groups(), strict=True)}


def with_words(text: str, words: Mapping[str, str]) -> str:
    """Any gap that has no word is left, and a word that begins a sentence takes a capital."""

    def word_for(gap: re.Match[str]) -> str:
        word = words.get(gap[2], gap[2])
        return word if gap[1] is None else gap[1] + capitalised(word)

    return re.sub(r"(^|[.!?] )?(\{[\w-]+\})", word_for, text)


def _filled(data: Any, words: Mapping[str, str]) -> Any:
    if isinstance(data, dict):
        return {key: _filled(part, words) for key, part in data.items()}
    return [_filled(item, words) for item in data] if isinstance(data, list) else with_words(data, words)


def _unscripted(scene: Scene, edited: tuple[str, ...] = ()) -> Script:
    """Its options are the halves of “Do this, or do that.” Where it is not written so, it has none listed."""
    halves = [half.strip(" .") for half in re.split(r"[,;] or ", scene.choice)]
    options = (Option(text=capitalised(half)) for half in halves if len(halves) > 1)
    return Script(scene=scene, options=tuple(options), edited=edited)


def _compared(scene: Scene, prose: Mapping[str, str], script: Mapping[str, Any]) -> Script:
    found = {part: _words_in(getattr(scene, part) or "", prose[part]) for part in _PARTS}
    if found["situation"] is None and "former_situation" in script:
        found["situation"] = _words_in(scene.situation, script["former_situation"])
    if edited := tuple(part for part, words in found.items() if words is None):
        return _unscripted(scene, edited)
    words = {gap: word for part in found.values() for gap, word in (part or {}).items()}
    return Script(scene=scene, scripted=True, **_filled({key: script[key] for key in ("opening", "options")}, words))


def script_of(scene: Scene) -> Script:
    """Ours, if the scene still says what it said when it was rolled."""
    choice = _plain(scene.choice)
    for file in FILES:
        for prose in word_list(f"scenes/{file}"):
            if prose["title"] == scene.title or _plain(prose["choice"]) == choice:
                return _compared(scene, prose, scripts(file)[prose["title"]])
    return _unscripted(scene)
