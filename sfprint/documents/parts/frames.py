"""What surrounds a page's body: its masthead and its footer."""

from typing import NamedTuple

from sfprint.drawing.figure import Figure
from sfprint.drawing.lettering import CELL
from sfprint.drawing.mastheads import masthead
from sfprint.press.layout.sheets import Sheet
from sfprint.wording import dotted, shortened

GAME = "STARFARING"


class Frame(NamedTuple):
    """`document` stands beside the page number. `cut` says that the masthead had no room for all of the title."""

    document: str
    masthead: Figure
    footer: str
    cut: bool = False


def page_frame(
    sheet: Sheet, document: str, *, eyebrow: str, aside: str, footer: str, title: str = "", badge: str = ""
) -> Frame:
    """For any game. The title is the document's name unless another is given."""
    band = masthead(sheet.width, sheet.masthead, title or document.upper(), eyebrow, aside, badge=badge)
    cut = any(words.endswith("…") for caption in band.captions if caption.face == "display" for words in caption.lines)
    return Frame(document.upper(), band, shortened(footer, int(sheet.width / CELL) - len(document) - 14), cut)


def gm_frame(
    sheet: Sheet, document: str, campaign: str, seed: str, *, aside: str = "", subject: str = "", title: str = ""
) -> Frame:
    footer = dotted(shortened(campaign, 40), "GM ONLY", f"SEED {seed}" if seed else "")
    eyebrow = dotted(GAME, shortened(campaign, 40) if subject else campaign, subject)
    return page_frame(sheet, document, eyebrow=eyebrow, aside=aside, footer=footer, title=title, badge="GM ONLY")


def players_frame(
    sheet: Sheet, document: str, campaign: str, *, aside: str = "", subject: str = "", title: str = ""
) -> Frame:
    """There is no place in it for a seed."""
    eyebrow = dotted(GAME, shortened(campaign, 40) if subject else campaign, subject)
    footer = dotted(shortened(campaign, 40), "PLAYERS’ COPY")
    return page_frame(sheet, document, eyebrow=eyebrow, aside=aside, footer=footer, title=title)
