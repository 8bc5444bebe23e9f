"""What the pages of one kit share: their frames, and the room that a table may take."""

from typing import Any, NamedTuple

from sfprint.documents.parts.frames import Frame, page_frame
from sfprint.drawing.figure import Figure
from sfprint.drawing.tables import RuledTable
from sfprint.press.jobs import Draft
from sfprint.press.layout.sheets import Sheet
from sfprint.starforce.maps import StarMap
from sfprint.wording import dotted, shortened

_GUTTER = 5


class KitPages(NamedTuple):
    sheet: Sheet
    scenario: str
    seed: str | None = None
    star_map: StarMap | None = None

    @property
    def room(self) -> float:
        """The height of a page under a heading, whose aside takes lines of its own on a narrow page."""
        return self.sheet.height - (17.5 if self.sheet.narrow else 10)

    def width(self, share: float = 1) -> float:
        """Of one of two columns, which stack on a narrow page."""
        return self.sheet.width if self.sheet.narrow or share == 1 else (self.sheet.width - _GUTTER) * share

    def table(self, table: RuledTable, share: float = 1) -> list[Figure]:
        return table.figures(self.width(share), self.room)

    def halves(self, table: RuledTable, less: float = 0) -> list[list[Figure]]:
        """A long list as pairs of columns, each pair no taller than the page's room, `less` something."""
        if self.sheet.narrow:
            return [[figure] for figure in self.table(table)]
        width = self.width(0.5)
        room = self.room - less
        half = table.figure(width).height / 2 + 3  # the second has headings too
        for height in (half, half + table.pitch, half + 3 * table.pitch, room):
            figures = table.figures(width, min(height, room))
            if len(figures) <= 2:
                break
        return [figures[first : first + 2] for first in range(0, len(figures), 2)]

    def frame(self, document: str, aside: str = "", *, title: str = "", badge: str = "") -> Frame:
        source = ""
        if self.star_map:
            source = "STAND-IN MAP" if self.star_map.stand_in else self.star_map.source
        seed = "" if self.seed is None else f"SEED {self.seed}"
        footer = dotted(shortened(source, 40), seed) or "STARFORCE"
        eyebrow = dotted("STARFORCE", self.scenario.upper())
        aside = "" if self.sheet.narrow and len(eyebrow + aside) > 70 else aside.upper()
        return page_frame(self.sheet, document, eyebrow=eyebrow, aside=aside, footer=footer, title=title, badge=badge)

    def draft(self, template: str, document: str, **variables: Any) -> Draft:
        title = f"{self.scenario or 'StarForce'}: {document.lower()}"
        return Draft(f"starforce/{template}.html", title, variables)
