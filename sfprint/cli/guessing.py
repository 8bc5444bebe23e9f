"""Reads a command as it was meant, when it was pasted from a word processor or typed by someone new to a terminal."""

import re
from collections.abc import Iterator, Sequence
from shlex import quote
from typing import Any

from sfprint.errors import WrongCall

_CURLY = {"“": "”", "„": "“", "‘": "’"}
_DASHES = "–—−"
_OPTION = re.compile(rf"([-{_DASHES}]{{1,2}})([A-Za-z][\w-]*)(=.*)?", re.S)
_FIGURES = re.compile(rf"(\w+=)?[-{_DASHES}+\d,.]*\d")
_SHARED = {"-C": 2, "--campaign": 2, "--json": 1}  # the words that each takes up


def _requoted(words: Sequence[str]) -> Iterator[str]:
    """A shell does not know curly quotes. A word with a space in it was quoted properly, and is left alone."""
    at = 0
    while at < len(words):
        closing = _CURLY.get(words[at][:1])
        ends = [end for end in range(at, len(words)) if closing and words[end].endswith(closing)]
        span = words[at : ends[0] + 1] if ends else []
        if span and not any(" " in word for word in span):
            yield " ".join(span)[1:-1]
            at += len(span)
        else:
            yield words[at]
            at += 1


def _shared_last(words: list[str]) -> list[str]:
    """-C and --json belong to each command, but are understood in front of it too."""
    ahead = 0
    while ahead < len(words) and words[ahead] in _SHARED:
        ahead += _SHARED[words[ahead]]
    return words[ahead:] + words[:ahead]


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
    return word if dashes.isascii() else f"--{name}{value}"


def _with_hyphens(word: str) -> str:
    return re.sub(f"[{_DASHES}]", "-", word) if _FIGURES.fullmatch(word) else word


def _for_command(words: list[str], command: Any, names: list[str]) -> list[str]:
    options = {name: each for each in command.params for name in (*each.opts, *each.secondary_opts) if name[0] == "-"}
    places = [each.nargs for each in command.params if each.param_type_name == "argument"]
    room = len(words) if -1 in places or hasattr(command, "commands") else sum(places)
    read: list[str] = []
    quoted: list[str] = []  # the same, with each word that has no place joined to the one before
    expects = ""
    for word in words:
        if "--" in read or expects == "--seed":
            read.append(word)
        else:
            read.append(_with_hyphens(word if expects else _option(word, [*options, "--help", "-h"])))
        latest = read[-1]
        if expects:
            expects = ""
        elif latest.startswith("-"):
            expects = latest if latest in options and not options[latest].is_flag else ""
            room += latest.partition("=")[0] not in options  # an unknown option is for the parser to report
        elif room:
            room -= 1
        elif quoted and not quoted[-1].startswith("-"):
            quoted[-1] += f" {latest}"
            continue
        quoted.append(latest)
    if quoted != read and "--help" not in read:
        whole = " ".join(
            f'"{word}"' if re.fullmatch(r"[\w .,’'/-]* [\w .,’'/-]*", word) else quote(word) for word in quoted
        )
        raise WrongCall("Words that belong together need quotes.", f"Did you mean: sfprint {' '.join(names)} {whole}")
    return read


def as_meant(words: Sequence[str], program: Any) -> list[str]:
    """Allows for curly quotes, long dashes, capital letters and `help`, and points out missing quotes."""
    names, command, rest = _command_in(_shared_last(list(_requoted(words))), program)
    return [*names, *_for_command(rest, command, names)]
