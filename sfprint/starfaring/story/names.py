"""Puts the present names of things into the story's prose."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from sfprint.files.models.fields import Model
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.clue_words import clue_words
from sfprint.starfaring.story.models import FROM_GATE, Facts, Handout, Style
from sfprint.starfaring.systems import Planet
from sfprint.starfaring.things import changed
from sfprint.starfaring.world import Campaign
from sfprint.wording import capitalised

M = TypeVar("M", bound=Model)

CLUE = "{clue}"
BURNT = "||||"  # stands where words have been burnt away
_REFERENCE = re.compile(r"\{([A-Za-z0-9-]+)(?:\.(first|last))?\}")
_BURNT_WORDS = re.compile(r"\|\|.*?\|\|", re.DOTALL)
_MARKDOWN_SIGN = re.compile(r"[\\`*_~\[\]<>|#]")
# Every other text is a line, which is printed as it stands.
_MARKDOWN_FIELDS = {"text", "truth", "task", "pays", "costs", "news", "advert", "notes", "secret"}


def references(text: str) -> Iterator[str]:
    """What stands in braces."""
    return (match[1].lower() for match in _REFERENCE.finditer(text))


def burnt_words(handout: Handout) -> list[str]:
    """What its prop has lost, which only the GM may read."""
    runs = _BURNT_WORDS.findall(" ".join([handout.name, handout.text, *handout.details.values()]))
    return [words for run in runs if (words := run.strip("| "))]


class Names:
    """`{ship}` is the ship that a text is for, or else the first. `{home}`, `{lender}` and any id also work.

    `{id.first}` and `{id.last}` give one word of a name, and `{Lender}` starts a sentence.
    """

    def __init__(self, campaign: Campaign, ship: Ship | None = None) -> None:
        ship = ship or next(iter(campaign.ships), None)
        things = (*campaign.things(), *campaign.story_things())
        self._names = {thing.id: thing.name for thing in things if not isinstance(thing, Planet)}
        self._names |= {
            "home": campaign.homeworld.name,
            "lender": campaign.homeworld.lender,
            "ship": ship.name if ship else "the scout",
        }

    def __contains__(self, reference: str) -> bool:
        return reference in self._names

    def of(self, thing_id: str) -> str:
        """Nothing, if there is no such thing."""
        return self._names.get(thing_id, "")

    def fill(self, text: str, *, markdown: bool = False) -> str:
        """A reference that leads nowhere stays as it was typed."""

        def name(match: re.Match[str]) -> str:
            if not (words := self.of(match[1].lower())):
                return match[0]
            if match[2]:
                words = words.split()[0 if match[2] == "first" else -1]
            words = capitalised(words) if match[1][0].isupper() else words
            return escaped(words) if markdown else words

        return _REFERENCE.sub(name, text) if "{" in text else text

    def clue(self, facts: Facts, style: Style = "notice") -> str:
        origin = facts.distance.origin if facts.distance else FROM_GATE
        return clue_words(facts, "the Gate" if origin == FROM_GATE else self.of(origin) or "a lost star", style)

    def worded(self, thing: M) -> M:
        """A copy of any part of the story, with names in all its texts.

        A handout also gets the words of its clue, and has `BURNT` in place of each run of burnt words.
        """
        if isinstance(thing, Handout):
            thing = changed(thing, **self._handout_texts(thing))
        return changed(thing, **{key: self._worded(value, key in _MARKDOWN_FIELDS) for key, value in thing})

    def _worded(self, value: Any, markdown: bool) -> Any:
        if isinstance(value, str):
            return self.fill(value, markdown=markdown)
        if isinstance(value, tuple):
            return tuple(self._worded(part, markdown) for part in value)
        if isinstance(value, Mapping):
            return {key: self.fill(part) for key, part in value.items()}
        return self.worded(value) if isinstance(value, Model) else value

    def _handout_texts(self, handout: Handout) -> dict[str, Any]:
        clue = self.clue(handout.facts, handout.style) if handout.facts else ""

        def printed(text: str, words: str = clue) -> str:
            if words:
                text = text.replace(CLUE, words).replace("{Clue}", capitalised(words))
            return _BURNT_WORDS.sub(BURNT, text)

        said = " ".join([handout.text, *handout.details.values()]).lower()
        text = f"{handout.text}\n\n**{{Clue}}.**".lstrip() if clue and CLUE not in said else handout.text
        details = {key: printed(entry) for key, entry in handout.details.items()}
        if handout.style == "plot" and handout.facts and handout.facts.distance:
            details["parsecs"] = "{:.1f} {:.1f}".format(*handout.facts.distance.parsecs)
        return {"name": printed(handout.name), "text": printed(text, escaped(clue)), "details": details}


def escaped(words: str) -> str:
    """As Markdown that prints these very words."""
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", words)
