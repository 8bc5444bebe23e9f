"""Puts the present names of things into the story's prose."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar, cast

from sfprint.files import markdown
from sfprint.files.models.fields import Model
from sfprint.starfaring.ships import Ship
from sfprint.starfaring.story.clue_words import BURNT, clue_in_brief, clue_words, gaps_shown, log_figures
from sfprint.starfaring.story.models import FROM_GATE, Distance, Facts, Handout, Style
from sfprint.starfaring.systems import Planet
from sfprint.starfaring.things import changed
from sfprint.starfaring.travel import DEORS_A_DAY
from sfprint.starfaring.world import Campaign
from sfprint.wording import capitalised

M = TypeVar("M", bound=Model)
T = TypeVar("T")

# What may stand in braces besides an id. The last three are ways for a handout to give its facts.
ROLES = ("home", "lender", "ship", "borrowed", "owed", "clue", "figures", "deors")
_REFERENCE = re.compile(r"\{([A-Za-z0-9-]+)(?:\.(first|last))?\}")
_BURNT_WORDS = re.compile(r"\|\|.*?\|\|", re.DOTALL)
_CLUE_IN_MID_SENTENCE = re.compile(r"\{[Cc]lue\}\**(?= \w)")
_MARKDOWN_SIGN = re.compile(r"[\\`*_~\[\]<>|#]")
# Every other text is a line, which is printed as it stands.
_MARKDOWN_FIELDS = {"text", "truth", "task", "spoils", "pays", "costs", "journal", "news", "advert", "notes", "secret"}


def references(text: str) -> Iterator[str]:
    """What stands in braces."""
    return (match[1].lower() for match in _REFERENCE.finditer(text))


def burnt_words(handout: Handout) -> list[str]:
    """What its prop has lost, which only the GM may read."""
    runs = _BURNT_WORDS.findall(" ".join([handout.name, handout.text, *handout.details.values()]))
    return [words for run in runs if (words := run.strip("| "))]


def _filled(text: str, names: Mapping[str, str], in_markdown: bool) -> str:
    """A reference that leads nowhere stays as it was typed."""

    def name(match: re.Match[str]) -> str:
        if not (words := names.get(match[1].lower())):
            return match[0]
        if match[2]:
            words = words.split()[0 if match[2] == "first" else -1]
        words = capitalised(words) if match[1][0].isupper() else words
        return escaped(words) if in_markdown else words

    return _REFERENCE.sub(name, text) if "{" in text else text


def _with_names(value: T, names: Mapping[str, str], in_markdown: bool = False) -> T:
    """In every text of a model, and of those within it."""
    filled: Any = value
    if isinstance(value, str):
        filled = _filled(value, names, in_markdown)
    elif isinstance(value, tuple):
        filled = tuple(_with_names(part, names, in_markdown) for part in value)
    elif isinstance(value, dict):
        filled = {key: _with_names(part, names) for key, part in value.items()}
    elif isinstance(value, Model):
        filled = changed(value, **{key: _with_names(part, names, key in _MARKDOWN_FIELDS) for key, part in value})
    return cast(T, filled)


def with_leavers_named(campaign: Campaign, leavers: Mapping[str, str]) -> Campaign:
    """The names of those who have left every crew are written out, since their ids no longer lead to them."""
    aboard = {member.id for ship in campaign.all_ships for member in ship.crew}
    if not (gone := {key: name for key, name in leavers.items() if key not in aboard}):
        return campaign
    return changed(
        campaign, **{key: _with_names(getattr(campaign, key), gone) for key in ("threads", "cast", "handouts")}
    )


class Names:
    """`{ship}` is the ship that a text is for, or else the first. `{home}`, `{lender}` and any id also work.

    `{id.first}` and `{id.last}` give one word of a name, and `{Lender}` starts a sentence.
    """

    def __init__(self, campaign: Campaign, ship: Ship | None = None) -> None:
        ship = ship or next(iter(campaign.ships), None)
        things = campaign.all_things()
        self._names = {thing.id: thing.name for thing in things if not isinstance(thing, Planet)}
        self._suns = {system.id: len(system.stars) for system in campaign.cluster.systems}
        self._names |= {
            "home": campaign.homeworld.name,
            "lender": campaign.homeworld.lender,
            "ship": ship.name if ship else "the scout",
            "borrowed": f"{ship.loan.principal if ship else 0:,}",
            "owed": f"{ship.loan.owed + ship.state.repaid if ship else 0:,}",
        }

    def __contains__(self, reference: str) -> bool:
        return reference in self._names or reference in ROLES

    def of(self, thing_id: str) -> str:
        """Nothing, if there is no such thing."""
        return self._names.get(thing_id, "")

    def fill(self, text: str, *, markdown: bool = False) -> str:
        return _filled(text, self._names, markdown)

    def plain(self, text: str) -> str:
        """Markdown as one plain line, for the terminal or the journal."""
        return markdown.plain(self.fill(text, markdown=True))

    def title(self, handout: Handout) -> str:
        return gaps_shown(self.worded(handout).name)

    def clue(self, facts: Facts, style: Style = "notice") -> str:
        return clue_words(facts, self._origin(facts), style)

    def clue_in_brief(self, facts: Facts) -> str:
        return clue_in_brief(facts, self._origin(facts))

    def _origin(self, facts: Facts) -> str:
        origin = facts.distance.origin if facts.distance else FROM_GATE
        return "the Gate" if origin == FROM_GATE else self.of(origin) or "a lost star"

    def worded(self, thing: M) -> M:
        """A copy of any part of the story, with names in all its texts.

        A handout also gets the words of its clue, and has `BURNT` in place of each run of burnt words.
        """
        if isinstance(thing, Handout):
            thing = changed(thing, **self._handout_texts(thing))
        return _with_names(thing, self._names)

    def _handout_texts(self, handout: Handout) -> dict[str, Any]:
        text, forms = handout.text, {"deors": "not recorded"}
        if facts := handout.facts:
            asked = set(references(" ".join([text, *handout.details.values()])))
            if not asked & {"clue", "figures"}:
                text = f"{text}\n\n**{{Clue}}.**".lstrip()
            text = text.replace("{figures}", log_figures(facts, escaped(self._origin(facts))))
            if "deors" in asked and facts.distance and facts.distance.origin == FROM_GATE:
                forms["deors"], facts = _in_deors(facts.distance), changed(facts, distance=None)
            clue = self.clue(facts, handout.style)
            forms |= {"clue": clue, "Clue": capitalised(clue)}
            if "," in clue:  # “a red giant, the chief of two suns” needs another comma if the sentence goes on
                text = _CLUE_IN_MID_SENTENCE.sub(r"\g<0>,", text)

        def printed(words: str, escape: Callable[[str], str] = str) -> str:
            for key, form in forms.items():
                words = words.replace(f"{{{key}}}", escape(form))
            return _BURNT_WORDS.sub(BURNT, words)

        details = {key: printed(entry) for key, entry in self._details(handout).items()}
        return {"name": printed(handout.name), "text": printed(text, escaped), "details": details}

    def _details(self, handout: Handout) -> dict[str, str]:
        """With the figures that a plot or a picture is drawn from."""
        details, facts = dict(handout.details), handout.facts
        if handout.style == "plot" and handout.found in self._suns:
            details.setdefault("suns", str(self._suns[handout.found]))
        if handout.style == "plot" and facts and facts.distance:
            details["parsecs"] = "{:.1f} {:.1f}".format(*facts.distance.parsecs)
        if handout.style == "picture" and facts:  # which shows the suns only if the clue counts them
            details.setdefault("suns", str(facts.suns[0] if facts.suns else 0))
        return details


def _in_deors(distance: Distance) -> str:
    """How long a message takes at warp one."""
    times = dict.fromkeys(str(round(parsecs * DEORS_A_DAY)) for parsecs in distance.parsecs)
    return f"{' to '.join(times)} deors"


def escaped(words: str) -> str:
    """As Markdown that prints these very words."""
    return _MARKDOWN_SIGN.sub(r"\\\g<0>", words)
