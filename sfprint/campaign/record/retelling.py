"""Retells the record's short lines as sentences, with their figures set apart. The words are in `retellings.yaml`.

Format 1 stored only a line's text, so that is what is matched, and old sessions read as well as new ones.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from sfprint.files.packaged import packaged_yaml
from sfprint.wording import capitalised, in_words, listed, ordinal, times, with_article

Parts = Mapping[str, str]
_WHOLE_NUMBER = re.compile(r"(?<![\w,.])\d{1,2}(?![\w,]|\.\d)")
_LOSS = re.compile(r"(?:^|, | and )(.+?) (\d+)(?=, | and |$)")


class Retelling(NamedTuple):
    """An entry of the file. `always` is told even after the GM's own reason, and `part_as` retells what is gathered."""

    said: re.Pattern[str]
    told: Sequence[str]
    many: Sequence[str]
    instead: str
    routine: bool
    quotable: bool
    docks: bool
    together: bool
    victory: bool
    margin: Sequence[str]
    gather: str
    part_as: str
    types: Sequence[str]
    left_out: bool
    always: bool


class Match(NamedTuple):
    retelling: Retelling
    parts: Parts

    @property
    def shared(self) -> tuple[object, ...]:
        """What its sentence tells besides the part that is gathered."""
        retelling = self.retelling
        told = {name for sentence in retelling.told for name in _names_in(sentence)} - {retelling.gather}
        return retelling.said, *(part for name, part in self.parts.items() if name in told)


@cache
def _names_in(sentence: str) -> frozenset[str]:
    return frozenset(name for _, name, _, _ in Formatter().parse(sentence) if name)


def _pattern(said: str) -> re.Pattern[str]:
    """`{x}` is some text, `{x:any}` may be none, and `{x:a|b}` is a regular expression."""
    pattern = ""
    for literal, name, spec, _ in Formatter().parse(said):
        pattern += re.escape(literal) + (f"(?P<{name}>{'.*' if spec == 'any' else spec or '.+?'})" if name else "")
    return re.compile(pattern, re.DOTALL)


def _retelling(entry: dict[str, Any]) -> Retelling:
    told, many = ([words] if isinstance(words := entry.get(key, []), str) else words for key in ("told", "many"))
    return Retelling(
        said=_pattern(entry["said"]),
        told=told,
        many=many,
        instead=entry.get("instead", ""),
        docks=entry.get("docks", False),
        together=entry.get("together", False),
        victory=entry.get("victory", False),
        quotable=entry.get("quotable", False),
        routine=entry.get("routine", False),
        margin=entry.get("margin", ()),
        gather=entry.get("gather", ""),
        part_as=entry.get("as", ""),
        types=entry.get("type", ()),
        left_out=entry.get("left_out", False),
        always=entry.get("always", False),
    )


@cache
def retellings() -> dict[str, list[Retelling]]:
    entries = packaged_yaml("starfaring/words/retellings.yaml")
    return {kind: [*map(_retelling, listing)] for kind, listing in entries.items()}


def match_of(kind: str, text: str, event_type: str = "") -> Match | None:
    for retelling in retellings().get(kind, ()):
        if (not retelling.types or event_type in retelling.types) and (found := retelling.said.fullmatch(text)):
            return Match(retelling, found.groupdict())
    return None


def _span(days: str) -> str:
    """'2.6 days' is 'about three days'."""
    count = float(days.split()[0].replace(",", ""))
    if count < 0.75:
        return "a few hours" if count < 0.35 else "half a day"
    whole = "a day" if round(count) == 1 else f"{in_words(round(count))} days"
    return whole if count == round(count) else f"about {whole}"


def _lower(text: str) -> str:
    return text[:1].lower() + text[1:]


def _losses(text: str, attribute: str) -> str:
    return "; ".join(f"{name}: {attribute} −{lost}" for name, lost in _LOSS.findall(text) if lost != "0")


_FILTERS: dict[str, Callable[[str], str]] = {
    "words": lambda text: _WHOLE_NUMBER.sub(lambda number: in_words(int(number[0])), text),
    "nth": lambda number: ordinal(int(number)),
    "span": _span,
    "lower": _lower,
    "title": capitalised,
    "a": with_article,
    "a_lower": lambda text: with_article(_lower(text)),
    "names": lambda losses: listed([name for name, _ in _LOSS.findall(losses)]),
    "health": lambda losses: _losses(losses, "Health"),
    "mentality": lambda losses: _losses(losses, "Mentality"),
}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in _FILTERS:
            return _FILTERS[format_spec](value)
        return " ".join(filter(None, self.retold_parts(format_spec, value))) if format_spec else str(value)

    def retold_parts(self, kind: str, text: str) -> Iterator[str]:
        for part in text.split("; "):
            match = match_of(kind, part)
            yield self.format(match.retelling.told[0], **match.parts) if match else part


_WORDING = _Wording()


def margin_of(match: Match | None) -> list[str]:
    if match is None:
        return []
    written = (_WORDING.format(figure, **match.parts) for figure in match.retelling.margin)
    return [capitalised(figure) for figures in written for figure in figures.split("; ") if figure]


class Teller:
    """Takes each line's sentences in turn, so that a journal seldom repeats itself."""

    def __init__(self) -> None:
        self._turns: Counter[re.Pattern[str]] = Counter()

    def sentence(self, run: Sequence[Match], known: Parts) -> str:
        """For one line, or several that are gathered. `known` are the facts that a sentence may add to them."""
        retelling, parts = run[0]
        if name := retelling.gather:
            gathered = (_WORDING.format_field(match.parts[name], retelling.part_as) for match in run)
            parts = {**parts, name: listed(list(dict.fromkeys(gathered)))}
        facts = {**known, **parts, "times": times(len(run))}
        usable = [told for told in (run[1:] and retelling.many) or retelling.told if _names_in(told) <= facts.keys()]
        usable = [told for told in usable if "sight" in _names_in(told)] or usable
        if not usable:
            return ""
        self._turns[retelling.said] += 1
        return " ".join(_WORDING.format(usable[(self._turns[retelling.said] - 1) % len(usable)], **facts).split())
