"""Running text, for cards and panels, which measure and set it themselves."""

from typing import NamedTuple


class Paragraph(NamedTuple):
    """`lead_in` is a few bold words of our own. With no text after them, they are a heading."""

    text: str
    lead_in: str = ""
