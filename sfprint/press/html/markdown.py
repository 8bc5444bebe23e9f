"""Users' notes, which are Markdown, as HTML that holds nothing but text and emphasis."""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


@cache
def _reader() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    reader = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    return reader.disable(["image", "link", "autolink", "reference", "entity"])


def markdown(text: str) -> Markup:
    return Markup(_reader().render(text)) if text else Markup()


def markdown_tokens(text: str) -> list["Token"]:
    """For a drawing that sets the text itself."""
    return _reader().parse(text) if text else []


def plain_paragraphs(text: str) -> list[str]:
    """The same words without their marks, for text that is measured and fitted."""
    paragraphs, bullet = [], ""
    for token in markdown_tokens(text):
        if token.type == "list_item_open":
            bullet = f"{token.info}. " if token.info else "• "
        elif token.content.strip():
            parts = (" " if part.type.endswith("break") else part.content for part in token.children or [token])
            paragraphs.append(bullet + "".join(parts))
            bullet = ""
    return paragraphs
