"""Hebrew, Arabic and other writing that runs from right to left, among words that do not."""

import re

_LETTERS = "\u05d0-\u05f4\u0620-\u064a\u066e-\u06d3\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_LETTERS}]")
_LEFT_TO_RIGHT = re.compile(rf"[^\W\d_{_LETTERS}]")
_LEFT_MARK, _RIGHT_MARK = "\u200e", "\u200f"  # invisible letters of each direction
_RIGHT_START, _RIGHT_END = "\u202b", "\u202c"
_ENGLISH = re.compile(r"\b[a-z]{2,}\b")
_BETWEEN_THINGS = re.compile(r"(?= [·→] |(?<! )  )")
_BETWEEN_CLAUSES = re.compile(r"(?=[,;:] )")


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(_RIGHT_TO_LEFT.search(text))


def is_right_to_left(text: str) -> bool:
    """Whether most of its letters are; or nearly all, if it has a word of English."""
    if not has_right_to_left(text):
        return False
    return len(_RIGHT_TO_LEFT.findall(text)) > len(_LEFT_TO_RIGHT.findall(text)) * (4 if _ENGLISH.search(text) else 1)


def against_the_flow(text: str, right_to_left: bool) -> list[bool]:
    """For each character, whether it is part of a phrase that runs the other way from its paragraph."""
    own, other = (_RIGHT_TO_LEFT, _LEFT_TO_RIGHT) if right_to_left else (_LEFT_TO_RIGHT, _RIGHT_TO_LEFT)
    flags = [False] * len(text)
    for phrase in re.finditer(f"{other.pattern}(?:(?:(?!{own.pattern}).)*{other.pattern})?", text):
        flags[phrase.start() : phrase.end()] = [True] * len(phrase[0])
    return flags


def kept_in_order(text: str) -> str:
    """Adds marks so that names stay where a page puts them, which Unicode would join into one phrase and swap.

    A line with an English word in it is one of ours, with names among its clauses.
    """
    lines = []
    for line in text.split("\n"):
        if is_right_to_left(line) and not _ENGLISH.search(line) and not _BETWEEN_THINGS.search(line):
            line = f"{_RIGHT_START}{line}{_RIGHT_MARK}{_RIGHT_END}"
        else:
            line = _BETWEEN_CLAUSES.sub(_LEFT_MARK, line)
        lines.append(_LEFT_MARK + _BETWEEN_THINGS.sub(_LEFT_MARK, line) + _LEFT_MARK)
    return "\n".join(lines)
