"""Numbers and lists as English text."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

_MOST_OFFERED = 10


def counted(count: int, noun: str, plural: str = "") -> str:
    """'1 day', '3 days'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def with_count(title: str, count: int) -> str:
    """'Stunner', 'Stunner ×3'."""
    return f"{title} ×{count}" if count > 1 else title


def listed(words: Sequence[str], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def any_of(choices: Iterable[str]) -> str:
    """The first few, for a cure."""
    return listed(list(islice(choices, _MOST_OFFERED)), "or")


def dotted(*parts: str) -> str:
    """'a · b', leaving out any that is empty."""
    return " · ".join(filter(None, parts))


def those_true(facts: Mapping[str, object]) -> list[str]:
    """The words whose conditions hold."""
    return [words for words, holds in facts.items() if holds]


def signed(value: int) -> str:
    """'+3', '0', '−3', with a true minus sign."""
    return f"{value:+d}".replace("-", "−") if value else "0"


def thousands(number: float) -> str:
    """'−1,200', with a true minus sign."""
    return f"{number:,}".replace("-", "−")


def without_thousands_commas(typed: str) -> str:
    """'1,200' as '1200'. '1,5' keeps its comma, to be refused rather than read as 15."""
    return re.sub(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))", "", typed)


def capitalised(text: str) -> str:
    """Raise the first letter and leave the others as they are."""
    return text[:1].upper() + text[1:]


def spelled(term: str) -> str:
    """'life-support' as 'Life support'."""
    return capitalised(term.replace("-", " ").replace("_", " "))


def shortened(text: str, most: int) -> str:
    """For running heads, whose text stands in full elsewhere."""
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def in_words(number: int) -> str:
    """'seven', but '13'."""
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else f"{number:,}"


def ordinal(number: int) -> str:
    """'third', but '21st'."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number:,}{'th' if number % 100 in (11, 12, 13) else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def with_article(noun: str) -> str:
    """'a robot', 'an android', and by the letter's name 'an M4 star'."""
    vowels = "AEFHILMNORSX" if not noun[1:2].isalpha() else "AEIOUaeiou"
    return f"{'an' if noun[:1] in vowels else 'a'} {noun}"


def times(count: int) -> str:
    """'once', 'twice', 'three times'."""
    return {1: "once", 2: "twice"}.get(count) or f"{in_words(count)} times"
