"""Users' notes, which are Markdown. Pages and drawings both set them from the same reading.

It differs from CommonMark where that would change what was typed: a line break stays, a list keeps its numbers, and a
star within a word multiplies. There are no links, pictures or HTML.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import TYPE_CHECKING, Literal, NamedTuple

from markupsafe import Markup, escape

from sfprint.files.direction import against_the_flow, has_right_to_left, is_right_to_left

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

HIDDEN = "\ufffc"  # holds the place of words that were burnt or blotted out
_TIMES = re.compile(r"(?<=[A-Za-z0-9)%])\*(?=[A-Za-z0-9(])|(?<=\d)\*\*(?=\d)")
_TAGS = {"bold": "strong", "italic": "em", "struck": "s", "code": "code"}
_EMPHASIS = {tag: mark for mark, tag in _TAGS.items()}
_BULLETS = "•◦▪"


class Run(NamedTuple):
    """Words with the same emphasis. A `hidden` one has no text."""

    text: str
    bold: bool = False
    italic: bool = False
    struck: bool = False
    code: bool = False
    hidden: bool = False


Runs = tuple[Run, ...]


class Paragraph(NamedTuple):
    """An item of a list has its number or bullet as its `label`, and its `depth` counts from 1.

    A table's row has `cells`, and as its `runs` the same words with dots between. One that `follows` a line break
    needs no gap above it.
    """

    runs: Runs
    kind: Literal["text", "heading", "item", "quote", "rule"] = "text"
    label: str = ""
    depth: int = 0
    cells: tuple[Runs, ...] = ()
    follows: bool = False

    @property
    def plain(self) -> str:
        return "".join("…" if run.hidden else run.text for run in self.runs)


def _times(state: "StateInline", silent: bool) -> bool:
    if found := _TIMES.match(state.src, state.pos):
        state.pending += "" if silent else found[0]
        state.pos = found.end()
    return bool(found)


@cache
def _reader() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # most campaigns have no notes, and are spared the time that it takes to load

    reader = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    reader.inline.ruler.before("emphasis", "times", _times)
    return reader.disable(["image", "link", "autolink", "reference", "entity"])


def _tokens(text: str) -> list["Token"]:
    """Items have the numbers that were typed, unless one repeats the last: that asks for them to be counted."""
    tokens = _reader().parse(text) if text else []
    last: dict[int, tuple[str, int]] = {}
    for token in tokens:
        if token.type == "ordered_list_open":
            last[token.level + 1] = "", 0
        elif token.type == "list_item_open" and token.info:
            typed, number = last[token.level]
            last[token.level] = token.info, number + 1 if token.info == typed else int(token.info)
            token.info = str(last[token.level][1])
    return tokens


def _lines(inline: "Token") -> Iterator[Runs]:
    runs: list[Run] = []
    marks: dict[str, bool] = {}
    for token in inline.children or ():
        if token.type.endswith("break"):
            yield tuple(runs)
            runs = []
        elif token.nesting:
            marks[_EMPHASIS[token.tag]] = token.nesting > 0
        else:
            for part in filter(None, re.split(f"({HIDDEN})", token.content)):
                runs.append(Run("", hidden=True) if part == HIDDEN else Run(part, **marks, code=token.tag == "code"))
    yield tuple(runs)


def _kind(inside: Sequence[str]) -> Literal["text", "heading", "item", "quote"]:
    if "heading" in inside:
        return "heading"
    return "quote" if "blockquote" in inside else "item" if "list_item" in inside else "text"


def paragraphs_of(text: str) -> list[Paragraph]:
    """For a drawing, which sets the words itself."""
    found: list[Paragraph] = []
    inside: list[str] = []
    label = ""
    for token in _tokens(text.replace("\t", "    ")):
        if token.nesting > 0:
            inside.append(token.type.removesuffix("_open"))
        elif token.nesting < 0:
            inside.pop()
        depth = inside.count("list_item")
        if token.type == "list_item_open":
            label = token.info + token.markup if token.info else _BULLETS[min(depth, len(_BULLETS)) - 1]
        elif token.type in ("hr", "tr_open"):
            found.append(Paragraph((), "rule" if token.type == "hr" else "text", follows="tbody" in inside))
        elif token.type == "inline" and "tr" in inside:
            row, cell = found[-1], tuple(run._replace(bold=run.bold or "th" in inside) for run in next(_lines(token)))
            found[-1] = row._replace(
                runs=(*row.runs, Run(" · "), *cell) if row.cells else cell, cells=(*row.cells, cell)
            )
        elif token.type in ("inline", "fence", "code_block"):
            code = ((Run(line.replace(HIDDEN, "…"), code=True),) for line in token.content.splitlines())
            for at, runs in enumerate(_lines(token) if token.type == "inline" else code):
                found.append(Paragraph(runs, _kind(inside), label, depth, follows=at > 0))
                label = ""
    return found


def plain(text: str) -> str:
    """The words without their marks, run together."""
    return " ".join(f"{each.label} {each.plain}".strip() for each in paragraphs_of(text) if each.runs)


def _marked_up(runs: Iterable[Run]) -> Iterator[str]:
    for run in runs:
        html = str(escape("…" if run.hidden else run.text))
        for tag in (tag for mark, tag in _TAGS.items() if getattr(run, mark)):
            html = f"<{tag}>{html}</{tag}>"
        yield html


def _line_html(runs: Runs, right_to_left: bool) -> Iterator[str]:
    """WeasyPrint puts elements in order by their parent's `dir` alone, so a phrase that runs the other way gets one."""
    flags = against_the_flow("".join(run.text for run in runs), right_to_left)
    if not any(flags):
        yield from _marked_up(runs)
        return
    letters = zip(flags, ((run, letter) for run in runs for letter in run.text), strict=True)
    for against, phrase in groupby(letters, lambda pair: pair[0]):
        styled = groupby((pair for _, pair in phrase), lambda pair: pair[0])
        html = "".join(_marked_up(run._replace(text="".join(letter for _, letter in some)) for run, some in styled))
        yield f'<span dir="{"ltr" if right_to_left else "rtl"}">{html}</span>' if against else html


def markdown(text: str) -> Markup:
    """For a page."""
    tokens, words = _tokens(text), ""
    for token in reversed(tokens):  # so that a block takes its direction from the first words inside it
        if token.type == "inline" and token.children:
            words = token.content
            html = "<br>".join("".join(_line_html(runs, is_right_to_left(words))) for runs in _lines(token))
            token.children = [token.copy(type="html_inline", content=html)]
        if token.type == "list_item_open" and token.info:
            token.attrSet("style", f"counter-set:list-item {token.info};counter-increment:list-item 0")
        if token.nesting > 0 and has_right_to_left(text):
            token.attrSet("dir", "rtl" if is_right_to_left(words) else "ltr")
    return Markup(_reader().renderer.render(tokens, _reader().options, {}) if tokens else "")
