"""Reads YAML with every scalar left as text, so that the models, and not YAML's guesses, give each its type."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from sfprint.errors import Place, UserError
from sfprint.files.reading import Text, read_text
from sfprint.files.yaml.mistakes import (
    DEEPEST,
    QUOTE_IT,
    TOO_DEEP,
    refuse_rich_text,
    split_at_secret,
    syntax_error,
)

Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
Steps = Sequence[str | int]

MOST_VALUES = 2_000_000
LONGEST_LIST = 200_000
MOST_REPEATED = 200_000  # values that aliases may add
_LETTERS_TO_A_VALUE = 100  # so that repeating a long text counts for more
_NOTHING = {"", "~", "null", "Null", "NULL"}
_ALWAYS_TEXT = {"name", "seed", "title", "id"}
_TOO_MANY = f"The file passes the limit of {MOST_VALUES:,} values.", "Make it smaller."


def folded(key: str) -> str:
    """Keys are the same in any letter case, and with a space for an underscore."""
    return key.strip().lower().replace(" ", "_")


def written_items(node: yaml.Node) -> list[Any]:
    """A list's nodes, without any dash that has nothing after it."""
    return [item for item in node.value if item.value != ""]


class _Anchor(NamedTuple):
    """`weight` is how many values an alias of it adds, and `levels` how deep they go."""

    value: Any
    weight: int
    levels: int


class YamlFile:
    """A key with no value is left out of `data`, as if it had not been written.

    Faults that need not stop the reading, such as a key given twice, are kept in `problems`. With `guard_secrets`, a
    text stops short at a secret that has slipped into it, and `withheld` has a warning for each.
    """

    def __init__(self, source: Text, name: str, *, guard_secrets: bool = False) -> None:
        self.source, self.name, self._guard_secrets = source, name, guard_secrets
        self.withheld: list[UserError] = []
        self.problems: list[UserError] = []
        self._anchors: dict[str, _Anchor] = {}
        self._items: dict[yaml.Node, list[yaml.Node]] = {}
        self._values = self._repeated = self._weight = self._deepest = 0
        # Counting the separators is instant, where parsing up to the limit is not.
        if source.text.count(",") + source.text.count("\n") > 3 * MOST_VALUES:
            raise UserError(*_TOO_MANY, name)
        refuse_rich_text(source.text, name)
        try:
            self.data = self._read_document(yaml.parse(source.text, Loader))
        except yaml.YAMLError as error:
            raise syntax_error(error, source.text, name) from None

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        return cls(read_text(path), str(path))

    @property
    def has_aliases(self) -> bool:
        return self._repeated > 0

    @cached_property
    def root(self) -> yaml.Node | None:
        """The tree of nodes with their places in the text, which only messages and edits need."""
        root: yaml.Node | None = next(yaml.compose_all(self.source.text, Loader), None)
        return root

    def place(self, steps: Steps) -> Place:
        """Where these keys and indexes lead, or as near as the file has."""
        node, line = self.root, 0
        for step in steps:
            if isinstance(node, yaml.MappingNode):
                found = [(key, value) for key, value in node.value if folded(key.value) == step]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                if node not in self._items:
                    self._items[node] = written_items(node)
                found = [(item, item) for item in self._items[node][step : step + 1]]
            else:
                found = []
            if not found:
                break
            start, node = found[0]
            line = _line_of(start)
        return Place(self.name, line + 1, ".".join(map(str, steps)))

    def _fault(self, event: Any, cause: str, cure: str) -> UserError:
        return UserError(cause, cure, Place(self.name, _line_of(event) + 1))

    def _read_document(self, events: Iterator[Any]) -> Any:
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        data = self._read(next(events), events, 1) if next(starts, None) else None
        for start in starts:
            if self._read(next(events), events, 1) is not None:
                raise self._fault(start, "A second document starts here.", "Remove this --- line, or all that follows.")
        return data

    def _read(self, event: Any, events: Iterator[Any], depth: int, key: str = "") -> Any:
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self._repeat(event, depth)
        self._values += 1
        if self._values > MOST_VALUES:
            raise self._fault(event, *_TOO_MANY)
        weight, deepest = self._weight, self._deepest
        if kind is yaml.ScalarEvent:
            self._weight += 1 + len(event.value) // _LETTERS_TO_A_VALUE
            missing = not event.style and event.value in _NOTHING and not (event.value and key in _ALWAYS_TEXT)
            value = None if missing else event.value
            if event.style and self._guard_secrets and key != "secret":
                value = self._up_to_a_secret(event, key)
            levels = 0
        else:
            self._weight += 1
            self._deepest = depth
            self._refuse_depth(event, depth)
            read = self._read_mapping if kind is yaml.MappingStartEvent else self._read_list
            value = read(events, depth + 1)
            levels = self._deepest - depth + 1
            self._deepest = max(deepest, self._deepest)
        if event.anchor:
            if event.anchor in self._anchors:
                raise self._fault(event, f"The anchor &{event.anchor} is set twice.", "Rename one of them.")
            self._anchors[event.anchor] = _Anchor(value, self._weight - weight, levels)
        return value

    def _up_to_a_secret(self, event: Any, key: str) -> str:
        written = self.source.text[event.start_mark.index : event.end_mark.index]
        if not (split := split_at_secret(event.value, written)):
            return str(event.value)
        text, line, slipped = split
        cause = f"“{slipped}” is indented as a part of “{key}”, so from here on that text is not printed."
        cure = f"Line it up with “{key}”. If it does belong to the text, join it to the line above."
        self.withheld.append(UserError(cause, cure, Place(self.name, _line_of(event) + line + 1, key)))
        return text

    def _refuse_depth(self, event: Any, depth: int) -> None:
        if depth > DEEPEST:
            raise self._fault(event, *TOO_DEEP)

    def _repeat(self, alias: Any, depth: int) -> Any:
        if alias.anchor not in self._anchors:
            cure = 'Put "quotes" round text that starts with a *.'
            raise self._fault(alias, f"*{alias.anchor} repeats an anchor that has not been set.", cure)
        value, weight, levels = self._anchors[alias.anchor]
        self._weight += weight
        self._repeated += weight
        if self._repeated > MOST_REPEATED:
            cause = f"The file’s aliases expand past the limit of {MOST_REPEATED:,} values."
            raise self._fault(alias, cause, "Write out what you mean, without the * aliases.")
        self._deepest = max(self._deepest, depth + levels - 1)
        self._refuse_depth(alias, self._deepest)
        return value

    def _read_list(self, events: Iterator[Any], depth: int) -> list[Any]:
        items = []
        while type(event := next(events)) is not yaml.SequenceEndEvent:
            item = self._read(event, events, depth)
            if getattr(event, "value", None) != "":  # a dash with nothing after it is no item
                items.append(item)
            if len(items) > LONGEST_LIST:
                raise self._fault(event, f"This list passes the limit of {LONGEST_LIST:,} items.", "Make it shorter.")
        return items

    def _read_mapping(self, events: Iterator[Any], depth: int) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        lines: dict[str, int] = {}
        while type(event := next(events)) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                raise self._fault(event, "A list or a group stands where a key should.", QUOTE_IT)
            key = folded(event.value)
            value = self._read(next(events), events, depth, key)
            if key in lines:
                cause = f"“{key}” is given twice, here and on line {lines[key] + 1}."
                self.problems.append(self._fault(event, cause, "Keep one of the two."))
            elif key == "<<":
                for merged in value if isinstance(value, list) else [value]:
                    mapping = (merged if isinstance(merged, dict) else {key: merged}) | mapping
            elif value is not None:
                mapping[key] = value
            lines.setdefault(key, _line_of(event))
        return mapping


def _line_of(event: Any) -> int:
    return int(event.start_mark.line)
