"""Refuses a list that is far too long by counting its dashes, which is much quicker than reading it."""

import re
from collections.abc import Mapping

from sfprint.errors import Place, UserError

DEEPEST = 50
TOO_DEEP = f"This is nested past the limit of {DEEPEST} levels.", "Check its brackets."


def refuse_long_lists(text: str, name: str, limits: Mapping[str, int]) -> None:
    """`limits` gives the most items under each key. A list in brackets is left for its model to refuse."""
    lines = text.count("\n")
    for key, most in limits.items():
        if lines <= most or f"{key}:" not in text:
            continue
        opening = re.search(
            rf"^[ ]{{0,4}}{key}:[ ]*(?:#.*)?\r?\n(?:[ ]*(?:#.*)?\r?\n){{0,50}}([ ]{{0,20}})- ", text, re.M
        )
        if opening is None:
            continue
        dash = f"\n{opening[1]}- "
        if text.count(dash) <= most:
            continue
        next_key = re.compile(rf"\n[ ]{{0,{len(opening[1])}}}[^-\s#]").search(text, opening.end())
        items = text.count(dash, opening.start(), next_key.start() if next_key else None)
        if items > most:
            line = text.count("\n", 0, opening.start()) + 1
            cause = f"The value of “{key}” has {items:,} items, past the limit of {most:,}."
            raise UserError(cause, "Remove some.", Place(name, line))
