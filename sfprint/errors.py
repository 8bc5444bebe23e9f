"""Mistakes that a user can mend. Any other exception is a bug in sfprint."""

from collections.abc import Sequence
from difflib import get_close_matches


class UserError(Exception):
    """Bad data or a refused action, with where it lies and what to do about it."""

    exit_code = 1

    def __init__(self, cause: str, cure: str, place: str = "") -> None:
        super().__init__(cause, cure, place)
        self.cause, self.cure, self.place = cause, cure, place

    def __str__(self) -> str:
        return f"{self.place + ': ' if self.place else ''}{self.cause} {self.cure}"


class WrongCall(UserError):
    """The command line itself asks for something that makes no sense."""

    exit_code = 2


class UserErrors(UserError):
    """Several problems, reported together so that one edit can mend them all."""

    def __init__(self, problems: Sequence[UserError]) -> None:
        super().__init__(problems[0].cause, problems[0].cure, problems[0].place)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def suggest(word: str, choices: Sequence[str]) -> str:
    """A cure for a mistyped word: the nearest choices, or failing that the first few."""
    by_folded = {choice.casefold(): choice for choice in choices}
    if near := get_close_matches(word.casefold(), by_folded, n=3):
        return f"Did you mean {' or '.join(by_folded[match] for match in near)}?"
    if not choices:
        return "There are none to choose from."
    return f"Choose from {', '.join(choices[:20])}{' and more' if len(choices) > 20 else ''}."
