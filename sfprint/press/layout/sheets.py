"""The size of a page, and of the room on it."""

from collections.abc import Callable
from typing import NamedTuple

from sfprint.choices import PAPER_SIZES, CardLayout, Flip, Paper, Theme

MASTHEAD = 15.5
_MARGIN, _FOOTER, _GAP = 10, 6, 2.5
_SMALL_MASTHEAD, _ENLARGED_MARGIN = 10.5, 7
_NARROW = 150


def _no_templates(template: str, **variables: object) -> str:
    raise LookupError(f"Only a composer’s sheet can fill {template}.")


class Sheet(NamedTuple):
    """Lengths are millimetres as they are laid out. A theme may lay out a smaller page and enlarge it by `zoom`,
    so documents take every size from here, and stack their columns when it is `narrow`.
    A booklet's page is `half` of the paper. `fill` runs a template, for words that are measured before they are set.
    """

    paper: Paper = "a4"
    theme: Theme = "classic"
    zoom: float = 1
    landscape: bool = False
    half: bool = False
    cards: CardLayout = "duplex"
    flip: Flip = "long"
    offset: tuple[float, float] = (0, 0)
    fillable: bool = False
    accessible: bool = False
    fill: Callable[..., str] = _no_templates

    @property
    def _size(self) -> tuple[float, float]:
        short, long = PAPER_SIZES[self.paper]
        return (long / 2, short) if self.half else (short, long)

    @property
    def page_width(self) -> float:
        return self._size[self.landscape] / self.zoom

    @property
    def page_height(self) -> float:
        return self._size[not self.landscape] / self.zoom

    @property
    def margin(self) -> float:
        return _MARGIN if self.zoom == 1 else _ENLARGED_MARGIN / self.zoom

    @property
    def masthead(self) -> float:
        return MASTHEAD if self.zoom == 1 and not self.half else _SMALL_MASTHEAD

    @property
    def top(self) -> float:
        return self.margin + self.masthead + _GAP

    @property
    def bottom(self) -> float:
        return self.margin + _FOOTER

    @property
    def width(self) -> float:
        """Of the body, as is `height`."""
        return self.page_width - 2 * self.margin

    @property
    def height(self) -> float:
        return self.page_height - self.top - self.bottom

    @property
    def narrow(self) -> bool:
        return self.width < _NARROW
