"""Collects the panels, topics and tables that a `.jinja` template calls for."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from sfprint.documents.panels.columns import Content, Panel, Paragraph, Topic
from sfprint.documents.parts.frames import Frame
from sfprint.documents.parts.template_calls import Body, Length, checked, one_line
from sfprint.drawing.blank_drawings import empty_chart, empty_gauges, empty_orbits, sketch_pad
from sfprint.drawing.departure_picture import departure_picture
from sfprint.drawing.emblems import frieze
from sfprint.drawing.hulls import Hull, hull_silhouette
from sfprint.drawing.listings import Form, Listing
from sfprint.press.layout.sheets import Sheet

_SCOUT = Hull(7, 6, 4, 12, 9, 9, shell_person=False, master_computer=True)
_ORBITS = 9
_CALLS = ("panel", "topic", "say", "table", "form", "row", "emblems", "drawing")
_Drawing = Literal["scout", "departure", "gauges", "sketch pad", "chart", "orbits"]
_Heads = Annotated[list[str], Field(min_length=1)]


class PanelWriter:
    """Each call adds to the latest panel, topic or table. `frame` takes a panel's title and its aside."""

    def __init__(self, frame: Callable[[str, str], Frame], homeworld: str = "", radius: int = 10) -> None:
        self._frame, self._homeworld, self._radius = frame, homeworld, radius
        self._aside = ""
        self._panels: list[Panel] = []
        self._content: list[Content] | None = None
        self._rows: list[list[str]] = []
        self._heads: list[str] = []

    def written(self, sheet: Sheet, template: str, as_one: str = "", **variables: Any) -> list[Panel]:
        """With a title for them `as_one`, they run on: on small pages, a fresh one for each would waste paper."""
        sheet.fill(template, sheet=sheet, **variables, **{name: getattr(self, name) for name in _CALLS})
        panels: list[Panel] = []
        for panel in self._panels:
            topics, across = ([topic for topic in some if topic.content] for some in (panel.topics, panel.across))
            if topics or across:
                panels.append(panel._replace(topics=topics or across, across=across if topics else []))
        if as_one and panels:
            topics = [topic for panel in panels for topic in panel.topics]
            return [Panel(as_one, self._frame(as_one, self._aside), topics, panels[0].most_columns, [])]
        return panels or [Panel("", self._frame("", ""), [Topic("", [Paragraph("")])], 1, [])]

    def _add(self, content: Content) -> None:
        if self._content is None:
            raise ValueError("this belongs after a topic()")
        self._content.append(content)

    @checked
    def panel(self, title: str, columns: int = 3, aside: str = "") -> None:
        self._panels.append(Panel(title, self._frame(title, aside), [], columns, []))
        self._content, self._aside = None, aside

    @checked
    def topic(self, title: str, across: bool = False) -> None:
        if not self._panels:
            raise ValueError("a topic belongs after a panel()")
        self._content = []
        (self._panels[-1].across if across else self._panels[-1].topics).append(Topic(title, self._content))

    @checked
    def say(self, lead_in: str = "", *, caller: Body) -> str:
        self._add(Paragraph(one_line(caller), lead_in))
        return ""

    @checked
    def table(self, styles: Annotated[str, Field(pattern="^[tbn]+$")], heads: _Heads) -> None:
        if len(styles) != len(heads):
            raise ValueError("a table needs one letter, t, b or n, for each heading")
        self._heads, self._rows = heads, []
        self._add(Listing(styles, heads, self._rows))

    @checked
    def form(self, name: str, heads: _Heads, shares: list[Length], pitch: Length = 6.5) -> None:
        if len(shares) != len(heads):
            raise ValueError("a form needs one share of the width for each heading")
        self._heads, self._rows = heads, []
        self._add(Form(name, heads, shares, self._rows, pitch))

    @checked
    def row(self, cells: list[str]) -> None:
        if len(cells) > len(self._heads):
            raise ValueError("this row has more cells than its table has headings")
        self._rows.append(cells + [""] * (len(self._heads) - len(cells)))

    @checked
    def emblems(self, names: list[str]) -> None:
        if names:
            self._add(partial(frieze, names))

    @checked
    def drawing(self, name: _Drawing, height: Annotated[float, Field(ge=20, le=1_000)] = 40) -> None:
        drawings: dict[_Drawing, Content] = {
            "scout": lambda width: hull_silhouette(_SCOUT, width, height),
            "departure": lambda width: departure_picture(width, height, self._homeworld),
            "gauges": empty_gauges,
            "sketch pad": partial(sketch_pad, height),
            "chart": partial(empty_chart, self._radius, height=height),
            "orbits": partial(empty_orbits, _ORBITS),
        }
        self._add(drawings[name])
