"""Reads a command as it was meant, when it was pasted from a word processor or typed by someone new to a terminal."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from itertools import takewhile
from typing import Any

from sfprint.cli.quoting import quoted
from sfprint.errors import WrongCall

_CURLY = {"“": "”", "„": "“", "‘": "’"}
_ONE_NAME = re.compile(r"[\w./’'-]+")
_BEFORE_PROSE = ("note", "--notes", "--secret")
_DASHES = "–—−"
_OPTION = re.compile(rf"([-{_DASHES}]{{1,2}})([A-Za-z][\w-]*)(=.*)?", re.S)
_FIGURES = re.compile(rf"(\w+=)?[-{_DASHES}+\d,.]*\d")
_SHARED = {"-C": 2, "--campaign": 2, "--json": 1}  # the words that each takes up


def _quoted_span(words: Sequence[str], prose: bool) -> Sequence[str]:
    """The words from an opening curly quote to its closing one, where they stand for a shell's quotes."""
    closing = _CURLY.get(words[0][:1])
    ends = (end for end, word in enumerate(words) if closing and word.endswith(closing))
    span = words[: next(ends, -1) + 1]
    if any(" " in word for word in span):  # these were quoted properly, so the curly ones are part of the text
        return ()
    if len(span) == 1 and (prose or not _ONE_NAME.fullmatch(span[0][1:-1])):
        return ()
    return span


def _requoted(words: Sequence[str]) -> Iterator[str]:
    at = 0
    while at < len(words) and words[at] != "--":
        span = _quoted_span(words[at:], prose=at > 0 and words[at - 1] in _BEFORE_PROSE)
        yield " ".join(span)[1:-1] if span else words[at]
        at += len(span) or 1
    yield from words[at:]


def _shared_last(words: list[str]) -> list[str]:
    """-C and --json belong to each command, but are understood in front of it too."""
    ahead = 0
    while ahead < len(words) and words[ahead] in _SHARED:
        ahead += _SHARED[words[ahead]]
    shared, rest = words[:ahead], words[ahead:]
    end = rest.index("--") if "--" in rest else len(rest)
    return rest[:end] + shared + rest[end:]


def _command_in(words: list[str], command: Any) -> tuple[list[str], Any, list[str]]:
    """Its names in small letters, the command itself, and the words that follow."""
    names: list[str] = []
    wants_help = False
    while words and hasattr(command, "commands"):
        name = words[0].lower()
        if name in command.commands:
            names.append(name)
            command = command.commands[name]
        elif name == "help":
            wants_help = True
        else:
            break
        words = words[1:]
    return names, command, ["--help"] if wants_help else words


def _option(word: str, known: Sequence[str]) -> str:
    typed = _OPTION.fullmatch(word)
    if not typed:
        return word
    dashes, name, value = typed.groups("")
    if dashes == "-" and f"-{name[0]}" in known and f"--{name.lower()}" not in known:
        return word  # a short option, perhaps with its value joined on
    for spelling in (f"--{name.lower()}", f"-{name}"):
        if spelling in known:
            return spelling + value
    # A misspelt option must be refused: taken for text, it could publish a secret.
    misspelt = not dashes.isascii() and get_close_matches(f"--{name.lower()}", known, cutoff=0.75)
    return f"--{name}{value}" if misspelt else word


def _with_minus_signs(word: str) -> str:
    return re.sub(f"(?<![^,=])[{_DASHES}]", "-", word) if _FIGURES.fullmatch(word) else word


def _options_of(command: Any) -> dict[str, Any]:
    return {name: each for each in command.params for name in (*each.opts, *each.secondary_opts) if name[0] == "-"}


def _takes_a_value(word: str, options: Mapping[str, Any]) -> bool:
    return word in options and not options[word].is_flag


def _tidied(words: Sequence[str], options: Mapping[str, Any]) -> list[str]:
    read: list[str] = []
    for word in words:
        if "--" in read or read[-1:] == ["--seed"]:
            read.append(word)
        elif read and _takes_a_value(read[-1], options):
            read.append(_with_minus_signs(word))
        else:
            read.append(_with_minus_signs(_option(word, [*options, "--help", "-h"])))
    return read


def _joined_up(words: Sequence[str], options: Mapping[str, Any], places: int) -> list[str]:
    """Each word for which the command has no place is joined to the one before."""
    joined: list[str] = []
    for word in words:
        if word.startswith("-") or (joined and _takes_a_value(joined[-1], options)):
            joined.append(word)
        elif places > 0 or not joined or joined[-1].startswith("-"):
            joined.append(word)
            places -= 1
        else:
            joined[-1] += f" {word}"
    return joined


def _refuse_loose_words(names: Sequence[str], command: Any, words: list[str]) -> None:
    places = [each.nargs for each in command.params if each.param_type_name == "argument"]
    if -1 in places or hasattr(command, "commands") or {"--", "--help", "-h"} & set(words):
        return
    joined = _joined_up(words, _options_of(command), sum(places))
    if joined != words:
        meant = " ".join(map(quoted, ["sfprint", *names, *joined]))
        raise WrongCall("Words that belong together need quotes.", f"Did you mean: {meant}")


def _refuse_second_ship(words: Sequence[str], options: Mapping[str, Any]) -> None:
    """The parser would silently keep the last."""
    given = [word.partition("=")[0] for word in takewhile(lambda word: word != "--", words)]
    for name in ("--ship", "--as"):
        if name in options and not options[name].multiple and given.count(name) > 1:
            raise WrongCall(f"{name} is given more than once, and this command takes one.", "Run it once for each.")


def as_meant(words: Sequence[str], program: Any) -> list[str]:
    """Allows for curly quotes, long dashes, capital letters and `help`, and points out missing quotes."""
    names, command, rest = _command_in(_shared_last(list(_requoted(words))), program)
    rest = _tidied(rest, _options_of(command))
    _refuse_loose_words(names, command, rest)
    _refuse_second_ship(rest, _options_of(command))
    return [*names, *rest]
