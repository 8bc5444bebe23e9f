"""A story's Markdown as paragraphs that a drawing can set."""

from sfprint.files import markdown
from sfprint.starfaring.story.clue_words import BURNT


def paragraphs_of(text: str) -> list[markdown.Paragraph]:
    """Markdown would take the bars of burnt words for a table's."""
    return markdown.paragraphs_of(text.replace(BURNT, markdown.HIDDEN))
