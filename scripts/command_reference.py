"""Writes docs/commands.md from the program's own help. `make docs` runs it."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from sfprint.cli.main import app

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
OPENING = """# Commands

This page is made from `sfprint --help` by `make docs`.

- Results go to standard output, and messages to standard error. `--json` writes nothing but JSON to standard output.
- The exit code is 0 for success, 1 for bad data or a refused action, and 2 for a wrong call.
- A thing is named by its id or its name, in any letter case.
- Capital letters in commands, curly quotes and long dashes are read as the plain ones.
- `sfprint --install-completion` teaches your shell to complete commands and options.

These options mean the same wherever a command lists them:
"""
SHARED_BY = 5


def commands(command: Any = None, path: str = "sfprint") -> Iterator[tuple[str, Any]]:
    """Every command that can be run, by its full name."""
    command = command or typer.main.get_command(app)
    if not hasattr(command, "commands"):
        yield path, command
        return
    for name in list(command.commands):
        yield from commands(command.commands[name], f"{path} {name}")


def rows_of(command: Any) -> list[tuple[str, str]]:
    context = command.context_class(command)
    records = filter(None, (parameter.get_help_record(context) for parameter in command.params))
    return [(f"`{name}`".replace("|", r"\|"), " ".join(text.split()).replace("|", r"\|")) for name, text in records]


def table(rows: list[tuple[str, str]]) -> str:
    return "| | |\n|---|---|\n" + "".join(f"| {name} | {text} |\n" for name, text in rows)


def reference() -> str:
    every = [(path, command, rows_of(command)) for path, command in commands()]
    all_rows = [row for _, _, rows in every for row in rows if row[0].startswith("`-")]
    most_used = sorted(dict.fromkeys(all_rows), key=all_rows.count)
    shared = sorted({row[0]: row for row in most_used if all_rows.count(row) >= SHARED_BY}.values())
    parts = [OPENING, table(shared)]
    for path, command, rows in every:
        own = [row for row in rows if row not in shared]
        also = [f"`{name.strip('`').split()[0].rstrip(',')}`" for name, text in rows if (name, text) in shared]
        shown = [line.strip() for line in (command.epilog or "").splitlines() if line.strip().startswith("sfprint")]
        parts += [f"## {path}\n", " ".join(inspect.cleandoc(command.help or "").split()) + "\n"]
        parts += [table(own)] if own else []
        parts += [f"It {'also ' if own else ''}takes {', '.join(also)}.\n"] if also else []
        parts += ["```sh\n" + "\n".join(shown) + "\n```\n"] if shown else []
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
