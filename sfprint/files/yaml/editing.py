"""Changes a YAML file by splicing, which keeps its comments, order, spelling and line endings."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, NamedTuple

from yaml import MappingNode, Node, ScalarNode, ScalarToken, SequenceNode, scan

from sfprint.files.yaml.reading import Loader, YamlFile, folded, written_items
from sfprint.files.yaml.writing import after_key, entry, flow, list_item

_LINE_END = re.compile(r"\r|\n|\Z")
_COMMENT = re.compile(r"#[^\r\n]*")
_TO_THE_NEXT_WORDS = re.compile(r"\s*")


class Splice(NamedTuple):
    start: int
    end: int
    text: str


def edited(file: YamlFile, old: Mapping[str, Any], new: Mapping[str, Any], pinned: Collection[str] = ()) -> str:
    """The file's text, changed only where `new` differs from `old`, which is what the file means now.

    A comment outlasts what it was written on.
    Lists are matched by their items' ids. An alias is spliced where its anchor is, so read the result back
    before trusting it. The `pinned` keys are written wherever the file lacks them, even if they have not changed.
    """
    text = file.source.text
    ending = next((ending for ending in ("\r\n", "\n", "\r") if ending in text), "\n")
    splices = sorted(_Editor(text, pinned).mapping(file.root, old, new), key=lambda splice: splice[:2])
    bare = _without_values(text) if any("#" in text[start:end] for start, end, _ in splices) else ""
    pieces = []
    orphans = []
    done = length = 0
    for start, end, replacement in splices:
        length += len(kept := text[done:start])
        orphans += [(length, comment) for comment in _COMMENT.findall(bare[start:end])]
        length += len(added := replacement.replace("\n", ending))
        pieces += [kept, added]
        done = max(done, end)
    return _with_comments("".join(pieces) + text[done:], orphans, ending)


def _without_values(text: str) -> str:
    """With each # inside a value blanked, so that any that is left starts a comment."""
    pieces = []
    done = 0
    for token in scan(text, Loader):
        if isinstance(token, ScalarToken) and "#" in token.value:
            start, end = token.start_mark.index, token.end_mark.index
            if token.style in ("|", ">"):  # its first line holds only the sign, and perhaps a comment
                start = next(_LINE_END.finditer(text, start)).start()
            pieces += [text[done:start], text[start:end].replace("#", " ")]
            done = end
    return "".join(pieces) + text[done:]


def _line_start(text: str, index: int) -> int:
    newline = text.rfind("\n", 0, index)
    return max(newline, text.rfind("\r", newline + 1, index)) + 1


def _with_comments(text: str, comments: list[tuple[int, str]], ending: str) -> str:
    """Each goes on a line of its own, above whatever now stands where it was."""
    for index, comment in reversed(comments):
        words = next(_TO_THE_NEXT_WORDS.finditer(text, index)).end()
        start = _line_start(text, words)
        if words == len(text) > start:
            text, start = text + ending, len(text + ending)
        line = text[start:words]
        text = f"{text[:start]}{' ' * (len(line) - len(line.lstrip(' ')))}{comment}{ending}{text[start:]}"
    return text


def _ids(items: Any) -> list[Any]:
    return [item.get("id", at) if isinstance(item, Mapping) else at for at, item in enumerate(items)]


def _bracketed(node: Any) -> bool:
    return bool(getattr(node, "flow_style", False))


class _Editor:
    def __init__(self, text: str, pinned: Collection[str]) -> None:
        self.text, self.pinned = text, pinned

    def lacks_pinned(self, node: Any, new: Any) -> bool:
        if isinstance(node, MappingNode) and isinstance(new, Mapping):
            written = {folded(key.value): value for key, value in node.value}
            lacking = any(name in new and name not in written for name in self.pinned)
            return lacking or any(self.lacks_pinned(value, new.get(name)) for name, value in written.items())
        if isinstance(node, SequenceNode) and isinstance(new, list):
            return any(map(self.lacks_pinned, written_items(node), new))
        return False

    def needs_patch(self, node: Any, old: Any, new: Any) -> bool:
        return bool(old != new or (self.pinned and self.lacks_pinned(node, new))) and self.can_patch(node, old, new)

    def end(self, node: Any) -> int:
        """Where its own text stops. The parser's mark runs on over any comments and blank lines after it."""
        if isinstance(node, ScalarNode) or _bracketed(node):
            start = node.start_mark.index
            return int(start + len(self.text[start : node.end_mark.index].rstrip()))
        return self.end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])

    def line_end(self, node: Node) -> int:
        return next(_LINE_END.finditer(self.text, self.end(node))).start()

    def dash(self, item: Any) -> int:
        """The one that opens the item, and not one in a comment between them."""
        dash = self.text.rfind("-", 0, item.start_mark.index)
        while "#" in self.text[_line_start(self.text, dash) : dash]:
            dash = self.text.rfind("-", 0, dash)
        return dash

    def lines_removed(self, start: int, last: Node) -> Splice:
        """With the line ending before them."""
        before = _line_start(self.text, start)
        ending = 2 if self.text.endswith("\r\n", 0, before) else 1
        return Splice(max(0, before - ending), self.line_end(last), "")

    def can_patch(self, node: Any, old: Any, new: Any) -> bool:
        if isinstance(node, MappingNode) and isinstance(old, Mapping) and isinstance(new, Mapping):
            return any(folded(key.value) in new or folded(key.value) not in old for key, _ in node.value)
        if not (isinstance(node, SequenceNode) and isinstance(old, list) and isinstance(new, list)):
            return False
        before, after = _ids(old), _ids(new)
        shared = set(before) & set(after)
        kept = [key for key in after if key in shared]
        in_order = bool(kept) and kept == [key for key in before if key in shared] and len(kept) == len(shared)
        only_appends = after[: len(before)] == before
        return in_order and len(written_items(node)) == len(old) and (only_appends or not _bracketed(node))

    def patch(self, node: Any, old: Any, new: Any) -> Iterator[Splice]:
        return self.mapping(node, old, new) if isinstance(node, MappingNode) else self.sequence(node, old, new)

    def mapping(self, node: Any, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[Splice]:
        written = {folded(key.value): (key, value) for key, value in node.value}
        kept = [name in new or name not in old for name in written]
        for at, (name, (key, value)) in enumerate(written.items()):
            if name in old and name not in new:
                yield self.entry_removed(node, at, leading=not any(kept[:at]))
            elif name in new and name in old and self.needs_patch(value, old[name], new[name]):
                yield from self.patch(value, old[name], new[name])
            elif name in new and (name not in old or old[name] != new[name]):
                yield from self.value_replaced(key, value, new[name], bracketed=_bracketed(node))
        before = node.value[kept.index(True)][1]
        for name, value in new.items():
            if name in written:
                before = written[name][1]
            elif name not in old or old[name] != value or name in self.pinned:
                yield self.entry_added(node, before, name, value)

    def entry_added(self, node: Any, before: Node, name: str, value: Any) -> Splice:
        if _bracketed(node):
            return Splice(self.end(before), self.end(before), f", {flow(name)}: {flow(value)}")
        indent = node.value[0][0].start_mark.column
        at = self.line_end(before)
        return Splice(at, at, f"\n{' ' * indent}{entry(name, value, indent)}")

    def value_replaced(self, key: Any, value: Any, new: Any, *, bracketed: bool) -> Iterator[Splice]:
        text = " " + flow(new) if bracketed else after_key(new, key.start_mark.column)
        first, _, rest = text.partition("\n")
        yield Splice(key.end_mark.index, self.end(value), ":" + first)
        if rest:  # a comment on the key's line stays there, and does not end up inside the new value
            yield Splice(self.line_end(value), self.line_end(value), "\n" + rest)

    def entry_removed(self, node: Any, at: int, *, leading: bool) -> Splice:
        """A `leading` entry has none that stays before it, so the next moves up to its dash or its bracket."""
        key, value = node.value[at]
        if leading:
            following = node.value[at + 1][0].start_mark.index
            remarks = re.search(r"[\r\n][ ]*(?=#)", self.text[self.end(value) : following])
            return Splice(key.start_mark.index, self.end(value) + remarks.end() if remarks else following, "")
        if _bracketed(node):
            return Splice(self.end(node.value[at - 1][1]), self.end(value), "")
        return self.lines_removed(key.start_mark.index, value)

    def sequence(self, node: Any, old: list[Any], new: list[Any]) -> Iterator[Splice]:
        written = {key: (item, was) for key, item, was in zip(_ids(old), written_items(node), old, strict=True)}
        wanted = set(_ids(new))
        for key, (item, _) in written.items():
            if key not in wanted:
                yield self.lines_removed(self.dash(item), item)
        previous = None
        for key, value in zip(_ids(new), new, strict=True):
            if key not in written:
                yield self.item_added(node, previous, value)
                continue
            previous, was = written[key]
            if self.needs_patch(previous, was, value):
                yield from self.patch(previous, was, value)
            elif was != value:
                yield Splice(previous.start_mark.index, self.end(previous), flow(value))

    def item_added(self, node: Any, previous: Node | None, value: Any) -> Splice:
        if _bracketed(node):
            return Splice(self.end(previous), self.end(previous), f", {flow(value)}")
        dash = self.dash(node.value[0])
        indent = dash - _line_start(self.text, dash)
        at = self.line_end(previous) if previous else self.lines_removed(dash, node).start
        return Splice(at, at, f"\n{' ' * indent}{list_item(value, indent)}")
